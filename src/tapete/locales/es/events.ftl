## Refused requests

error-director-only = Eso solo puede hacerlo quien dirige el torneo.
error-event-phase = { $phase ->
        [gathering] El torneo aún no ha empezado.
        [playing] El torneo ya empezó.
       *[over] El torneo ya terminó.
    }
error-event-tables = Este torneo admite de 2 a { $most } mesas.
error-event-boards = Un torneo admite de 1 a { $most } tablillas.
error-board-twice = La tablilla { $board } repite el número o las cartas de otra anterior.
error-no-such-board = Esa mesa no juega esa tablilla.
error-no-such-place = El torneo no tiene ese puesto.
error-too-many-waiting = Hay demasiadas personas esperando puesto.
error-has-seen-boards = Esa persona ya vio tablillas o resultados de este torneo, así que solo puede volver a un puesto que fuera suyo.
error-board-not-played = Esa tablilla no se jugó en esa mesa, así que no hay resultado al que volver.
error-board-hidden = Podrás ver esta tablilla cuando la hayas jugado o cuando termine el torneo.
error-board-not-in-play = Esta tablilla no se está jugando aquí ahora. En la página del torneo verás qué sigue.
error-spectators-are-silent = En un torneo, los espectadores no pueden escribir mientras se juega la tablilla.
error-no-finished-deal = Todavía no hay ninguna mano terminada que mostrar.
error-no-such-file = La sala no tiene ese archivo.

## A new event

event = Bridge duplicado
    .line = Equipos o parejas con las mismas tablillas, con amigos o bots.
    .new = Nuevo torneo
    .back = Volver al torneo
    .short = Torneo
    .kind = Tipo de torneo
    .teams = Equipos
    .pairs = Parejas
    .movement = Movimiento
    .title = Nombre del torneo (opcional)
    .tables = Mesas
    .boards = Tablillas
    .alone = Con bots
    .given = Las tablillas son las de tu archivo: las primeras { $count } de { $of }.
    .all-given = Las tablillas son las de tu archivo.
event-format-teams = Equipos de cuatro
    .help = Dos mesas juegan las mismas tablillas, con los equipos en líneas opuestas. Se puntúa en IMP.
event-format-fixed = Parejas en mesas fijas
    .short = Mesas fijas
    .help = Nadie se mueve y cada mesa juega cuando puede: hoy o a lo largo de la semana.
event-format-mitchell = Parejas, Mitchell
    .short = Mitchell
    .help = En una sola sesión. Este-Oeste cambia de mesa en cada ronda y hay un ganador por línea.
event-format-howell = Parejas, Howell
    .short = Howell
    .help = En una sola sesión. Todas las parejas se enfrentan entre sí y hay un solo ganador.

## Its page

event-size = { $tables } mesas · { $boards ->
        [one] 1 tablilla
       *[other] { $boards } tablillas
    }{ $rounds ->
        [one] { "" }
       *[other] { " " }en { $rounds } rondas
    }
event-earlier = { $name } (antes: { $earlier })
event-bot = Bot
event-bots = Bots { $number }
    .team = Bots (equipo{ "\u00A0" }{ $team })
event-bot-count = { $count ->
        [one] 1 bot
       *[other] { $count } bots
    }
event-director = La dirección
event-table = Mesa { $number }
event-pair = Pareja { $number }
event-team = Equipo { $team }
event-enter = Inscribirme
    .ask = Pedir puesto
    .late = El torneo ya empezó. Quien dirige puede darte el puesto de un bot o devolverte el tuyo.
    .waiting = Esperando a que quien dirige te dé un puesto…
    .withdraw = Dejar mi puesto
    .direct-only = Diriges sin jugar. Verás cada resultado según llegue, así que no podrás ocupar un puesto una vez empezado.
    .covered = Un bot está jugando en tu lugar.
    .return = Recuperar mi puesto
