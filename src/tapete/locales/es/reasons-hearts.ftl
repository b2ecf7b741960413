## The pass

why-hearts-pass-queen = Pasa la dama de picas: { $guards ->
        [0] sin ninguna pica más baja que la proteja
        [1] con solo una pica más baja que la proteja
       *[other] con solo { $guards } picas más bajas que la protejan
    }, pronto te obligarían a jugarla.
why-hearts-pass-catcher = Pasa { CARD($card) }: con esa carta te puede caer la dama de picas, y { $guards ->
        [0] no tienes ninguna pica
        [1] solo tienes una pica
       *[other] solo tienes { $guards } picas
    } por debajo de la dama.
why-hearts-pass-keep-queen = Quédate la dama de picas: la protegen { $guards } picas más bajas, así que podrás elegir cuándo soltarla.
why-hearts-pass-keep-bonus = Quédate { CARD($bonus) }: resta 10 a quien se lleve esa carta, y lo tiene más fácil quien la tiene en la mano.
why-hearts-pass-void = Quédate sin { TEXT("suit", $suit) }. Si no te llegan más, cuando salgan de ese palo podrás soltar { $queen ->
        [kept] la dama de picas
       *[no] una carta peligrosa
    }.
why-hearts-pass-keep-spades = No pases picas más bajas que la dama: te protegen de ella y de cualquier pica alta que te llegue.
why-hearts-pass-heart = Pasa { CARD($card) }: un corazón alto suele llevarse una baza llena de puntos.
why-hearts-pass-high = Pasa { CARD($card) }: en { TEXT("suit", $suit) } { $small ->
        [0] no tienes ninguna carta baja
       *[other] solo tienes una carta baja
    } para escurrirte, y es probable que acabe ganando una baza.
why-hearts-pass-keep-low = Pasa { CARD($card) } y quédate { CARD($other) }: las cartas bajas son las que sirven para escurrirse.
why-hearts-pass-short = Así te { $left ->
        [1] queda una sola carta
       *[other] quedan solo { $left } cartas
    } de { TEXT("suit", $suit) }: cuando se te acabe el palo, podrás descartarte.

## The moon

why-hearts-moon-pass = Con esta mano puedes intentar cazar la luna. Pasa cartas flojas y quédate las fuertes (ases, reyes y damas que conservas: { $tops }).
why-hearts-moon-take = Nadie más ha ganado bazas con puntos y vale la pena intentar la luna: juega { CARD($card) } para ganar esta.
why-hearts-moon-keep = Vale la pena intentar la luna, así que guarda { CARD($other) }: un solo punto en una baza ajena acabaría con el intento.
why-hearts-moon-run = Vale la pena intentar la luna y nadie puede superar { CARD($card) }: no sueltes la mano.
why-hearts-moon-hearts-last = Vale la pena intentar la luna. Gana primero con { CARD($card) } y deja los corazones para después, para que los demás lo noten tarde.
why-hearts-moon-loser = Vale la pena intentar la luna. Deshazte de { CARD($card) } ahora que la baza no tiene puntos, y guarda { CARD($other) } para cuando los haya.
why-hearts-stop-take = Hasta ahora solo { $name } ha ganado bazas con puntos, y podría cazar la luna. Intenta llevarte estos con { CARD($card) }: sale más barato que una luna.
why-hearts-stop-give = Hasta ahora solo { $name } ha ganado bazas con puntos, y ya no puede ganar esta baza: echa { CARD($card) } y se acabó la luna.
why-hearts-stop-keep = Hasta ahora solo { $name } ha ganado bazas con puntos, y podría cazar la luna. Guarda { CARD($other) } para poder ganar una baza e impedirlo.

## The match and the bonus card

