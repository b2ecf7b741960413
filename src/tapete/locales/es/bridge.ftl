## Refused moves

error-auction-first = La subasta aún no ha terminado.
error-auction-over = La subasta ya terminó.
error-insufficient-bid = { CALL($call) } es insuficiente: hay que superar { CALL($last) }.
error-nothing-to-double = No hay ninguna voz que doblar.
error-doubling-partner = No puedes doblar a tu propio bando.
error-already-doubled = Esa voz ya está doblada.
error-nothing-to-redouble = Solo se puede redoblar un doblo de los rivales.
error-dummy-is-silent = El muerto no juega: sus cartas las juega el declarante.
error-dummys-turn = Le toca al muerto: juega una de sus cartas.
error-declarers-turn = Le toca a la mano del declarante, no al muerto.
error-claim-first = Antes hay que responder a la reclamación.
error-objection-first = El otro defensor aún puede oponerse. Espera su respuesta.
error-no-claim-to-answer = No tienes ninguna reclamación que responder.
error-one-claim-a-trick = Ya reclamaste en esta baza.
error-impossible-claim = Esa reclamación es imposible: tu bando terminará con entre { $least } y { $most } bazas.
no-solver = Falta el analizador DDS, así que los bots de bridge juegan con reglas sencillas. Viene con Python 3.11 a 3.13, salvo en Windows para ARM y en sistemas de 32 bits.
broken-solver = El analizador DDS está instalado, pero no se puede cargar, así que los bots de bridge juegan con reglas sencillas.

## The game

bridge = Bridge
    .line = Subasta con tu compañero y cumple el contrato.
    .deal = Mano
    .deal-over = Fin de la mano { $deal }
    .next-deal = Siguiente mano
bridge-preset-rubber = Rubber
    .help = Al mejor de tres mangas, con anotación sobre y bajo la línea.
bridge-preset-chicago = Chicago
    .help = Cuatro manos, y cada una puntúa por sí sola.
bridge-preset-duplicate = Duplicado
    .help = Ocho tablillas, con la puntuación de los torneos.
bridge-option-scoring = Puntuación
    .help = Cómo se suman las manos.
bridge-option-deals = Límite de manos
    .help = La partida termina al llegar a este número.
bridge-option-honours = Honores
    .help = En el rubber puntúan cuatro o cinco honores de triunfo en una mano, o los cuatro ases a sin triunfo.
bridge-option-goal = Los bots juegan por
    .help = Por matchpoints, arriesgan más por una sobrebaza.
value-goal-imps = IMPs
value-goal-matchpoints = Matchpoints
value-scoring-rubber = Rubber
value-scoring-chicago = Chicago
value-scoring-duplicate = Duplicado
setting-play_for_partner = Cartear por mi compañero bot
    .help = Si juegas solo con bots. Desactívalo para mirar.
setting-watch_partner = El muerto ve la mano del declarante
    .help = Desde la salida inicial.

bridge-rules =
    .aim = Norte y Sur juegan contra Este y Oeste. El bando que gana la subasta debe hacer seis bazas más el nivel de su contrato.
    .auction = Habla primero el dador. Cada voz debe superar la anterior: tréboles, diamantes, corazones, picas, sin triunfo. Se puede doblar la voz de un rival y redoblar su doblo. Tres pasos cierran la subasta.
    .play = Sale el rival a la izquierda del declarante. El muerto se descubre y el declarante juega las dos manos. Hay que seguir el palo. Gana el triunfo más alto o, si no hay, la carta más alta del palo de salida.
    .claims = Cualquiera, salvo el muerto, puede reclamar, y entonces muestra su mano. Si el otro bando lo rechaza, o se opone el compañero de un defensor, sigue el carteo. Un bot solo reclama si todas las bazas son seguras.
    .rubber = Las bazas contratadas y cumplidas van bajo la línea; con 100 se gana una manga y el bando queda vulnerable. Dos mangas cierran el rubber: 700, o 500 si los rivales tienen una. Gana el total más alto.
    .chicago = Cada mano cuenta sola: 50 por un parcial y 300 por una manga, o 500 vulnerable. Primero nadie es vulnerable; luego, dos veces el bando del dador, y al final, todos.
    .duplicate = Cada tablilla cuenta sola: 50 por un parcial y 300 por una manga, o 500 vulnerable. Su número decide el dador y la vulnerabilidad.
    .honours = Los honores en una mano puntúan: 100 por cuatro de los cinco triunfos mayores, y 150 por los cinco o por los cuatro ases a sin triunfo.
    .deals = La partida tiene un límite de manos: { $deals }.
    .system = Los bots de cada bando subastan según su hoja de convenciones: SAYC, salvo que elijas dos sobre uno o mayor quinto. Salen con la cuarta o con la mayor de una secuencia, y llaman con una carta alta.