event-lineup =
    .first-round = Estas son las mesas de la primera ronda.
    .kept = reservado
    .absent = Sin conexión
    .tap = Toca un puesto para cambiar quién lo ocupa.
event-waiting = Sin puesto: { $names }
event-absent = Sin conexión: { $names }.
event-paused = Hay bots sustituyendo a todos, así que el juego está en pausa. Seguirá cuando alguien vuelva o cuando quien dirige les dé los puestos definitivamente.
event-moved =
    .ruled = La dirección decidió el resultado de esa tablilla, así que ya no se juega.
    .replaced = La dirección le dio tu puesto a otro jugador.
    .closed = La dirección dio por terminado el torneo.
event-card = Hoja de convenciones
    .short = Hoja
    .switches = Cambiar las convenciones
    .help = Los bots de la pareja subastan según esta hoja, y con ella se explican sus voces. Un cambio vale para las tablillas aún sin repartir.
event-will-start = { $name } dará comienzo al torneo.
event-next = Jugar la tablilla { $board }
    .where = Mesa { $table }, en { $seat }, contra { $opponents }.
    .round = Ronda { $number } de { $of }
    .wait = Otra mesa sigue jugando. La tablilla se abrirá sola.
    .done = Ya jugaste todas tus tablillas. Las otras mesas siguen jugando.
    .results = Ver los resultados
event-progress = Resultados anotados: { $done } de { $all }.
event-place = { $table }, { $seat }
    .give = Dar este puesto a
    .bot = Poner un bot
    .keep = Reservar este puesto para alguien
    .pace = Un bot que sustituye a alguien no va más rápido que la mesa más lenta, y así le deja las tablillas siguientes.
    .for-good = Dárselo al bot definitivamente
    .empty = Dejarlo libre
event-score = Resultado
    .final = Resultado final
event-standings = Clasificación
    .final = Clasificación final
    .partial = Con las tablillas que ya jugaste.
    .pair = Pareja
    .points = MP
    .imps = IMP
    .unbalanced = Lo asignado por la dirección no se compensa. IMP netos: equipo A { $first }, equipo B { $second }.
    .victory-points = { $points } PV
event-travellers = Tablilla por tablilla
    .played = jugada en { $played } de { $tables } mesas
    .alone = Aún no la ha jugado ninguna otra mesa.
    .hidden = Se abre cuando la hayas jugado
    .playing = Sin terminar
    .not-played = No se jugó
    .ruled = Decisión de la dirección
    .awarded = Asignado { $ns }% / { $ew }%
    .watch = Mirar
event-ruling = Cambiar el resultado
    .correct = Corregirlo
    .award = Asignar un porcentaje
    .withdraw = Volver al resultado jugado
    .at-pairs = Con 60%, la pareja recibe su porcentaje en las demás tablillas si es mayor; con 40%, si es menor.
    .at-teams = Para cada equipo, 60% son +3 IMP; 50%, 0; y 40%, −3.
    .ends-play = Esta mesa no ha terminado la tablilla. Al guardar, se da por terminada.
event-close = Terminar ya el torneo
    .ask = Las tablillas sin jugar no contarán, y todos los que tengan el enlace las verán. No se puede deshacer.
    .yes = Terminarlo
listing-event-gathering = Sin empezar
listing-event-playing = En juego
listing-event-over = Terminado

## Files

downloads = Descargar
    .record = Registro
    .results = Resultados (CSV)
    .ranking = Clasificación (CSV)
    .analyse = Analizar
event-csv-pairs = Tablilla, Mesa, Pareja N/S, N/S, Pareja E/O, E/O, Contrato, Declarante, Bazas, Puntos N/S, MP N/S, MP E/O, % N/S, % E/O
event-csv-teams = Tablilla, Mesa, Pareja N/S, N/S, Pareja E/O, E/O, Contrato, Declarante, Bazas, Puntos N/S, IMP N/S, IMP E/O
event-csv-ranking = Línea, Puesto, Pareja, Nombres, Tablillas, MP, %
