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
