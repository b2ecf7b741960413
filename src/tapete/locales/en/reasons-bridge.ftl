## What a call shows

coach-bridge-call = { $strain ->
        [X] a double
        [XX] a redouble
        [NT] { $level }NT
        [S] { $level }♠
        [H] { $level }♥
        [D] { $level }♦
        [C] { $level }♣
       *[P] a pass
    }
coach-bridge-shown = { $shown } { $unit ->
        [hcp] HCP
       *[points] points
    }
coach-bridge-held = { $extra ->
        [length] { $points } ({ $hcp } HCP, and the rest for long suits)
        [shortness] { $points } ({ $hcp } HCP, and the rest for short suits)
        [notrump] { $points } HCP
       *[none] { $points }
    }
coach-bridge-off-system = The system’s call is { coach-bridge-call }, but this hand is an exception.
why-bridge-call = { TEXT("call", $meaning) }.
why-bridge-forced = Your partner’s double is for take-out: it asks you to bid, even with no points.
why-bridge-implied = Bid { TEXT("suit", $suit) }, a suit that your partner has shown without bidding it.
why-bridge-light = After your partner’s pass, it may be a little lighter than the usual 12 points.
why-bridge-strength = It shows { coach-bridge-shown }, and you have { coach-bridge-held }{ $fit ->
        [under] , so it is a stretch
        [over] , so you have something to spare
       *[within] { "" }
    }.
why-bridge-together = That takes about { $needed } points between you: your partner has shown { $partner }, and you have { coach-bridge-held }.
why-bridge-length = It promises { $least } or more { TEXT("suit", $suit) }, and you have { $fit ->
        [under] only { $held }
       *[within] { $held }
    }.
why-bridge-fit = You hold { $held } in { TEXT("suit", $suit) }, and your partner has shown at least { $partner }.
why-bridge-balanced = Your hand is balanced, as it should be.

## What another call would need

why-bridge-lacks-points = Not { coach-bridge-call }: in this system it would show { coach-bridge-shown }, and you have { coach-bridge-held }.
why-bridge-lacks-length = Not { coach-bridge-call }: in this system it would show { $limit } or { $bound ->
        [least] more
       *[most] fewer
    } { TEXT("suit", $suit) }, and you have { $held }.
why-bridge-lacks-quality = Not { coach-bridge-call }: that needs { $need ->
        [stopper] a stopper
       *[honours] more honours
    } in { TEXT("suit", $suit) }.

## Passing

coach-bridge-pass = No call in the system suits this hand better than a pass.
why-bridge-pass-opening = Pass: opening takes about 12 points, and you have { coach-bridge-held }{ $long ->
        [1] { "." } Nor does this hand suit a pre-empt
       *[0] { "" }
    }.
why-bridge-pass-response = Pass: answering your partner takes about 6 high-card points, and you have { $hcp }.
why-bridge-pass-freed = Pass: your partner’s double asked you to bid, but the opponent’s call lets you off. Bidding now takes about 6 high-card points, and you have { $hcp }.
why-bridge-pass-minimum = Turn the invitation down: you have shown { $shown } points, and with { coach-bridge-held } you are not at the top of that.
why-bridge-pass-described = Pass: you have described your hand, and your partner has chosen the contract.
why-bridge-pass-no-game = Stay in a part-score: game takes about { $needed } points between you. Your partner has shown { $partner }, and you have { coach-bridge-held }.
why-bridge-pass-no-slam = Game is enough: a slam takes about { $needed } points between you. Your partner has shown { $partner }, and you have { coach-bridge-held }.
why-bridge-pass-told = Pass: you have already shown { $least } points or more, and with { coach-bridge-held } you have little to add.
why-bridge-pass-their-game = Pass: the opponents have bid game or more, and { $hcp } HCP are too few to outbid them or to double.
why-bridge-pass-weak = Pass: with { $hcp } HCP and no suit of six cards to bid, you are too weak to come into their auction.
why-bridge-pass-no-suit = Pass: you have no five-card suit of your own to bid, and { $hcp } HCP are too few for a double.
why-bridge-pass-their-suit = Pass: you have no five-card suit of your own to bid, and a take-out double wants shortness in { TEXT("suit", $suit) }, where you have { $held }.
why-bridge-pass-penalty = Pass for penalties: leave your partner’s double in, and defend.

