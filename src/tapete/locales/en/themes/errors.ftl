## What can be wrong with a prepared board.

error-prepared-card-twice = Board { $board }: { CARD($card) } is there twice, with { TEXT("bridge-seat", $seat) } and with { TEXT("bridge-seat", $other) }.
error-prepared-card-missing = Board { $board }: nobody has { CARD($card) }.
error-prepared-hand-size = Board { $board }: { TEXT("bridge-seat", $seat) } has { $count ->
        [one] one card
       *[other] { $count } cards
    } instead of 13.
error-prepared-calls-and-contract = Board { $board }: fix the auction or the contract, not both.
error-prepared-impossible-call = Board { $board }: { TEXT("bridge-seat", $seat) } cannot call { $call } there.
error-prepared-passed-out = Board { $board }: with four passes there is nothing to play.
error-prepared-long-note = Board { $board }: a note can have { $longest } characters at most.
error-prepared-count = A set has from 1 to { $most } boards.

## Why no boards were dealt.

deal-of-points = points
deal-of-S = spades
deal-of-H = hearts
deal-of-D = diamonds
deal-of-C = clubs
deal-bound-least = at least
deal-bound-most = at most
error-deal-unreadable-hand = { TEXT("bridge-seat", $seat) }: “{ $text }” is not clear. Write something like “15-17 balanced” or “8+ points, 5+ hearts, 0-3 spades”.
error-deal-unreadable-range = { TEXT("bridge-seat", $seat) }, { TEXT("deal-of", $of) }: “{ $text }” is not a number or a range. Write something like 5, 4-6 or 5+.
error-deal-over-the-top = { TEXT("bridge-seat", $seat) }: “{ $text }” is too many. A hand has at most { $most } { TEXT("deal-of", $of) }.
error-deal-empty-range = { TEXT("bridge-seat", $seat) }, { TEXT("deal-of", $of) }: no number is in “{ $text }”. In a range, the lower one goes first.
error-deal-hand-size = { TEXT("bridge-seat", $seat) }’s suits add up to { TEXT("deal-bound", $bound) } { $count } cards, and a hand has 13.
error-deal-no-such-shape = { TEXT("bridge-seat", $seat) } cannot have that shape with those suit lengths. A balanced hand is 4-3-3-3, 4-4-3-2 or 5-3-3-2.
error-deal-points-for-shape = { TEXT("bridge-seat", $seat) } cannot have those points: a hand of that shape has from { $least } to { $most }.
error-deal-total-points = The four hands would have { TEXT("deal-bound", $bound) } { $count } points, and the pack has 40.
error-deal-total-cards = The four hands would have { TEXT("deal-bound", $bound) } { $count } { $total ->
        [13] { TEXT("deal-of", $suit) }
       *[other] { TEXT("deal-of", $suit) } and { TEXT("deal-of", $other) }
    }, and the pack has { $total }.
error-deal-too-rare = Such deals are too rare to find in a few seconds, if there are any: the search found { $found } of { $wanted }. Ask less of a hand.
error-unknown-theme = There is no theme “{ $name }”. The nearest is “{ $nearest }” (themes: { $valid }).
error-theme-switched-off = “{ TEXT("theme", $theme) }” cannot be dealt for { TEXT("bridge-side", $side) }, whose convention card has “{ TEXT("bridge-card", $switch) }” turned off.
error-theme-not-played = “{ TEXT("theme", $theme) }” cannot be dealt for { TEXT("bridge-side", $side) }, whose system and convention card do not play it.
error-theme-against-hand = When { TEXT("bridge-seat", $dealer) } deals, “{ TEXT("theme", $theme) }” needs a call that { TEXT("bridge-seat", $seat) } cannot make with those points and that shape. Change them, or choose the dealer.
error-theme-needs-points = For a slam, the dealer’s side needs { $needed } points, and { TEXT("bridge-side", $side) } can have only { $most }. Change the points, or choose the dealer.
error-dealing-busy = The room is busy dealing. Try again in a moment.
