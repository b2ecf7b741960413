## Lo que puede estar mal en una tablilla preparada.

error-prepared-card-twice = Tablilla { $board }: { CARD($card) } aparece dos veces, en { TEXT("bridge-seat", $seat) } y en { TEXT("bridge-seat", $other) }.
error-prepared-card-missing = Tablilla { $board }: nadie tiene { CARD($card) }.
error-prepared-hand-size = Tablilla { $board }: { TEXT("bridge-seat", $seat) } tiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    } en vez de 13.
error-prepared-calls-and-contract = Tablilla { $board }: fija la subasta o el contrato, no los dos.
error-prepared-impossible-call = Tablilla { $board }: { TEXT("bridge-seat", $seat) } no puede decir { $call } ahí.
error-prepared-passed-out = Tablilla { $board }: con cuatro pasos no hay nada que jugar.
error-prepared-long-note = Tablilla { $board }: una nota puede tener { $longest } caracteres como máximo.
error-prepared-count = Un juego de tablillas tiene de 1 a { $most }.

## Por qué no se ha repartido.

deal-of-points = puntos
deal-of-S = picas
deal-of-H = corazones
deal-of-D = diamantes
deal-of-C = tréboles
deal-bound-least = al menos
deal-bound-most = como mucho
error-deal-unreadable-hand = { TEXT("bridge-seat", $seat) }: no se entiende «{ $text }». Escribe algo como «15-17 equilibrada» u «8+ puntos, 5+ corazones, 0-3 picas».
error-deal-unreadable-range = { TEXT("bridge-seat", $seat) }, { TEXT("deal-of", $of) }: «{ $text }» no es un número ni un intervalo. Escribe algo como 5, 4-6 o 5+.
error-deal-over-the-top = { TEXT("bridge-seat", $seat) }: «{ $text }» es demasiado. Una mano tiene como mucho { $most } { TEXT("deal-of", $of) }.
error-deal-empty-range = { TEXT("bridge-seat", $seat) }, { TEXT("deal-of", $of) }: no hay ningún número en «{ $text }». En un intervalo, el menor va primero.
error-deal-hand-size = Los palos de { TEXT("bridge-seat", $seat) } suman { TEXT("deal-bound", $bound) } { $count } cartas, y una mano tiene 13.
error-deal-no-such-shape = { TEXT("bridge-seat", $seat) } no puede tener esa distribución con esos palos. Una mano equilibrada es 4-3-3-3, 4-4-3-2 o 5-3-3-2.
error-deal-points-for-shape = { TEXT("bridge-seat", $seat) } no puede tener esos puntos: una mano con esa distribución tiene de { $least } a { $most }.
error-deal-total-points = Las cuatro manos tendrían { TEXT("deal-bound", $bound) } { $count } puntos, y la baraja tiene 40.
error-deal-total-cards = Las cuatro manos tendrían { TEXT("deal-bound", $bound) } { $count } { $total ->
        [13] { TEXT("deal-of", $suit) }
       *[other] cartas entre { TEXT("deal-of", $suit) } y { TEXT("deal-of", $other) }
    }, y la baraja tiene { $total }.
error-deal-too-rare = Esos repartos, si existen, son demasiado raros para encontrarlos en unos segundos: la búsqueda dio con { $found } de { $wanted }. Pide menos a alguna mano.
error-unknown-theme = No existe el tema «{ $name }». El más parecido es «{ $nearest }» (temas: { $valid }).
error-theme-switched-off = No se puede repartir «{ TEXT("theme", $theme) }» para { TEXT("bridge-side", $side) }: su hoja de convenciones tiene desactivada la opción «{ TEXT("bridge-card", $switch) }».
error-theme-not-played = No se puede repartir «{ TEXT("theme", $theme) }» para { TEXT("bridge-side", $side) }: no forma parte de su sistema ni de su hoja de convenciones.
error-theme-against-hand = Cuando da { TEXT("bridge-seat", $dealer) }, «{ TEXT("theme", $theme) }» exige una voz que { TEXT("bridge-seat", $seat) } no puede dar con esos puntos y esa distribución. Cámbialos, o elige el dador.
error-theme-needs-points = Para un slam, la pareja del dador necesita { $needed } puntos, y { TEXT("bridge-side", $side) } solo puede tener { $most }. Cambia los puntos, o elige el dador.
error-dealing-busy = La sala está ocupada repartiendo. Vuelve a intentarlo en un momento.
