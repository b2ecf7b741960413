## Figures that cannot be right

error-no-such-pad = En este enlace no hay ningún anotador. Puede que esté incompleto o sea de otra sala.
error-pad-changed = Alguien más acaba de escribir en este anotador. Revisa si esto aún hace falta y guarda otra vez.
error-no-such-pad-deal = Esa anotación no está en este anotador.
error-pad-full = En un anotador caben { $most } anotaciones como máximo. Empieza uno nuevo.
error-pad-worn = Este anotador ya ha tenido { $most } anotaciones, contando las borradas, y no admite más. Empieza uno nuevo.
error-pad-deal-entered = La n.º { $number } ya está anotada. ¿La tuya es la misma?
error-pad-deal-repeated = La n.º { $number } ya está anotada, con estas mismas cifras. ¿La tuya es la misma?
error-pad-deal-changed = La n.º { $number } cambió después de que la abrieras.
error-pad-deal-deleted = Esta anotación se borró después de que la abrieras.
error-one-name-each = Con estas reglas hacen falta { $seats } nombres.
error-one-figure-each = Tiene que haber una cifra para cada uno de los { $seats } jugadores.
error-figure-out-of-range = Cada cifra debe estar entre { $least } y { $most }.
error-figures-missing = { $what ->
        [tricks] Bazas que faltan
       *[points] Puntos que faltan
    }: { $count }. La suma debe dar { $total }.
error-figures-over = { $what ->
        [tricks] Bazas que sobran
       *[points] Puntos que sobran
    }: { $count }. En total solo hay { $total }.
error-points-fit-no-cards = Ningún reparto de las cartas da esos puntos. ¿Quién se llevó la dama de picas, que vale { $queen }?
error-bonus-takers = Indica quién se llevó cada carta de premio. Hay { $count } en juego.
error-too-far-below-zero = Los reyes rojos y los comodines solo suman { $least }.
error-no-such-contract = Eso no es un contrato.
error-no-such-honours = Esos honores no son posibles con este contrato. A sin triunfo son 150, por los cuatro ases.
error-deals-after-the-end = Así la partida terminaría en la anotación { $deal }. Borra antes las siguientes.

## The pad

pad = Anotador
    .line = Para jugar con cartas de verdad.
    .new = Nuevo anotador
    .show-all = Ver los { $count }
    .game = Juego
    .open = Empezar a anotar
    .add = Anotar la { $deal } { $number }
    .correct = Corregir:
    .remove = Borrar
    .share = Quien tenga este enlace puede ver el anotador y escribir en él.
    .saving = Guardando…
    .unanswered = La sala no respondió. Revisa tu conexión e inténtalo otra vez: nada contará dos veces.
    .unconfirmed = La sala no respondió. Revisa si tu último cambio está en el anotador.
    .not-saved = Tu último cambio no se guardó.
pad-conflict = Revisa la { $deal } { $number }
    .deleted = Borrada
    .written = Anotada
    .yours = La tuya
    .same = Es la misma: dejar la anotada
    .replace = Es la misma: poner mis cifras
    .another = Es otra: será la { $deal } { $number }
    .leave = Dejarla como está
    .overwrite = Poner mis cifras
    .restore = Recuperarla con mis cifras
    .delete = Borrarla de todos modos
pad-deleted = Anotaciones borradas ({ $count })
    .done = Borraste la { $deal } { $number }.
    .restore = Recuperar
    .restore-deal = Recuperar la { $deal } { $number }
pad-partners = Cada columna es una pareja.
pad-sum = Suma: { $sum }
pad-tricks = Bazas ganadas
one-more = { $label }: uno más
one-less = { $label }: uno menos
number-field =
    .sign = { $label }: cambiar el signo
    .whole = Escribe un número entero.
    .least = Debe ser { $least } o más.
    .range = Debe estar entre { $least } y { $most }.
hearts-pad-points = Puntos que se llevó
hearts-pad-bonus = Quién se llevó { CARD($card) }
    .short = Carta de premio
cuadrado-pad-points = Suma de sus cartas
spades-pad-bids = Apuestas (0 es nulo)
bridge-pad =
    .strain = Triunfo
    .doubled = Doblado
    .redoubled = Redoblado
    .declarer = Declarante
