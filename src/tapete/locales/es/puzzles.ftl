## The ways to the puzzles, whose own texts are in puzzles/

puzzles = Problemas
    .line = Halla la mejor jugada y corrige tus errores
    .today = { $count } para hoy
    .due = { $count ->
        [one] 1 error para practicar hoy
       *[other] { $count } errores para practicar hoy
    }
error-no-such-puzzle = En este enlace no hay ningún problema tuyo.
error-not-this-puzzle = Este problema trata de otra jugada: elige qué hacer en tu turno.
error-coach-preparing = Preparando el análisis, que puede tardar un minuto. Inténtalo de nuevo entonces.
error-puzzle-without-match = No se pudo importar la partida en la que se cometió este error.
