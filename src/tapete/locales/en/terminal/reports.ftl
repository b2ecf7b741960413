## What the commands print. The page never asks for this folder.

# The cause is in the command-line parser's words, which are English.
cli-usage = { $cause }

cli-progress =
    .playing = Playing
    .reading = Reading
    .analysing = Analysing
    .dealing = Dealing
    .reviewing = Deal { $deal }, seat { $seat }

cli-no-travellers = LIN has no place for travellers, so they are left out.
cli-scored-in-imps = The event was scored in IMPs. This ranking is by matchpoints, and may differ.

cli-analysis = Board { $board }
    .not-whole = Not analysed: it does not have four whole hands.
    .par = Par: NS { $score } ({ $contracts })
    .no-par = No par: the vulnerability is unknown.
    .played = Played: { $result }
    .costly = Trick { $trick }: { $seat }'s { $card } cost { $cost ->
        [1] a trick
       *[other] { $cost } tricks
    }. Better: { $better }
    .no-costly = No card cost a trick.

cli-arena = { $a } (A) against { $b } (B), on { $deals } { $count ->
        [1] deal
       *[other] deals
    } of { $game }
    .matches = { $a } (A) against { $b } (B), in { $deals } { $count ->
        [1] match
       *[other] matches
    } of { $game }
    .margin = margin for A: { $margin } { $unit ->
        [imps] IMPs a board
        [matchpoints] matchpoints a board
        [match] points a match
       *[points] points a deal
    }
    .interval = (95% interval { $least } to { $most })
    .too-close = too close to call on these { $unit ->
        [match] matches
       *[deal] deals
    }
    .unfinished = stopped before their end, and given to the leader: { $count }
    .versions = bot versions: { $versions }
    .better = { $side } is better
    .wins = won by A: { $share }
    .pace = ms a move: A { $a }, B { $b }
    .times = moves, mean ms, p95 ms, CPU mean, CPU p95
    .causes = IMPs for A, lost, on boards, won, on boards, net a board
    .board = Deal { $number }: { $imps } IMPs, { $cause }. Dealer { $dealer }, vulnerable { $vulnerable }
    .table = { $side } as NS: { $auction }
    .played = { $contract } by { $declarer }, { $tricks } tricks
