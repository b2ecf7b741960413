## Refusals

error-deal-not-finished = Deal { $deal } cannot be reviewed, as it has not been played to the end (finished: { $finished }).
error-deal-too-long = A deal of more than { $most } moves cannot be reviewed.
error-record-without-deal = This record has no finished deal, and only finished deals can be reviewed.
error-record-too-large = A record can be up to { $kilobytes } KB, and this file is larger.
error-not-a-record = This is not a Tapete record: line { $line } is not a record’s header. PBN and LIN files open in the bridge analysis.
error-nothing-to-replay = Nothing is left to play from there.
error-event-goes-on = A board can be played again once the event is over.
error-coach-busy = Many deals are being reviewed. Try again in a moment.
error-coach-failed = A decision could not be judged. Try again.

## The review

review = Review
    .open = Review
    .of-match = Review: { $title }
    .open-record = Open a record
    .table = Back to the table
    .seat = Whose decisions
    .as-seen = { $who ->
        [you] As you saw it
       *[other] As they saw it
    }
    .open-cards = All the cards
    .face-down = { $count } face down
    .chart = Expected score against the opponents
    .result = Result against the opponents
    .move = The move
    .start = The cards are dealt
    .end = The result
    .let-go = Let it go
    .replay = Play from here
    .replaying = A practice table: it does not count towards your progress.
    .again = Try again
    .link = It opens the review at this move. Whoever has it can also watch the table.
    .event-link = Until the event is over, it opens only for those who have played this board.
review-awaited =
    .table = The match goes on. If the others have to wait, a bot stands in until you are back.
    .event = The event goes on, and your table may be waiting for you.
review-step =
    .decision = Decision
    .move = Move
    .previous-decision = Previous decision (↑)
    .previous = Previous move (←)
    .next = Next move (→)
    .next-decision = Next decision (↓)
review-verdict =
    .mistake = It cost about { $points ->
        [one] 1 point
       *[other] { $points } points
    }
    .best = The expert would do the same
    .close = Fine. The expert’s choice: { $best }
    .unvalued = The expert’s choice: { $best }
    .pending = This decision has yet to be judged…
review-costliest = { $who ->
        [you] Your costliest decisions
       *[other] { $name }: costliest decisions
    }
    .progress = Judging decisions: { $done } of { $count }
    .preparing = The coach is getting ready. This happens only once, and may take a minute.
    .none = { $count ->
        [0] There was nothing to decide.
        [one] There was one decision, and it was no mistake.
       *[other] No clear mistake in { $count } decisions.
    }
    .unvalued = These decisions could not be valued on this system.
    .points = { $count ->
        [one] point
       *[other] points
    }
    .better = Better: { $best }
    .how = Each decision is judged on what could be known then. Bad luck is not a mistake, and nor is a tiny difference. Accuracy is how near the decisions came to the best ones, whatever the result.
review-accuracy = Accuracy
    .scale = out of 100
review-note =
    .pass = { $way ->
        [left] Pass to the left
        [right] Pass to the right
        [across] Pass across
        [left2] Pass two to the left
       *[right2] Pass two to the right
    }
    .bidding = Bidding
    .trick = Trick { $number }
    .turn = Round { $number }
    .points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
    .tricks = { $count ->
        [one] 1 trick
       *[other] { $count } tricks
    }
    .bid = { $count ->
        [0] nil
       *[other] bid { $count }
    }
    .contract = Contract: { $level }{ $strain ->
        [NT] { TEXT("bridge", "notrump") }
       *[other] { $strain }
    }{ $doubled }
    .declarer = declarer
    .dummy = dummy
    .vulnerable = vul.
    .moon = shot the moon
    .stood = stood
    .cancelled = cancelled
    .kitty = Kitty
    .dead-hand = Out of play
    .discard = Discard
    .as-dealt = The hands as dealt
    .turned-over = The cards, turned over

## Progress

progress = Your progress
    .empty = Nothing here yet
    .empty-how = Finish a deal of any game. Your results will show here, with your accuracy and the habit that costs you most.
    .play = Choose a game
    .won = matches won
    .share = { $won } of { $count }
    .deals = { $count ->
        [one] { $unit } played
       *[other] { $unit }s played
    }
    .average = { $count ->
        [one] point
       *[other] points
    } a { $unit }
    .chart = Points a { $unit } in each match. { $best ->
        [low] Lower is better.
       *[high] Higher is better.
    }
    .latest = The chart has the latest { $shown } of your { $count } matches. The totals count them all.
    .star = A star is a win.
    .match = { $date }: { $points } { $count ->
        [one] point
       *[other] points
    } a { $unit }{ $won ->
        [yes] , a win
       *[no] { "" }
    }
    .habit = The habit to work on first
    .habit-cost = { $times ->
        [one] Once
       *[other] { $times } times
    } in { $deals ->
        [one] 1 reviewed { $unit }
       *[other] { $deals } reviewed { $unit }s
    }. Points lost a { $unit }: { $points }.
    .example = See the worst case
    .lesson = Take the lesson
    .unknown = Your reviewed { $unit }s will show it.
    .clean = { $deals ->
        [one] No clear mistake in the { $unit } reviewed.
       *[other] No clear mistake in { $deals } reviewed { $unit }s.
    }
    .review = { $count ->
        [one] Review my latest { $unit }
       *[other] Review my latest { $count } { $unit }s
    }
    .reviewing = Reviewing { $done } of { $count }…
progress-accuracy =
    .latest = { $count ->
        [one] In 1 { $unit }.
       *[other] In your latest { $count } { $unit }s.
    }
    .range = Your true level is probably between { $low } and { $high }.
    .too-few = It is too soon to tell your level.
    .variant = Variant
    .up = You have improved on the { $count } { $unit }s before.
    .down = That is below the { $count } { $unit }s before.
    .unclear = There is no clear change from the { $count } { $unit }s before.
    .chart = Each dot is a { $unit }. The line averages the latest 20, and the band is its 95% margin.
    .helped = { $count ->
        [one] 1 { $unit } with hints, the blunder check or a take-back is left out.
       *[other] { $count } { $unit }s with hints, the blunder check or take-backs are left out.
    }
    .levels = What the bots score
    .sample = { $low }–{ $high } in { $count } { $unit }s
    .unmeasured = The bots have not been measured with these rules.
