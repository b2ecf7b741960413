## A move, in the player's words

move =
    .play = { $cards }
    .pass = Pass { $cards }
    .bid = { $number ->
        [0] Nil
       *[other] Bid { $number }
    }
    .call = { $call }
    .claim = Claim { $number }
    .accept = Accept
    .reject = Reject
    .ready = Ready
    .draw = Draw
    .stand = Stand
    .discard = Discard it
    .keep = Keep it in place of card { $slot }
    .peek = Look at card { $slot }
    .swap = Swap card { $slot } for { $name }'s card { $place }
    .skip = Do not use the power
    .snap = { $who ->
        [you] Snap your card { $place }
       *[other] Snap { $name }'s card { $place }
    }
    .give = Give card { $slot }

## Taking back

error-no-take-backs = Moves cannot be taken back in this game, or in an event.
error-nothing-to-take-back = You have no move to take back in this deal.
error-take-back-asked = Someone else has asked to take a move back. Answer that first.
take-back = Take back my move
    .asks = { $name } asks to take back their last move.
    .waiting = Waiting for { $names } to agree…
    .agree = Allow it
    .done = The move was taken back.
    .dropped = The move stands.

## Hints and the counting aid

error-no-hints = This table does not allow hints.
setting-hints = Allow hints
    .help = Hints and the counting aid, for everyone. Alone with bots you always have them.
    .on = This table now allows hints.
    .off = This table no longer allows hints.
hint = Hint
    .allowed = Hints are allowed
    .later = Ask for a hint when it is your turn.
    .thinking = Thinking…
    .make = Do it
    .nothing = Do nothing for now
    .others = Why not…?
    .advised = The hint: { $move }.
    .choose = Choose a move to ask about. It will not be played.
    .choose-card = Choose a card to ask why it is not passed. Nothing will be played.
    .why-not = Why not { $move }?
    .why-not-move = Why not “{ $move }”?
    .cost = It costs about { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
blunder-check = Blunder check
    .help = The coach asks before a costly move. These deals do not count in your accuracy.
    .ask = { $move }: are you sure?
    .confirm = Do it anyway
    .reconsider = Let me think
pref-counting = Counting aid
counting-aid =
    .gone = Gone
    .out = Still out
    .void = No { TEXT("suit", $suit) }
    .moon = Moon? { $name }
    .later = The count starts with the first card.
