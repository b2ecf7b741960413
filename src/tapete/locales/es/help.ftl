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

## Taking back

error-no-take-backs = En este juego y en los torneos no se pueden deshacer jugadas.
error-nothing-to-take-back = Todavía no tienes ninguna jugada que deshacer.
error-take-back-asked = Otra persona pidió deshacer una jugada. Responde primero.
take-back = Deshacer mi jugada
    .asks = { $name } pide deshacer su última jugada.
    .waiting = Esperando el permiso de { $names }…
    .agree = Permitirlo
    .done = Se deshizo la jugada.
    .dropped = La jugada se mantiene.

## Hints and the counting aid

error-no-hints = En esta mesa no se permiten pistas.
setting-hints = Permitir pistas
    .help = Pistas y ayuda para contar, para todos. A solas con bots las tienes siempre.
    .on = Ahora esta mesa permite pistas.
    .off = Esta mesa ya no permite pistas.
hint = Pista
    .allowed = Se permiten pistas
    .later = Pide la pista cuando te toque.
    .thinking = Pensando…
    .make = Jugar así
    .nothing = No hagas nada por ahora
    .others = ¿Por qué no…?
    .advised = La pista: { $move }.
    .choose = Elige una jugada para preguntar por ella. No se jugará.
    .choose-card = Elige una carta para saber por qué no pasarla. No se jugará nada.
    .why-not = ¿Por qué no { $move }?
    .why-not-move = ¿Por qué no «{ $move }»?
    .cost = Cuesta alrededor de { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
blunder-check = Aviso de errores graves
    .help = Te pregunta antes de una jugada costosa. Lo que juegues así no cuenta en tu precisión.
    .ask = { $move }: ¿seguro?
    .confirm = Jugar igual
    .reconsider = Pensarlo mejor
pref-counting = Ayuda para contar
counting-aid =
    .gone = Salieron
    .out = Por salir
    .void = Sin { TEXT("suit", $suit) }
    .moon = ¿Luna? { $name }
    .later = La cuenta empieza con la primera carta.