## Declarer’s leads

why-bridge-draw-trumps = Draw trumps: the defenders still have { $out ->
        [1] one
       *[other] { $out }
    }, and could ruff your winners.
coach-bridge-trumps-wait = The usual play is to draw the defenders’ trumps first, but this is an exception.
why-bridge-ruff-opposite = Your other hand has trumps and no { TEXT("suit", $suit) }: lead { CARD($card) }, which it can ruff.
why-bridge-discard-opposite = Cash { CARD($card) }: your other hand has no { TEXT("suit", $suit) }, and can throw a loser on it.
why-bridge-short-hand = Cash { CARD($card) }: the high cards of the shorter hand go first, so that the suit does not block.
why-bridge-run = Lead { CARD($card) } for a finesse: if { $name } has { CARD($missing) }, it is trapped in front of { CARD($honour) }.
why-bridge-towards = Lead { CARD($card) } towards { CARD($honour) }: an honour does best when { $name } has to play before it.
why-bridge-drive-out = Lead { CARD($card) } to drive out { $higher ->
        [1] { CARD($missing) }
       *[other] the two higher cards
    }: then what you have left at the top of the suit will be good.
why-bridge-long-suit = Work on { TEXT("suit", $suit) }: you have { $ours } between the two hands against the defenders' { $out }, so the small ones can become winners.
why-bridge-cross = Lead { CARD($card) } to { CARD($entry) }: it is an entry to your other hand, which also has { CARD($winner) } to cash.
why-bridge-prepare-ruff = Play on { TEXT("suit", $suit) }: { $hand ->
        [dummy] dummy
       *[own] your own hand
    } has only { $short ->
        [1] one card
       *[other] two cards
    } there, and can ruff the suit once it has run out.
why-bridge-run-trumps = Cash { CARD($card) }: the defenders have no trumps, so they must discard, and may let go of a card that they need.
why-bridge-stop-drawing = The defenders have no trumps left, so keep yours and lead { CARD($card) }.

## Declarer’s other cards

why-bridge-let-run = Let { CARD($top) } run, as a finesse: it wins if { $name } has { CARD($missing) }.
why-bridge-finesse = Try { CARD($card) }, as a finesse: it wins if { $name } has { CARD($missing) }.
why-bridge-deep-finesse = Try { CARD($card) }, as a deep finesse: it gains if { $name } has { CARD($missing) }, and keeps your higher card for the next round.
why-bridge-hold-up = Hold up { CARD($other) }: winning a later round can leave one opponent with no card of the suit to lead to the other.
why-bridge-duck = Duck this round: you can expect to lose one in { TEXT("suit", $suit) } anyway, and { CARD($other) } stays as an entry to the long cards.
why-bridge-win-opposite = Play { CARD($card) }: your other hand plays last, and has { CARD($winner) }.
why-bridge-unblock = Unblock { CARD($card) }: kept in the shorter hand, it would get in the way of your other hand’s cards.
why-bridge-overtake = Overtake with { CARD($card) }, as an entry: this hand has { $winners ->
        [1] another winner
       *[other] { $winners } more winners
    }.
why-bridge-throw-loser = { CARD($top) } is winning, so there is no need to ruff: throw { CARD($card) } on it.
why-bridge-loser-on-loser = Throw { CARD($card) } instead of ruffing: it is a likely loser anyway, and you keep your trumps.
why-bridge-keep-long = Throw { CARD($card) }, and keep all { $length } of the { TEXT("suit", $suit) }: the long cards can become winners.

## A defender’s leads

why-bridge-setting = { $needed ->
        [1] One more trick beats the contract: cash
       *[other] You need { $needed } more tricks to beat the contract, and hold that many top cards: start with
    } { CARD($card) }.
why-bridge-partners-suit = Lead { TEXT("suit", $suit) }, which your partner showed in the auction.
why-bridge-return = Return { TEXT("suit", $suit) }, the suit that your partner led first.
why-bridge-longest = Against no trumps, lead { $fourth ->
        [1] the fourth best of
       *[0] from
    } your longest suit: with { $length } { TEXT("suit", $suit) }, the small ones can become winners.
