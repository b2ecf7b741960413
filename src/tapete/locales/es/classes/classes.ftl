## Refused requests

error-class-over = Esta clase o tarea ya terminó.
error-class-begun = La clase ya empezó, así que solo quien la da puede cambiarte de asiento.
error-class-not-begun = Primero empieza la clase.
error-class-full = Una clase admite { $most } alumnos como máximo.
error-class-tables = Una clase admite de 1 a { $most } mesas.
error-class-table-in-use = La mesa { $table } tiene gente o ya recibió una tablilla, así que se queda.
error-class-no-such-place = La clase no tiene esa mesa o ese asiento.
error-class-no-such-board = La clase no tiene esa tablilla.
error-class-live-only = En una tarea cada alumno juega solo y cuando quiere, así que eso no se puede hacer.
error-class-nothing-to-undo = Esa jugada ya no se puede deshacer. Una tablilla terminada se puede repetir.
error-class-too-many-deals = Una mesa puede recibir { $most } tablillas como máximo. Abre otra clase para seguir.
error-class-boards-changed = Mientras tanto, las tablillas se cambiaron en otra página. Guarda otra vez para sustituirlas por estas.
error-class-no-challenge = Una tablilla de una clase no se puede enviar como reto.
error-too-many-classes = Un grupo puede tener { $most } clases y tareas abiertas. Termina alguna primero.

## A new class

class-kind = ¿Para qué es?
    .live = Clase en directo
    .homework = Tarea
    .live-help = Tus alumnos juegan en tus mesas, con bots en los asientos libres, y tú ves todas las cartas.
    .homework-help = Cada alumno juega las tablillas con bots, cuando quiera, y tú ves cómo le fue.
class-new = Abrir la clase
    .more = Pistas, deshacer, notas y bots
    .no-boards = Primero añade al menos una tablilla.
class-seat = El alumno juega en
class-seat-lesson = El asiento del tema
    .help = El del declarante si el contrato está fijado; si no, la mano de la que trata el tema, o la primera en hablar.
class-seat-leader = La defensa
    .help = Le toca salir, si el contrato está fijado. Si no, juega en el asiento del tema.
class-settings = Ajustes
class-setting-hints = Pistas
    .help = Los alumnos pueden pedir consejo.
class-setting-take_backs = Deshacer jugadas
    .help = Los alumnos pueden deshacer una jugada, si el resto de su mesa acepta.
class-setting-notes_first = Mostrar las notas antes de jugar
    .help = Si no, cada alumno lee tu nota al terminar la tablilla.
class-setting-together = Las mesas me esperan
    .help = Después de cada tablilla, tú repartes la siguiente.

## A pupil

class-welcome = Clase con { $name }
    .homework = Tarea de { $name }
class-sight = { $name } ve las cartas de todos y el chat de cada mesa. Una clase no cuenta en ninguna clasificación.
    .homework = { $name } ve tus cartas, tus resultados y cómo jugaste. La tarea no cuenta en ninguna clasificación.
    .short = { $name } ve tus cartas
    .own = Todos saben que ves todas las cartas
class-enter = Entrar
    .homework = Empezar
    .waiting = Ahora no tienes asiento. { $name } puede darte uno.
    .again = Sentarme, si mi asiento está libre
    .withdraw = Dejar la clase
class-wait = Esperando a que { $name } reparta otra tablilla…
    .start = Esperando a que { $name } empiece la clase…
    .homework = Ya terminaste, y { $name } puede ver tus resultados.
class-done = Hechas: { $done } de { $all }
class-call = Llamar
    .withdraw = Ya no llamo
    .made = Tu mesa llamó a { $name }
    .from = Te llaman: { $tables }
    .answer = Atendida
class-note = Nota de { $name }
class-messages = Mensajes de { $name }
    .read = Entendido

## The teacher

class-invite = Invita a tus alumnos
    .homework = Envía este enlace a tus alumnos
class-start = Empezar la clase
class-pause = Pausar todas
    .end = Reanudar
    .by = { $name } pausó la clase
class-write = Escribir a esta mesa
    .all = Escribir a todos
    .one = Escribir a { $to }
    .sent = Enviado.
class-deal = Siguiente tablilla
    .again = Repetir
    .yes = Repartir la tablilla { $board }
    .interrupts = { $count ->
        [one] Una mesa está a media tablilla, y la dejará sin terminar.
       *[other] { $count } mesas están a media tablilla, y la dejarán sin terminar.
    }
class-undo = Deshacer { $move }
    .claim = Deshacer reclamación
class-own-seat = Ir a mi asiento
class-tables = Mesas
    .all = Todas las mesas
    .none = Aún no hay nadie sentado. Quien abra el enlace tendrá asiento enseguida.
class-table =
    .not-begun = Sin empezar
    .idle = Ahora no juega
    .finished = Terminada
class-places = Toca un asiento para dárselo a un alumno o a un bot, o para sentarte tú.
    .how = Quien se sienta a media tablilla sigue con esas cartas. Si ya tenía asiento, se intercambian.
class-results = Resultados
    .how = Toca un resultado para repasar cómo se jugó.
    .none = Aquí verás los resultados de cada alumno.
    .hinted = Con pistas
    .took-back = Con jugadas deshechas
class-boards = Añadir, editar o imprimir
    .save = Guardar en la clase
    .see = Ver o imprimir
    .dealt = Una tablilla ya repartida se queda en la clase tal como estaba: solo puede cambiar su nota.
class-homework = Poner tarea
    .go = Ir a la tarea
    .results = Resultados de la tarea
class-device = Seguir en otro dispositivo
class-close = Terminar la clase
    .ask = Las tablillas en juego quedan sin terminar. Los resultados se conservan, y aún podrás poner tarea. No se puede deshacer.
    .yes = Terminarla
class-close-homework = Cerrar la tarea
    .ask = Nadie podrá seguir jugándola. Los resultados se conservan. No se puede deshacer.
    .yes = Cerrarla
