## Lo que puede estar mal en una tablilla preparada.

error-prepared-card-twice = Tablilla { $board }: { CARD($card) } aparece dos veces, en { TEXT("bridge-seat", $seat) } y en { TEXT("bridge-seat", $other) }.
error-prepared-card-missing = Tablilla { $board }: nadie tiene { CARD($card) }.
error-prepared-hand-size = Tablilla { $board }: { TEXT("bridge-seat", $seat) } tiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    } en vez de 13.
error-prepared-calls-and-contract = Tablilla { $board }: fija la subasta o el contrato, no los dos.
error-prepared-impossible-call = Tablilla { $board }: { TEXT("bridge-seat", $seat) } no puede decir { $call } ahí.
error-prepared-passed-out = Tablilla { $board }: con cuatro pasos no hay nada que jugar.
error-prepared-long-note = Tablilla { $board }: una nota puede tener { $longest } caracteres como máximo.
