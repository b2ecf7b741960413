## Refused moves

error-not-passing = Ahora no se pasan cartas.
error-already-passed = Ya pasaste tus cartas.
error-pass-three = Hay que pasar tres cartas, no { $count }.
error-still-passing = Se empieza a jugar cuando todos hayan hecho el pase.
error-must-lead-club = En la primera baza hay que salir con el { CARD($card) }.
error-no-points-first-trick = En la primera baza no se pueden jugar corazones ni la dama de picas.
error-hearts-not-broken = No puedes salir con corazones hasta que estén rotos.

## The game and its variants

hearts = Corazones
    .line = Esquiva los corazones y la dama de picas, o llévatelos todos.
    .deal = Ronda
    .deal-over = Fin de la ronda { $deal }
    .next-deal = Siguiente ronda
hearts-preset-classic = Clásico
    .help = Cuatro jugadores, a 100 puntos.
hearts-preset-short = Corto
    .help = El juego clásico, a 50 puntos.
hearts-preset-jack = Jota de diamantes
    .help = Quien se lleva la jota de diamantes resta 10.
hearts-preset-omnibus = Ómnibus
    .help = La jota de diamantes resta 10, y también hace falta para cazar la luna.
hearts-preset-spot = Por valor
    .help = Cada corazón cuesta su número y la dama de picas, 25. A 500 puntos.
hearts-preset-black-maria = Black Maria
    .help = Para tres. El rey de picas cuesta 10 y el as, 7, y se puede salir con cualquier carta.
hearts-preset-three = Para tres
    .help = Diecisiete cartas por persona, sin el dos de diamantes.
hearts-preset-five = Para cinco
    .help = Diez cartas por persona y un pozo de dos para quien gane la primera baza.
hearts-preset-two = Para dos
    .help = Trece cartas por persona. Media baraja queda fuera, sin verse.
hearts-preset-cancellation = Cancelación
    .help = De seis a diez jugadores, con dos barajas. Las cartas iguales se anulan.

hearts-option-target = Jugar a
    .help = La partida termina cuando alguien llega a estos puntos.
hearts-option-passing = El pase
    .help = Hacia dónde van tres cartas, ronda tras ronda.
hearts-option-moon = Cazar la luna
    .help = Qué pasa cuando alguien se lleva todos los puntos.
hearts-option-scoring = Valor de las cartas
    .help = Black Maria añade el rey y el as de picas; por valor, cada corazón cuesta su número.
hearts-option-bonus = Carta de premio
    .help = Quien se la lleva resta 10.
hearts-option-moon_needs_bonus = La luna exige la carta de premio
    .help = Sin ella, la ronda se cuenta como cualquier otra.
hearts-option-opening = Primera salida
    .help = El trébol más bajo, o cualquier carta y por turnos.
hearts-option-first_trick_points = Puntos en la primera baza
    .help = Se pueden jugar en ella corazones y la dama de picas.
hearts-option-must_break_hearts = Hay que romper corazones
    .help = Nadie sale con corazones hasta que se haya jugado uno.
hearts-option-queen_breaks_hearts = La dama rompe corazones
    .help = Jugar la dama de picas cuenta como jugar un corazón.
hearts-option-heart_lead_with_queen = Salir con corazones antes que con la dama
    .help = Con solo corazones y la dama, no es obligatorio salir con ella.
hearts-option-spare = Cartas sobrantes
    .help = Cuando la baraja no se reparte exacta.
hearts-option-removed_first = Carta que se quita
    .help = Cuando solo sobra una.
value-passing-left = izquierda
value-passing-right = derecha
value-passing-across = enfrente
value-passing-left2 = dos a la izquierda
value-passing-right2 = dos a la derecha
value-passing-hold = retención
value-moon-old = Suman los demás
value-moon-new = Resta quien la caza
value-moon-off = Sin luna
value-scoring-classic = Clásico
value-scoring-maria = Black Maria
value-scoring-spot = Por valor
value-bonus-null = Ninguna
value-opening-club = Trébol más bajo
value-opening-free = Libre
value-spare-remove = Se quitan
value-spare-kitty = Van al pozo