why-hearts-play-on = Guarda { CARD($other) } por ahora: { $name } podría llegar a { $target } y la partida terminaría sin que vayas ganando.
why-hearts-bonus-cash = Ahora nadie puede superar { CARD($bonus) }: aprovecha y réstate 10.
why-hearts-bonus-take = En esta baza está { CARD($bonus) }, que resta 10 a quien la gane: inténtalo con { CARD($card) }.
why-hearts-bonus-keep = Guarda { CARD($bonus) } hasta que pueda ganar una baza: si juegas esa carta ahora, el premio puede ser para otro.
why-hearts-bonus-catcher = Todavía no ha salido { CARD($bonus) }: guarda { CARD($other) } para atrapar esa carta.

## Following suit

why-hearts-drop-under = Ya está { CARD($top) } en la baza, así que suelta { CARD($card) } por debajo: esos { $points } puntos se los lleva otro.
why-hearts-own-queen = No juegues { CARD($other) }: podría ganar la baza, y sus { $points } puntos serían para ti.
why-hearts-duck-points = En esta baza hay { $points ->
        [1] un punto
       *[other] { $points } puntos
    }: escúrrete con { CARD($card) } por debajo de { CARD($top) }.
why-hearts-cancel = En la baza ya hay una carta igual a { CARD($card) }: las dos se anulan, así que la tuya no puede ganar.
why-hearts-under-queen = La dama de picas no ha salido, y alguien que juega después de ti podría soltarla si juegas { CARD($other) }.
why-hearts-void-queen = { $name } no tiene { TEXT("suit", $suit) } y puede echarte la dama de picas si ganas con { CARD($other) }.
why-hearts-void-hearts = { $name } no tiene { TEXT("suit", $suit) } y puede echarte un corazón si ganas con { CARD($other) }.
why-hearts-duck-high = Con { CARD($card) } sigues por debajo de { CARD($top) }. Escúrrete con la carta alta y guarda { CARD($other) } para otra baza.
why-hearts-shed-catcher = La dama de picas no puede caer en esta baza: es el momento de deshacerte de { CARD($card) }, que podría atraparla más tarde.
why-hearts-first-trick = En la primera baza no valen corazones ni la dama de picas: aprovecha para gastar una carta alta, { CARD($card) }.
why-hearts-last-clean = Cierras una baza sin puntos: es la ocasión de deshacerte de { CARD($card) } sin pagar nada.
why-hearts-win-anyway = Vas a ganar esta baza juegues lo que juegues, así que aprovecha para deshacerte de { CARD($card) }.
why-hearts-spend-now = Gasta { CARD($card) } ahora que las bazas salen baratas: faltan por salir { $out } { TEXT("suit", $suit) } y, que se sepa, nadie después de ti está fallo.
why-hearts-few-left = { $out ->
        [0] Ya no quedan { TEXT("suit", $suit) } fuera
        [1] Solo falta por salir una carta de { TEXT("suit", $suit) }
       *[other] Solo faltan por salir { $out } { TEXT("suit", $suit) }
    }, así que alguien se descartará después de ti: escúrrete con { CARD($card) }.
why-hearts-duck-safe = Quedan otros por jugar y { $points ->
        [1] falta por salir un punto
       *[other] faltan por salir { $points } puntos
    }. Con { CARD($card) } quedas por debajo de { CARD($top) } y no te puede caer nada.
why-hearts-off-lead = Escúrrete con { CARD($card) } por debajo de { CARD($top) }: si ganaras esta baza, te tocaría salir en la siguiente.
why-hearts-play-low = Juega bajo, { CARD($card) }: { $higher ->
        [1] falta por salir una carta más alta
       *[other] faltan por salir { $higher } cartas más altas
    }, y quizá alguien tenga que superarte.
why-hearts-keep-low = Juega { CARD($card) } y guarda { CARD($other) } para perder una baza más adelante: en su palo { $lower ->
        [0] no queda fuera ninguna carta más baja
        [1] solo queda fuera una carta más baja
       *[other] solo quedan fuera { $lower } cartas más bajas
    }.

## Discarding

why-hearts-dump-queen = No tienes { TEXT("suit", $suit) }, así que suelta { CARD($card) }: sus { $points } puntos son para quien gane la baza.
why-hearts-dump-catcher = Descarta { CARD($card) }: la dama de picas no ha salido, y { $guards ->
        [0] no tienes ninguna pica más baja
        [1] solo tienes una pica más baja
       *[other] solo tienes { $guards } picas más bajas
    } que ella para escurrirte.
