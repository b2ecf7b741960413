## What a call shows

coach-bridge-call = { $strain ->
        [X] doblo
        [XX] redoblo
        [NT] { $level }ST
        [S] { $level }♠
        [H] { $level }♥
        [D] { $level }♦
        [C] { $level }♣
       *[P] paso
    }
coach-bridge-shown = { $shown } { $unit ->
        [hcp] PH
       *[points] puntos
    }
coach-bridge-held = { $extra ->
        [length] { $points } ({ $hcp } PH, y el resto por palos largos)
        [shortness] { $points } ({ $hcp } PH, y el resto por palos cortos)
        [notrump] { $points } PH
       *[none] { $points }
    }
coach-bridge-off-system = La voz del sistema es { coach-bridge-call }, pero esta mano es una excepción.
why-bridge-call = { TEXT("call", $meaning) }.
why-bridge-forced = El doblo de tu compañero es informativo: te pide que hables, aunque no tengas puntos.
why-bridge-implied = Nombra { TEXT("suit", $suit) }, un palo que tu compañero mostró sin nombrarlo.
why-bridge-light = Como tu compañero ya pasó, puede tener algo menos de los 12 puntos habituales.
why-bridge-strength = Muestra { coach-bridge-shown }, y tienes { coach-bridge-held }{ $fit ->
        [under] , así que es algo atrevida
        [over] , así que te sobra algo
       *[within] { "" }
    }.
why-bridge-together = Hacen falta unos { $needed } puntos entre los dos: tu compañero mostró { $partner }, y tú tienes { coach-bridge-held }.
why-bridge-length = Promete { $least } o más cartas de { TEXT("suit", $suit) }, y { $fit ->
        [under] solo tienes { $held }
       *[within] tienes { $held }
    }.
why-bridge-fit = En { TEXT("suit", $suit) } tienes { $held }, y tu compañero mostró al menos { $partner } cartas.
why-bridge-balanced = Tu mano es equilibrada, como debe ser.

## What another call would need

why-bridge-lacks-points = No digas { coach-bridge-call }: en este sistema mostraría { coach-bridge-shown }, y tienes { coach-bridge-held }.
why-bridge-lacks-length = No digas { coach-bridge-call }: en este sistema mostraría { $limit } o { $bound ->
        [least] más
       *[most] menos
    } cartas de { TEXT("suit", $suit) }, y tienes { $held }.
why-bridge-lacks-quality = No digas { coach-bridge-call }: para eso { $need ->
        [stopper] hace falta una parada
       *[honours] hacen falta más honores
    } en { TEXT("suit", $suit) }.

## Passing

coach-bridge-pass = Ninguna voz del sistema le va mejor a esta mano que el paso.
why-bridge-pass-opening = Pasa: para abrir hacen falta unos 12 puntos, y tienes { coach-bridge-held }{ $long ->
        [1] { "." } Tampoco es mano para un barrage
       *[0] { "" }
    }.
why-bridge-pass-response = Pasa: para responder a tu compañero hacen falta unos 6 puntos de honor, y tienes { $hcp }.
why-bridge-pass-freed = Pasa: el doblo de tu compañero te pedía hablar, pero la voz del rival te libera. Para hablar ahora hacen falta unos 6 puntos de honor, y tienes { $hcp }.
why-bridge-pass-minimum = Rechaza la invitación: mostraste { $shown } puntos, y con { coach-bridge-held } no estás en lo más alto.
why-bridge-pass-described = Pasa: ya describiste tu mano, y tu compañero eligió el contrato.
why-bridge-pass-no-game = Quédate en un parcial: para manga hacen falta unos { $needed } puntos entre los dos. Tu compañero mostró { $partner }, y tú tienes { coach-bridge-held }.
why-bridge-pass-no-slam = Basta con la manga: para slam hacen falta unos { $needed } puntos entre los dos. Tu compañero mostró { $partner }, y tú tienes { coach-bridge-held }.
why-bridge-pass-told = Pasa: ya mostraste { $least } puntos o más, y con { coach-bridge-held } tienes poco que añadir.
why-bridge-pass-their-game = Pasa: los rivales ya están en manga o más, y { $hcp } PH son pocos para competir o para doblar.
why-bridge-pass-weak = Pasa: con { $hcp } PH y sin un palo de seis cartas que nombrar, tu mano es muy débil para intervenir.
why-bridge-pass-no-suit = Pasa: no tienes un palo propio de cinco cartas que nombrar, y { $hcp } PH son pocos para doblar.
why-bridge-pass-their-suit = Pasa: no tienes un palo propio de cinco cartas que nombrar, y el doblo informativo pide pocas cartas de { TEXT("suit", $suit) }, donde tienes { $held }.
why-bridge-pass-penalty = Pasa para multar: deja el doblo de tu compañero, y a defender.

## Declarer’s leads