## The convention cards

bridge-system = Sistema de subasta
bridge-cards = Hojas de convenciones
bridge-read-card = Leer la hoja
bridge-card-notrump = Apertura de 1ST
    .help = Puntos de honor, con mano equilibrada.
bridge-card-transfers = Transfers
    .help = Sobre sin triunfo, diamantes indica corazones, y corazones, picas.
bridge-card-weak_twos = Dos débiles
    .help = 2♦, 2♥ y 2♠ abren una mano débil con seis cartas. Si no, son fuertes.
bridge-card-system = Sistema
    .help = Fija las convenciones que siguen.
bridge-card-keycard = Blackwood de cartas clave
    .help = 4ST cuenta el rey de triunfo como quinto as: 1430, o 30-41 en mayor quinto.
bridge-card-splinters = Splinters
    .help = Un doble salto apoya al compañero a manga, con semifallo o fallo en el palo nombrado.
bridge-card-inverted_minors = Menores invertidos
    .help = El apoyo simple a 1♣ o 1♦ es fuerte, y el apoyo en salto, débil.
bridge-card-drury = Drury
    .help = Tras haber pasado, 2♣ es un buen apoyo al mayor del compañero.
bridge-card-checkback = Checkback
    .help = Pregunta por los mayores si el abridor redeclara 1ST: nuevo menor forcing, o Roudi en mayor quinto.
bridge-card-lebensohl = Lebensohl
    .help = Si intervienen sobre nuestro 1ST, 2ST pide 3♣.
bridge-card-bergen = Apoyos Bergen
    .help = Con cuatro cartas en el mayor del compañero, 3♣ indica 7–10 puntos, y 3♦, 10–12.
bridge-card-support_doubles = Doblo de apoyo
    .help = El doblo del abridor indica tres cartas en el mayor del compañero.
bridge-card-minor_transfers = Transfers a menor
    .help = Con transfers, 2♠ sobre 1ST indica tréboles, y 3♣, diamantes.
bridge-card-smolen = Smolen (chassé-croisé)
    .help = Tras Stayman y 2♦, el salto en un mayor indica cinco cartas en el otro.
bridge-card-two_way_checkback = Doble checkback
    .help = Tras la redeclaración de 1ST, 2♣ pide 2♦ y suele invitar, y 2♦ es forcing a manga. Sustituye al otro checkback.
bridge-card-notrump_defence = Defensa contra 1ST
    .help = Qué significan nuestras intervenciones sobre su 1ST.
bridge-group-ns = Convenciones de Norte–Sur
    .short = Hoja de Norte–Sur
    .help = Cómo subastan los bots de este bando y cómo se explican sus voces.
bridge-option-ns_notrump = { bridge-card-notrump } ({ bridge-side-0 })
    .short = { bridge-card-notrump }
    .help = { bridge-card-notrump.help }
bridge-option-ns_transfers = { bridge-card-transfers } ({ bridge-side-0 })
    .short = { bridge-card-transfers }
    .help = { bridge-card-transfers.help }
bridge-option-ns_weak_twos = { bridge-card-weak_twos } ({ bridge-side-0 })
    .short = { bridge-card-weak_twos }
    .help = { bridge-card-weak_twos.help }
bridge-option-ns_keycard = { bridge-card-keycard } ({ bridge-side-0 })
    .short = { bridge-card-keycard }
    .help = { bridge-card-keycard.help }
bridge-option-ns_system = { bridge-card-system } ({ bridge-side-0 })
    .short = { bridge-card-system }
    .help = { bridge-card-system.help }
bridge-option-ns_splinters = { bridge-card-splinters } ({ bridge-side-0 })
    .short = { bridge-card-splinters }
    .help = { bridge-card-splinters.help }
bridge-option-ns_inverted_minors = { bridge-card-inverted_minors } ({ bridge-side-0 })
    .short = { bridge-card-inverted_minors }
    .help = { bridge-card-inverted_minors.help }
bridge-option-ns_drury = { bridge-card-drury } ({ bridge-side-0 })
    .short = { bridge-card-drury }
    .help = { bridge-card-drury.help }
bridge-option-ns_checkback = { bridge-card-checkback } ({ bridge-side-0 })
    .short = { bridge-card-checkback }
    .help = { bridge-card-checkback.help }
bridge-option-ns_lebensohl = { bridge-card-lebensohl } ({ bridge-side-0 })
    .short = { bridge-card-lebensohl }
    .help = { bridge-card-lebensohl.help }
