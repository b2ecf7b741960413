## Bidding

coach-spades-usual-bid = By the usual count this hand bids { $usual ->
        [0] nil
       *[other] { $usual }
    }, but this is an exception.
spades-more-tricks = { $source ->
        [both] your long spades, and trumping a short suit
        [long] your long spades
        [short] your lesser cards, or trumping a short suit
        [cover] the high cards that you will play to cover your partner’s nil
       *[lesser] your lesser cards
    }
why-spades-bid = Count your likely tricks: { $cards }. { $count ->
        [more] Bid { $bid }: the rest should come from { spades-more-tricks }.
        [fewer] You cannot rely on them all, so bid { $bid }.
       *[same] That makes a bid of { $bid }.
    }
why-spades-bid-little = You have no ace or guarded king, { $bid ->
        [1] but nil is too risky with this hand: bid 1
       *[other] so your { $bid } tricks must come from { spades-more-tricks }
    }.
why-spades-bid-safe = Bid { $bid } to be safe: a trick too few loses the whole contract, and a trick too many is only a bag.
why-spades-nil = Bid nil, which is worth 100: you have { $spades ->
        [0] no spades
        [1] one spade
       *[other] { $spades } spades
    }, and { $low ->
        [1] one card
       *[other] { $low } cards
    } of seven or under to duck with.
why-spades-both-nil = Your partner bid nil too, so neither of you can cover the other. Even so, with this hand a second nil is a better chance than a contract.
why-spades-to-the-score = If every bid is made, the match ends with your rivals on { $theirs }. Bid { $bid }, which takes your side past them, to { $ours }.

## Nil

why-spades-nil-duck = You bid nil, so play the highest card that still loses: { CARD($card) }.
why-spades-nil-throw = You bid nil, and cannot follow suit: it is a free chance to be rid of { CARD($card) }.
why-spades-nil-guarded = You bid nil: throw { CARD($card) }, from a short suit. { CARD($other) } can wait, with { $guards } lower cards to duck with.
why-spades-nil-low = You bid nil: { CARD($card) } leaves the others more room to play above you.
why-spades-overtake = Your partner bid nil, and is winning the trick with { CARD($top) }: take it over with { CARD($card) }.
why-spades-cover = Your partner bid nil, and plays after you: { CARD($card) } gives them room to get under it.
why-spades-cover-ruff = Your partner bid nil, and plays after you: trump with { CARD($card) }, and any card of the suit led is safe for them.
why-spades-lead-void = Your partner bid nil, and has no { TEXT("suit", $suit) }: lead them, and your partner can throw a dangerous card.
why-spades-keep-cover = Your partner’s nil is safe in this trick: play { CARD($card) }, and keep { CARD($other) } to cover it later.
why-spades-leave = { $name } bid nil, and is winning the trick with { CARD($top) }: { $how ->
        [discard] do not trump
       *[under] stay under it
    }.
why-spades-keep-low = { $name } bid nil, and plays after you: { $how ->
        [discard] do not trump
       *[under] stay under
    } { CARD($top) }, since { CARD($other) } would be easier to duck.
why-spades-under = { $name } bid nil, and plays after you: keep the trick low with { CARD($card) }, so that it is hard to duck.
why-spades-ducked = { $name } bid nil, and has already ducked this trick.
coach-spades-usual-with-nil = { $whose ->
        [own] To keep your nil,
        [partner] With your partner’s nil still alive,
       *[rival] With a rival’s nil still alive,
    } the usual card is { CARD($usual) }, but this is an exception.

## Once the side has its tricks

spades-spare-tricks = { $extra ->
        [nil] Your nil is lost, and each trick of yours is now a bag
        [soon] Your side should make its bid anyway, and each extra trick is a bag
        [set] Your side has the tricks that it bid, and one more fails the contract
       *[bags] Your side has the tricks that it bid, and each extra one is a bag
    }
why-spades-bags = { spades-spare-tricks }: play { CARD($card) }, { $high ->
        [1] your highest card of that suit that
       *[0] which
    } does not win the trick.
why-spades-bags-discard = { spades-spare-tricks }: do not trump.
why-spades-bags-anyway = { spades-spare-tricks }. You must win this one, so use it to be rid of { CARD($card) }.
why-spades-bags-low = { spades-spare-tricks }: { CARD($card) } leaves the others more room to play above you.
why-spades-set = Play on to set your rivals, who still need { $needed } of the last { $left } tricks.

## What is at stake

stake-spades-advised = { $verb ->
        [bid] with a bid of { $advised }
       *[play] with { CARD($advised) }
    }
stake-spades-instead = { $verb ->
        [bid] with a bid of { $instead }
       *[play] with { CARD($instead) }
    }
stake-spades-set = In the simulations, your side fails its contract { TEXT("times", $theirs) } { stake-spades-instead }, and { TEXT("times", $ours) } { stake-spades-advised }.
stake-spades-rivals-set = In the simulations, your rivals fail their contract { TEXT("times", $ours) } { stake-spades-advised }, and { TEXT("times", $theirs) } { stake-spades-instead }.
stake-spades-nil-fails = In the simulations, your nil fails { TEXT("times", $theirs) } { stake-spades-instead }, and { TEXT("times", $ours) } { stake-spades-advised }.
stake-spades-partner-nil-fails = In the simulations, your partner’s nil fails { TEXT("times", $theirs) } { stake-spades-instead }, and { TEXT("times", $ours) } { stake-spades-advised }.
stake-spades-rival-nil-fails = In the simulations, a rival’s nil fails { TEXT("times", $ours) } { stake-spades-advised }, and { TEXT("times", $theirs) } { stake-spades-instead }.
stake-spades-nil-makes = In the simulations, this nil succeeds { TEXT("times", $ours) }.
stake-spades-nil-risk = In the simulations, a nil with this hand fails { TEXT("times", $ours) }.
stake-spades-bags = In the simulations, { $span ->
        [ten] your side takes an extra bag about { $count } times in 10
       *[one] your side takes about { $count ->
            [1] one bag
           *[other] { $count } bags
        } more
    } { stake-spades-instead }.
stake-spades-tricks = This hand can expect about { $tricks ->
        [1] one trick
       *[other] { $tricks } tricks
    }.
