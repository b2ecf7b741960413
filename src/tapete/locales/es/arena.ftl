## La arena.

error-not-above-zero = { $flag } necesita un número mayor que 0, no { $value }.
error-worker-lost = El proceso que jugaba la ronda { $deal } terminó de forma inesperada.
arena-kept = Se detuvo tras { $played } de { $deals } rondas. Para seguir, repite el comando con --results { $path }

error-engine-needs-command = Escribe el comando del motor después de cmd:, como en "cmd:python engine.py".
error-engine-cannot-start = El motor «{ $command }» no puede arrancar: { $cause }. Escribe el comando tal como lo ejecutarías aquí, como en "cmd:python engine.py".
error-engine-needs-prefix = «{ $name }» no es un nivel. Para que juegue un programa, escribe cmd: y su comando, como en "cmd:python engine.py".
error-engine-failed = El motor { $side } falló en la ronda { $deal }, en el asiento { $seat }. { $cause }
engine-output = Última salida: «{ $text }».
engine-errors = Salida de errores: «{ $text }».
error-engine-question-kept = { $cause } La última pregunta que recibió está en { $path }
engine-unasked = Escribió una línea que nadie pidió. Todo lo que no sea una jugada va a la salida de errores.
engine-silent = No respondió en { $seconds } s. Debe terminar cada respuesta con un salto de línea y vaciar el búfer; --move-time fija el límite.
engine-ended = Terminó con el código { $status }.
engine-must-move = No quiso jugar cuando debía hacerlo.
engine-nonsense = Su respuesta no se entiende. { $cause } Debe escribir una de las jugadas de «legal» tal cual, y todo lo demás en la salida de errores.
engine-not-asked = Su jugada no vale aquí: no está en «legal».
engine-illegal = Su jugada no vale. { $cause }

error-not-results = { $path } no es un archivo de resultados de la arena en UTF-8. Se dejó como estaba.
error-newer-results = { $path } es de un Tapete más nuevo. Actualiza Tapete para abrirlo.
error-other-contest = { $path } es de otro enfrentamiento: su { $name } es { $was }, no { $now }. Repite sus ajustes o elige otro archivo.
error-damaged-results = { $path } está dañado en la línea { $line }. Borra esa línea y su ronda se jugará de nuevo.
error-unusable-results = No se puede usar el archivo de resultados { $path }: { $cause }.

error-bidding-only-is-bridge = --bidding-only es para el bridge, no para { $game }.
error-bidding-only-needs-solver = --bidding-only necesita el analizador DDS, que falta o no se puede cargar. Viene con Python 3.11 a 3.13, salvo en Windows para ARM y en sistemas de 32 bits.
error-worst-needs-bidding-only = --worst y --cause van con --bidding-only.
error-unknown-cause = No existe la causa «{ $name }». La más parecida es «{ $nearest }» (causas: { $valid }).
arena-no-cache = Las manos resueltas no se guardarán, porque no se puede usar { $path }: { $cause }. Se puede borrar sin riesgo.
