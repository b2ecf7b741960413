## The themes

theme-notrump = Opening 1NT
    .line = A balanced hand in your card’s range.
theme-stayman = Stayman
    .line = Over 1NT, 2♣ asks for a four-card major.
theme-transfer = Transfers
    .line = Over 1NT, showing a major of five cards or more.
theme-major-raise = Raising a major
    .line = Partner opens 1♥ or 1♠, and there is a fit: how high?
theme-weak-two = Weak twos
    .line = Opening with six cards and few points.
theme-preempt = Pre-empts
    .line = Opening at the three level with a long suit.
theme-strong-two = Strong 2♣
    .line = Opening with a hand too good for one of a suit.
theme-overcall = Overcalls
    .line = Bidding a good suit after they open.
theme-takeout-double = Take-out doubles
    .line = They open, and a double asks for partner’s best suit.
theme-negative-double = Negative doubles
    .line = Partner opens, they overcall, and a double shows the other suits.
theme-slam = Slams
    .line = Partner opens, and the two hands are worth twelve tricks or more.

practice = Pick a theme. You sit South, with a hand for it, and the light bulb gives a hint whenever you want one.
    .own = Prepare your own boards
system-choice = System:
    .change = Change
    .help = Both sides play this card. The themes are what the bots would bid with it.

## Dealing

dealing =
    .theme = Theme
    .no-theme = None
    .starts = The dealer opens.
    .dealer = Dealer
    .vulnerable = Vulnerable
    .in-turn = In turn
    .hands = Points and shape
    .ranges = Type 5, 4-6, 5+ or 3- (three or fewer). An empty box allows anything.
    .hcp = HCP
    .shape = Shape
    .any-shape = Any shape
    .balanced = Balanced
    .unbalanced = Unbalanced
    .forget = Empty these boxes
    .bid = Fix the bots’ auction
    .bid-help = For a lesson in play: the table starts at the opening lead.
    .go = Deal
    .busy = Dealing…

## The editor

editor =
    .title = Title (optional)
    .deal = Deal boards
    .type = Type a board
    .empty = There are no boards yet. This browser keeps what you prepare.
    .faulty = Board { $number } needs mending first.
    .not-kept = This browser is not keeping your boards. Download the PBN before you leave.
    .read = Boards added: { $count }.
    .partly-read = Boards added: { $count }. Left out for their mistakes: { $left_out }. Bridge analysis, under Tools, names each mistake.
    .a-board = one board
    .earlier = Move board { $number } up
    .later = Move board { $number } down
    .remove = Remove board { $number }
    .contract = Fixed contract: { $contract } by { TEXT("bridge-seat", $seat) }
    .calls = Fixed calls: { $calls }
    .note = Your note
    .note-of = Note on board { $number }
    .edit = Edit
    .redeal = Deal again
    .old-cards = Bring the old cards back
    .typing = Type the cards as A K Q J 10 9… Leave one hand empty, and it gets the rest.
    .tally = { $count }/13 · { $points } HCP
    .rest = Give it the rest
    .done = Done
editor-clear = Start again
    .ask = This removes all these boards and their notes. To keep them, download the PBN first.
    .yes = Remove them
prepared-fault =
    .twice = { CARD($card) } is there twice: { TEXT("bridge-seat", $seat) } and { TEXT("bridge-seat", $other) } both have it.
    .repeated = { TEXT("bridge-seat", $seat) } has { CARD($card) } twice.
    .size = { TEXT("bridge-seat", $seat) } has { $count } of 13 cards.
    .missing = Nobody has { $cards }.
    .undealt = { $count } cards are still to be given out.
    .stray = “{ $text }” is not a card.
    .passed-out = With four passes there is nothing to play.
    .note = A note can have { $most } characters at most.
fixed-bidding = What is fixed
    .open = Nothing
    .auction = Calls
    .contract = Contract
    .open-help = The players bid the whole auction.
    .auction-help = The table starts after these calls. If the auction is not over, the players go on with it.
    .contract-help = The table starts at the opening lead.
    .back = Take the last back
    .bots = Let the bots finish

## The handout

handout = Handout
    .back = Back to the boards
    .notes = Notes
    .auction-help = Your fixed calls, and the rest as the bots would bid it.
    .print = Print
    .empty = There is nothing to print yet. Prepare some boards first.
