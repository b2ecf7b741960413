## Refused moves

error-auction-first = The auction is not over yet.
error-auction-over = The auction is over.
error-insufficient-bid = { CALL($call) } is insufficient: a bid must outrank { CALL($last) }.
error-nothing-to-double = There is no bid to double.
error-doubling-partner = You cannot double your own side’s bid.
error-already-doubled = That bid is already doubled.
error-nothing-to-redouble = Only an opponent’s double can be redoubled.
error-dummy-is-silent = Dummy takes no part: declarer plays those cards.
error-dummys-turn = It is dummy’s turn: play one of dummy’s cards.
error-declarers-turn = It is declarer’s own hand to play, not dummy.
error-claim-first = The claim must be answered first.
error-objection-first = The other defender may still object. Wait for their answer.
error-no-claim-to-answer = There is no claim for you to answer.
error-one-claim-a-trick = You have already claimed during this trick.
error-impossible-claim = That claim is impossible: your side will end with { $least } to { $most } tricks.
no-solver = The DDS solver is missing, so the bridge bots play by rules of thumb. It comes with Python 3.11 to 3.13, except on Windows on ARM and 32-bit systems.
broken-solver = The DDS solver is installed but does not load, so the bridge bots play by rules of thumb.

## The game

bridge = Bridge
    .line = Bid with a partner, then make your contract.
    .deal = Deal
    .deal-over = End of deal { $deal }
    .next-deal = Next deal
bridge-preset-rubber = Rubber
    .help = The best of three games, on a sheet with a line.
bridge-preset-chicago = Chicago
    .help = Four deals, each scored by itself.
bridge-preset-duplicate = Duplicate
    .help = Eight boards, scored as at a club.
bridge-option-scoring = Scoring
    .help = How the deals add up.
bridge-option-deals = Limit of deals
    .help = The match ends after this many.
bridge-option-honours = Honours
    .help = In a rubber, four or five top trumps in one hand score, as do four aces at no-trumps.
bridge-option-goal = The bots play for
    .help = At matchpoints, they take more risks for an overtrick.
value-goal-imps = IMPs
value-goal-matchpoints = Matchpoints
value-scoring-rubber = Rubber
value-scoring-chicago = Chicago
value-scoring-duplicate = Duplicate
setting-play_for_partner = Play my bot partner’s contracts
    .help = When you are alone with bots. Turn it off to watch.
setting-watch_partner = Dummy sees declarer’s hand
    .help = From the opening lead on.

bridge-rules =
    .aim = North and South play against East and West. The side that bids highest must take six tricks more than its bid.
    .auction = The dealer calls first. Each bid must outrank the last: clubs, diamonds, hearts, spades, no-trumps. You may double an opponent’s bid, and redouble their double. Three passes end the auction.
    .play = Declarer’s left-hand opponent leads. Dummy goes face up, and declarer plays both hands. Follow suit if you can. The highest trump wins, or else the highest card of the suit led.
    .claims = Anyone but dummy may claim, which shows their hand. If the other side rejects it, or a defender’s partner objects, play goes on. A bot claims only when every trick is sure.
    .rubber = Tricks bid and made go below the line, and 100 there is a game, which makes a side vulnerable. Two games win the rubber: 700, or 500 if the others have one. The higher total wins.
    .chicago = Each deal stands alone: 50 for a part-score, and 300 for a game or 500 vulnerable. First nobody is vulnerable, then the dealer’s side twice, then everyone.
    .duplicate = Each board stands alone: 50 for a part-score, and 300 for a game or 500 vulnerable. Its number sets the dealer and who is vulnerable.
    .honours = Honours in one hand score: 100 for four of the five top trumps, and 150 for all five, or for four aces at no-trumps.
    .deals = The match has a limit of deals: { $deals }.
    .system = Each side’s bots bid by its convention card: SAYC, unless you choose two-over-one or five-card major. They lead fourth best and the top of a sequence, and a high card encourages.

## The convention cards

bridge-system = Bidding system
bridge-cards = Convention cards
bridge-read-card = Read the card
bridge-card-notrump = 1NT opening
    .help = High-card points, with a balanced hand.
bridge-card-transfers = Transfers
    .help = Over no-trumps, diamonds show hearts and hearts show spades.
