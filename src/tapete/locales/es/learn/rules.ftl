## The rules pages. In a question, a dispute or a term, the first line is the heading.

guide =
    .how = Cómo se juega
    .questions = Preguntas frecuentes
    .disputes = No en todas las mesas se juega igual
    .glossary = Glosario
    .standard = Esta parte describe el juego habitual: { $preset }.
    .wins = gana
    .face-down = una carta boca abajo
figure-order = En cada palo manda el as. Le siguen el rey (K), la dama (Q), la jota (J) y del 10 al 2.
figure-trick = Una baza. Se salió con tréboles, así que gana el trébol más alto. El as es de otro palo y no puede ganar.
figure-trump = Las picas son triunfo. El tercer jugador no tiene corazones y le gana al as con el 2♠.

## Hearts

guide-hearts = Cada uno juega por su cuenta, en el sentido de las agujas del reloj. Una ronda es una serie de bazas: cada jugador pone una carta y uno de ellos se las lleva todas, con los puntos que contengan.
figure-hearts =
    .values = Lo que suma cada carta a quien se la lleva.
    .cancelled = Los dos reyes se anulan, así que gana el trébol más alto de los que quedan.
questions-hearts =
    .lead = ¿Quién sale?
        Quien tenga el 2♣ después del pase, y con esa carta. A partir de ahí, sale quien ganó la baza anterior.
    .first = ¿Puedo jugar un corazón en la primera baza?
        No, ni tampoco la Q♠, aunque no tengas tréboles, salvo que no tengas otra cosa. El A♠ y el K♠ sí valen.
    .only = ¿Y si solo tengo corazones?
        Entonces puedes salir con uno aunque no estén rotos. Si además tienes la Q♠, hay que salir antes con ella.
    .beat = ¿Es obligatorio superar la carta que va ganando?
        Nunca. Solo hay que seguir el palo, y casi siempre te convendrá perder.
    .pass = ¿Puedo pasar la dama o el 2♣?
        Sí, tres cartas cualesquiera. Las eliges antes de ver las tres que te llegan.
    .luck = ¿Es suerte o habilidad?
        Una ronda se puede perder por malas cartas. A la larga, quien pasa bien y lleva la cuenta suma bastantes menos puntos.
    .spades = ¿En qué se diferencia de Picas?
        En Corazones vas por tu cuenta, no hay triunfo y evitas las bazas con puntos. En Picas tienes compañero, las picas son triunfo y buscas hacer las bazas que apostaste.
disputes-hearts =
    .breaks = ¿La dama rompe corazones?
        En algunas mesas, sí. Aquí solo los rompe un corazón, salvo que lo cambies en las reglas de la casa.
    .first = Puntos en la primera baza
        Muchas familias los permiten. Aquí no, para que nadie se lleve la dama sin haber podido decidir nada. Hay una regla de la casa para permitirlos.
    .moon = ¿Quién paga la luna?
        Unos suman 26 a los demás y otros se los restan a quien la caza. Aquí se suman. Las reglas de la casa ofrecen las dos formas, y también jugar sin luna.
    .forced = ¿Hay que soltar la dama a la primera ocasión?
        En algunas mesas, sí. Aquí puedes guardarla mientras tengas otra carta válida.
    .tie = El empate final
        Hay quien comparte la victoria. Aquí se juegan más rondas, hasta que una sola persona tenga menos puntos.
    .last = Mirar la última baza
        Recordar es parte del juego, así que las bazas quedan boca abajo. Un ajuste de la mesa permite mirarla.
