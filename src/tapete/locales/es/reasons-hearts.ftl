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
why-hearts-pass-guarded = Pasa { CARD($card) }: aunque tienes { $guards } picas bajas de protección, esa carta aún podría costarte los puntos de la dama.
why-hearts-pass-keep-queen = Quédate la dama de picas: la protegen { $guards } picas más bajas, así que podrás elegir cuándo soltarla.
why-hearts-pass-keep-catcher = Puedes quedarte { CARD($other) }: tienes { $guards } picas por debajo de la dama para jugar antes.
why-hearts-pass-keep-bonus = Quédate { CARD($bonus) }: resta 10 a quien se lleve esa carta, y lo tiene más fácil quien la tiene en la mano.
why-hearts-pass-void = Quédate sin { TEXT("suit", $suit) }. Si no te llegan más, cuando salgan con ese palo podrás soltar { $queen ->
        [kept] la dama de picas
       *[no] una carta peligrosa
    }.
why-hearts-pass-keep-spades = No pases picas más bajas que la dama: te protegen de ella y de cualquier pica alta que te llegue.
why-hearts-pass-deuce = Pasa { CARD($card) }: así no tendrás que salir con esa carta, y podrás deshacerte de { CARD($other) } en la primera baza, donde no valen puntos.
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

why-hearts-moon-pass = Con esta mano puedes intentar cazar la luna. Quédate las cartas fuertes y pasa las que menos ayudan.
why-hearts-moon-take = Nadie más ha ganado bazas con puntos y vale la pena intentar la luna: juega { CARD($card) } para ganar esta.
why-hearts-moon-try = Nadie más ha ganado bazas con puntos y vale la pena intentar la luna. Ve a por esta baza con { CARD($card) }, aunque podrían superarte.
why-hearts-moon-keep = Vale la pena intentar la luna, así que guarda { CARD($other) }: un solo punto en una baza ajena acabaría con el intento.
why-hearts-moon-run = Vale la pena intentar la luna y nadie puede superar { CARD($card) }: no cedas la salida.
why-hearts-moon-drive = Vale la pena intentar la luna. Sal con { CARD($card) }: { $higher ->
        [1] solo queda fuera una carta más alta
       *[other] solo quedan fuera { $higher } cartas más altas
    }, y puede que los demás prefieran escurrirse.
why-hearts-moon-hearts-last = Vale la pena intentar la luna. Gana primero con { CARD($card) } y deja los corazones para después, para que los demás lo noten tarde.
why-hearts-moon-loser = Vale la pena intentar la luna. Deshazte de { CARD($card) } ahora que la baza no tiene puntos, y guarda { CARD($other) } para cuando los haya.
why-hearts-moon-long = Vale la pena intentar la luna: tienes { $held } { TEXT("suit", $suit) } y los demás solo { $out } entre todos, así que con ese palo puedes ganar las últimas bazas. Antes deshazte de { CARD($card) }, ahora que la baza no tiene puntos.
why-hearts-stop-take = Hasta ahora solo { $name } ha ganado bazas con puntos, y podría cazar la luna. Intenta llevarte estos con { CARD($card) }: sale más barato que una luna.
why-hearts-stop-give = Hasta ahora solo { $name } ha ganado bazas con puntos, y ya no puede ganar esta baza: echa { CARD($card) } y se acabó la luna.
why-hearts-stop-keep = Hasta ahora solo { $name } ha ganado bazas con puntos, y podría cazar la luna. Juega { CARD($card) } y guarda { CARD($other) }, que puede ganar una baza e impedirlo.
why-hearts-stop-hold = Hasta ahora solo { $name } ha ganado bazas con puntos, y podría cazar la luna. Descarta { CARD($card) } y conserva los corazones: alguno puede servir para impedirlo.

## The match and the bonus card

why-hearts-play-on = Guarda { CARD($other) } por ahora: { $name } podría llegar a { $target } y la partida terminaría sin que vayas ganando.
why-hearts-bonus-cash = Ahora nadie puede superar { CARD($bonus) }: aprovecha y resta 10 puntos.
why-hearts-bonus-take = En esta baza está { CARD($bonus) }, que resta 10 a quien la gane: inténtalo con { CARD($card) }.
why-hearts-bonus-keep = Guarda { CARD($bonus) } hasta que pueda ganar una baza: si juegas esa carta ahora, el premio puede ser para otro.
why-hearts-bonus-catcher = Todavía no ha salido { CARD($bonus) }: guarda { CARD($other) } para atrapar esa carta.

