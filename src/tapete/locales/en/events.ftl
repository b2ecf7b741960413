## Refused requests

error-director-only = Only the event’s director can do that.
error-event-phase = { $phase ->
        [gathering] The event has not begun.
        [playing] The event has already begun.
       *[over] The event is over.
    }
error-event-tables = This event takes from 2 to { $most } tables.
error-event-boards = An event takes from 1 to { $most } boards.
error-board-twice = Board { $board } repeats the number or the cards of an earlier one.
error-no-such-board = That table does not play that board.
error-no-such-place = The event has no such place.
error-too-many-waiting = Too many people are waiting for a place.
error-has-seen-boards = That person has seen boards or results of this event, so they can only go back to a place that was theirs.
error-board-not-played = That board was not played at that table, so there is no result to go back to.
error-board-hidden = This board opens once you have played it, or when the event ends.
error-board-not-in-play = This board is not being played here now. The event’s page shows what comes next.
error-spectators-are-silent = In an event, spectators cannot write while the board is being played.
error-no-finished-deal = There is no finished deal to show yet.
error-no-such-file = The room has no such file.

## A new event

event = Duplicate bridge
    .line = Teams or pairs on the same boards, with friends or bots.
    .new = New event
    .back = Back to the event
    .short = Event
    .kind = Kind of event
    .teams = Teams
    .pairs = Pairs
    .movement = Movement
    .title = Name of the event (optional)
    .tables = Tables
    .boards = Boards
    .alone = With bots
    .given = The boards come from your file: the first { $count } of { $of }.
    .all-given = The boards come from your file.
event-format-teams = Teams of four
    .help = Two tables play the same boards, with the teams facing opposite ways. Scored in IMPs.
event-format-fixed = Pairs at fixed tables
    .short = Fixed tables
    .help = Nobody moves, and each table plays when it can: today, or over a week.
event-format-mitchell = Mitchell pairs
    .short = Mitchell
    .help = In one sitting. East-West move each round, and each direction has its winner.
event-format-howell = Howell pairs
    .short = Howell
    .help = In one sitting. Every pair meets every other, and there is one winner.

## Its page

event-size = { $tables } tables · { $boards ->
        [one] 1 board
       *[other] { $boards } boards
    }{ $rounds ->
        [one] { "" }
       *[other] { " " }in { $rounds } rounds
    }
event-earlier = { $name } (earlier: { $earlier })
event-bot = Bot
event-bots = Bots { $number }
    .team = Bots (team{ "\u00A0" }{ $team })
event-bot-count = { $count ->
        [one] 1 bot
       *[other] { $count } bots
    }
event-director = Director
event-table = Table { $number }
event-pair = Pair { $number }
event-team = Team { $team }
event-enter = Take part
    .ask = Ask for a place
    .late = The event has begun. The director can put you in a bot’s place, or give yours back.
    .waiting = Waiting for the director to give you a place…
    .withdraw = Leave my place
    .direct-only = You are directing, and not playing. You will see each result as it comes, so you cannot take a place after the start.
    .covered = A bot is playing in your place.
    .return = Take my place back
event-lineup =
    .first-round = These are the first round’s tables.
    .kept = kept for someone
    .absent = Not connected
    .tap = Tap a place to change who has it.
event-waiting = Without a place: { $names }
event-absent = Not connected: { $names }.
event-paused = Bots are covering for everyone, so play is paused. It goes on when someone comes back, or when the director gives the places to the bots for good.
event-moved =
    .ruled = The director has ruled on that board, so its play is over.
    .replaced = The director has given your place to another player.
    .closed = The director has ended the event.
event-card = Convention card
    .short = Card
    .switches = Change the conventions
    .help = The pair’s bots bid by this card, and its calls are explained by it. A change applies to the boards not yet dealt.
event-will-start = { $name } will start the event.
event-next = Play board { $board }
    .where = Table { $table }, sitting { $seat }, against { $opponents }.
    .round = Round { $number } of { $of }
    .wait = Another table is still playing. The board will open by itself.
    .done = You have played all your boards. The other tables are still playing.
    .results = See the results
event-progress = Results in: { $done } of { $all }.
event-place = { $table }, { $seat }
    .give = Give this place to
    .bot = Put in a bot
    .keep = Keep this place for someone
    .pace = A bot that covers for someone goes no faster than the slowest table, so they can still play the later boards.
    .for-good = Give it to the bot for good
    .empty = Leave it free
event-score = Score
    .final = Final score
event-standings = Ranking
    .final = Final ranking
    .partial = Over the boards that you have played.
    .pair = Pair
    .points = MP
    .imps = IMPs
    .unbalanced = The director’s awards do not balance. Net IMPs: team A { $first }, team B { $second }.
    .victory-points = { $points } VP
event-travellers = Board by board
    .played = played at { $played } of { $tables } tables
    .alone = No other table has played it yet.
    .hidden = Opens once you have played it
    .playing = Still to finish
    .not-played = Not played
    .ruled = Director’s decision
    .awarded = Awarded { $ns }% / { $ew }%
    .watch = Watch
event-ruling = Change the score
    .correct = Correct it
    .award = Award a percentage
    .withdraw = Back to the result as played
    .at-pairs = A pair given 60% gets its percentage on its other boards if that is higher, and one given 40% if that is lower.
    .at-teams = For each team, 60% is +3 IMPs, 50% is 0, and 40% is −3.
    .ends-play = This board has not been finished at this table. Saving ends it there.
event-close = End the event now
    .ask = Boards that have not been played will not count, and everyone with the link will see every board. This cannot be undone.
    .yes = End it
listing-event-gathering = Not started
listing-event-playing = In play
listing-event-over = Finished

## Files

downloads = Download
    .record = Record
    .results = Results (CSV)
    .ranking = Ranking (CSV)
    .analyse = Analyse
event-csv-pairs = Board, Table, N/S pair, N/S, E/W pair, E/W, Contract, Declarer, Tricks, N/S score, N/S matchpoints, E/W matchpoints, N/S %, E/W %
event-csv-teams = Board, Table, N/S pair, N/S, E/W pair, E/W, Contract, Declarer, Tricks, N/S score, N/S IMPs, E/W IMPs
event-csv-ranking = Direction, Rank, Pair, Names, Boards, Matchpoints, %