glossary-hearts =
    .trick = Baza
        Una carta de cada jugador.
    .deal = Ronda
        Todo lo que se juega entre un reparto y el siguiente.
    .match = Partida
        Las rondas que se juegan hasta que alguien llega al límite de puntos.
    .suit = Palo
        Picas ♠, corazones ♥, diamantes ♦ o tréboles ♣.
    .pass = Pase
        Las tres cartas que cada jugador da a otro antes de jugar.
    .hold = Retención
        La ronda en la que no hay pase.
    .lead = Salir
        Jugar la primera carta de una baza.
    .follow = Seguir el palo
        Jugar una carta del palo de salida. También se dice asistir o servir.
    .void = Estar fallo
        No tener ninguna carta de un palo.
    .duck = Escurrirse
        Jugar por debajo de la carta que va ganando, para perder la baza.
    .broken = Corazones rotos
        Ya se jugó un corazón, y se puede salir con ese palo.
    .moon = Cazar la luna
        Llevarse todas las cartas con puntos de una ronda. También se dice alcanzar la luna.
    .lady = Dama Negra
        La dama de picas, y también otro nombre del juego.
    .kitty = Pozo
        Las cartas que sobran cuando la baraja no se reparte exacta.
    .pile = Monte
        Las bazas que ha ganado un jugador.

## Cuadrado

guide-cuadrado = Un juego de memoria y rapidez. Cada jugador tiene cuatro cartas boca abajo, en cuadrado, e intenta cambiar las altas y deshacerse de todas las que pueda.
figure-cuadrado =
    .square = Tu cuadrado al empezar. Tras un vistazo, las dos de abajo también quedan tapadas.
    .values = Lo que valen las cartas. Del 2 al 10, cada una vale su número.
    .powers = Los tres poderes: mirar una tuya, cambiar a ciegas y cambiar a la vista.
    .snap = Para el descarte rápido solo importa el número o la figura: un rey rojo es igual a uno negro.
questions-cuadrado =
    .look = ¿Puedo volver a mirar mis cartas?
        Solo con el poder de un 9, y solo una. Recargar la página no las vuelve a mostrar.
    .discards = ¿Puedo robar de la pila de descarte?
        No, siempre de la pila principal.
    .ten = ¿Una jota es igual a un 10?
        No. Valen lo mismo, pero el descarte rápido exige el mismo número o figura.
    .late = ¿Y si alguien se me adelanta por poco?
        No te pasa nada. Se castiga equivocarse de carta, nunca llegar tarde.
    .none = ¿Y si me quedo sin cartas?
        Sumas 0 y sigues en juego. Aún puedes perder contra alguien con un rey rojo o un comodín.
    .slow = ¿Y si no tengo buenos reflejos?
        Quien organiza puede dar ventaja a cualquiera, o activar «Sin prisas».
    .luck = ¿Es suerte o habilidad?
        Lo que robas es suerte. Recordar adónde fue cada carta y saber cuándo plantarse, no.
disputes-cuadrado =
    .name = El nombre
        En España también se llama Cuadrado un juego de parejas y señas que no tiene nada que ver. El nuestro es pariente del Cabo y del Cambio.
    .queen = ¿Quién ve el cambio de la dama?
        Aquí, todos. Una regla de la casa muestra las dos cartas solo a quien las cambia.
    .pushed = ¿Tiene poder una carta reemplazada?
        Aquí no: hay que robarla y descartarla enseguida. Una regla de la casa lo permite.
    .retry = Reintentar tras un error
        Aquí esperas al siguiente descarte. Una regla de la casa te deja seguir en la carrera.
    .stand = Plantarse y perder
        En juegos parecidos tiene castigo. Aquí tus cartas cuentan lo que valen, sin más.
glossary-cuadrado =
    .stock = Pila principal
        Las cartas boca abajo de las que se roba. También se llama mazo.
    .discards = Pila de descarte
        Las cartas tiradas, boca arriba.
    .draw = Robar
        Tomar la primera carta de la pila principal.
    .power = Poder
        Lo que permite hacer un 9, una jota o una dama al robarla y descartarla.
    .snap = Descarte rápido
        Tirar una carta tapada del mismo número o figura que el último descarte.
    .race = Carrera
        La ocasión de hacer un descarte rápido, abierta a todos tras cada descarte.
    .miss = Error
        Un descarte rápido con una carta equivocada. Cuesta una carta de castigo.
    .stand = Plantarse
        Dejar de jugar. A los demás les queda un último turno.