hearts-rules =
    .aim = Gana quien menos puntos se lleva. { $scoring ->
        [maria] Cada corazón cuesta 1; la dama de picas, 13; el rey, 10, y el as, 7.
        [spot] Cada corazón cuesta su número (jota 11, dama 12, rey 13, as 14) y la dama de picas, 25.
       *[classic] Cada corazón cuesta 1 y la dama de picas, 13.
    }
    .bonus = Quien se lleva la carta { CARD($bonus) } resta 10.
    .dead = Media baraja queda fuera: nadie la ve y no puntúa.
    .packs = Se usan dos barajas. Dos cartas iguales en una baza no pueden ganarla, aunque sus puntos cuentan. Una baza sin ganador es para quien gane la siguiente.
    .remove = Se quitan cartas bajas para que el reparto sea exacto.
    .kitty = Las cartas que sobran forman el pozo. Es para quien gane la primera baza: nadie más lo ve y sus puntos cuentan.
    .pass = Antes de jugar, cada uno pasa tres cartas. El orden, ronda a ronda, es: { $cycle }.
    .hold = En la retención no se pasa nada.
    .no-pass = No hay pase: cada uno juega con las cartas que recibió.
    .opening-club = Sale quien tenga el trébol más bajo, con esa carta.
    .opening-free = En cada ronda sale primero el jugador siguiente.
    .tricks = Hay que seguir el palo; si no tienes, juega la que quieras. La carta más alta del palo de salida (el as es la mayor) gana la baza, y quien la gana vuelve a salir.
    .first = En la primera baza no valen corazones ni la dama de picas, salvo que no tengas otra cosa.
    .breaking = No se puede salir con corazones hasta que se haya jugado uno, salvo que solo tengas corazones.
    .queen-breaks = La dama de picas también rompe corazones.
    .queen-first = Con solo corazones y la dama de picas, hay que salir con la dama.
    .moon = Si te llevas todas las cartas con puntos, cazas la luna: { $moon ->
        [new] los restas todos de tu cuenta.
       *[old] tú no sumas nada y cada uno de los demás los suma todos.
    }
    .moon-bonus = También necesitas la carta { CARD($bonus) }.
    .end = Cuando alguien llega a { $target }, gana quien tenga menos puntos. Si hay empate, se sigue jugando.
    .deals = La partida tiene un límite de rondas: { $deals }.
    .names = El juego también se conoce como Dama Negra (Black Lady) y Rickety Kate.

## At the table

hearts-goal = A { $target } puntos. Gana quien tenga menos.
hearts-direction = { $direction ->
        [left] Pase: izquierda
        [right] Pase: derecha
        [across] Pase: enfrente
        [left2] Pase: 2 a la izq.
        [right2] Pase: 2 a la der.
       *[hold] Sin pase
    }
hearts-broken = rotos
hearts-unbroken = sin romper
hearts-this-deal = Puntos de esta ronda
hearts-pick = Pásale tres cartas a { $name }
hearts-pass = { $missing ->
        [0] Pasar
        [3] Elige 3
       *[other] Elige { $missing } más
    }
hearts-takes = { $who ->
        [you] Te llevas
       *[other] { $name } se lleva
    } { $points ->
        [0] la baza
        [one] { $points } punto
       *[other] { $points } puntos
    }
hearts-cancelled = Las iguales se anulan.
    .card = { $card }, carta anulada
hearts-no-winner = Nadie la gana: se suma a la siguiente baza
hearts-kitty = Pozo: { $count }
hearts-own-kitty = Tu pozo: { $cards }
hearts-with-kitty = { $who ->
        [you] y el pozo: { $points ->
            [one] { $points } punto
           *[other] { $points } puntos
        }
       *[other] y el pozo
    }
hearts-kitty-unseen = Tiene el pozo, cuyos puntos se sabrán al final de la ronda
hearts-kitty-scored = Ronda { $deal }: { $who ->
        [you] te llevaste
       *[other] { $name } se llevó
    } el pozo, { $points ->
        [0] sin puntos.
        [one] con { $points } punto que ya está contado.
       *[other] con { $points } puntos que ya están contados.
    }
hearts-dead-hand = Fuera de juego: { $count }
hearts-carried = { $count ->
        [one] 1 baza en espera
       *[other] { $count } bazas en espera
    }
hearts-carried-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
hearts-moon = { $who ->
        [you] ¡Cazaste la luna!
       *[other] ¡{ $name } cazó la luna!
    }
    .effect = { $moon ->
        [new] Todos esos puntos se restan.
       *[old] Todos los puntos van para los demás.
    }