## Following suit

why-hearts-drop-under = Ya está { CARD($top) } en la baza, así que suelta { CARD($card) } por debajo: esos { $points } puntos se los lleva otro.
why-hearts-own-queen = Juega { CARD($card) } y no { CARD($other) }, que podría ganar la baza y costarte sus { $points } puntos.
why-hearts-duck-points = En esta baza hay { $points ->
        [1] un punto
       *[other] { $points } puntos
    }: escúrrete con { CARD($card) } por debajo de { CARD($top) }.
why-hearts-duck-queen = La dama de picas está en esta baza, que vale { $points } puntos: escúrrete con { CARD($card) } por debajo de { CARD($top) }.
why-hearts-low-queen = La dama de picas está en esta baza, que vale { $points } puntos. Es más fácil que alguien te supere si juegas { CARD($card) } que si juegas { CARD($other) }.
why-hearts-low-points = En esta baza hay { $points ->
        [1] un punto
       *[other] { $points } puntos
    }. Juega bajo: es más fácil que alguien supere { CARD($card) } que { CARD($other) }.
why-hearts-cancel = En la baza ya hay una carta igual a { CARD($card) }: las dos se anulan, así que la tuya no puede ganar.
why-hearts-under-queen = Juega { CARD($card) }: la dama de picas no ha salido y, si juegas { CARD($other) }, alguien podría soltarla después de ti.
why-hearts-void-queen = Juega { CARD($card) }: { $name } no tiene { TEXT("suit", $suit) } y puede echarte la dama de picas si ganas con { CARD($other) }.
why-hearts-void-hearts = Juega { CARD($card) }: { $name } no tiene { TEXT("suit", $suit) } y puede echarte un corazón si ganas con { CARD($other) }.
why-hearts-duck-high = Con { CARD($card) } sigues por debajo de { CARD($top) }. Escúrrete con la carta más alta que puedas y guarda { CARD($other) } para otra baza.
why-hearts-shed-catcher = La dama de picas no puede caer en esta baza: es el momento de deshacerte de { CARD($card) }, que podría atraparla más tarde.
why-hearts-first-trick = En la primera baza no valen corazones ni la dama de picas: aprovecha para gastar tu carta más alta del palo, { CARD($card) }.
why-hearts-last-clean = Cierras una baza sin puntos, así que ganarla no cuesta nada. Gasta ahora { CARD($card) } y guarda { CARD($other) }, una carta más baja, para después.
why-hearts-win-anyway = Vas a ganar esta baza juegues lo que juegues, así que aprovecha para deshacerte de { CARD($card) }.
why-hearts-win-likely = No puedes escurrirte, y hasta tu carta más baja, { CARD($other) }, podría ganar esta baza. Aprovecha para deshacerte de { CARD($card) }.
why-hearts-spend-now = Gasta { CARD($card) } ahora que las bazas salen baratas: faltan por salir { $out } { TEXT("suit", $suit) } y, que se sepa, nadie después de ti está fallo.
why-hearts-below-queen = Juega { CARD($card) }, tu pica más alta por debajo de la dama: no supera a la dama, y te guardas { CARD($other) } para después.
why-hearts-few-left = { $out ->
        [0] Ya no quedan { TEXT("suit", $suit) } fuera
        [1] Solo falta por salir una carta de { TEXT("suit", $suit) }
       *[other] Solo faltan por salir { $out } { TEXT("suit", $suit) }
    }, así que alguien se descartará después de ti: escúrrete con { CARD($card) }.
why-hearts-duck-safe = Escúrrete con { CARD($card) } por debajo de { CARD($top) }: no cierras la baza, así que todavía podrían caer puntos en ella.
why-hearts-off-lead = Escúrrete con { CARD($card) } por debajo de { CARD($top) }: si ganaras esta baza, te tocaría salir en la siguiente.
why-hearts-play-low = Juega bajo, con { CARD($card) }: { $higher ->
        [1] falta por salir una carta más alta
       *[other] faltan por salir { $higher } cartas más altas
    }, y quizá alguien tenga que superarte.
why-hearts-keep-low = { $wins ->
        [sure] Juega { CARD($card) }, aunque te lleves esta baza y los puntos que tenga. Así guardas
        [maybe] Juega { CARD($card) }, aunque quizá te lleves esta baza y los puntos que tenga. Así guardas
       *[no] Juega { CARD($card) } y guarda
    } { CARD($other) } para perder una baza más adelante: en su palo { $lower ->
        [0] no queda fuera ninguna carta más baja
        [1] solo queda fuera una carta más baja
       *[other] solo quedan fuera { $lower } cartas más bajas
    }.

