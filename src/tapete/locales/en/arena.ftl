## The arena.

error-not-above-zero = { $flag } takes a number above 0, not { $value }.
error-worker-lost = The process that was playing deal { $deal } ended unexpectedly.
arena-kept = Stopped after { $played } of { $deals } deals. To go on, run the same command with --results { $path }

error-engine-needs-command = Write the engine’s command after cmd:, as in "cmd:python engine.py".
error-engine-cannot-start = The engine “{ $command }” cannot start: { $cause }. Write the command as you would run it here, as in "cmd:python engine.py".
error-engine-needs-prefix = “{ $name }” is not a level. To enter a program, write cmd: and its command, as in "cmd:python engine.py".
error-engine-failed = Engine { $side } failed on deal { $deal }, in seat { $seat }. { $cause }
engine-output = Last output: “{ $text }”.
engine-errors = Standard error: “{ $text }”.
error-engine-question-kept = { $cause } The last question to it is in { $path }
engine-unasked = It wrote a line that nobody asked for. Anything but a move belongs on standard error.
engine-silent = It gave no answer in { $seconds } s. It must end each answer with a newline and flush it; --move-time sets the limit.
engine-ended = It ended with status { $status }.
engine-must-move = It declined where it must move.
engine-nonsense = Its answer cannot be read. { $cause } It must print one of “legal” as it is, and anything else on standard error.
engine-not-asked = Its move is illegal here: it is not in “legal”.
engine-illegal = Its move is illegal. { $cause }

error-not-results = { $path } is not a results file of the arena, in UTF-8. It was left as it is.
error-newer-results = { $path } was written by a newer Tapete. Upgrade Tapete to open it.
error-other-contest = { $path } belongs to another contest: its { $name } is { $was }, not { $now }. Repeat its settings, or name another file.
error-damaged-results = { $path } is damaged at line { $line }. Delete that line, and its deal will be played again.
error-unusable-results = The results file { $path } cannot be used: { $cause }.

error-bidding-only-is-bridge = --bidding-only is for bridge, not { $game }.
error-bidding-only-needs-solver = --bidding-only needs the DDS solver, which is missing or does not load. It comes with Python 3.11 to 3.13, except on Windows on ARM and 32-bit systems.
error-worst-needs-bidding-only = --worst and --cause go with --bidding-only.
error-unknown-cause = There is no cause “{ $name }”. The nearest is “{ $nearest }” (causes: { $valid }).
arena-no-cache = Solved deals will not be cached, since { $path } cannot be used: { $cause }. It is safe to delete.
