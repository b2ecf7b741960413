## What the commands print. The page never asks for this folder.

# The cause is in the command-line parser's words, which are English.
cli-usage = No se entiende la orden; consulta tapete --help. { $cause }

cli-progress =
    .playing = Jugando
    .reading = Leyendo
    .analysing = Analizando
    .dealing = Repartiendo
    .reviewing = Mano { $deal }, asiento { $seat }

cli-no-travellers = LIN no admite los resultados de las otras mesas, así que se omiten.
cli-scored-in-imps = El torneo se puntuó por IMP. Esta clasificación es por puntos de match, y puede ser distinta.

cli-analysis = Tablilla { $board }
    .not-whole = Sin analizar: no tiene cuatro manos completas.
    .par = Par: NS { $score } ({ $contracts })
    .no-par = No hay par: no se conoce la vulnerabilidad.
    .played = Se jugó: { $result }
    .costly = Baza { $trick }: { $card } de { $seat } costó { $cost ->
        [1] una baza
       *[other] { $cost } bazas
    }. Mejor: { $better }
    .no-costly = Ninguna carta costó una baza.

cli-arena = { $a } (A) contra { $b } (B), en { $deals } { $count ->
        [1] mano
       *[other] manos
    } de { $game }
    .matches = { $a } (A) contra { $b } (B), en { $deals } { $count ->
        [1] partida
       *[other] partidas
    } de { $game }
    .margin = ventaja de A: { $margin } { $unit ->
        [imps] IMP por tablilla
        [matchpoints] matchpoints por tablilla
        [match] puntos por partida
       *[points] puntos por mano
    }
    .interval = (intervalo del 95 %: de { $least } a { $most })
    .too-close = con estas { $unit ->
        [match] partidas
       *[deal] manos
    } no se puede decir cuál es mejor
    .unfinished = detenidas antes del final, y dadas a quien iba delante: { $count }
    .versions = versiones de los bots: { $versions }
    .better = { $side } es mejor
    .wins = ganadas por A: { $share }
    .pace = ms por jugada: A { $a }, B { $b }
    .times = jugadas, media ms, p95 ms, media CPU, p95 CPU
    .causes = IMP de A, perdidos, tablillas, ganados, tablillas, neto medio
    .board = Mano { $number }: { $imps } IMP, { $cause }. Dador { $dealer }, vulnerable { $vulnerable }
    .table = { $side } en NS: { $auction }
    .played = { $contract } por { $declarer }, { $tricks } bazas