## Discarding

why-hearts-dump-queen = No tienes { TEXT("suit", $suit) }, así que suelta { CARD($card) }: sus { $points } puntos son para quien gane la baza.
why-hearts-spade-waits = { CARD($other) } puede esperar, porque tienes { $guards } picas bajas de protección. Aprovecha este descarte para tirar { CARD($card) }.
why-hearts-dump-catcher = Descarta { CARD($card) }: la dama de picas no ha salido, y { $guards ->
        [0] no tienes ninguna pica más baja
        [1] solo tienes una pica más baja
       *[other] solo tienes { $guards } picas más bajas
    } que ella para escurrirte.
why-hearts-dump-guarded = Descarta { CARD($card) }: aunque tienes picas bajas de protección, con esa carta aún te podría caer la dama de picas.
why-hearts-keep-guards = Juega { CARD($card) } y no toques las picas: necesitas { $guards ->
        [1] tu única pica baja
       *[other] tus { $guards } picas bajas
    } para proteger { CARD($spade) }.
why-hearts-dump-heart = Descarta { CARD($card) } ahora que puedes: supera a { $beats ->
        [all] cualquier corazón que quede
       *[some] { $lower } de los { $out } corazones que quedan
    } fuera, y podría hacerte ganar una baza llena de puntos.
why-hearts-dump-last = Descarta { CARD($card) }, tu última carta de { TEXT("suit", $suit) }: así podrás descartarte también en ese palo.
why-hearts-dump-high = Descarta { CARD($card) }: supera a { $beats ->
        [all] cualquier carta de { TEXT("suit", $suit) } que quede
       *[some] { $lower } de las { $out } cartas de { TEXT("suit", $suit) } que quedan
    } fuera, y podría hacerte ganar una baza más tarde.
why-hearts-dead-suit = Descarta { CARD($card) }, que aún podría ganar una baza. Tus { TEXT("suit", $suit) } pueden esperar: nadie más tiene ese palo para salir con él.
why-hearts-dump-unguarded = Descarta { CARD($card) }: tu carta más baja de { TEXT("suit", $suit) } es { CARD($own) }, y con ella cuesta más escurrirse que con { CARD($low) } en su palo.
why-hearts-dump-point = Descarta { CARD($card) }: { $points ->
        [1] es un punto
       *[other] son { $points } puntos
    } para quien gane esta baza.
why-hearts-shorten = Tras jugar { CARD($card) } te { $left ->
        [1] queda una sola carta
       *[other] quedan solo { $left } cartas
    } de { TEXT("suit", $suit) }: cuando se te acabe el palo, podrás descartarte.
why-hearts-dump-higher = Entre tus { TEXT("suit", $suit) }, la carta que conviene tirar es { CARD($card) }: es más seguro guardar { CARD($other) }, que es más baja.

## Leading

why-hearts-lead-queen = Todas las picas que quedan fuera superan a { CARD($card) }: sal con esa carta y otro tendrá que llevarse sus { $points } puntos.
why-hearts-lead-dead = Sal con { CARD($card) }, que aún puede perder la baza. Nadie más tiene { TEXT("suit", $suit) }: con { CARD($other) } la ganarías, y todos podrían echarte puntos.
why-hearts-no-void = En { TEXT("suit", $suit) }, que se sepa, nadie está fallo, y faltan por salir { $out }.
why-hearts-flush = Sal con { CARD($card) } para hacer saltar la dama de picas: con esa carta no te puede caer, y quien la tenga va gastando sus picas.
why-hearts-flush-passed = Le pasaste la dama de picas a { $name }. Sal con { CARD($card) } para hacerla saltar: con esa carta no te puede caer.
why-hearts-flush-last = La dama es la única pica que falta por salir. Sal con { CARD($card) }: quien la tenga tendrá que jugarla y llevarse la baza.
why-hearts-exit = Todas las cartas de { TEXT("suit", $suit) } que faltan por salir superan a { CARD($card) }: otro tendrá que ganar la baza y salir.
why-hearts-lead-last = Sal con { CARD($card) }, tu última carta de { TEXT("suit", $suit) }: cuando vuelvan a salir con ese palo podrás soltar { CARD($danger) }.
why-hearts-lead-low = Sal con una carta baja, { CARD($card) }: { $lower ->
        [0] no queda fuera ninguna carta de { TEXT("suit", $suit) } más baja
       *[other] solo supera a { $lower } de las { $out } cartas de { TEXT("suit", $suit) } que quedan fuera
    }, así que es probable que la baza sea de otro.
