## A covered card is never named. First, the race.

cuadrado-named-card = { $card ->
        [JK] the joker
       *[other] { CARD($card) }
    }
cuadrado-named-top = { $top ->
        [JK] the joker
       *[other] { CARD($top) }
    }
why-cuadrado-snap = You have seen that card of yours, and it matches the discard: snap it, and you have one card fewer.
why-cuadrado-steal = You have seen that card of { $name }'s, and it matches the discard: snap it, and they must take another in its place.
why-cuadrado-no-match = No card that you have seen on the table matches { cuadrado-named-top }, and a miss costs you a penalty card.
why-cuadrado-guess = Snap only a card that you have seen to match: a miss costs you a penalty card.
why-cuadrado-leave = Let this race go: you know of a match, but snapping it would not leave you better off.

## Drawing or standing

why-cuadrado-stand = Stand: { $cards ->
        [0] with no cards
        [1] with one card
       *[other] with { $cards } cards
    }, and from all that you have seen, you are likely to be lowest after the last round.
why-cuadrado-stand-low = Stand: { $cards ->
        [0] you have no cards left
       *[other] you know all that you hold, and it adds up to little
    }. You may not be lowest, but each round lets the others improve.
why-cuadrado-too-soon = Draw: it is too soon to stand, with { $unseen ->
        [1] a card
       *[other] { $unseen } cards
    } of yours that you have not seen.
why-cuadrado-too-high = Draw: your cards add up to more than { $most }, which is usually too much to stand on.
why-cuadrado-not-lowest = Draw: your total is low, but if you stand, someone may still get below it in the last round.
why-cuadrado-last-turn = { $name } has stood, so this is your last turn: draw, for one more chance to lower your total.

## The card that was drawn

why-cuadrado-keep-lower = Put { cuadrado-named-card } in place of the highest card that you know you have: your total goes down.
why-cuadrado-keep-unseen = Put { cuadrado-named-card } in place of a card that you have not seen: it is lower than an average card, and you will know what lies there.
why-cuadrado-keep-to-know = Put { cuadrado-named-card } in place of a card that you have not seen. It counts { $points }, against about 6 for an unseen card, but you will know it, and can snap it when its rank is discarded.
why-cuadrado-wait-for-match = Your highest card can wait: you already know it, so you may get to snap it.
why-cuadrado-beats-a-snap = That should shed more points than discarding it to snap its match.
cuadrado-then-give = { $whose ->
        [own] { "" }
       *[rival] , and give them your worst card in its place
    }
cuadrado-whose = { $whose ->
        [own] another card of yours
       *[rival] a rival’s card that you have seen
    }
why-cuadrado-keep-to-snap = Put { cuadrado-named-card } there and be ready: the card that it pushes out matches { cuadrado-whose }, which you can then snap{ cuadrado-then-give }.
why-cuadrado-discard-to-snap = Discard { cuadrado-named-card } and be ready: it matches { cuadrado-whose }, which you can then snap{ cuadrado-then-give }.
why-cuadrado-power = { CARD($card) } counts { $points } if you keep it. Discard it for its power: you may { $power ->
        [peek] look at one of your cards
       *[swap] swap a card with an opponent
    }.
why-cuadrado-discard = Discard { cuadrado-named-card }: it counts { $points }, and no card that you have seen in your square counts more{ $unseen ->
        [0] { "" }
       *[other] { "." } An unseen one is worth about 6
    }.
why-cuadrado-no-cards = You have no card to replace, so discard { cuadrado-named-card }.

## Powers and gifts

why-cuadrado-peek = Look at a card that you have not seen: once you know it, you can snap it without guessing, or replace it if you have another turn.
why-cuadrado-no-peek = You have seen all your cards, so a look tells you nothing new, unless you have forgotten one.
why-cuadrado-no-swap = Let the power go: all your cards are below the average, so a swap could easily make things worse.
why-cuadrado-swap-lower = You have seen both cards, and yours is the higher: give it to { $name }.
why-cuadrado-swap-high = You have seen that card of yours, and it is above the average: give it to { $name }, and take your chance.
why-cuadrado-swap-for-low = You have seen that card of { $name }'s, and it is below the average: take it, in exchange for a card of yours that you have not seen.
why-cuadrado-swap-to-see = You have seen neither card, and this swap shows you both.
why-cuadrado-swap-kept = { $name } has seen that card and held on to it, so it may well be low: take it, in exchange for { $own ->
        [unseen] a card of yours that you have not seen
       *[highest] your highest
    }.
why-cuadrado-give-unseen = Give a card that you have not seen: it may be high, and you could only guess when to snap it.
why-cuadrado-give-highest = Give the highest card that you know you have.

## Where the search leaves the lessons

coach-cuadrado-exception = The usual move is to { $usual ->
        [stand] stand
        [snap] throw a card that sets up a snap
        [draw] draw
        [discard] discard
        [keep] replace your worst card
        [swap] swap your worst card for the lowest that you can find
        [give] give your worst card
        [peek] look at a card
       *[skip] let the power go
    }, but this is an exception.
why-cuadrado-improve = Draw: your total is low, but you still hold a high card that you may replace or snap.
