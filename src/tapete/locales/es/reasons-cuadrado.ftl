## A covered card is never named. First, the race.

cuadrado-named-card = { $card ->
        [JK] el comodín
       *[other] { CARD($card) }
    }
cuadrado-named-top = { $top ->
        [JK] el comodín
       *[other] { CARD($top) }
    }
why-cuadrado-snap = Ya viste esa carta tuya y es igual al descarte: haz un descarte rápido y tendrás una menos.
why-cuadrado-steal = Ya viste esa carta de { $name } y es igual al descarte: haz un descarte rápido y le darás otra a cambio.
why-cuadrado-no-match = Ninguna de las cartas que viste en la mesa coincide con { cuadrado-named-top }, y un error te cuesta una carta de castigo.
why-cuadrado-guess = Haz un descarte rápido solo con una carta que sepas que es igual: un error te cuesta una carta de castigo.
why-cuadrado-leave = Deja pasar esta carrera: conoces una carta igual, pero su descarte rápido no te conviene.

## Drawing or standing

why-cuadrado-stand = Plántate: { $cards ->
        [0] sin cartas
        [1] con una sola carta
       *[other] con { $cards } cartas
    }, y por todo lo que has visto, es probable que sumes menos que nadie tras la última vuelta.
why-cuadrado-stand-low = Plántate: { $cards ->
        [0] ya no te quedan cartas
       *[other] conoces todo lo que tienes y suma poco
    }. Puede que alguien sume menos, pero con cada vuelta los demás mejoran.
why-cuadrado-too-soon = Roba: es pronto para plantarse, con { $unseen ->
        [1] una carta tuya
       *[other] { $unseen } cartas tuyas
    } que no has visto.
why-cuadrado-too-high = Roba: tus cartas suman más de { $most }, y eso suele ser demasiado para plantarse.
why-cuadrado-not-lowest = Roba: sumas poco, pero si te plantas, alguien aún puede sumar menos en la última vuelta.
why-cuadrado-last-turn = { $name } se plantó, así que este es tu último turno: roba, que es otra ocasión de sumar menos.

## The card that was drawn

why-cuadrado-keep-lower = Pon { cuadrado-named-card } en lugar de la carta más alta que sabes que tienes: así sumas menos.
why-cuadrado-keep-unseen = Pon { cuadrado-named-card } en lugar de una carta que no has visto: vale menos que la media, y sabrás qué tienes ahí.
why-cuadrado-keep-to-know = Pon { cuadrado-named-card } en lugar de una carta que no has visto. Vale { $points }, y una que no has visto vale unos 6, pero la conocerás, y podrás hacer un descarte rápido cuando salga otra igual.
why-cuadrado-wait-for-match = Tu carta más alta puede esperar: como ya la conoces, quizá te libres de ella con un descarte rápido.
why-cuadrado-beats-a-snap = Así deberías bajar más puntos que si la descartas para hacer un descarte rápido con su igual.
cuadrado-then-give = { $whose ->
        [own] { "" }
       *[rival] { " " }y darle a cambio tu peor carta
    }
cuadrado-whose = { $whose ->
        [own] otra carta tuya
       *[rival] una carta que le viste a un rival
    }
why-cuadrado-keep-to-snap = Pon { cuadrado-named-card } ahí y prepárate: la que sale es igual a { cuadrado-whose }, y podrás hacer un descarte rápido con ella{ cuadrado-then-give }.
why-cuadrado-discard-to-snap = Descarta { cuadrado-named-card } y prepárate: es igual a { cuadrado-whose }, y podrás hacer un descarte rápido con ella{ cuadrado-then-give }.
why-cuadrado-power = Quedarte { CARD($card) } te costaría { $points }. Si descartas esa carta, puedes { $power ->
        [peek] mirar una de las tuyas
       *[swap] cambiar una tuya por la de un rival
    }.
why-cuadrado-discard = Descarta { cuadrado-named-card }: vale { $points }, y ninguna de las cartas tuyas que has visto vale más{ $unseen ->
        [0] { "" }
       *[other] { "." } Una que no has visto vale unos 6
    }.
why-cuadrado-no-cards = No tienes ninguna carta que cambiar, así que descarta { cuadrado-named-card }.

## Powers and gifts

why-cuadrado-peek = Mira una carta que no hayas visto: cuando la conozcas, podrás hacer un descarte rápido sin adivinar, o cambiarla si te queda otro turno.
why-cuadrado-no-peek = Ya viste todas tus cartas, así que mirar no te dice nada nuevo, salvo que hayas olvidado alguna.
why-cuadrado-no-swap = No uses el poder: todas tus cartas valen menos que la media, y con un cambio es fácil salir perdiendo.
why-cuadrado-swap-lower = Ya viste las dos cartas y la tuya es la más alta: dásela a { $name }.
why-cuadrado-swap-high = Ya viste esa carta tuya y vale más que la media: dásela a { $name } y prueba suerte.
why-cuadrado-swap-for-low = Ya viste esa carta de { $name } y vale menos que la media: cámbiala por una tuya que no conoces.
why-cuadrado-swap-to-see = No has visto ninguna de las dos cartas, y este cambio te muestra ambas.
why-cuadrado-swap-kept = { $name } vio esa carta y se la quedó, así que es fácil que sea baja: cámbiala por { $own ->
        [unseen] una tuya que no has visto
       *[highest] la más alta de las tuyas
    }.
why-cuadrado-give-unseen = Da una carta que no hayas visto: no te sirve para un descarte rápido y puede ser alta.
why-cuadrado-give-highest = Da la carta más alta que sabes que tienes.

## Where the search leaves the lessons

coach-cuadrado-exception = Lo habitual sería { $usual ->
        [stand] plantarse
        [snap] tirar una carta que prepare un descarte rápido
        [draw] robar
        [discard] descartar
        [keep] sustituir tu peor carta
        [swap] cambiar tu peor carta por la más baja que encuentres
        [give] dar tu peor carta
        [peek] mirar una carta
       *[skip] no usar el poder
    }, pero esta es una excepción.
why-cuadrado-improve = Roba: sumas poco, pero aún tienes una carta alta que puedes cambiar o descartar.
