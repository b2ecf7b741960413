## Kinds of mistake, each with a line of advice. First, any game.

habit-judgement = Decisiones difíciles
    .advice = No hay una regla sencilla para ellas. Antes de jugar, piensa qué puede pasar en uno o dos turnos más.

## Hearts

habit-count = Contar un palo
    .advice = Cuenta las cartas que van saliendo: cuantas menos queden de un palo, más fácil es que al salir con él ganes y te echen puntos.
habit-voids = Fijarse en los fallos
    .advice = Fíjate en quién no sigue un palo y deja de salir con él. Y procura quedarte sin tu palo más corto.
habit-duck = Escurrirse
    .advice = Cuando puedas perder una baza, piérdela con la carta más alta que aún quede por debajo.
habit-spades = Vigilar las picas altas
    .advice = Ten siempre presente si ya salieron la dama, el rey y el as de picas. Protege los tuyos y suéltalos a la primera ocasión segura.
habit-spend = Gastar las cartas altas
    .advice = Juega las cartas altas mientras las bazas salgan baratas, y guarda las bajas para no tener que salir al final.
habit-passing = El pase
    .advice = Pasa las picas altas sin protección; después, un palo corto o los corazones altos. Quédate las picas bajas.
habit-moon = La luna
    .advice = Si alguien tiene todos los puntos, paga uno para frenarlo. Intenta cazarla únicamente con cartas que nadie pueda superar.
habit-bonus = La carta de premio
    .advice = Guarda una carta que pueda atraparla y, si la tienes tú, no la juegues hasta que pueda ganar.
habit-match = Mirar la puntuación
    .advice = Mira los totales antes de dar puntos: no termines la partida si no vas ganando.

## Spades and bridge

habit-ruffs = Usar los triunfos
    .advice = Cuenta los triunfos y fíjate en los fallos: falla cuando puedas y no salgas con un palo que los rivales puedan fallar.
habit-winners = Cobrar las bazas
    .advice = Lleva la cuenta de la carta más alta que queda en cada palo, y planea cuándo cobrar las tuyas.
habit-honours = Aprovechar las cartas altas
    .advice = Gana con lo justo, no le quites la baza a tu compañero y deja que salgan hacia tus cartas altas.
habit-leads = Elegir la salida
    .advice = Prefiere el palo de tu compañero, una secuencia de cartas altas o, a sin triunfo, tu palo más largo.
habit-signals = Hacer señales
    .advice = Tu compañero lee tus cartas pequeñas: alta para animar o para mostrar un número par, y baja si no.
habit-bidding = La apuesta
    .advice = Cuenta los ases, los reyes protegidos y las picas largas, y apuesta lo que vayan a hacer.
habit-nil = Jugar el nulo
    .advice = Juega alto antes de un compañero que apostó nulo, y bajo antes de un rival. Si el nulo es tuyo, suelta las cartas altas.
habit-bags = Las bolsas
    .advice = Cuando tu bando tenga sus bazas, pierde las demás, salvo que puedas hacer caer a los rivales.
habit-system = Describir la mano
    .advice = Mira qué muestra una voz antes de darla: tu compañero se la va a creer.
habit-level = Calcular el nivel
    .advice = Suma tus puntos a los que mostró tu compañero: con unos 25 hay manga, y con 33, slam.

## Cuadrado

habit-snaps = El descarte rápido
    .advice = Hazlo con toda carta alta que sepas que es igual, y nunca a ciegas.
habit-standing = Saber plantarse
    .advice = Plántate cuando conozcas tus cartas y sumes claramente menos: los demás tienen un turno más.
habit-keeping = Elegir qué quedarse
    .advice = Deshazte de tu carta más alta o de una que no hayas visto, y conserva las bajas.
habit-powers = Usar los poderes
    .advice = Mira una carta que no conozcas, y cambia la peor de las que conoces.
