## Errors of the library. Each is `error-` and the code that the exception carries.

error-bad-card = «{ $text }» no es una carta. Escribe el valor y luego el palo, como en 2C, TH o QS.
error-bad-move = «{ $text }» no es una jugada. Las jugadas se escriben así: { $examples }.
error-unknown-game = No existe el juego «{ $name }». El más parecido es «{ $nearest }» (juegos: { $valid }).
error-unknown-preset = No existe la variante «{ $name }». La más parecida es «{ $nearest }» (variantes: { $valid }).
error-unknown-option = No existe la opción «{ $name }». La más parecida es «{ $nearest }» (opciones: { $valid }).
error-unknown-level = No existe el nivel «{ $name }». El más parecido es «{ $nearest }» (niveles: { $valid }).
error-bad-option = La opción { $option } no puede valer { $value }. Admite { $kind ->
        [flag] True o False
        [count] un número entero, de { $least } en adelante
        [number] un número entero de { $least } a { $most }
        [cycle] una lista con uno o más de estos valores: { $valid }
       *[choice] uno de estos valores: { $valid }
    }.
error-options-conflict = Las opciones { $one }={ $one_value } y { $other }={ $other_value } son incompatibles.
error-long-cycle = La opción { $option } admite una lista de hasta { $most } pasos, y esta tiene { $count }.
error-option-needs-value = Escribe la opción «{ $text }» como NOMBRE=VALOR.
error-bad-decks = decks admite una lista de barajas, cada una como lista de cartas, y { $value } no es una lista.
error-bad-date = { $value } no es una fecha. Usa un datetime.date o un texto como 2027-01-31.
error-pack-repeats-card = La baraja de la ronda { $deal } tiene { CARD($card) } { $times ->
        [2] dos veces
       *[other] { $times } veces
    }.
error-pack-has-stray-card = La baraja de la ronda { $deal } tiene { CARD($card) }, que no se usa con estas reglas.
error-pack-lacks-card = A la baraja de la ronda { $deal } le falta { CARD($card) }.
error-not-seen = Los bots y la simulación de repartos parten de match.seen_by(seat), no de un { $kind }.

error-no-such-seat = No existe el asiento { $seat }. Los asientos van del 0 al { $last }.
error-match-over = La partida ya terminó.
error-not-your-turn = No es tu turno.
error-no-deal-in-play = Todavía no se han repartido las cartas.
error-no-timer = No hay ningún reloj en marcha.
error-no-shuffle-due = Aquí no toca barajar.
error-card-not-held = No tienes { CARD($card) }.
error-card-repeated = Nombraste { CARD($card) } más veces de las que la tienes.
error-must-follow-suit = Hay que seguir el palo: juega { TEXT("a-card-of", $suit) }.

error-record-not-text = Un registro es texto, no { $kind }.
error-empty-record = El registro está vacío.
error-damaged-record = El registro está dañado en la línea { $line }. { $cause }
error-not-json = Esto no es JSON: { $text }
error-name-for-record = «{ $text }» es el nombre de un archivo. Lee el archivo y pasa su texto.
error-no-header = Un registro de Tapete empieza por una cabecera con format, game, rules_version, preset y options.
error-bad-header = En la cabecera, { $field } no puede valer { $value }.
error-not-an-input = La línea no es una jugada, una baraja ni un fin de tiempo.
error-newer-format = El registro tiene un formato más nuevo ({ $found }), y este Tapete lee hasta el formato { $known }. Actualiza Tapete para abrirlo.
error-newer-rules = El registro usa una versión de las reglas de { $game } ({ $found }) más nueva que la de este Tapete ({ $known }). Actualiza Tapete para abrirlo.

a-card-of-S = una pica
a-card-of-H = un corazón
a-card-of-D = un diamante
a-card-of-C = un trébol

error-cannot-stop = Esta partida no se puede terminar aquí.
error-alone-with-partner = --alone no sirve en { $game }, que se juega por parejas.