bridge-option-ns_bergen = { bridge-card-bergen } ({ bridge-side-0 })
    .short = { bridge-card-bergen }
    .help = { bridge-card-bergen.help }
bridge-option-ns_support_doubles = { bridge-card-support_doubles } ({ bridge-side-0 })
    .short = { bridge-card-support_doubles }
    .help = { bridge-card-support_doubles.help }
bridge-option-ns_minor_transfers = { bridge-card-minor_transfers } ({ bridge-side-0 })
    .short = { bridge-card-minor_transfers }
    .help = { bridge-card-minor_transfers.help }
bridge-option-ns_smolen = { bridge-card-smolen } ({ bridge-side-0 })
    .short = { bridge-card-smolen }
    .help = { bridge-card-smolen.help }
bridge-option-ns_two_way_checkback = { bridge-card-two_way_checkback } ({ bridge-side-0 })
    .short = { bridge-card-two_way_checkback }
    .help = { bridge-card-two_way_checkback.help }
bridge-option-ns_notrump_defence = { bridge-card-notrump_defence } ({ bridge-side-0 })
    .short = { bridge-card-notrump_defence }
    .help = { bridge-card-notrump_defence.help }
value-ns_system-sayc = SAYC
value-ns_system-two-over-one = Dos sobre uno
value-ns_system-five-card-major = Mayor quinto
value-ns_notrump_defence-natural = Natural
value-ns_notrump_defence-landy = Landy
value-ns_notrump_defence-multi-landy = Multi-Landy
value-ns_notrump_defence-cappelletti = Cappelletti
value-ns_notrump-12-14 = 12–14
value-ns_notrump-14-16 = 14–16
value-ns_notrump-15-17 = 15–17
value-ns_notrump-16-18 = 16–18
bridge-group-ew = Convenciones de Este–Oeste
    .short = Hoja de Este–Oeste
    .help = Cómo subastan los bots de este bando y cómo se explican sus voces.
bridge-option-ew_notrump = { bridge-card-notrump } ({ bridge-side-1 })
    .short = { bridge-card-notrump }
    .help = { bridge-card-notrump.help }
bridge-option-ew_transfers = { bridge-card-transfers } ({ bridge-side-1 })
    .short = { bridge-card-transfers }
    .help = { bridge-card-transfers.help }
bridge-option-ew_weak_twos = { bridge-card-weak_twos } ({ bridge-side-1 })
    .short = { bridge-card-weak_twos }
    .help = { bridge-card-weak_twos.help }
bridge-option-ew_keycard = { bridge-card-keycard } ({ bridge-side-1 })
    .short = { bridge-card-keycard }
    .help = { bridge-card-keycard.help }
bridge-option-ew_system = { bridge-card-system } ({ bridge-side-1 })
    .short = { bridge-card-system }
    .help = { bridge-card-system.help }
bridge-option-ew_splinters = { bridge-card-splinters } ({ bridge-side-1 })
    .short = { bridge-card-splinters }
    .help = { bridge-card-splinters.help }
bridge-option-ew_inverted_minors = { bridge-card-inverted_minors } ({ bridge-side-1 })
    .short = { bridge-card-inverted_minors }
    .help = { bridge-card-inverted_minors.help }
bridge-option-ew_drury = { bridge-card-drury } ({ bridge-side-1 })
    .short = { bridge-card-drury }
    .help = { bridge-card-drury.help }
bridge-option-ew_checkback = { bridge-card-checkback } ({ bridge-side-1 })
    .short = { bridge-card-checkback }
    .help = { bridge-card-checkback.help }
bridge-option-ew_lebensohl = { bridge-card-lebensohl } ({ bridge-side-1 })
    .short = { bridge-card-lebensohl }
    .help = { bridge-card-lebensohl.help }
bridge-option-ew_bergen = { bridge-card-bergen } ({ bridge-side-1 })
    .short = { bridge-card-bergen }
    .help = { bridge-card-bergen.help }
bridge-option-ew_support_doubles = { bridge-card-support_doubles } ({ bridge-side-1 })
    .short = { bridge-card-support_doubles }
    .help = { bridge-card-support_doubles.help }
bridge-option-ew_minor_transfers = { bridge-card-minor_transfers } ({ bridge-side-1 })
    .short = { bridge-card-minor_transfers }
    .help = { bridge-card-minor_transfers.help }
bridge-option-ew_smolen = { bridge-card-smolen } ({ bridge-side-1 })
    .short = { bridge-card-smolen }
    .help = { bridge-card-smolen.help }
bridge-option-ew_two_way_checkback = { bridge-card-two_way_checkback } ({ bridge-side-1 })
    .short = { bridge-card-two_way_checkback }
    .help = { bridge-card-two_way_checkback.help }
