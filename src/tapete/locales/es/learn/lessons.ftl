learn-tab =
    .learn = Lecciones
    .rules = Reglas
lesson-list = { $done ->
        [0] Aprende en la mesa, jugando. Cada lección dura uno o dos minutos.
       *[other] Llevas { $done } de { $count } lecciones.
    }
    .start = Empezar a aprender
    .resume = Seguir aprendiendo
    .done = Terminada
    .play = Jugar contra bots principiantes
lesson =
    .continue = Seguir
    .show = Ayuda
    .back = Volver un paso
    .next = Siguiente lección
    .progress = Avance de la lección
    .read-first = Ahora no hay que jugar. Lee el texto y toca «Seguir».
    .over = La lección terminó. Toca «Jugar» para empezar una partida.
lesson-aside =
    .claim = Reclamar termina la mano antes de tiempo. Aquí vamos a jugar las cartas una por una.
    .snap = Tocar una carta es un descarte rápido, y equivocarse cuesta una carta de castigo. Por ahora, sigue con tu turno.
    .stand = Si te plantas dejas de jugar, y en esta ronda aún hay cosas que ver. Por ahora, no te plantes.