why-hearts-keep-guards = No toques las picas: necesitas { $guards ->
        [1] tu única pica baja
       *[other] tus { $guards } picas bajas
    } para proteger { CARD($spade) }.
why-hearts-dump-heart = Descarta { CARD($card) } ahora que puedes: supera { $out ->
        [1] al único corazón que falta
       *[other] a { $lower } de los { $out } corazones que faltan
    } por salir, y podría darte una baza llena de puntos.
why-hearts-dump-last = Descarta { CARD($card) }, tu última carta de { TEXT("suit", $suit) }: así podrás descartarte también en ese palo.
why-hearts-dump-high = Descarta { CARD($card) }: supera { $out ->
        [1] a la única carta de { TEXT("suit", $suit) } que falta
       *[other] a { $lower } de las { $out } cartas de { TEXT("suit", $suit) } que faltan
    } por salir, y es probable que gane una baza más tarde.
why-hearts-dead-suit = Nadie más tiene { TEXT("suit", $suit) }, así que nadie puede salirte de ese palo: es mejor descartar { CARD($card) }.
why-hearts-dump-unguarded = Descarta { CARD($card) }: corres más peligro en { TEXT("suit", $suit) } que en { TEXT("suit", $safe) }, donde puedes escurrirte con { CARD($low) }.
why-hearts-dump-point = Descarta { CARD($card) }: { $points ->
        [1] es un punto
       *[other] son { $points } puntos
    } para quien gane esta baza.
why-hearts-shorten = Tras jugar { CARD($card) } te { $left ->
        [1] queda una sola carta
       *[other] quedan solo { $left } cartas
    } de { TEXT("suit", $suit) }: cuando se te acabe el palo, podrás descartarte.
why-hearts-dump-higher = Un descarte no puede ganar la baza, así que tira la carta más alta, { CARD($card) }, y guarda { CARD($other) }.

## Leading

why-hearts-lead-dead = Nadie más tiene { TEXT("suit", $suit) }: si sales con { CARD($other) } ganas la baza, y todos pueden echarte puntos.
why-hearts-flush = Sal con { CARD($card) } para hacer saltar la dama de picas: con esa carta no te puede caer, y quien la tenga va gastando sus picas.
why-hearts-flush-passed = Le pasaste la dama de picas a { $name }. Sal con { CARD($card) } para hacerla saltar: con esa carta no te puede caer.
why-hearts-exit = Todas las cartas de { TEXT("suit", $suit) } que faltan por salir superan a { CARD($card) }: otro tendrá que ganar la baza y salir.
why-hearts-lead-last = Sal con { CARD($card) }, tu última carta de { TEXT("suit", $suit) }: cuando vuelvan a salir de ese palo podrás soltar { $queen ->
        [kept] la dama de picas
       *[no] una carta peligrosa
    }.
why-hearts-lead-low = Sal bajo, con { CARD($card) }: { $lower ->
        [0] no supera a ninguna
       *[other] solo supera a { $lower }
    } de las cartas de { TEXT("suit", $suit) } que faltan ({ $out }), así que es probable que la baza sea de otro.
why-hearts-lead-heart = No salgas con { CARD($other) }: supera { $out ->
        [1] al único corazón que falta
       *[other] a { $lower } de los { $out } corazones que faltan
    } por salir, y es probable que gane una baza llena de puntos.
why-hearts-lead-thin = { $out ->
        [1] Solo falta por salir una carta de { TEXT("suit", $suit) }
       *[other] Solo faltan por salir { $out } { TEXT("suit", $suit) }
    }: si sales con { CARD($other) }, alguien puede estar fallo y echarte puntos.
why-hearts-lead-loser = Con { CARD($other) } ganas la baza seguro y te toca volver a salir; con { CARD($card) } puede que alguien tenga que superarte.
why-hearts-all-taken = Ya salieron todos los puntos, así que juega la carta que quieras.
