## The player

unnamed = No name
playing-as = You are playing as { $name }.
    .new = You are playing as someone new.
play-as = Play as { $name }
    .unnamed = Play as “{ $name }” (matches: { $games })
switch-player = Switch player
you-page = Others who play here
    .renamed = Saved. New tables will use this name.
add-player = Add a player
    .how = For someone else who plays on this device. Each of you has their own matches, and one tap switches between you.
    .name = Their name
    .yes = Add
devices = Your devices
    .this = This device
    .seen = Last used { $date }
    .unknown = Unknown browser
sign-out = Sign that device out?
    .ask = “{ $device }” will no longer see your cards or play as you. Your matches are kept.
    .yes = Sign out
sign-out-here = Sign out here?
    .ask = Your matches are kept on your other devices. A private link from one of them brings you back.
    .yes = Sign out
sign-out-last = Sign out of your only device?
    .ask = You will have no way back to your matches, rules, lessons or pads. To keep them, first choose “Play on another device”.
    .yes = Sign out
signed-out = This device was signed out
    .why = To get your matches back, make a private link on another of your devices and open it here. Or go on, and then choose “Bring my matches”. A player who has been deleted cannot come back.
    .go-on = Go on without them
delete-me = Delete me
    .ask = This deletes the player “{ $name }” on every device: the name, the list of matches, progress, saved rules, lessons and the list of pads. Bots take your seats, and the others’ results will show a former player. It cannot be undone.
    .yes = Delete for good
    .done = The player has been deleted.

## Private links

private-link = Play on another device
    .how = Scan this, or open the link there. Your matches, rules, lessons and pads go with it.
    .app = In the app on an iPhone’s home screen, tap “Bring my matches”, and paste the link or type this code:
    .once = It works once, within { $minutes ->
            [one] 1 minute
           *[other] { $minutes } minutes
        }. Open this again for a new one.
    .warning = The link and its code are for you alone: whoever has either can see your cards and play as you.
take-link = Bring my matches
    .how = In the browser or on the device where you already play, tap your name, and then “Play on another device”.
    .field = The code or the link that it shows
    .yes = Continue
new-app = Have you played here in a browser?
carry = Bring your matches here?
    .whose = This link belongs to “{ $name }”, who has { $games ->
            [0] no matches yet
            [one] 1 match
           *[other] { $games } matches
        }.
    .ask = Go on only if you made this link yourself.
    .yes = Bring them
    .done = Your matches are here.
    .give-up = All right
carry-switch = Switch player?
    .both = “{ $here }” already plays here. Both are kept, each with their own matches, and you can switch back at any time.
    .yes = Switch