## Bridge

guide-bridge = Dos parejas, con 13 cartas por persona. Primero, una subasta decide quién promete cuántas bazas y qué palo es el triunfo. Luego se juegan las 13 bazas, para ver si se cumple la promesa.
figure-bridge =
    .points = Los puntos de honor solo sirven para valorar una mano en la subasta. La baraja tiene 40.
    .suits = Los palos de menor a mayor, y lo que vale cada baza tras la sexta. Sin triunfo va por encima: 40, y luego 30.
questions-bridge =
    .bid = ¿Qué significa una voz como 4♥?
        Que tu bando hará seis bazas y cuatro más, diez en total, con corazones de triunfo.
    .declarer = ¿Quién es el declarante, y quién sale?
        Del bando que ganó la subasta, quien nombró primero el palo final, o el sin triunfo. Sale el rival de su izquierda.
    .ruff = ¿Es obligatorio fallar o superar una carta?
        No. Solo hay que seguir el palo. Si no puedes, vale cualquier carta.
    .game = ¿Qué contratos dan manga en una sola mano?
        3ST, 4♥, 4♠, 5♣ y 5♦, o más altos. Para los tres primeros suelen hacer falta unos 25 puntos entre las dos manos.
    .down = ¿Cuánto cuesta no cumplir?
        Los rivales anotan 50 por cada baza que te falte, o 100 si eres vulnerable. Con doblo, el doble o más.
    .slam = ¿Cuánto vale un slam?
        Doce bazas contratadas y cumplidas dan 500 más, o 750 vulnerable. Las trece dan 1000, o 1500.
    .passed = ¿Y si pasan los cuatro?
        Nadie anota, y reparte el siguiente.
    .luck = ¿Es suerte o habilidad?
        En un rubber, las buenas cartas pesan mucho. En un torneo duplicado todas las mesas juegan las mismas manos, y lo que se compara es cómo se jugaron.
disputes-bridge =
    .scoring = ¿Rubber, Chicago o duplicado?
        Se juegan igual y se puntúan distinto. Aquí se empieza por el rubber, la forma de jugar en casa.
    .honours = Los honores
        Son pura suerte, y hay mesas que no los cuentan. Aquí puntúan en el rubber, salvo que las reglas de la casa digan otra cosa.
    .chicago = El Chicago
        Hay quien acumula los parciales o hace vulnerables a los rivales del dador. Aquí cada mano cuenta sola, y en la segunda y la tercera es vulnerable el bando del dador.
    .claim = Una reclamación discutida
        En un club la resuelve el director. Aquí se sigue jugando, con las cartas de quien reclamó a la vista.
    .system = El significado de las voces
        Es un acuerdo de la pareja, no una regla, y cada país tiene sus costumbres. Nuestros bots juegan el estándar americano, SAYC, y explican cada voz.
