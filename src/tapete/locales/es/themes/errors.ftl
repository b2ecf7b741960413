## Lo que puede estar mal en una mano preparada.

error-prepared-card-twice = Mano { $board }: { CARD($card) } aparece dos veces, en { TEXT("bridge-seat", $seat) } y en { TEXT("bridge-seat", $other) }.
error-prepared-card-missing = Mano { $board }: nadie tiene { CARD($card) }.
error-prepared-hand-size = Mano { $board }: { TEXT("bridge-seat", $seat) } tiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    } en vez de 13.
error-prepared-calls-and-contract = Mano { $board }: fija la subasta o el contrato, no los dos.
error-prepared-impossible-call = Mano { $board }: { TEXT("bridge-seat", $seat) } no puede decir { $call } ahí.
error-prepared-passed-out = Mano { $board }: con cuatro pasos no hay nada que jugar.
error-prepared-long-note = Mano { $board }: una nota puede tener { $longest } caracteres como máximo.
