## What can be wrong with a prepared board.

error-prepared-card-twice = Board { $board }: { CARD($card) } is there twice, with { TEXT("bridge-seat", $seat) } and with { TEXT("bridge-seat", $other) }.
error-prepared-card-missing = Board { $board }: nobody has { CARD($card) }.
error-prepared-hand-size = Board { $board }: { TEXT("bridge-seat", $seat) } has { $count ->
        [one] one card
       *[other] { $count } cards
    } instead of 13.
error-prepared-calls-and-contract = Board { $board }: fix the auction or the contract, not both.
error-prepared-impossible-call = Board { $board }: { TEXT("bridge-seat", $seat) } cannot call { $call } there.
error-prepared-passed-out = Board { $board }: with four passes there is nothing to play.
error-prepared-long-note = Board { $board }: a note can have { $longest } characters at most.