why-hearts-lead-lower = Es más fácil perder la baza con { CARD($card) } que con { CARD($other) }: { $lower ->
        [0] no supera a ninguna
       *[other] solo supera a { $lower }
    } de las cartas de { TEXT("suit", $suit) } que quedan fuera.
why-hearts-lead-heart = Sal con { CARD($card) } y no con { CARD($other) }, que supera a { $beats ->
        [all] cualquier corazón que quede
       *[some] { $lower } de los { $out } corazones que quedan
    } fuera y probablemente ganaría una baza llena de puntos.
why-hearts-lead-thin = Sal con { CARD($card) }. { $out ->
        [1] Solo falta por salir una carta de { TEXT("suit", $suit) }
       *[other] Solo faltan por salir { $out } { TEXT("suit", $suit) }
    }: si sales con { CARD($other) }, alguien puede estar fallo y echarte puntos.
why-hearts-lead-loser = Con { CARD($other) } ganas la baza seguro y te toca volver a salir; con { CARD($card) } puede que alguien tenga que superarte.
why-hearts-all-taken = Ya salieron todos los puntos, así que juega la carta que quieras.
why-hearts-rest-yours = Nadie puede superar ninguna de tus cartas, así que las bazas que quedan son tuyas, juegues como juegues.
why-hearts-no-more-tricks = Ya no puedes ganar más bazas, porque ninguna de tus cartas supera a las que quedan fuera: juega la que quieras.

## The largest stake, in figures

stake-hearts-with = { $verb ->
        [pass] si pasas
       *[play] con
    }
stake-hearts-if = { $verb ->
        [pass] si pasas
       *[play] si juegas
    }
stake-hearts-queen = En las simulaciones, { stake-hearts-with } { $instead } te llevas la dama { TEXT("times", $theirs) }; { stake-hearts-with } { $advised }, { TEXT("times", $ours) }.
stake-hearts-moon = En las simulaciones, { stake-hearts-with } { $advised } cazas la luna { TEXT("times", $ours) }; { stake-hearts-with } { $instead }, { TEXT("times", $theirs) }.
stake-hearts-rival-moon = En las simulaciones, { stake-hearts-if } { $instead }, otro caza la luna { TEXT("times", $theirs) }; { stake-hearts-if } { $advised }, { TEXT("times", $ours) }.
stake-hearts-bonus = En las simulaciones, { stake-hearts-with } { $advised } te llevas la carta con premio { TEXT("times", $ours) }; { stake-hearts-with } { $instead }, { TEXT("times", $theirs) }.
stake-hearts-defeat = En las simulaciones, { stake-hearts-with } { $instead } pierdes la partida en esta ronda { TEXT("times", $theirs) }; { stake-hearts-with } { $advised }, { TEXT("times", $ours) }.
stake-hearts-points = En promedio, { stake-hearts-with } { $instead } te llevas { $points ->
        [1] cerca de un punto
       *[other] unos { $points } puntos
    } más.

## An exception, and a moon or a risk that the reason has not spoken of

coach-hearts-exception = Una excepción: lo habitual sería { $verb ->
        [pass] pasar
       *[play] jugar
    } { $usual }.
warn-hearts-moon = Ojo con { $name }: tiene todos los puntos hasta ahora y podría cazar la luna.
warn-hearts-odds = Ojo con { $name }, que tiene todos los puntos hasta ahora: aunque juegues { $card }, en las simulaciones caza la luna { TEXT("times", $times) }.
warn-hearts-unlikely = { $name } tiene todos los puntos hasta ahora, pero si juegas { $card } es muy difícil que cace la luna.
warn-hearts-stopped = Con esta baza, { $name } ya no puede cazar la luna.
warn-hearts-shot = { $name } ha cazado la luna.
warn-hearts-go-on = Vale la pena intentar la luna.
warn-hearts-try = Vale la pena intentar la luna: en las simulaciones la cazas { TEXT("times", $times) }.
warn-hearts-chance = Además, así la luna sigue a tu alcance: en las simulaciones la cazas { TEXT("times", $times) }.
warn-hearts-long-shot = Tienes todos los puntos hasta ahora, pero es difícil que caces la luna.
warn-hearts-queen = Hay un riesgo: { $name } no tiene { TEXT("suit", $suit) } y puede echar la dama de picas en esta baza.
