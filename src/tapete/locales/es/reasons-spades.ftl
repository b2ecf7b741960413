## Bidding

coach-spades-usual-bid = Con la cuenta habitual esta mano apuesta { $usual ->
        [0] nulo
       *[other] { $usual }
    }, pero esta es una excepción.
spades-more-tricks = { $source ->
        [both] tus picas largas y de fallar un palo corto
        [long] tus picas largas
        [short] tus cartas medias o de fallar un palo corto
        [cover] las cartas altas con las que cubrirás el nulo de tu compañero
       *[lesser] tus cartas medias
    }
why-spades-bid = Cuenta tus bazas probables: { $cards }. { $count ->
        [more] Apuesta { $bid }: el resto debería salir de { spades-more-tricks }.
        [fewer] No puedes contar con todas, así que apuesta { $bid }.
       *[same] Por eso, apuesta { $bid }.
    }
why-spades-bid-little = No tienes ases ni reyes protegidos, { $bid ->
        [1] pero el nulo es demasiado arriesgado con esta mano: apuesta 1
       *[other] así que tus { $bid } bazas tendrán que salir de { spades-more-tricks }
    }.
why-spades-bid-safe = Apuesta { $bid } por prudencia: con una baza de menos pierdes toda la apuesta, y una de más solo es una bolsa.
why-spades-nil = Apuesta nulo, que vale 100: { $spades ->
        [0] no tienes picas
        [1] tienes una sola pica
       *[other] tienes { $spades } picas
    }, y cuentas con { $low ->
        [1] una carta
       *[other] { $low } cartas
    } de siete o menos para quedar por debajo.
why-spades-both-nil = Tu compañero también apostó nulo, así que ninguno podrá cubrir al otro. Aun así, con esta mano conviene más un segundo nulo que apostar bazas.
why-spades-to-the-score = Si se cumplen todas las apuestas, la partida termina con tus rivales en { $theirs }. Apuesta { $bid }, y tu bando los supera, con { $ours }.

## Nil

why-spades-nil-duck = Apostaste nulo, así que juega la carta más alta que aún pierde: { CARD($card) }.
why-spades-nil-throw = Apostaste nulo y no puedes seguir el palo: aprovecha para librarte de { CARD($card) }.
why-spades-nil-guarded = Apostaste nulo: descarta { CARD($card) }, de un palo corto. { CARD($other) } puede esperar, porque tiene debajo { $guards } cartas con las que perder.
why-spades-nil-low = Apostaste nulo: con { CARD($card) } es más fácil que alguien te supere.
why-spades-overtake = Tu compañero apostó nulo y va ganando la baza con { CARD($top) }: sálvalo con { CARD($card) }.
why-spades-cover = Tu compañero apostó nulo y juega después de ti: con { CARD($card) } le das margen para quedar por debajo.
why-spades-cover-ruff = Tu compañero apostó nulo y juega después de ti: falla con { CARD($card) }, y podrá jugar sin peligro cualquier carta del palo de salida.
why-spades-lead-void = Tu compañero apostó nulo y no tiene { TEXT("suit", $suit) }: sal con ese palo, y podrá librarse de una carta peligrosa.
why-spades-keep-cover = En esta baza el nulo de tu compañero no corre peligro: juega { CARD($card) } y guarda { CARD($other) } para cubrirlo después.
why-spades-leave = { $name } apostó nulo y va ganando la baza con { CARD($top) }: { $how ->
        [discard] no falles
       *[under] quédate por debajo
    }.
why-spades-keep-low = { $name } apostó nulo y juega después de ti: { $how ->
        [discard] no falles sobre
       *[under] no superes a
    } { CARD($top) }, porque con { CARD($other) } le sería más fácil quedar por debajo.
why-spades-under = { $name } apostó nulo y juega después de ti: deja la baza baja con { CARD($card) }, para que le cueste escurrirse.
why-spades-ducked = { $name } apostó nulo, y en esta baza ya quedó por debajo.
coach-spades-usual-with-nil = { $whose ->
        [own] Para cumplir tu nulo,
        [partner] Con el nulo de tu compañero aún en pie,
       *[rival] Con el nulo de un rival aún en pie,
    } lo habitual sería { CARD($usual) }, pero esta es una excepción.

## Once the side has its tricks

spades-spare-tricks = { $extra ->
        [nil] Tu nulo ya cayó, y ahora cada baza tuya es una bolsa
        [soon] Tu bando debería cumplir su apuesta de todos modos, y cada baza de más es una bolsa
        [set] Tu bando ya tiene las bazas que apostó, y una más hace perder la apuesta
       *[bags] Tu bando ya tiene las bazas que apostó, y cada una de más es una bolsa
    }
why-spades-bags = { spades-spare-tricks }: juega { CARD($card) }, { $high ->
        [1] tu carta más alta de ese palo que
       *[0] que
    } no gana la baza.
why-spades-bags-discard = { spades-spare-tricks }: no falles.
why-spades-bags-anyway = { spades-spare-tricks }. Esta la ganas de todos modos, así que aprovecha para librarte de { CARD($card) }.
why-spades-bags-low = { spades-spare-tricks }: con { CARD($card) } es más fácil que alguien te supere.
why-spades-set = Sigue peleando para tumbar a los rivales, que aún necesitan { $needed } de las últimas { $left } bazas.

## What is at stake

stake-spades-advised = { $verb ->
        [bid] si apuestas { $advised }
       *[play] con { CARD($advised) }
    }
stake-spades-instead = { $verb ->
        [bid] si apuestas { $instead }
       *[play] con { CARD($instead) }
    }
stake-spades-set = En las simulaciones, { stake-spades-instead } tu bando incumple su apuesta { TEXT("times", $theirs) }; { stake-spades-advised }, { TEXT("times", $ours) }.
stake-spades-rivals-set = En las simulaciones, { stake-spades-advised } los rivales incumplen su apuesta { TEXT("times", $ours) }; { stake-spades-instead }, { TEXT("times", $theirs) }.
stake-spades-nil-fails = En las simulaciones, { stake-spades-instead } tu nulo cae { TEXT("times", $theirs) }; { stake-spades-advised }, { TEXT("times", $ours) }.
stake-spades-partner-nil-fails = En las simulaciones, { stake-spades-instead } el nulo de tu compañero cae { TEXT("times", $theirs) }; { stake-spades-advised }, { TEXT("times", $ours) }.
stake-spades-rival-nil-fails = En las simulaciones, { stake-spades-advised } cae el nulo de un rival { TEXT("times", $ours) }; { stake-spades-instead }, { TEXT("times", $theirs) }.
stake-spades-nil-makes = En las simulaciones, este nulo se cumple { TEXT("times", $ours) }.
stake-spades-nil-risk = En las simulaciones, un nulo con esta mano cae { TEXT("times", $ours) }.
stake-spades-bags = En las simulaciones, { stake-spades-instead } { $span ->
        [ten] tu bando suma una bolsa más unas { $count } veces de cada 10
       *[one] tu bando suma { $count ->
            [1] una bolsa
           *[other] unas { $count } bolsas
        } más
    }.
stake-spades-tricks = Con esta mano puedes esperar { $tricks ->
        [1] una baza
       *[other] unas { $tricks } bazas
    }.