bridge-option-ew_notrump_defence = { bridge-card-notrump_defence } ({ bridge-side-1 })
    .short = { bridge-card-notrump_defence }
    .help = { bridge-card-notrump_defence.help }
value-ew_system-sayc = SAYC
value-ew_system-two-over-one = Dos sobre uno
value-ew_system-five-card-major = Mayor quinto
value-ew_notrump_defence-natural = Natural
value-ew_notrump_defence-landy = Landy
value-ew_notrump_defence-multi-landy = Multi-Landy
value-ew_notrump_defence-cappelletti = Cappelletti
value-ew_notrump-12-14 = 12–14
value-ew_notrump-14-16 = 14–16
value-ew_notrump-15-17 = 15–17
value-ew_notrump-16-18 = 16–18

## At the table

bridge-seat-0 = Norte
    .letter = N
bridge-seat-1 = Este
    .letter = E
bridge-seat-2 = Sur
    .letter = S
bridge-seat-3 = Oeste
    .letter = O
bridge-side-0 = N/S
bridge-side-1 = E/O
bridge-notrump = ST
bridge-call =
    .P = Paso
    .X = Doblo
    .XX = Redoblo
bridge-one =
    .S = 1 pica
    .H = 1 corazón
    .D = 1 diamante
    .C = 1 trébol
bridge-board = Tablilla { $number }
bridge-deal = Mano { $number }{ $of ->
        [0] { "" }
       *[other] { " " }de { $of }
    }
bridge-sheet =
    .number = N.º
    .empty = Aún no se ha anotado ninguna mano.
bridge-auction = Subasta
bridge-contract = Contrato
bridge-choose = Elige una voz
bridge-wait = Espera…
bridge-confirm = Sí: { $call }
bridge-touch = Toca cualquier voz para ver qué significa.
    .first = Elige una voz y verás qué significa antes de confirmarla.
bridge-alert = Alertar
    .by = Alerta de { $name }.
    .how = Explica qué significa tu voz. Lo ven tus rivales, pero no tu compañero.
    .bots = Los bots no leen las alertas: se guían por la hoja de convenciones de tu pareja.
    .meaning = Qué significa
    .more = Leer más
bridge-gloss =
    .hcp = { $range } PH
    .points = { $range } puntos
    .cards = { $range } cartas
    .balanced = equilibrada
    .artificial = artificial
    .invites = invitación
    .round = forcing
    .game = forcing a manga
    .final = para jugar
    .spare-points = a criterio, ±{ $points } puntos
    .spare-cards = a criterio, una carta menos
    .spare-both = a criterio, ±{ $points } puntos y una carta menos
bridge-vulnerable = { $count ->
        [0] Nadie vul.
        [2] Todos vul.
       *[other] { $side } vul.
    }
bridge-part-score = Parcial { $ours }–{ $theirs }
bridge-tricks = Bazas { $ours }–{ $theirs }
bridge-passed-out = Paso general
bridge-hands = Las cuatro manos
bridge-opening-lead = Sales tú contra { $contract }
bridge-play-across = Juega de la mano de enfrente
bridge-you-are-dummy = Eres el muerto: { $name } juega tus cartas
bridge-you-declare = Declara tu compañero, así que carteas tú las dos manos.
bridge-claim = Reclamar
    .how = ¿Cuántas bazas hará tu bando en total? Lleva { $won }. Se mostrará tu mano.
    .make = Reclamar { $total } ({ $outcome })
    .concede = Ceder el resto ({ $outcome })
    .answer = Acepta o rechaza la reclamación
    .accept = Aceptar
    .partner = { $name } cede { $tricks ->
        [one] una baza
       *[other] { $tricks } bazas
    }. ¿Estás de acuerdo?
    .waiting = Falta que { $name } responda a la reclamación…
    .reject = Rechazar
    .rejected = { $who ->
        [you] Rechazas la reclamación. Sigue el carteo.
       *[other] { $name } rechaza la reclamación. Sigue el carteo.
    }
bridge-claimed = { $who ->
        [you] Reclamas
       *[other] { $name } reclama
    } { $tricks ->
        [one] una baza
       *[other] { $tricks } bazas
    } en total
    .rest = { $who ->
        [you] Reclamas
       *[other] { $name } reclama
    } el resto ({ $outcome })
bridge-slam = { $level ->
        [7] ¡Gran slam!
       *[other] ¡Pequeño slam!
    }
bridge-reason =
    .tricks = contrato
    .overtricks = sobrebazas
    .undertricks = multa
    .doubled = doblado
    .slam = slam
    .honours = honores
    .part-score = parcial
    .game = manga
    .rubber = rubber
    .unfinished = sin terminar