bridge-card-weak_twos = Weak twos
    .help = 2♦, 2♥ and 2♠ open a weak hand with six cards. Off, they are strong.
bridge-card-system = System
    .help = It sets the conventions below.
bridge-card-keycard = Key-card Blackwood
    .help = 4NT counts the king of trumps as a fifth ace: 1430, or 30-41 in five-card major.
bridge-card-splinters = Splinters
    .help = A double jump raises partner to game, with a singleton or a void in the suit bid.
bridge-card-inverted_minors = Inverted minors
    .help = A single raise of 1♣ or 1♦ is strong, and a jump raise is weak.
bridge-card-drury = Drury
    .help = After passing, 2♣ is a good raise of partner’s major.
bridge-card-checkback = Checkback
    .help = Asks about the majors after opener rebids 1NT: new minor forcing, or Roudi in five-card major.
bridge-card-lebensohl = Lebensohl
    .help = When they overcall our 1NT, 2NT asks for 3♣.
bridge-card-bergen = Bergen raises
    .help = With four cards in partner’s major, 3♣ shows 7–10 points and 3♦ 10–12.
bridge-card-support_doubles = Support doubles
    .help = Opener’s double shows three cards in partner’s major.
bridge-card-minor_transfers = Transfers to the minors
    .help = With transfers, 2♠ over 1NT shows clubs, and 3♣ diamonds.
bridge-card-smolen = Smolen
    .help = After Stayman and 2♦, a jump in one major shows five cards in the other.
bridge-card-two_way_checkback = Two-way checkback
    .help = After opener rebids 1NT, 2♣ asks for 2♦ and most often invites, and 2♦ forces to game. It replaces the other checkback.
bridge-card-notrump_defence = Defence to 1NT
    .help = What our overcalls of their 1NT mean.
bridge-group-ns = Convention card: North–South
    .short = North–South’s card
    .help = How this side’s bots bid, and how its calls are explained.
bridge-option-ns_notrump = { bridge-card-notrump } ({ bridge-side-0 })
    .short = { bridge-card-notrump }
    .help = { bridge-card-notrump.help }
bridge-option-ns_transfers = { bridge-card-transfers } ({ bridge-side-0 })
    .short = { bridge-card-transfers }
    .help = { bridge-card-transfers.help }
bridge-option-ns_weak_twos = { bridge-card-weak_twos } ({ bridge-side-0 })
    .short = { bridge-card-weak_twos }
    .help = { bridge-card-weak_twos.help }
bridge-option-ns_keycard = { bridge-card-keycard } ({ bridge-side-0 })
    .short = { bridge-card-keycard }
    .help = { bridge-card-keycard.help }
bridge-option-ns_system = { bridge-card-system } ({ bridge-side-0 })
    .short = { bridge-card-system }
    .help = { bridge-card-system.help }
bridge-option-ns_splinters = { bridge-card-splinters } ({ bridge-side-0 })
    .short = { bridge-card-splinters }
    .help = { bridge-card-splinters.help }
bridge-option-ns_inverted_minors = { bridge-card-inverted_minors } ({ bridge-side-0 })
    .short = { bridge-card-inverted_minors }
    .help = { bridge-card-inverted_minors.help }
bridge-option-ns_drury = { bridge-card-drury } ({ bridge-side-0 })
    .short = { bridge-card-drury }
    .help = { bridge-card-drury.help }
bridge-option-ns_checkback = { bridge-card-checkback } ({ bridge-side-0 })
    .short = { bridge-card-checkback }
    .help = { bridge-card-checkback.help }
bridge-option-ns_lebensohl = { bridge-card-lebensohl } ({ bridge-side-0 })
    .short = { bridge-card-lebensohl }
    .help = { bridge-card-lebensohl.help }
bridge-option-ns_bergen = { bridge-card-bergen } ({ bridge-side-0 })
    .short = { bridge-card-bergen }
    .help = { bridge-card-bergen.help }
bridge-option-ns_support_doubles = { bridge-card-support_doubles } ({ bridge-side-0 })
    .short = { bridge-card-support_doubles }
    .help = { bridge-card-support_doubles.help }