why-bridge-draw-trumps = Arrastra: a los defensores { $out ->
        [1] les queda un triunfo
       *[other] les quedan { $out } triunfos
    } y podrían fallar tus cartas ganadoras.
coach-bridge-trumps-wait = Lo habitual sería sacar primero los triunfos de la defensa, pero esta es una excepción.
why-bridge-ruff-opposite = Tu otra mano tiene triunfos y no tiene { TEXT("suit", $suit) }: sal con { CARD($card) } para poder fallar allí.
why-bridge-discard-opposite = Cobra { CARD($card) }: tu otra mano no tiene { TEXT("suit", $suit) }, y puede descartar una perdedora.
why-bridge-short-hand = Cobra { CARD($card) }: primero van las cartas altas de la mano corta, para que el palo no se bloquee.
why-bridge-run = Sal con { CARD($card) } para hacer el impasse: si { $name } tiene { CARD($missing) }, queda atrapada delante de { CARD($honour) }.
why-bridge-towards = Sal con { CARD($card) } hacia { CARD($honour) }: un honor rinde más si { $name } tiene que jugar antes.
why-bridge-drive-out = Sal con { CARD($card) } para { $higher ->
        [1] que caiga { CARD($missing) }
       *[other] que caigan las dos cartas más altas
    }: así afirmas las que te quedan en ese palo.
why-bridge-long-suit = Afirma el palo de { TEXT("suit", $suit) }: tienes { $ours } cartas entre las dos manos, contra { $out } de la defensa, y las pequeñas pueden acabar ganando.
why-bridge-cross = Sal con { CARD($card) } hacia { CARD($entry) }: es una entrada a tu otra mano, donde también puedes cobrar { CARD($winner) }.
why-bridge-prepare-ruff = Juega { TEXT("suit", $suit) }: { $hand ->
        [dummy] el muerto
       *[own] tu propia mano
    } solo tiene { $short ->
        [1] una carta
       *[other] dos cartas
    } de ese palo, y podrá fallarlo cuando se le acaben.
why-bridge-run-trumps = Cobra { CARD($card) }: los defensores ya no tienen triunfos, así que deben descartar, y quizá suelten una carta que necesitan.
why-bridge-stop-drawing = A los defensores no les quedan triunfos: guarda los tuyos y sal con { CARD($card) }.

## Declarer’s other cards

why-bridge-let-run = Deja correr { CARD($top) } para hacer el impasse: gana si { $name } tiene { CARD($missing) }.
why-bridge-finesse = Prueba el impasse con { CARD($card) }: gana si { $name } tiene { CARD($missing) }.
why-bridge-deep-finesse = Prueba un impasse profundo con { CARD($card) }: sirve si { $name } tiene { CARD($missing) }, y guardas la carta más alta para la próxima vuelta.
why-bridge-hold-up = Deja pasar y guarda { CARD($other) }: si ganas en una vuelta posterior, puede que a un rival no le queden cartas del palo para ceder la salida a su compañero.
why-bridge-duck = Cede esta vuelta: lo normal es perder una baza en { TEXT("suit", $suit) } de todos modos, y { CARD($other) } queda como entrada a las cartas largas.
why-bridge-win-opposite = Juega { CARD($card) }: tu otra mano cierra la baza y tiene { CARD($winner) }.
why-bridge-unblock = Desbloquea { CARD($card) }: si se queda en la mano corta, estorbará a las cartas de tu otra mano.
why-bridge-overtake = Supera tu propia carta con { CARD($card) }, para entrar en esta mano: tiene { $winners ->
        [1] otra ganadora
       *[other] { $winners } ganadoras más
    }.
why-bridge-throw-loser = { CARD($top) } va ganando, así que no hace falta fallar: aprovecha para descartar { CARD($card) }.
why-bridge-loser-on-loser = Descarta { CARD($card) } en vez de fallar: es probable que la pierdas igual, y conservas los triunfos.
why-bridge-keep-long = Descarta { CARD($card) } y conserva las { $length } cartas de { TEXT("suit", $suit) }: las últimas pueden acabar ganando.

## A defender’s leads

why-bridge-setting = { $needed ->
        [1] Con una baza más cae el contrato: cobra
       *[other] Faltan { $needed } bazas para que caiga el contrato, y tienes otras tantas cartas maestras: empieza por
    } { CARD($card) }.
why-bridge-partners-suit = Sal de { TEXT("suit", $suit) }, el palo que tu compañero mostró en la subasta.
why-bridge-return = Vuelve a { TEXT("suit", $suit) }, el primer palo del que salió tu compañero.
why-bridge-longest = Contra sin triunfo, sal { $fourth ->
        [1] con la cuarta de
       *[0] de
    } tu palo más largo: con { $length } cartas de { TEXT("suit", $suit) }, las pequeñas pueden acabar ganando.
