## Exporting and importing

transfer = Exportar o importar
    .new-player = ¿Ya jugabas? Importa tus partidas
transfer-export = Exportar a un archivo
    .what = Un solo archivo guarda tus partidas, progreso, anotadores, reglas y lecciones. Sirve de copia de seguridad, y para llevarlos a otro teléfono, a una sala o a la app.
    .wait = Guardando tus partidas en el archivo…
    .done = Listo. Busca «{ $name }» en tus descargas.
transfer-import = Importar un archivo
    .what = Lo importado se suma a lo que tienes aquí. Hacerlo dos veces no añade nada.
    .checking = Comprobando el archivo…
    .wait = Comprobando cada partida según las reglas, y añadiéndola…
    .progress = { $done } de { $count }
transfer-outcome = Importación terminada.
    .nothing-new = Ya tenías todo lo que hay en este archivo.
    .nothing-added = No se añadió nada.
    .empty = Este archivo no tiene nada que importar.
    .stopped = La importación se detuvo antes de terminar. Lo añadido se conserva, y al reintentar llega el resto.
    .later = La importación terminó. Para ver el resultado, toca tu nombre y luego «Exportar o importar».
    .matches = Partidas: { $counts }
    .pads = Anotadores: { $counts }
    .rules = Reglas guardadas: { $counts }
    .lessons = Lecciones: { $counts }
    .puzzles = Problemas: { $counts }
    .both = Donde el archivo difiere de lo que tenías aquí, ahora tienes las dos versiones.
    .left-out = { $count ->
            [one] No se importó 1 elemento.
           *[other] No se importaron { $count } elementos.
        }
transfer-count =
    .added = { $count ->
            [one] se añadió { $count }
           *[other] se añadieron { $count }
        }
    .updated = { $count ->
            [one] se actualizó { $count }
           *[other] se actualizaron { $count }
        }
    .unchanged = { $count ->
            [one] ya estaba { $count }
           *[other] ya estaban { $count }
        }
    .kept_both = { $count ->
            [one] se añadió { $count } como segunda copia
           *[other] se añadieron { $count } como segundas copias
        }

error-not-an-export = Esto no es una exportación de Tapete. Elige el archivo cuyo nombre termina en .tapete. No se cambió nada.
error-export-is-record = Esto es el registro de una sola partida, no una exportación. Para revisarla, ábrelo en Herramientas.
error-export-is-bridge-file = Esto es un archivo de bridge, no una exportación. Ábrelo en el análisis de bridge, en Herramientas.
error-export-cut-short = Este archivo está incompleto: la descarga o la copia se interrumpió. Vuelve a exportarlo. No se cambió nada.
error-export-damaged = Este archivo está dañado. Vuelve a exportarlo. No se cambió nada.
error-export-newer = Este archivo viene de un Tapete más nuevo que este. Actualiza este y vuelve a importarlo. No se cambió nada.
error-export-too-large = Al descomprimirse, este archivo supera el límite de { $megabytes } MB. No se cambió nada.
error-export-too-many = Este archivo tiene más de { $most } partidas, anotadores y otros elementos, que es el límite. No se cambió nada.
error-import-under-way = Todavía se está importando otro archivo tuyo. Vuelve a intentarlo cuando termine.
error-no-import = La importación se interrumpió. Lo añadido se conserva, y al reintentar llega el resto.
error-import-damaged = { $kind ->
        [match] Una partida
        [pad] Un anotador
       *[other] Un elemento
    } tiene datos dañados o no cumple las reglas de su juego (línea { $line } del archivo).
error-import-newer = { $kind ->
        [match] Una partida
        [pad] Un anotador
       *[other] Un elemento
    } necesita un Tapete más nuevo que este (línea { $line } del archivo).
error-import-too-long = Una partida supera el límite de unas 500 manos (línea { $line } del archivo).
error-import-too-many-copies = Ya tienes { $most } copias distintas de la partida o del anotador de la línea { $line }, que es el límite.
