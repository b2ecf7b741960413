## The daily deals' page, a result, and a challenge.

daily-page =
    .how = The same cards for everyone, against club bots. One attempt, with no hints.
    .trust = Anyone could work these cards out, so they are played on trust and count in no season.
    .next = New cards in { $time }.
    .longest = Your longest streak: { $days }.
    .carry-on = Carry on
    .result = Result
    .earlier = Earlier deals and challenges
    .paste = Paste a challenge’s link
    .open = Open
    .not-a-link = That is not a challenge’s link.
daily-figures =
    .points = { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
    .expert = expert { $points }
    .accuracy = accuracy { $accuracy }
deal-result =
    .you = Your points
    .expert = The expert, in your seat
    .lowest = Fewest points is best.
    .expert-plays = The expert is playing your cards…
    .judging = The coach is judging your decisions: { $done } of { $all }.
    .ahead = You did better than the expert.
    .level = You did as well as the expert.
    .behind = The expert did better this time.
    .luck = Points owe much to luck. Accuracy goes only by your decisions.
    .more = Today’s other deals
    .share = A line to share, which gives no card away
    .who = Player
    .points = Points
    .friend = A friend
    .helped = with help
    .imported = played elsewhere
    .waiting = Nobody else has finished your challenge yet.
    .waiting-elsewhere = Whoever opens your link sees both results, and can send you theirs as a challenge.
    .name = Give a name, so that your friends know whose result this is.
    .to-play = { $count ->
        [0] Everyone has played.
        [one] 1 member has yet to play.
       *[other] { $count } members have yet to play.
    }
daily-share = Tapete · { $game } · { $date }
    .ahead = I beat the expert
    .level = I matched the expert
    .behind = the expert beat me
challenge-page = { $name } challenges you
    .nameless = A friend challenges you
    .how = You play the same cards from the same seat, against { $bots }. You have one attempt, with no hints, and then you see both results.
    .daily = These are also today’s daily cards, so this is your attempt at them.
    .played = You have played these cards already.
    .accept = Play the cards
    .compare = See both results
challenge-link = Whoever opens this link plays your cards from your seat, against bots, and then sees both results.
    .later = You will find theirs under Daily deal.