bridge-option-ns_minor_transfers = { bridge-card-minor_transfers } ({ bridge-side-0 })
    .short = { bridge-card-minor_transfers }
    .help = { bridge-card-minor_transfers.help }
bridge-option-ns_smolen = { bridge-card-smolen } ({ bridge-side-0 })
    .short = { bridge-card-smolen }
    .help = { bridge-card-smolen.help }
bridge-option-ns_two_way_checkback = { bridge-card-two_way_checkback } ({ bridge-side-0 })
    .short = { bridge-card-two_way_checkback }
    .help = { bridge-card-two_way_checkback.help }
bridge-option-ns_notrump_defence = { bridge-card-notrump_defence } ({ bridge-side-0 })
    .short = { bridge-card-notrump_defence }
    .help = { bridge-card-notrump_defence.help }
value-ns_system-sayc = SAYC
value-ns_system-two-over-one = Two-over-one
value-ns_system-five-card-major = Five-card major
value-ns_notrump_defence-natural = Natural
value-ns_notrump_defence-landy = Landy
value-ns_notrump_defence-multi-landy = Multi-Landy
value-ns_notrump_defence-cappelletti = Cappelletti
value-ns_notrump-12-14 = 12–14
value-ns_notrump-14-16 = 14–16
value-ns_notrump-15-17 = 15–17
value-ns_notrump-16-18 = 16–18
bridge-group-ew = Convention card: East–West
    .short = East–West’s card
    .help = How this side’s bots bid, and how its calls are explained.
bridge-option-ew_notrump = { bridge-card-notrump } ({ bridge-side-1 })
    .short = { bridge-card-notrump }
    .help = { bridge-card-notrump.help }
bridge-option-ew_transfers = { bridge-card-transfers } ({ bridge-side-1 })
    .short = { bridge-card-transfers }
    .help = { bridge-card-transfers.help }
bridge-option-ew_weak_twos = { bridge-card-weak_twos } ({ bridge-side-1 })
    .short = { bridge-card-weak_twos }
    .help = { bridge-card-weak_twos.help }
bridge-option-ew_keycard = { bridge-card-keycard } ({ bridge-side-1 })
    .short = { bridge-card-keycard }
    .help = { bridge-card-keycard.help }
bridge-option-ew_system = { bridge-card-system } ({ bridge-side-1 })
    .short = { bridge-card-system }
    .help = { bridge-card-system.help }
bridge-option-ew_splinters = { bridge-card-splinters } ({ bridge-side-1 })
    .short = { bridge-card-splinters }
    .help = { bridge-card-splinters.help }
bridge-option-ew_inverted_minors = { bridge-card-inverted_minors } ({ bridge-side-1 })
    .short = { bridge-card-inverted_minors }
    .help = { bridge-card-inverted_minors.help }
bridge-option-ew_drury = { bridge-card-drury } ({ bridge-side-1 })
    .short = { bridge-card-drury }
    .help = { bridge-card-drury.help }
bridge-option-ew_checkback = { bridge-card-checkback } ({ bridge-side-1 })
    .short = { bridge-card-checkback }
    .help = { bridge-card-checkback.help }
bridge-option-ew_lebensohl = { bridge-card-lebensohl } ({ bridge-side-1 })
    .short = { bridge-card-lebensohl }
    .help = { bridge-card-lebensohl.help }
bridge-option-ew_bergen = { bridge-card-bergen } ({ bridge-side-1 })
    .short = { bridge-card-bergen }
    .help = { bridge-card-bergen.help }
bridge-option-ew_support_doubles = { bridge-card-support_doubles } ({ bridge-side-1 })
    .short = { bridge-card-support_doubles }
    .help = { bridge-card-support_doubles.help }
bridge-option-ew_minor_transfers = { bridge-card-minor_transfers } ({ bridge-side-1 })
    .short = { bridge-card-minor_transfers }
    .help = { bridge-card-minor_transfers.help }
bridge-option-ew_smolen = { bridge-card-smolen } ({ bridge-side-1 })
    .short = { bridge-card-smolen }
    .help = { bridge-card-smolen.help }
bridge-option-ew_two_way_checkback = { bridge-card-two_way_checkback } ({ bridge-side-1 })
    .short = { bridge-card-two_way_checkback }
    .help = { bridge-card-two_way_checkback.help }