why-bridge-continue = Sigue con { TEXT("suit", $suit) }: con cada vuelta, tus cartas largas están más cerca de ganar.
why-bridge-cut-ruffs = Sal de triunfo: el muerto { $short ->
        [0] no tiene { TEXT("suit", $suit) }
       *[other] solo tiene una carta de { TEXT("suit", $suit) }
    }, y cada vuelta le quita un triunfo con el que fallar.
why-bridge-ace-king = Sal con { CARD($card) }, de as y rey: lo normal es que gane, y verás el muerto antes de volver a elegir.
why-bridge-overruff = Sal de { TEXT("suit", $suit) }: el declarante no tiene y juega antes, así que tu compañero, que tampoco tiene, quizá pueda fallar más alto.
why-bridge-force = El declarante no tiene { TEXT("suit", $suit) }: si sales de ese palo no abres otro, y puedes obligarlo a gastar un triunfo.
why-bridge-weakness = Sal hacia la debilidad del muerto: cierra la baza, y en { TEXT("suit", $suit) } no tiene nada más alto que { CARD($best) }.
why-bridge-through = Sal de { TEXT("suit", $suit) } a través de { CARD($honour) }, del muerto: tu compañero juega después y quizá tenga una carta más alta.
why-bridge-doubleton = Sal con { CARD($card) }, la mayor de un dubletón: quizá puedas fallar la tercera vuelta.
why-bridge-keep-ace = Sal con { CARD($card) } y no toques el palo de { CARD($honour) }: un as sin el rey rinde más si espera para capturar un honor.
why-bridge-standard = { CARD($card) } es la salida normal con estas cartas, y así la entenderá tu compañero: { $kind ->
        [fourth] la cuarta
        [low] la menor de tres
        [two] la mayor de dos
       *[nothing] la mayor de un palo sin honores
    }.

## A defender’s other cards

why-bridge-cover = Honor sobre honor: si cubres { CARD($top) } con { CARD($card) }, los rivales gastan dos en una baza y tu bando puede afirmar una carta.
why-bridge-cover-later = No cubras { CARD($top) } mientras el muerto tenga { CARD($honour) }: guarda { CARD($other) } para el último de sus honores seguidos.
why-bridge-split = Parte tus honores: con { CARD($card) } evitas una baza barata, y si la superan, su vecina sube de rango.
why-bridge-over-dummy = Juega { CARD($card) } y guarda { CARD($other) } detrás de { CARD($honour) }, del muerto, para capturar esa carta después.
why-bridge-force-out = Basta con { CARD($card) }: para superarla, el muerto necesita { CARD($honour) }.
why-bridge-keep-pace = Descarta { CARD($card) } y no toques tus { TEXT("suit", $suit) }: el muerto tiene { $length }, y si sueltas las tuyas, sus cartas pequeñas pueden acabar ganando.
why-bridge-spare = Guarda { CARD($honour) }{ $guards ->
        [0] , que es ganadora
        [1] { " " }con la carta que la protege
       *[other] { " " }con las { $guards } cartas que la protegen
    }, y descarta una que te sobre, como { CARD($card) }.

## Signals

why-bridge-encourage = Haz una señal con { CARD($card) }: la mayor de tus cartas pequeñas anima a tu compañero a seguir con el palo, donde tienes { CARD($honour) }.
why-bridge-echo = Haz una señal con { CARD($card) }: alta y luego baja muestra un dubletón, y tu compañero quizá te dé un fallo.
why-bridge-discourage = Juega { CARD($card) }: la más baja le dice a tu compañero que no tienes as, rey ni dama de ese palo.
why-bridge-count = Da la cuenta con { CARD($card) }: { $parity ->
        [0] alta y luego baja le indica a tu compañero un número par
       *[1] la más baja le indica a tu compañero un número impar
    } de cartas, y tienes { $length }.
why-bridge-discard-high = Haz una señal con { CARD($card) }: un primer descarte alto le muestra a tu compañero fuerza en ese palo, donde tienes { CARD($honour) }.
why-bridge-discard-low = Descarta { CARD($card) }, la más baja del palo: una más alta le diría a tu compañero que tienes el as o el rey.

## What is at stake

stake-bridge-makes = En las simulaciones, con { CARD($advised) } el contrato se cumple { TEXT("times", $ours) }; con { CARD($instead) }, { TEXT("times", $theirs) }.
stake-bridge-beaten = En las simulaciones, con { CARD($advised) } el contrato cae { TEXT("times", $ours) }; con { CARD($instead) }, { TEXT("times", $theirs) }.
stake-bridge-tricks = En las simulaciones, { CARD($instead) } cuesta { $span ->
        [ten] una baza { $count ->
            [1] una vez
           *[other] unas { $count } veces
        } de cada 10
       *[one] { $count ->
            [1] una baza
           *[other] unas { $count } bazas
        }
    }.
stake-bridge-points = En las simulaciones, decir { coach-bridge-call } da unos { $points } puntos menos.
