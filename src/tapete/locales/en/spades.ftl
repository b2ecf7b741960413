## Refused moves

error-bids-first = The play starts when everyone has bid.
error-bids-are-over = The bids have been made.
error-bid-too-high = A bid is from 0 to 13.
error-spades-not-broken = You cannot lead a spade until one has been played.

## The game

spades = Spades
    .line = In pairs: bid your tricks, with spades as trumps.
    .deal = Deal
    .deal-over = End of deal { $deal }
    .next-deal = Next deal
spades-preset-classic = Classic
    .help = To 500 points, with nil and bags.
spades-preset-exact = Exact
    .help = One trick too many also fails the contract.
spades-option-target = Play to
    .help = The match ends when a side reaches this score.
spades-option-overtricks = Extra tricks
    .help = What happens to tricks beyond the bid.
value-overtricks-bags = Are bags
value-overtricks-set = Fail the bid

spades-rules =
    .aim = You play with the person opposite. Each bids the tricks that they will take, and a side’s contract is the sum of its bids.
    .play = Follow suit if you can. Spades are always trumps, and may not be led until one has been played, unless you have nothing else.
    .bags = A contract scores 10 a trick if it is made, and loses as much if not. Each extra trick is a bag, worth 1, and every ten bags cost 100.
    .set = A contract scores 10 a trick if it is made exactly. A trick more or less loses as much.
    .nil = Nil is a bid to take no trick, and wins or loses 100. A failed nil’s tricks do not help the partner: they are bags.
    .end = The match ends when a side reaches { $target } or falls to −200. The higher score wins.

## At the table

spades-side-0 = Side 1
spades-side-1 = Side 2
spades-partner = { $name } is your partner.
spades-how-many = How many tricks will you take?
spades-bid = Bid
spades-nil = Nil
spades-progress = { $won } of { $bid }
spades-broken = broken
spades-unbroken = unbroken
spades-goal = To { $target } points.
spades-part =
    .contract = Bid
    .nils = Nil
    .new_bags = Bags
    .bag_penalty = Ten bags
    .bags = Bags so far
