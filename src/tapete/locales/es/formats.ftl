## What can be wrong with a bridge file, or with one record of it.

files-problem = { $board ->
        [none] Línea { $line }
       *[other] Tablilla { $board }, línea { $line }
    } ({ $kind ->
        [skipped] se omite
       *[warning] aviso
    }): { $cause }

error-file-without-boards = Aquí no hay ninguna tablilla de bridge. Tapete lee archivos PBN y LIN, y enlaces del handviewer de BBO.
error-file-too-large = El archivo supera el límite de { $megabytes } MB.
error-file-link-without-cards = Este enlace no contiene las cartas, y Tapete no descarga enlaces. Ábrelo en el navegador y exporta la mano como enlace del handviewer o como archivo LIN.
error-file-unreadable = «{ $text }» no es { $kind ->
        [seat] un asiento: N, E, S o W
        [vulnerable] una vulnerabilidad: None, NS, EW o All
        [deal] un reparto de cuatro manos
        [hand] una mano de cuatro palos
        [holding] una lista de cartas: A, K, Q, J, T y del 9 al 2
        [call] una voz, como 1C, 3NT, Pass o X
        [card] una carta, como SA o HT
        [contract] un contrato, como 3NT o 4SX
        [tricks] un número de bazas entre 0 y 13
       *[score] una puntuación ni un porcentaje
    }. En los archivos, las letras van siempre en inglés.
error-file-damaged-tag = La etiqueta { $tag } está incompleta: le faltan unas comillas o un corchete.
error-file-open-comment = Aquí se abre un comentario que nunca se cierra.
error-file-no-deal = Este registro no trae las cartas, así que no aparece en la lista.
error-file-ending = Las manos tienen menos de 13 cartas, así que solo se lee el reparto.
error-file-card-twice = { CARD($card) } aparece dos veces en el reparto.
error-file-hand-size = { TEXT("bridge-seat", $seat) } tiene { $count ->
        [one] una carta
       *[other] { $count } cartas
    } en vez de 13.
error-file-no-dealer = Hay subasta, pero falta el dador.
error-file-other-dealer = Habla primero { TEXT("bridge-seat", $seat) }, pero el dador es { TEXT("bridge-seat", $dealer) }.
error-file-impossible-call = La subasta es imposible: { TEXT("bridge-seat", $seat) } no puede decir { $call } aquí.
error-file-call-after-end = La subasta es imposible: { $call } llega cuando ya ha terminado.
error-file-other-contract = El registro da { $stated } como contrato, pero la subasta termina en { $reached }, que es el que se usa.
error-file-irregular = El registro señala una irregularidad, así que no se lee { $section ->
        [auction] la subasta
       *[play] el carteo
    }.
error-file-play-without-contract = Se juegan cartas, pero no hay contrato.
error-file-other-leader = El carteo empieza por { TEXT("bridge-seat", $seat) }, pero la salida es de { TEXT("bridge-seat", $leader) }.
error-file-gap = Falta una carta en la baza { $trick }, así que el carteo se detiene ahí.
error-file-card-not-held = En la baza { $trick }, { TEXT("bridge-seat", $seat) } juega { CARD($card) } sin tener esa carta.
error-file-played-twice = En la baza { $trick }, { TEXT("bridge-seat", $seat) } juega { CARD($card) }, que ya se había jugado.
error-file-revoke = Hay un renuncio en la baza { $trick }: { TEXT("bridge-seat", $seat) } juega { CARD($card) } teniendo { TEXT("a-card-of", $suit) }.
error-file-other-tricks = El resultado anotado es de { $stated } bazas, y se mantiene, pero en el carteo el declarante hace { $won } y quedan { $left }.
error-file-other-claim = El resultado anotado es de { $stated } bazas, y se mantiene, pero se reclaman { $claimed }.
error-file-other-score = La puntuación anotada es { $stated } para Norte-Sur, y la nuestra es { $ours }.
error-file-table-row = Esta fila tiene { $cells } valores para { $columns } columnas, así que no se lee.

error-file-cannot-open = No se puede abrir { $path }: { $cause }.
error-file-unknown-encoding = No existe la codificación «{ $name }». Prueba con utf-8, cp1250 o cp1251.
error-file-unknown-format = No se deduce el formato de «{ $name }». Termina el nombre en .pbn o .lin, o indica --to.
error-file-no-such-board = El archivo no tiene la tablilla { $number }.
error-file-no-results = El archivo no tiene resultados con sus parejas: ni ScoreTable ni tablillas jugadas con sus jugadores.
error-file-is-the-input = «{ $name }» es el archivo que se está leyendo. Elige otro nombre para no sobrescribirlo.
error-no-analysis = El analizador DDS falta o no se puede cargar, así que las tablillas se muestran sin análisis. Viene con Python 3.11 a 3.13, salvo en Windows para ARM y en sistemas de 32 bits.
error-file-too-many-boards = El archivo tiene más de { $most } registros. Divídelo o usa el comando tapete bridge.
error-file-too-many-empty = El archivo tiene más de { $most } registros sin ninguna tablilla. Puede que esté dañado o que no sea de bridge.
error-file-record-too-long = El registro que empieza en la línea { $line } supera el límite de { $most } caracteres. Puede que el archivo esté dañado ahí.
error-file-too-dense = El archivo tiene demasiados resultados, comentarios o errores para abrirlo de una vez. Divídelo.
