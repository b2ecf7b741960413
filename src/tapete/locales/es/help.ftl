## A move, in the player's words

move =
    .play = { $cards }
    .pass = Pasar { $cards }
    .bid = { $number ->
        [0] Nulo
       *[other] Apostar { $number }
    }
    .call = { $call }
    .claim = Reclamar { $number }
    .accept = Aceptar
    .reject = Rechazar
    .ready = Ya las vi
    .draw = Robar
    .stand = Plantarse
    .discard = Descartarla
    .keep = Cambiarla por la carta { $slot }
    .peek = Mirar la carta { $slot }
    .swap = Cambiar la carta { $slot } por la { $place } de { $name }
    .skip = No usar el poder
    .snap = { $who ->
        [you] Descarte rápido de tu carta { $place }
       *[other] Descarte rápido de la carta { $place } de { $name }
    }
    .give = Dar la carta { $slot }
