## Refused moves

error-bids-first = Se empieza a jugar cuando todos hayan apostado.
error-bids-are-over = Las apuestas ya están hechas.
error-bid-too-high = La apuesta va de 0 a 13.
error-spades-not-broken = No puedes salir con picas hasta que se haya jugado alguna.

## The game

spades = Picas
    .line = Por parejas: apuesta tus bazas, con las picas de triunfo.
    .deal = Ronda
    .deal-over = Fin de la ronda { $deal }
    .next-deal = Siguiente ronda
spades-preset-classic = Clásico
    .help = A 500 puntos, con nulo y bolsas.
spades-preset-exact = Exacto
    .help = Una baza de más también hace perder la apuesta.
spades-option-target = Jugar a
    .help = La partida termina cuando una pareja llega a estos puntos.
spades-option-overtricks = Bazas de más
    .help = Qué pasa con las bazas que superan la apuesta.
value-overtricks-bags = Son bolsas
value-overtricks-set = Hacen perder la apuesta

spades-rules =
    .aim = Juegas con la persona de enfrente. Cada uno apuesta cuántas bazas hará, y las dos apuestas se suman.
    .play = Hay que seguir el palo. Las picas son siempre triunfo, y no se puede salir con ellas hasta que se haya jugado alguna, salvo que no tengas otra cosa.
    .bags = Si se cumple, la apuesta da 10 por baza; si no, resta lo mismo. Cada baza de más es una bolsa, que vale 1, y cada diez bolsas cuestan 100.
    .set = Si se cumple exacta, la apuesta da 10 por baza. Con una de más o de menos, resta lo mismo.
    .nil = Nulo es apostar a no hacer ninguna baza, y suma o resta 100. Las bazas de un nulo perdido no ayudan al compañero: son bolsas.
    .end = La partida termina cuando una pareja llega a { $target } o cae a −200. Gana la que tenga más.

## At the table

spades-side-0 = Pareja 1
spades-side-1 = Pareja 2
spades-partner = Juegas con { $name }.
spades-how-many = ¿Cuántas bazas harás?
spades-bid = Apostar
spades-nil = Nulo
spades-progress = { $won } de { $bid }
spades-broken = rotas
spades-unbroken = sin romper
spades-goal = A { $target } puntos.
spades-part =
    .contract = Apuesta
    .nils = Nulo
    .new_bags = Bolsas
    .bag_penalty = Diez bolsas
    .bags = Bolsas acumuladas
