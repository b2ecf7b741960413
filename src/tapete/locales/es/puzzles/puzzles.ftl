## The list of puzzles

puzzle-due = Tus errores
    .none = Los que cometas en la mesa, o aquí, vuelven hasta que los aciertes.
    .today = { $count ->
        [0] Hoy no toca ninguno.
        [one] Hoy toca 1.
       *[other] Hoy tocan { $count }.
    }
    .later = { $count } por venir; el próximo, { $days ->
        [one] mañana
       *[other] dentro de { $days } días
    }.
    .start = Practicar
    .done = Eso es todo por hoy.
puzzle-stock = Problemas nuevos
    .game = Juego
    .habit = Hábito
    .any-habit = Todos
    .solved = Resueltos: { $solved } de { $count }.
    .none = No hay ninguno de este tipo.
    .all-tried = Ya los intentaste todos.
    .start = Resolver
puzzle-difficulty = Dificultad
    .any = Todas
    .easy = Fácil
    .medium = Media
    .hard = Difícil

## One puzzle

puzzle = Problema
    .task = Encuentra la mejor jugada.
    .own = Aquí te equivocaste. Busca algo mejor.
    .checking = Comprobando tu jugada…
    .so-far = Lo jugado hasta ahora
    .trick = Baza
    .legend = La carta de salida va subrayada, y la que ganó, sombreada.
    .nothing-yet = Aún no ha terminado ninguna baza.
    .skip = Saltar este problema
    .next = Siguiente
    .review = Ver el repaso
puzzle-verdict =
    .right = Correcto: { $better }
    .tempting = Peor: { $worse }
    .played = En la mesa: { $worse }
    .wrong = No es lo mejor: { $worse }
    .costs = { $worse }: cuesta { $points ->
        [one] cerca de 1 punto
       *[other] unos { $points } puntos
    }
    .better = Mejor: { $better }
    .thinking = Buscando el porqué…
puzzle-again = Vuelve { $days ->
        [one] mañana
       *[other] dentro de { $days } días
    }.
    .drop = No repetirlo
    .dropped = No volverá a salir.
puzzle-recap =
    .hearts = Pasaste { $passed } a { $name } y recibiste { $received }.
    .bridge = Subasta: { $calls }
    .cuadrado = Las cartas que has visto están boca arriba.
