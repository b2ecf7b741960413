## Refused moves

error-already-ready = You have already said that you are ready.
error-still-looking = The first turn comes when everyone is ready.
error-gift-first = A card has to be given first.
error-no-gift-owed = You owe no card.
error-you-have-stood = You have stood, and can do nothing more.
error-someone-has-stood = Someone has already stood.
error-nothing-to-snap = There is nothing to snap yet.
error-race-lost = Someone has already won this race. Wait for the next discard.
error-out-of-race = You missed, so you are out until the next discard.
error-draw-first = Draw a card first.
error-place-drawn-card = Discard the card that you drew, or keep it in place of one of yours.
error-use-power = Use the card’s power, or skip it.
error-swap-needs-rival = Swap one of your cards with an opponent’s.
error-no-card-there = There is no card in that slot ({ $move }).

## The game

cuadrado = Cuadrado
    .line = Remember your cards, be quickest, and end lowest.
    .deal = Deal
    .deal-over = End of deal { $deal }
    .next-deal = Next deal
cuadrado-preset-classic = Classic
    .help = Two to six players, with two jokers. A cousin of Cabo and Cambio.
cuadrado-option-deals = Deals
    .help = Their totals are added up.
cuadrado-option-queen = The queen’s swap
    .help = Who sees the two cards.
cuadrado-option-swapped_powers = Powers for replaced cards
    .help = A 9, jack or queen pushed out of your square has its power too.
cuadrado-option-retry_after_miss = Try again after a miss
    .help = You take the penalty card, and stay in the race.
value-queen-public = Everyone
value-queen-private = The player

cuadrado-rules =
    .aim = End with the lowest total in your face-down cards. You see your bottom two once, at the start.
    .values = A red king is worth −5, a joker −1, an ace 1, a jack 10, a queen 11 and a black king 12. The rest are worth their number.
    .turn = On your turn, draw a card. Discard it, or keep it in place of one of yours.
    .powers = Three cards have a power when drawn and discarded{ $swapped ->
        [yes] , or pushed out of your square.
       *[no] {"."}
    } A 9 lets you see one of your cards. A jack swaps one of yours with an opponent’s, unseen. A queen does the same, and { $queen ->
        [private] you see both.
       *[public] everyone sees both.
    }
    .snap = The snap: at any time, tap any card on the table that has the same rank as the top discard. Only the quickest gets it, and may go on with that rank. If it was an opponent’s, give them one of yours.
    .miss = A wrong card is shown to all, and you take a penalty card{ $retry ->
        [yes] , but may try again.
       *[no] {" "}and wait for the next discard.
    }
    .end = Stand instead of drawing when you think you are lowest: everyone else has one more turn. The deal also ends when the stock runs out.
    .fair = Races go by reaction time, so a slow connection costs you nothing.

## At the table

cuadrado-legend = Card values and powers
cuadrado-stock = Stock: { $count }
cuadrado-slot = { $who ->
        [you] Your card { $number }
       *[other] { $name }’s card { $number }
    }
cuadrado-tap =
    .snap = Snap
    .keep = Replace
    .peek = Look
    .give = Give
    .swap = Swap
cuadrado-ready = Got them
cuadrado-seen = Got it
cuadrado-draw = Draw
cuadrado-discard = Discard
cuadrado-skip = No, thanks
cuadrado-use = { $power ->
        [peek] Look at one
       *[other] Swap one
    }
cuadrado-decline = No snap
cuadrado-stand = Stand
    .ask = You will do nothing more in this deal, not even snap. Everyone else has one more turn.
    .yes = I stand
cuadrado-stood = { $who ->
        [you] You stood
       *[other] Stood
    }
cuadrado-deal-of = Deal { $deal } of { $deals }
cuadrado-last-deal = The last deal
cuadrado-say-which = First choose, with a button: the power, or a snap.
cuadrado-prompt =
    .look = Remember your bottom two: you see them only now
    .turn = Your turn: draw, or stand
    .last-turn = Your last turn: draw
    .drawn = Discard it, or tap the card it replaces
    .power-peek = A 9 lets you look at one of yours: tap “Look at one”
    .power-swap = A jack swaps two cards unseen: tap “Swap one”
    .power-open-swap = A queen swaps two cards and shows them: tap “Swap one”
    .peek = Choose the card to look at
    .swap-own = Choose one of yours to swap
    .swap-rival = Now choose an opponent’s
    .give = Choose the card to give to { $name }
    .snap = Know where a card like the { CARD($card) } is? Tap it!
    .decide = They wait for you: tap a card like the { CARD($card) }, or “No snap”
    .last-race = Last chance to snap!
    .counting = The cards are turned over
cuadrado-told =
    .drew = { $who ->
        [you] You draw
       *[other] { $name } draws
    }
    .discarded = { $who ->
        [you] You discard
       *[other] { $name } discards
    } { CARD($card) }
    .kept = { $who ->
        [you] You keep it, and throw
       *[other] { $name } keeps it, and throws
    } { CARD($card) }
    .peeked = { $who ->
        [you] You look at a card
       *[other] { $name } looks at a card
    }
    .swapped = { $who ->
        [you] You swap
       *[other] { $name } swaps
    } { $whom ->
        [you] with you
       *[other] with { $rival }
    }
    .gave = { $who ->
        [you] You give { $rival } a card
       *[other] { $whom ->
            [you] { $name } gives you a card
           *[other] { $name } gives { $rival } a card
        }
    }
    .snapped = { $who ->
        [you] You snap
       *[other] { $name } snaps
    } { CARD($card) }
    .snapped-rival = { $who ->
        [you] You snap { $rival }’s { CARD($card) }
       *[other] { $whom ->
            [you] { $name } snaps your { CARD($card) }
           *[other] { $name } snaps { $rival }’s { CARD($card) }
        }
    }
    .missed = { $who ->
        [you] You miss
       *[other] { $name } misses
    }: it was { CARD($card) }. A penalty card.
    .stood = { $who ->
        [you] You stand
       *[other] { $name } stands
    }. Last round!
cuadrado-verdict = { $who ->
        [you] You win the race
       *[other] { $name } wins the race
    }
    .time = in { $ms } ms
    .margin = by { $ms } ms
    .lot = The lot went to someone else: no penalty.
    .late = Too late: no penalty.