why-bridge-continue = Go on with { TEXT("suit", $suit) }: each round brings your long cards nearer to being winners.
why-bridge-cut-ruffs = Lead a trump: dummy has { $short ->
        [0] no { TEXT("suit", $suit) }
       *[other] only one card in { TEXT("suit", $suit) }
    }, and each round of trumps leaves it one fewer to ruff with.
why-bridge-ace-king = Lead { CARD($card) }, from ace and king: it should win, and you see dummy before you choose again.
why-bridge-overruff = Lead { TEXT("suit", $suit) }: declarer has none and plays first, so your partner, who has none either, may overruff.
why-bridge-force = Declarer has no { TEXT("suit", $suit) }: leading them opens no new suit, and may force that hand to spend a trump.
why-bridge-weakness = Lead up to dummy’s weakness: it plays last, and has nothing above { CARD($best) } in { TEXT("suit", $suit) }.
why-bridge-through = Lead { TEXT("suit", $suit) } through dummy’s { CARD($honour) }: your partner plays after it, and may hold a higher card.
why-bridge-doubleton = Lead { CARD($card) }, the top of a doubleton: you may get to ruff the third round.
why-bridge-keep-ace = Lead { CARD($card) }, and leave the suit of { CARD($honour) } alone: an ace without the king is better kept to capture an honour.
why-bridge-standard = { CARD($card) } is the standard lead from this holding, and your partner will read it so: { $kind ->
        [fourth] fourth best
        [low] low from three
        [two] the top of two
       *[nothing] the top of nothing
    }.

## A defender’s other cards

why-bridge-cover = Cover an honour with an honour: { CARD($card) } on { CARD($top) } makes them spend two on one trick, and may promote a card for your side.
why-bridge-cover-later = Do not cover { CARD($top) } while dummy still has { CARD($honour) }: keep { CARD($other) } for the last of its touching honours.
why-bridge-split = Split your honours: { CARD($card) } stops a cheap trick, and if it is beaten, the one beside it goes up in rank.
why-bridge-over-dummy = Play { CARD($card) }, and keep { CARD($other) } over dummy’s { CARD($honour) }, which it may capture later.
why-bridge-force-out = { CARD($card) } is just high enough: dummy needs { CARD($honour) } to beat it.
why-bridge-keep-pace = Throw { CARD($card) }, and keep your { TEXT("suit", $suit) }: dummy has { $length }, and its small ones may become winners if you let yours go.
why-bridge-spare = Keep { CARD($honour) }{ $guards ->
        [0] , which is a winner
        [1] { " " }and its guard
       *[other] { " " }and its { $guards } guards
    }, and throw a card that you can spare, such as { CARD($card) }.

## Signals

why-bridge-encourage = Signal with { CARD($card) }: your highest spot card encourages your partner to go on with the suit, where you hold { CARD($honour) }.
why-bridge-echo = Signal with { CARD($card) }: high and then low shows a doubleton, and your partner may give you a ruff.
why-bridge-discourage = Play { CARD($card) }: your lowest card tells your partner that you have no ace, king or queen in the suit.
why-bridge-count = Give count with { CARD($card) }: { $parity ->
        [0] high and then low shows your partner an even
       *[1] your lowest card shows your partner an odd
    } number, and you have { $length }.
why-bridge-discard-high = Signal with { CARD($card) }: a high first discard shows your partner strength in the suit, where you hold { CARD($honour) }.
why-bridge-discard-low = Throw { CARD($card) }, your lowest in the suit: a high spot card would tell your partner that you hold its ace or king.

## What is at stake

stake-bridge-makes = In the simulations, the contract makes { TEXT("times", $ours) } with { CARD($advised) }, and { TEXT("times", $theirs) } with { CARD($instead) }.
stake-bridge-beaten = In the simulations, you beat the contract { TEXT("times", $ours) } with { CARD($advised) }, and { TEXT("times", $theirs) } with { CARD($instead) }.
stake-bridge-tricks = In the simulations, { CARD($instead) } costs { $span ->
        [ten] a trick about { $count ->
            [1] once
           *[other] { $count } times
        } in 10
       *[one] about { $count ->
            [1] one trick
           *[other] { $count } tricks
        }
    }.
stake-bridge-points = In the simulations, { coach-bridge-call } scores about { $points } points less.
