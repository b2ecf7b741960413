## Any game of tricks

why-equals = Aquí tus cartas valen lo mismo: no queda en juego ninguna entre ellas.

## Spades and bridge: leading

coach-usual-card = Lo habitual sería { CARD($usual) }, pero esta es una excepción.
why-avoid-ruff = Sal con { CARD($card) } y evita el palo de { TEXT("suit", $suit) }: { $name } no tiene y puede fallar con un triunfo.
why-give-ruff = Tu compañero no tiene { TEXT("suit", $suit) }: sal con ese palo y quizá pueda fallar con un triunfo.
why-cash = Cobra { CARD($card) }: los rivales no tienen nada más alto en { TEXT("suit", $suit) }.
why-singleton = Sal con { CARD($card) }, tu última carta de { TEXT("suit", $suit) }: en la próxima vuelta de ese palo podrás fallar con un triunfo.
why-sequence = Sal con { CARD($card) }, de una secuencia: con { CARD($below) } detrás arriesgas poco, y ayudas a que caiga lo más alto.
why-wait = Sal con { CARD($card) }, de un palo en el que arriesgas menos. { $count ->
        [1] Es más fácil hacer baza con { $honours } si otro sale de su palo
       *[other] Tus honores sueltos ({ $honours }) rinden más si otro sale de esos palos
    }.

## Following suit

why-partner-wins = Tu bando ya va ganando la baza con { CARD($top) }: guarda { CARD($other) }.
why-as-good = { CARD($top) } ya hace lo mismo que { CARD($other) }: juega bajo, y no gastes las dos en una baza.
why-take = Ve por la baza: { CARD($card) } supera a { CARD($top) }, y { $later ->
        [0] ya no juega nadie más
       *[other] ningún rival que falte por jugar tiene una carta más alta de su palo
    }.
why-make-sure = Aún pueden superar a { CARD($top) }, así que juega { CARD($card) }: ningún rival que falte por jugar tiene una carta más alta de su palo.
why-enough = Basta { CARD($card) } para superar a { CARD($top) }: guarda { CARD($other) } para otra baza.
why-third-high = En tercera posición se juega alto: con { CARD($card) } no dejas que los rivales ganen la baza con poco.
why-cannot-win = No puedes superar a { CARD($top) }, así que juega bajo y guarda { CARD($other) }.
why-partner-ahead = Tu bando ya jugó { CARD($top) }, y no tienes nada más alto: juega bajo y guarda { CARD($other) }.
why-second-low = En segunda posición se juega bajo: tu bando cierra esta baza, así que guarda { CARD($other) }.

## With no card of the suit that was led

why-ruff = En esta mano no hay { TEXT("suit", $suit) }, así que ve por la baza: falla con { CARD($card) }.
why-overruff = Han fallado con { CARD($top) }, y puedes fallar más alto: juega { CARD($card) }.
why-ruff-high = Falla con { CARD($card) } y no con { CARD($other) }: puede que { $name } tampoco tenga { TEXT("suit", $suit) }, y superaría un triunfo bajo.
why-cannot-overruff = Ninguno de tus triunfos supera a { CARD($top) }: guárdalos y descarta { CARD($card) }.
why-leave-to-partner = Descarta { CARD($card) } y guarda el triunfo: tu compañero cierra la baza y quizá pueda superar a { CARD($top) }.
why-keep-winner = Descarta { CARD($card) } y guarda { CARD($other) }: los rivales no tienen nada más alto en { TEXT("suit", $suit) }.
why-keep-guard = Descarta { CARD($card) }: para aguantar hasta que caigan las cartas más altas de { TEXT("suit", $suit) }, { CARD($honour) } necesita { $guards ->
        [1] la que tiene
       *[other] las { $guards } que tiene
    } debajo.
why-discard-last = Descarta { CARD($card) }, la última carta de { TEXT("suit", $suit) } de esta mano: así podrá fallar ese palo.
why-discard-idle = Descarta { CARD($card) }: en { TEXT("suit", $suit) } no tienes ningún honor que proteger, y { CARD($honour) } { $master ->
        [1] es ganadora
       *[0] aún puede hacer baza
    }.
why-discard-low = Descarta { CARD($card) }, la más baja de su palo: con { CARD($other) } es más fácil hacer baza.
