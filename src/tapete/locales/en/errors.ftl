## Errors of the library. Each is `error-` and the code that the exception carries.

error-bad-card = “{ $text }” is not a card. Write the rank and then the suit, as in 2C, TH or QS.
error-bad-move = “{ $text }” is not a move. Moves look like this: { $examples }.
error-unknown-game = There is no game “{ $name }”. The nearest is “{ $nearest }” (games: { $valid }).
error-unknown-preset = There is no preset “{ $name }”. The nearest is “{ $nearest }” (presets: { $valid }).
error-unknown-option = There is no option “{ $name }”. The nearest is “{ $nearest }” (options: { $valid }).
error-unknown-level = There is no level “{ $name }”. The nearest is “{ $nearest }” (levels: { $valid }).
error-bad-option = The option { $option } cannot be { $value }. It takes { $kind ->
        [flag] True or False
        [count] a whole number, { $least } or more
        [number] a whole number from { $least } to { $most }
        [cycle] a list of one or more of: { $valid }
       *[choice] one of: { $valid }
    }.
error-options-conflict = The options { $one }={ $one_value } and { $other }={ $other_value } cannot work together.
error-long-cycle = The option { $option } takes a list of up to { $most } steps, and this one has { $count }.
error-option-needs-value = Write the option “{ $text }” as NAME=VALUE.
error-bad-decks = decks takes a list of packs, each a list of cards, and { $value } is not a list.
error-bad-date = { $value } is not a date. Give a datetime.date, or a text such as 2027-01-31.
error-pack-repeats-card = The pack for deal { $deal } has { CARD($card) } { $times ->
        [2] twice
       *[other] { $times } times
    }.
error-pack-has-stray-card = The pack for deal { $deal } has { CARD($card) }, which is not in play under these rules.
error-pack-lacks-card = The pack for deal { $deal } lacks { CARD($card) }.
error-not-seen = Bots and the sampler work from match.seen_by(seat), not from a { $kind }.

error-no-such-seat = There is no seat { $seat }. Seats run from 0 to { $last }.
error-match-over = The match is over.
error-not-your-turn = It is not your turn.
error-no-deal-in-play = The cards have not been dealt yet.
error-no-timer = No timer is running.
error-no-shuffle-due = No shuffle is due here.
error-card-not-held = You do not hold { CARD($card) }.
error-card-repeated = You named { CARD($card) } more times than you hold it.
error-must-follow-suit = You must follow suit: play { TEXT("a-card-of", $suit) }.

error-record-not-text = A record is text, not { $kind }.
error-empty-record = The record is empty.
error-damaged-record = The record is damaged at line { $line }. { $cause }
error-not-json = This is not JSON: { $text }
error-name-for-record = “{ $text }” is a file’s name. Read the file, and give its text.
error-no-header = A Tapete record starts with a header that has format, game, rules_version, preset and options.
error-bad-header = The header’s { $field } cannot be { $value }.
error-not-an-input = The line is not a move, a shuffle or a timeout.
error-newer-format = The record is in a newer format ({ $found }), and this Tapete reads up to format { $known }. Upgrade Tapete to open it.
error-newer-rules = The record uses a newer version of the { $game } rules ({ $found }) than this Tapete has ({ $known }). Upgrade Tapete to open it.

a-card-of-S = a spade
a-card-of-H = a heart
a-card-of-D = a diamond
a-card-of-C = a club

error-cannot-stop = This match cannot be stopped here.
error-alone-with-partner = --alone cannot be used in { $game }, which is played in pairs.
