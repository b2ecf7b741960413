## Refused moves

error-already-ready = Ya confirmaste que viste tus cartas.
error-still-looking = El primer turno llega cuando todos hayan mirado sus cartas.
error-gift-first = Antes hay que entregar una carta.
error-no-gift-owed = No debes ninguna carta.
error-you-have-stood = Te plantaste y ya no puedes hacer nada más.
error-someone-has-stood = Alguien ya se plantó.
error-nothing-to-snap = Todavía no se puede hacer un descarte rápido.
error-race-lost = Alguien ya ganó esta carrera. Espera al siguiente descarte.
error-out-of-race = Tras un error, hay que esperar al siguiente descarte.
error-draw-first = Primero roba una carta.
error-place-drawn-card = Descarta la carta que robaste o cámbiala por una tuya.
error-use-power = Usa el poder de la carta o renuncia a él.
error-swap-needs-rival = El cambio es entre una carta tuya y una de un rival.
error-no-card-there = En ese lugar no hay ninguna carta ({ $move }).

## The game

cuadrado = Cuadrado
    .line = El de memoria, con cartas boca abajo. Date prisa y suma poco.
    .deal = Ronda
    .deal-over = Fin de la ronda { $deal }
    .next-deal = Siguiente ronda
cuadrado-preset-classic = Clásico
    .help = De dos a seis jugadores, con dos comodines. Es pariente del Cabo y del Cambio.
cuadrado-option-deals = Rondas
    .help = Se suman los puntos de todas.
cuadrado-option-queen = El cambio de la dama
    .help = Quién ve las dos cartas.
cuadrado-option-swapped_powers = Poderes al reemplazar
    .help = Un 9, una jota o una dama que sale de tu cuadrado también tiene poder.
cuadrado-option-retry_after_miss = Reintentar tras un error
    .help = Te llevas la carta de castigo, pero sigues en la carrera.
value-queen-public = Todos
value-queen-private = Quien lo hace

cuadrado-rules =
    .aim = Gana quien menos sume con sus cartas boca abajo. Al empezar ves las dos de abajo, una sola vez.
    .values = El rey rojo vale −5; el comodín, −1; el as, 1; la jota, 10; la dama, 11, y el rey negro, 12. Las demás valen su número.
    .turn = En tu turno, roba una carta de la pila principal. Descártala o cámbiala por una de las tuyas.
    .powers = Tres cartas tienen poder si las robas y las descartas{ $swapped ->
        [yes] , o si las sacas de tu cuadrado.
       *[no] {"."}
    } Con el 9 miras una carta tuya. Con la jota cambias una tuya por una de un rival, sin verlas. Con la dama, igual, pero { $queen ->
        [private] tú ves las dos.
       *[public] todos ven las dos.
    }
    .snap = El descarte rápido: en cualquier momento, toca una carta de la mesa del mismo número o figura que el último descarte. Solo cuenta quien llega primero, que puede seguir con otras iguales. Si era de un rival, le das una tuya.
    .miss = Si te equivocas, todos ven la carta y te llevas otra de castigo{ $retry ->
        [yes] , pero puedes reintentarlo.
       *[no] ; además, esperas al siguiente descarte.
    }
    .end = Plántate, en vez de robar, cuando creas que sumas menos: los demás tienen un turno más. La ronda también termina si se acaba la pila principal.
    .fair = Las carreras se deciden por tiempo de reacción: una conexión lenta no te perjudica.

## At the table

cuadrado-legend = Valores y poderes
cuadrado-stock = Pila principal: { $count }
cuadrado-slot = { $who ->
        [you] Tu carta { $number }
       *[other] Carta { $number } de { $name }
    }
cuadrado-tap =
    .snap = Descarte rápido
    .keep = Cambiar
    .peek = Mirar
    .give = Dar
    .swap = Cambiar
cuadrado-ready = Ya las vi
cuadrado-seen = Ya la vi
cuadrado-draw = Robar
cuadrado-discard = Descartar
cuadrado-skip = No usarlo
cuadrado-use = { $power ->
        [peek] Mirar una
       *[other] Cambiar una
    }
cuadrado-decline = Paso
cuadrado-stand = Plantarme
    .ask = Ya no podrás hacer nada en esta ronda, ni siquiera descartes rápidos. Los demás tienen un turno más.
    .yes = Me planto
cuadrado-stood = { $who ->
        [you] Te plantaste
       *[other] Se plantó
    }
cuadrado-deal-of = Ronda { $deal } de { $deals }
cuadrado-last-deal = Última ronda
cuadrado-say-which = Antes elige con un botón: el poder o un descarte rápido.
cuadrado-prompt =
    .look = Memoriza las dos de abajo: solo las verás ahora
    .turn = Te toca: roba o plántate
    .last-turn = Tu último turno: roba
    .drawn = Descártala o elige por cuál cambiarla
    .power-peek = Con el 9 puedes ver una tuya: toca «Mirar una»
    .power-swap = La jota cambia dos cartas a ciegas: toca «Cambiar una»
    .power-open-swap = La dama cambia dos y las muestra: toca «Cambiar una»
    .peek = Elige qué carta mirar
    .swap-own = Elige cuál de las tuyas cambias
    .swap-rival = Ahora elige la de un rival
    .give = Elige qué carta le das a { $name }
    .snap = ¿Sabes dónde hay una igual al descarte ({ CARD($card) })? ¡Tócala!
    .decide = Te esperan: toca una igual al { CARD($card) }, o «Paso»
    .last-race = ¡Último descarte rápido!
    .counting = Se descubren las cartas
cuadrado-told =
    .drew = { $who ->
        [you] Robas una carta
       *[other] { $name } roba
    }
    .discarded = { $who ->
        [you] Descartas
       *[other] { $name } descarta
    } { CARD($card) }
    .kept = { $who ->
        [you] Te la quedas y tiras
       *[other] { $name } se la queda y tira
    } { CARD($card) }
    .peeked = { $who ->
        [you] Miras una carta
       *[other] { $name } mira una carta
    }
    .swapped = { $who ->
        [you] Cambias
       *[other] { $name } cambia
    } { $whom ->
        [you] una carta contigo
       *[other] una carta con { $rival }
    }
    .gave = { $who ->
        [you] Le das una carta a { $rival }
       *[other] { $whom ->
            [you] { $name } te da una carta
           *[other] { $name } le da una carta a { $rival }
        }
    }
    .snapped = { $who ->
        [you] Descarte rápido tuyo:
       *[other] Descarte rápido de { $name }:
    } { CARD($card) }
    .snapped-rival = { $who ->
        [you] Descartas una de { $rival }: { CARD($card) }
       *[other] { $whom ->
            [you] { $name } descarta una tuya: { CARD($card) }
           *[other] { $name } descarta una de { $rival }: { CARD($card) }
        }
    }
    .missed = { $who ->
        [you] Error tuyo
       *[other] Error de { $name }
    }: era { CARD($card) }. Carta de castigo.
    .stood = { $who ->
        [you] Te plantas
       *[other] { $name } se planta
    }. ¡Última vuelta!
cuadrado-verdict = { $who ->
        [you] Ganas la carrera
       *[other] { $name } gana la carrera
    }
    .time = en { $ms } ms
    .margin = por { $ms } ms
    .lot = El sorteo lo ganó otro: no hay castigo.
    .late = Llegaste tarde: no hay castigo.
