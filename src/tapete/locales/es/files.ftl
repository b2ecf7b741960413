## The page that opens and analyses bridge files

files = Análisis de bridge
    .line = Repasa las manos del club o de BBO, carta a carta.
    .open = Abrir archivo
    .drop = Un archivo PBN o LIN, de tu club o de BBO. Elígelo o suéltalo aquí.
    .pick = Elegir un archivo
    .link = O pega un enlace de BBO
    .go = Abrir
    .reading = Leyendo las tablillas…
    .recent = Archivos recientes
    .kept = Solo se guardan en este navegador.
    .forget = Olvidar { $name }
    .unnamed = Tablillas
    .another = Otro archivo
    .count = { $count ->
        [one] Una tablilla
       *[other] { $count } tablillas
    }
    .left-out = { $count ->
        [one] Se omite un registro con errores
       *[other] Se omiten { $count } registros con errores
    }
    .warnings = { $count ->
        [one] Un aviso
       *[other] { $count } avisos
    }
    .unlisted = Y { $count } más.
    .save = Descargar como { $format }
    .host = Usar en un torneo
    .analyse = Analizar todas las tablillas
    .analysing = Analizando { $done } de { $count }…
    .analysed = El análisis está completo.
    .stop = Detener
    .retry = Reintentar
    .find = Buscar tablilla o jugador
    .none-found = Ninguna tablilla coincide.
    .page = Página { $page } de { $pages }
    .page-before = Página anterior
    .page-after = Página siguiente
    .board-before = Tablilla anterior
    .board-after = Tablilla siguiente
    .list = Todas las tablillas
    .dealer = Dador { TEXT("bridge-seat", $seat) }
    .par = Par: N/S { $score }
    .slips = { $count ->
        [0] ninguna carta cuesta bazas
        [one] una carta cuesta bazas
       *[other] { $count } cartas cuestan bazas
    }
    .tricks = Bazas
    .alerted = Voz alertada
    .thinking = Analizando…
    .to-play = Juega { TEXT("bridge-seat", $seat) }. Bajo cada carta, las bazas que puede hacer { TEXT("bridge-side", $side) } en total.
    .value = { $card }: { $tricks ->
        [one] una baza
       *[other] { $tricks } bazas
    }{ $best ->
        [yes] , el máximo
       *[no] {""}
    }
    .stops = Aquí termina el carteo anotado.
    .ended = { TEXT("bridge-seat", $seat) } hace { $tricks ->
        [one] una baza
       *[other] { $tricks } bazas
    }.
    .pick-contract = Elige una cifra de la tabla para cartear la mano.
    .own-line = Tu línea de juego
    .to-record = Volver
    .not-whole = Para analizar hacen falta las cuatro manos, con 13 cartas cada una.
    .play = Jugarla contra bots
    .seat = Tu asiento
files-code-page = ¿Se leen mal los nombres? Elige su alfabeto.
    .cp1252 = Occidental
    .cp1250 = Centroeuropeo
    .cp1257 = Báltico
    .cp1254 = Turco
    .cp1251 = Cirílico
    .cp1253 = Griego
    .cp1255 = Hebreo
    .cp1256 = Árabe
    .cp1258 = Vietnamita
files-room =
    .Open = Sala abierta
    .Closed = Sala cerrada
files-step = Momento de la mano
    .back = Atrás (←)
    .next = Adelante (→)
    .back-trick = Baza anterior (Mayús ←)
    .next-trick = Baza siguiente (Mayús →)
files-slip = { TEXT("bridge-seat", $seat) } juega { CARD($card) } y pierde { $cost ->
        [one] una baza
       *[other] { $cost } bazas
    }.
files-slips = Cartas que cuestan bazas
    .better = Baza { $trick }. Mejor: { $cards }
    .none = Ninguna: nadie tenía una carta mejor.
files-table = Bazas a cartas vistas
    .help = Las que hace cada declarante si todos ven todas las cartas. Elige una cifra para probar.
    .no-par = No hay par, porque el archivo no indica la vulnerabilidad.
files-commentary = Comentarios
    .after = Después de { $move }
files-traveller = Otros resultados
    .pairs = Parejas

error-file-empty = Ese archivo está vacío. Vuelve a descargarlo o a exportarlo.
error-file-unknown-code-page = «{ $name }» no es una página de códigos de Windows entre 1250 y 1258.
error-files-busy = La sala está ocupada con otros archivos. Vuelve a intentarlo en un momento.
error-files-failed = La sala no pudo terminar con este archivo. Vuelve a intentarlo.
error-file-not-kept = Ese archivo no está en este navegador. Vuelve a elegirlo.
error-proxy-limit = El servidor que está delante de la sala no admite un archivo tan grande. Pide a quien la administra que suba el límite.
