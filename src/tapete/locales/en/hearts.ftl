## Refused moves

error-not-passing = No cards are being passed now.
error-already-passed = You have already passed your cards.
error-pass-three = Pass exactly three cards, not { $count }.
error-still-passing = The play starts when everyone has passed.
error-must-lead-club = The first trick must be led with { CARD($card) }.
error-no-points-first-trick = Hearts and the queen of spades cannot be played on the first trick.
error-hearts-not-broken = You cannot lead a heart until hearts are broken.

## The game and its variants

hearts = Hearts
    .line = Dodge the hearts and the queen of spades, or take them all.
    .deal = Deal
    .deal-over = End of deal { $deal }
    .next-deal = Next deal
hearts-preset-classic = Classic
    .help = Four players, to 100 points.
hearts-preset-short = Short
    .help = The classic game, to 50 points.
hearts-preset-jack = Jack of diamonds
    .help = Whoever takes the jack of diamonds subtracts 10.
hearts-preset-omnibus = Omnibus
    .help = The jack of diamonds subtracts 10, and a moon needs it too.
hearts-preset-spot = Spot
    .help = Each heart costs its number and the queen of spades 25, to 500 points.
hearts-preset-black-maria = Black Maria
    .help = For three. The king of spades costs 10 and the ace 7, and any card may be led.
hearts-preset-three = For three
    .help = Seventeen cards each, without the two of diamonds.
hearts-preset-five = For five
    .help = Ten cards each, and a kitty of two for whoever wins the first trick.
hearts-preset-two = For two
    .help = Thirteen cards each. Half the pack stays out, unseen.
hearts-preset-cancellation = Cancellation
    .help = Six to ten players and two packs. Equal cards cancel each other.

hearts-option-target = Play to
    .help = The match ends when someone reaches this score.
hearts-option-passing = The pass
    .help = Where three cards go, deal after deal.
hearts-option-moon = Shooting the moon
    .help = What happens when one player takes every point.
hearts-option-scoring = Card values
    .help = Black Maria adds the king and ace of spades; in Spot a heart costs its number.
hearts-option-bonus = Bonus card
    .help = Whoever takes it subtracts 10.
hearts-option-moon_needs_bonus = The moon needs the bonus card
    .help = Without it, the deal is scored as usual.
hearts-option-opening = First lead
    .help = The lowest club, or any card by each player in turn.
hearts-option-first_trick_points = Points on the first trick
    .help = Hearts and the queen of spades may be played on it.
hearts-option-must_break_hearts = Hearts must be broken
    .help = Nobody leads a heart until one has been played.
hearts-option-queen_breaks_hearts = The queen breaks hearts
    .help = Playing the queen of spades counts as playing a heart.
hearts-option-heart_lead_with_queen = Lead a heart before the queen
    .help = A hand of only hearts and the queen need not lead her.
hearts-option-spare = Cards left over
    .help = When the pack does not divide evenly.
hearts-option-removed_first = Card to remove
    .help = When just one has to go.
value-passing-left = left
value-passing-right = right
value-passing-across = across
value-passing-left2 = two to the left
value-passing-right2 = two to the right
value-passing-hold = hold
value-moon-old = Others add
value-moon-new = Shooter subtracts
value-moon-off = No moon
value-scoring-classic = Classic
value-scoring-maria = Black Maria
value-scoring-spot = Spot
value-bonus-null = None
value-opening-club = Lowest club
value-opening-free = Free
value-spare-remove = Removed
value-spare-kitty = To the kitty

hearts-rules =
    .aim = Take as few points as you can. { $scoring ->
        [maria] Each heart costs 1, the queen of spades 13, the king 10 and the ace 7.
        [spot] Each heart costs its number (jack 11, queen 12, king 13, ace 14), and the queen of spades 25.
       *[classic] Each heart costs 1, and the queen of spades 13.
    }
    .bonus = Whoever takes the { CARD($bonus) } subtracts 10.
    .dead = Half the pack is a dead hand: nobody sees it, and it does not score.
    .packs = There are two packs. Two equal cards in a trick cannot win it, though their points count. A trick with no winner goes to whoever wins the next.
    .remove = Low cards are removed so that the pack divides evenly.
    .kitty = The cards left over are the kitty. It goes to the first trick’s winner, who alone sees it, and its points count.
    .pass = Before playing, everyone passes three cards. The order, deal by deal, is: { $cycle }.
    .hold = On a hold, nothing is passed.
    .no-pass = There is no pass: everyone plays the cards that they were dealt.
    .opening-club = Whoever holds the lowest club leads it.
    .opening-free = The first lead moves one seat on with each deal.
    .tricks = Follow suit if you can; if not, play anything. The highest card of the suit led takes the trick, ace high, and its owner leads next.
    .first = No hearts and no queen of spades on the first trick, unless you have nothing else.
    .breaking = You cannot lead a heart until one has been played, unless you have only hearts.
    .queen-breaks = The queen of spades breaks hearts too.
    .queen-first = With only hearts and the queen of spades, you must lead the queen.
    .moon = Take every point card and you shoot the moon: { $moon ->
        [new] you subtract them all from your score.
       *[old] you score nothing, and each of the others scores them all.
    }
    .moon-bonus = You need the { CARD($bonus) } as well.
    .end = When someone reaches { $target }, the lowest score wins. If it is tied, play goes on.
    .deals = The match has a limit of deals: { $deals }.
    .names = The game is also called Black Lady and Rickety Kate.

## At the table

hearts-goal = To { $target } points. The lowest score wins.
hearts-direction = { $direction ->
        [left] Pass left
        [right] Pass right
        [across] Pass across
        [left2] Pass 2 left
        [right2] Pass 2 right
       *[hold] No pass
    }
hearts-broken = broken
hearts-unbroken = unbroken
hearts-this-deal = Points in this deal
hearts-pick = Pass three cards to { $name }
hearts-pass = { $missing ->
        [0] Pass
        [3] Pick 3
       *[other] Pick { $missing } more
    }
hearts-takes = { $who ->
        [you] You take
       *[other] { $name } takes
    } { $points ->
        [0] the trick
        [one] { $points } point
       *[other] { $points } points
    }
hearts-cancelled = Equal cards cancel.
    .card = { $card }, cancelled
hearts-no-winner = Nobody wins it: it goes with the next trick
hearts-kitty = Kitty: { $count }
hearts-own-kitty = Your kitty: { $cards }
hearts-with-kitty = { $who ->
        [you] and the kitty: { $points ->
            [one] { $points } point
           *[other] { $points } points
        }
       *[other] and the kitty
    }
hearts-kitty-unseen = Has the kitty, whose points are shown when the deal ends
hearts-kitty-scored = Deal { $deal }: { $who ->
        [you] you
       *[other] { $name }
    } took the kitty, { $points ->
        [0] which held no points.
        [one] whose { $points } point is included.
       *[other] whose { $points } points are included.
    }
hearts-dead-hand = Out of play: { $count }
hearts-carried = { $count ->
        [one] 1 trick waits
       *[other] { $count } tricks wait
    }
hearts-carried-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
hearts-moon = { $who ->
        [you] You shot the moon!
       *[other] { $name } shot the moon!
    }
    .effect = { $moon ->
        [new] Every point taken is subtracted.
       *[old] Everyone else gets all the points.
    }