bridge-option-ew_notrump_defence = { bridge-card-notrump_defence } ({ bridge-side-1 })
    .short = { bridge-card-notrump_defence }
    .help = { bridge-card-notrump_defence.help }
value-ew_system-sayc = SAYC
value-ew_system-two-over-one = Two-over-one
value-ew_system-five-card-major = Five-card major
value-ew_notrump_defence-natural = Natural
value-ew_notrump_defence-landy = Landy
value-ew_notrump_defence-multi-landy = Multi-Landy
value-ew_notrump_defence-cappelletti = Cappelletti
value-ew_notrump-12-14 = 12–14
value-ew_notrump-14-16 = 14–16
value-ew_notrump-15-17 = 15–17
value-ew_notrump-16-18 = 16–18

## At the table

bridge-seat-0 = North
    .letter = N
bridge-seat-1 = East
    .letter = E
bridge-seat-2 = South
    .letter = S
bridge-seat-3 = West
    .letter = W
bridge-side-0 = N/S
bridge-side-1 = E/W
bridge-notrump = NT
bridge-call =
    .P = Pass
    .X = Double
    .XX = Redouble
bridge-one =
    .S = 1 spade
    .H = 1 heart
    .D = 1 diamond
    .C = 1 club
bridge-board = Board { $number }
bridge-deal = Deal { $number }{ $of ->
        [0] { "" }
       *[other] { " " }of { $of }
    }
bridge-sheet =
    .number = No.
    .empty = No deal has been scored yet.
bridge-auction = Auction
bridge-contract = Contract
bridge-choose = Pick a call
bridge-wait = Wait…
bridge-confirm = Yes: { $call }
bridge-touch = Tap any call to see what it means.
    .first = Pick a call to see what it means before you make it.
bridge-alert = Alert
    .by = Alerted by { $name }.
    .how = Say what your call means. Your opponents see this, and your partner does not.
    .bots = Bots do not read alerts: they go by your side’s convention card.
    .meaning = What it means
    .more = Read more
bridge-gloss =
    .hcp = { $range } HCP
    .points = { $range } points
    .cards = { $range } cards
    .balanced = balanced
    .artificial = artificial
    .invites = invitational
    .round = forcing
    .game = forcing to game
    .final = to play
    .spare-points = by judgement, ±{ $points } points
    .spare-cards = by judgement, a card fewer
    .spare-both = by judgement, ±{ $points } points and a card fewer
bridge-vulnerable = { $count ->
        [0] None vul.
        [2] All vul.
       *[other] { $side } vul.
    }
bridge-part-score = Part-score { $ours }–{ $theirs }
bridge-tricks = Tricks { $ours }–{ $theirs }
bridge-passed-out = Passed out
bridge-hands = The four hands
bridge-opening-lead = Your lead against { $contract }
bridge-play-across = Play from the hand opposite
bridge-you-are-dummy = You are dummy: { $name } plays your cards
bridge-you-declare = Your partner declares, so you play both hands.
bridge-claim = Claim
    .how = How many tricks will your side take in all? It has { $won } so far. Your hand will be shown.
    .make = Claim { $total } ({ $outcome })
    .concede = Concede the rest ({ $outcome })
    .answer = Accept or reject the claim
    .accept = Accept
    .partner = { $name } gives up { $tricks ->
        [one] one trick
       *[other] { $tricks } tricks
    }. Do you agree?
    .waiting = Waiting for { $name } to answer the claim…
    .reject = Play on
    .rejected = { $who ->
        [you] You reject the claim. Play goes on.
       *[other] { $name } rejects the claim. Play goes on.
    }
bridge-claimed = { $who ->
        [you] You claim
       *[other] { $name } claims
    } { $tricks ->
        [one] one trick
       *[other] { $tricks } tricks
    } in all
    .rest = { $who ->
        [you] You claim
       *[other] { $name } claims
    } the rest ({ $outcome })
bridge-slam = { $level ->
        [7] Grand slam!
       *[other] Small slam!
    }
bridge-reason =
    .tricks = contract
    .overtricks = overtricks
    .undertricks = penalty
    .doubled = doubled
    .slam = slam
    .honours = honours
    .part-score = part-score
    .game = game
    .rubber = rubber
    .unfinished = unfinished
