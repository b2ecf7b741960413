## Typed moves. Each list holds the spellings of one word; accents do not matter.

typed = Escribir las jugadas
    .field = Tu jugada
    .not-now = Eso no se puede hacer en este momento.
    .unfinished = Falta decir cuál. Por ejemplo: { $examples }
    .unread = No entendí «{ $text }». Prueba con: { $examples }
    .keys = Teclas: / para escribir una jugada, ← y → para recorrer las cartas, Intro (Enter) para elegir una y T para ver la mesa en texto.
typed-example =
    .play = dama de picas, 10 corazones, 2t
    .pass = as de picas, rey de picas, 10 corazones
    .bid = 3, nulo
    .call = 1 pica, 3ST, paso, doblo
    .claim = reclamar 10
    .accept = aceptar
    .reject = rechazar
    .ready = listo
    .draw = robar
    .stand = plantarme
    .discard = descartar
    .keep = cambiar 2
    .peek = mirar 2
    .swap = cambiar 1 { $name } 2
    .skip = seguir
    .snap = rápido 2, rápido { $name } 1
    .give = dar 2
typed-verb =
    .play = jugar, juego
    .pass = pasar, paso
    .bid = apostar, apuesto
    .call = subastar, digo, sí
    .claim = reclamar, reclamo
    .accept = aceptar, acepto, sí
    .reject = rechazar, rechazo, no, seguir
    .ready = listo, lista, ya, ya las vi
    .draw = robar, robo
    .stand = plantarme, plantarse, me planto
    .discard = descartar, descarto, tirar
    .keep = cambiar, cambio
    .peek = mirar, miro, ver, mirar una
    .swap = cambiar, cambio, cambiar una
    .skip = seguir, no usarlo, paso
    .snap = rápido, descarte rápido
    .give = dar, doy
typed-action =
    .next = siguiente, siguiente ronda, siguiente mano
    .concede = ceder, cedo, ceder el resto
    .decline = paso, pasar
    .seen = ya la vi, vista
typed-rank =
    .A = as, a
    .K = rey, k, r
    .Q = dama, reina, q, d
    .J = jota, sota, j
    .T = 10, diez
    .n9 = 9, nueve
    .n8 = 8, ocho
    .n7 = 7, siete
    .n6 = 6, seis
    .n5 = 5, cinco
    .n4 = 4, cuatro
    .n3 = 3, tres
    .n2 = 2, dos
typed-strain =
    .S = picas, pica, espadas, p, ♠
    .H = corazones, corazón, c, ♥
    .D = diamantes, diamante, d, ♦
    .C = tréboles, trébol, t, ♣
    .NT = st, sin triunfo, sin triunfos
typed-call =
    .P = paso, pasar
    .X = doblo, doblar, x
    .XX = redoblo, redoblar, xx
typed-word =
    .nil = nulo
    .of = de
    .and = y

## What a screen reader says as it happens

told =
    .dealt = Se reparten las cartas.
    .played = { $who ->
        [you] Juegas
       *[other] { $name } juega
    } { $card }.
    .passed = { $who ->
        [you] Pasaste tus cartas.
       *[other] { $name } pasó sus cartas.
    }
    .received = Recibes { $cards }.
    .hearts-broken = Corazones rotos.
    .kitty-taken = { $who ->
        [you] Te llevas el pozo: { $cards }.
       *[other] { $name } se lleva el pozo.
    }
    .says = { $name }: { $words }.
    .shown = Se descubren las cartas de { $name }: { $cards }.
    .over = Se terminó de jugar este reparto.
    .no-trump = sin triunfo
    .glimpse = { $slot }: { $card }.

## The table as text

text-table = La mesa en texto
    .hand = Tu mano: { $cards }.
    .trick = En la mesa: { $cards }.
    .no-trick = No hay cartas en la mesa.
    .hearts-seat = { $name }: { $points } en esta ronda, { $total } en total.
    .spades-seat = { $name }: { $bid }; bazas ganadas: { $tricks }.
    .no-bid = sin apostar
    .auction = Subasta: { $calls }.
    .contract = Contrato: { $contract }, por { $name }.
    .square = { $name }: cartas en los lugares { $places }.
    .no-square = { $name }: sin cartas.
    .top = Último descarte: { $card }.
    .drawn = Robaste: { $card }.
