## Refusals

error-deal-not-finished = No se puede repasar la ronda { $deal } porque no se ha jugado hasta el final (terminadas: { $finished }).
error-deal-too-long = No se puede repasar una ronda de más de { $most } jugadas.
error-record-without-deal = Este registro no tiene ninguna ronda terminada, y solo se repasan las terminadas.
error-record-too-large = Un registro puede ocupar hasta { $kilobytes } KB, y este archivo ocupa más.
error-not-a-record = Esto no es un registro de Tapete: la línea { $line } no es la cabecera de un registro. Los PBN y LIN se abren en el análisis de bridge.
error-nothing-to-replay = Desde ahí no queda nada por jugar.
error-event-goes-on = Podrás volver a jugar la tablilla cuando termine el torneo.
error-coach-busy = Hay muchos repasos en marcha. Inténtalo de nuevo en un momento.
error-coach-failed = No se pudo valorar una decisión. Inténtalo de nuevo.

## The review

review = Repaso
    .open = Repasar
    .of-match = Repasar: { $title }
    .open-record = Abrir un registro
    .table = Volver a la mesa
    .seat = De quién son las decisiones
    .as-seen = { $who ->
        [you] Como lo viste
       *[other] Como lo vio
    }
    .open-cards = Todas las cartas
    .face-down = { $count } boca abajo
    .chart = Puntos esperados frente a los rivales
    .result = Resultado frente a los rivales
    .move = La jugada
    .start = Cartas repartidas
    .end = El resultado
    .let-go = No hacer nada
    .replay = Jugar desde aquí
    .replaying = Mesa de práctica: no cuenta para tu progreso.
    .again = Reintentar
    .link = Abre el repaso en esta jugada. Quien lo tenga también podrá mirar la mesa.
    .event-link = Hasta que termine el torneo, solo lo abren quienes ya jugaron esta tablilla.
review-awaited =
    .table = La partida sigue. Si los demás tienen que esperar, un bot te sustituye hasta que vuelvas.
    .event = El torneo sigue, y puede que tu mesa te esté esperando.
review-step =
    .decision = Decisión
    .move = Jugada
    .previous-decision = Decisión anterior (↑)
    .previous = Jugada anterior (←)
    .next = Jugada siguiente (→)
    .next-decision = Decisión siguiente (↓)
review-verdict =
    .mistake = Costó { $points ->
        [one] cerca de 1 punto
       *[other] unos { $points } puntos
    }
    .best = El experto haría lo mismo
    .close = Bien. El experto elegiría: { $best }
    .unvalued = El experto elegiría: { $best }
    .pending = Falta valorar esta decisión…
review-costliest = { $who ->
        [you] Tus decisiones más costosas
       *[other] { $name }: decisiones más costosas
    }
    .progress = Valorando decisiones: { $done } de { $count }
    .preparing = Preparando el análisis. Solo ocurre una vez, y puede tardar un minuto.
    .none = { $count ->
        [0] No hubo nada que decidir.
        [one] Hubo una decisión, y no fue un error.
       *[other] Ningún error claro en { $count } decisiones.
    }
    .unvalued = En este equipo no se pudieron valorar estas decisiones.
    .points = { $count ->
        [one] punto
       *[other] puntos
    }
    .better = Mejor: { $best }
    .how = Cada decisión se valora con lo que se podía saber entonces. La mala suerte no es un error, y una diferencia mínima tampoco. La precisión dice cuánto se acercaron las decisiones a las mejores, sea cual sea el resultado.
review-accuracy = Precisión
    .scale = sobre 100
review-note =
    .pass = { $way ->
        [left] Pase a la izquierda
        [right] Pase a la derecha
        [across] Pase enfrente
        [left2] Pase dos a la izquierda
       *[right2] Pase dos a la derecha
    }
    .bidding = Apuestas
    .trick = Baza { $number }
    .turn = Vuelta { $number }
    .points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
    .tricks = { $count ->
        [one] 1 baza
       *[other] { $count } bazas
    }
    .bid = { $count ->
        [0] nulo
       *[other] apostó { $count }
    }
    .contract = Contrato: { $level }{ $strain ->
        [NT] { TEXT("bridge", "notrump") }
       *[other] { $strain }
    }{ $doubled }
    .declarer = declarante
    .dummy = muerto
    .vulnerable = vul.
    .moon = cazó la luna
    .stood = se plantó
    .cancelled = anulada
    .kitty = Pozo
    .dead-hand = Fuera de juego
    .discard = Descarte
    .as-dealt = Las manos repartidas
    .turned-over = Las cartas, boca arriba

## Progress

progress = Tu progreso
    .empty = Aún no hay nada
    .empty-how = Juega un rato a cualquier juego. Aquí verás tus resultados, tu precisión y el hábito que más te cuesta.
    .play = Elegir un juego
    .won = partidas ganadas
    .share = { $won } de { $count }
    .deals = { $count ->
        [one] { $unit } jugada
       *[other] { $unit }s jugadas
    }
    .average = { $count ->
        [one] punto
       *[other] puntos
    } por { $unit }
    .chart = Puntos por { $unit } en cada partida. { $best ->
        [low] Mejor cuantos menos.
       *[high] Mejor cuantos más.
    }
    .latest = El gráfico muestra las últimas { $shown } de tus { $count } partidas. Los totales las cuentan todas.
    .star = La estrella es una victoria.
    .match = { $date }: { $points } { $count ->
        [one] punto
       *[other] puntos
    } por { $unit }{ $won ->
        [yes] , victoria
       *[no] { "" }
    }
    .habit = El hábito que más te conviene mejorar
    .habit-cost = { $times ->
        [one] Una vez
       *[other] { $times } veces
    } en { $deals ->
        [one] 1 { $unit } repasada
       *[other] { $deals } { $unit }s repasadas
    }. Puntos perdidos por { $unit }: { $points }.
    .example = Ver el peor caso
    .lesson = Hacer la lección
    .unknown = Se verá en las { $unit }s que repases.
    .clean = { $deals ->
        [one] Ningún error claro en la { $unit } repasada.
       *[other] Ningún error claro en { $deals } { $unit }s repasadas.
    }
    .review = { $count ->
        [one] Repasar mi última { $unit }
       *[other] Repasar mis últimas { $count } { $unit }s
    }
    .reviewing = Repasando { $done } de { $count }…
progress-accuracy =
    .latest = { $count ->
        [one] En 1 { $unit }.
       *[other] En tus últimas { $count } { $unit }s.
    }
    .range = Tu nivel real debe de estar entre { $low } y { $high }.
    .too-few = Aún es pronto para saber tu nivel.
    .variant = Variante
    .up = Has mejorado respecto a las { $count } { $unit }s anteriores.
    .down = Es menos que en las { $count } { $unit }s anteriores.
    .unclear = No hay un cambio claro respecto a las { $count } { $unit }s anteriores.
    .chart = Cada punto es una { $unit }. La línea es la media de las últimas 20, y la franja, su margen del 95 %.
    .helped = { $count ->
        [one] No se cuenta 1 { $unit } con pistas, aviso de errores o jugadas deshechas.
       *[other] No se cuentan { $count } { $unit }s con pistas, aviso de errores o jugadas deshechas.
    }
    .levels = Lo que consiguen los bots
    .sample = { $low }–{ $high } en { $count } { $unit }s
    .unmeasured = No se ha medido a los bots con estas reglas.
