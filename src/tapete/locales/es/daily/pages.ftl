## The daily deals' page, a result, and a challenge.

daily-page =
    .how = Las mismas cartas para todos, contra bots de club. Un solo intento y sin pistas.
    .trust = Cualquiera podría averiguar estas cartas, así que se juegan de buena fe y no cuentan para ninguna temporada.
    .next = Cartas nuevas en { $time }.
    .longest = Tu mejor racha: { $days }.
    .carry-on = Seguir
    .result = Resultado
    .earlier = Rondas anteriores y retos
    .paste = Pega el enlace de un reto
    .open = Abrir
    .not-a-link = Eso no es el enlace de un reto.
daily-figures =
    .points = { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
    .expert = experto { $points }
    .accuracy = precisión { $accuracy }
deal-result =
    .you = Tus puntos
    .expert = El experto, en tu asiento
    .lowest = Cuantos menos puntos, mejor.
    .expert-plays = El experto está jugando tus cartas…
    .judging = Valorando tus decisiones: { $done } de { $all }.
    .ahead = Te fue mejor que al experto.
    .level = Te fue igual que al experto.
    .behind = Esta vez le fue mejor al experto.
    .luck = En los puntos influye mucho la suerte. La precisión mide solo tus decisiones.
    .more = Las demás de hoy
    .share = Una línea para compartir, sin revelar ninguna carta
    .who = Jugador
    .points = Puntos
    .friend = Sin nombre
    .helped = con ayuda
    .imported = jugada en otro sitio
    .waiting = Nadie más ha terminado tu reto todavía.
    .waiting-elsewhere = Quien abra tu enlace verá los dos resultados, y podrá enviarte el suyo como reto.
    .name = Escribe un nombre para que los demás sepan de quién es este resultado.
    .to-play = { $count ->
        [0] Ya jugaron todos.
        [one] Falta 1 miembro por jugar.
       *[other] Faltan { $count } miembros por jugar.
    }
daily-share = Tapete · { $game } · { $date }
    .ahead = le gané al experto
    .level = empaté con el experto
    .behind = me ganó el experto
challenge-page = { $name } te reta
    .nameless = Alguien te reta
    .how = Juegas las mismas cartas desde el mismo asiento, contra { $bots }. Tienes un solo intento, sin pistas, y después ves los dos resultados.
    .daily = Son también las cartas del día, así que este es tu intento de hoy.
    .played = Ya jugaste estas cartas.
    .accept = Jugar las cartas
    .compare = Ver los dos resultados
challenge-link = Quien abra este enlace jugará tus cartas desde tu asiento, contra bots, y después verá los dos resultados.
    .later = Encontrarás el suyo en «Ronda del día».