glossary-bridge =
    .deal = Mano
        Una subasta y su carteo. También, las cartas de un jugador.
    .dealer = Dador
        Quien reparte y habla primero.
    .auction = Subasta
        Las voces que deciden el contrato.
    .call = Voz
        Lo que dice un jugador en su turno de la subasta: un nivel y un palo, paso, doblo o redoblo.
    .double = Doblo
        Voz que sube lo que está en juego en el contrato de un rival. El redoblo lo sube otra vez.
    .takeout = Doblo informativo
        Un doblo que pide al compañero que elija palo.
    .contract = Contrato
        Las bazas que debe hacer un bando, y con qué triunfo. También se dice compromiso.
    .trumps = Triunfo
        El palo que gana a los otros tres.
    .notrump = Sin triunfo (ST)
        Un contrato en el que ningún palo es triunfo.
    .majors = Palos mayores y menores
        Picas (o espadas) y corazones son los mayores, o superiores; diamantes y tréboles, los menores, o inferiores.
    .declarer = Declarante
        Quien intenta cumplir el contrato, jugando dos manos.
    .dummy = Muerto
        El compañero del declarante, con sus cartas a la vista.
    .lead = Salida inicial
        La primera carta que se juega en la mano.
    .play = Carteo
        Las 13 bazas que siguen a la subasta.
    .trick = Baza
        Una carta de cada jugador.
    .ruff = Fallar
        Jugar un triunfo cuando no se puede seguir el palo. También se dice matar.
    .discard = Descarte
        Una carta que no es del palo de salida ni de triunfo.
    .overtrick = Sobrebaza
        Una baza más de las contratadas.
    .undertrick = Multa
        Cada baza que falta para cumplir el contrato, y lo que cuesta.
    .game = Manga
        100 puntos en bazas contratadas y cumplidas. Con menos, es un parcial.
    .line = Sobre y bajo la línea
        En la hoja del rubber, lo que cuenta para la manga va debajo, y todo lo demás, encima.
    .vulnerable = Vulnerable
        Con premios y multas mayores. En el rubber, el bando que ya ganó una manga.
    .slam = Slam
        Un contrato de doce bazas (pequeño slam) o de trece (gran slam).
    .honours = Honores
        El as, el rey, la dama, la jota y el diez.
    .points = Puntos de honor (PH)
        As 4, rey 3, dama 2, jota 1.
    .claim = Reclamar
        Mostrar las cartas y decir cuántas bazas harás, sin terminar de jugarlas.
    .board = Tablilla
        Una mano que se conserva para que la jueguen otras mesas.
    .events = Parejas y equipos
        Las dos clases de torneo duplicado: cada pareja contra todas las demás, o cuatro contra cuatro en dos mesas.

## Spades

guide-spades = Dos parejas, con 13 cartas por persona. En cada baza todos juegan una carta, en el sentido de las agujas del reloj, y quien la gana sale en la siguiente.
questions-spades =
    .lead = ¿Quién sale?
        Quien apostó primero, con cualquier carta que no sea de picas. Ese turno avanza un asiento en cada ronda.
    .trump = ¿Es obligatorio jugar triunfo?
        No. Si no puedes seguir el palo, juega una pica o cualquier otra carta.
    .only = ¿Y si solo tengo picas?
        Entonces puedes salir con una, aunque aún no se haya jugado ninguna.
    .partner = ¿Tiene que cumplir cada uno su apuesta?
        No, solo cuenta la suma, salvo que uno de los dos haya apostado nulo.
    .luck = ¿Es suerte o habilidad?
        Menos suerte de lo que parece: una mano mala también puntúa si la valoras bien.
    .hearts = ¿En qué se diferencia de Corazones?
        Aquí tienes compañero y triunfo, y quieres hacer bazas. En Corazones vas por tu cuenta y evitas las que traen puntos.
disputes-spades =
    .set = No cumplir la apuesta
        En algunas mesas solo se deja de anotar. Aquí resta 10 por cada baza apostada.
    .bags = Las bazas de más
        Aquí son bolsas. En la variante Exacto, basta una para perder la apuesta.
    .nil = Las bazas de un nulo perdido
        Hay quien se las cuenta al compañero. Aquí solo son bolsas.
    .jokers = Comodines y nulo a ciegas
        En muchas mesas los comodines son los triunfos más altos, o se puede apostar nulo sin mirar las cartas. Aquí no.
glossary-spades =
    .trick = Baza
        Una carta de cada jugador.
    .lead = Salir
        Jugar la primera carta de una baza.
    .trumps = Triunfo
        El palo que gana a los otros tres: siempre las picas, que en algunos países se llaman espadas.
    .bid = Apuesta
        Las bazas que un jugador espera hacer.
    .nil = Nulo
        La apuesta de no hacer ninguna baza.
    .cover = Cubrir
        Superar la carta del compañero que apostó nulo.
    .bags = Bolsas
        Las bazas que sobrepasan la apuesta de la pareja. Diez cuestan 100 puntos.
    .broken = Picas rotas
        Ya se jugó una pica, y se puede salir con ese palo.
