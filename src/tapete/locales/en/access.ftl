## Typed moves. Each list holds the spellings of one word; accents do not matter.

typed = Type moves
    .field = Your move
    .not-now = That cannot be done just now.
    .unfinished = Say which. For example: { $examples }
    .unread = I did not understand “{ $text }”. Try: { $examples }
    .keys = Keys: / to type a move, ← and → to go through the cards, Enter to choose one, T for the table as text.
typed-example =
    .play = queen of spades, 10 hearts, 2c
    .pass = ace of spades, king of spades, 10 hearts
    .bid = 3, nil
    .call = 1 spade, 3NT, pass, double
    .claim = claim 10
    .accept = accept
    .reject = reject
    .ready = ready
    .draw = draw
    .stand = stand
    .discard = discard
    .keep = replace 2
    .peek = look 2
    .swap = swap 1 { $name } 2
    .skip = skip
    .snap = snap 2, snap { $name } 1
    .give = give 2
typed-verb =
    .play = play
    .pass = pass
    .bid = bid
    .call = bid, call, yes
    .claim = claim
    .accept = accept, yes
    .reject = reject, no, play on
    .ready = ready, got them
    .draw = draw
    .stand = stand, I stand
    .discard = discard
    .keep = keep, swap, replace
    .peek = look, peek, look at, look at one
    .swap = swap, swap one
    .skip = skip, no thanks
    .snap = snap
    .give = give
typed-action =
    .next = next, next deal
    .concede = concede, concede the rest
    .decline = no snap, pass
    .seen = got it, seen
typed-rank =
    .A = ace, a
    .K = king, k
    .Q = queen, q
    .J = jack, j
    .T = 10, ten, t
    .n9 = 9, nine
    .n8 = 8, eight
    .n7 = 7, seven
    .n6 = 6, six
    .n5 = 5, five
    .n4 = 4, four
    .n3 = 3, three
    .n2 = 2, two
typed-strain =
    .S = spades, spade, s, ♠
    .H = hearts, heart, h, ♥
    .D = diamonds, diamond, d, ♦
    .C = clubs, club, c, ♣
    .NT = nt, n, no trump, no trumps, notrump
typed-call =
    .P = pass, p
    .X = double, x
    .XX = redouble, xx
typed-word =
    .nil = nil
    .of = of
    .and = and

## What a screen reader says as it happens

told =
    .dealt = The cards are dealt.
    .played = { $who ->
        [you] You play
       *[other] { $name } plays
    } { $card }.
    .passed = { $who ->
        [you] You have passed your cards.
       *[other] { $name } has passed three cards.
    }
    .received = You receive { $cards }.
    .hearts-broken = Hearts are broken.
    .kitty-taken = { $who ->
        [you] You take the kitty: { $cards }.
       *[other] { $name } takes the kitty.
    }
    .says = { $name }: { $words }.
    .shown = { $name }'s cards are face up: { $cards }.
    .over = The deal is over.
    .no-trump = no trump
    .glimpse = { $slot }: { $card }.

## The table as text

text-table = The table as text
    .hand = Your hand: { $cards }.
    .trick = On the table: { $cards }.
    .no-trick = No card is on the table.
    .hearts-seat = { $name }: { $points } in this deal, { $total } in all.
    .spades-seat = { $name }: { $bid }; tricks won: { $tricks }.
    .no-bid = no bid yet
    .auction = Auction: { $calls }.
    .contract = Contract: { $contract }, by { $name }.
    .square = { $name }: cards in places { $places }.
    .no-square = { $name }: no cards.
    .top = Last discard: { $card }.
    .drawn = You have drawn: { $card }.
