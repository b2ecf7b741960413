## What the first page and a table say of daily deals and challenges. The rest is in daily/.

daily-deal = Ronda del día
    .of = { $game ->
        [bridge] Mano del día
       *[other] Ronda del día
    }
    .back = Volver a la ronda del día
    .new = Cartas nuevas, las mismas para todos
    .keep = Juega hoy y serán { $days } días seguidos
    .some = { $left ->
        [0] Todo jugado. Mañana, cartas nuevas
        [one] Hoy te queda una más
       *[other] Hoy te quedan { $left } más
    }
    .streak = { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
    .result = Ver tu resultado
challenge = Reto
    .send = Retar a alguien
error-play-it-first = Este es el intento de otra persona en una ronda del día o en un reto. Podrás verlo cuando hayas jugado tú esas cartas.
error-fixed-deal = En la ronda del día y en los retos, los asientos y los ajustes son los mismos para todos, y hay un solo intento.
error-no-such-result = No has terminado de jugar estas cartas aquí. Cada resultado lo ve solo quien lo jugó.
error-not-your-deal = Solo quien jugó estas cartas puede enviarlas como reto.
error-challenge-too-soon = Puede que a otras mesas les falte jugar estas cartas. Podrás enviarlas cuando termine el torneo o la tanda.
error-bad-challenge = El enlace de este reto está dañado o incompleto. Pide que te lo envíen de nuevo.
error-challenge-newer = Este reto viene de un Tapete más nuevo que este. Actualiza este y abre el enlace otra vez.
