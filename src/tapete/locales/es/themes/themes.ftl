## Los temas

theme-notrump = Apertura de 1ST
    .line = Una mano equilibrada con los puntos de tu hoja.
theme-stayman = Stayman
    .line = Sobre 1ST, 2♣ pregunta por un mayor cuarto.
theme-transfer = Transfers
    .line = Sobre 1ST, cómo mostrar un mayor de cinco cartas o más.
theme-major-raise = Apoyo a un mayor
    .line = El compañero abre de 1♥ o 1♠ y hay fit: ¿hasta dónde?
theme-weak-two = Dos débil
    .line = Abrir con seis cartas y pocos puntos.
theme-preempt = Barrages
    .line = Abrir a nivel de tres con un palo largo.
theme-strong-two = 2♣ fuerte
    .line = Abrir con una mano demasiado buena para uno a palo.
theme-overcall = Intervenciones
    .line = Nombrar un buen palo cuando abren los rivales.
theme-takeout-double = Doblo informativo
    .line = Abren los rivales, y el doblo pide al compañero su mejor palo.
theme-negative-double = Doblo negativo
    .line = El compañero abre, intervienen, y el doblo muestra los otros palos.
theme-slam = Slams
    .line = El compañero abre, y las dos manos valen doce bazas o más.

practice = Elige un tema. Juegas en Sur, con una mano para practicarlo, y la bombilla te da una pista cuando quieras.
    .own = Preparar tus propias tablillas
system-choice = Sistema:
    .change = Cambiar
    .help = Las dos parejas juegan esta hoja. Los temas son lo que los bots subastarían con ella.

## El reparto

dealing =
    .theme = Tema
    .no-theme = Ninguno
    .starts = Abre el dador.
    .dealer = Dador
    .vulnerable = Vulnerable
    .in-turn = Por turno
    .hands = Puntos y distribución
    .ranges = Escribe 5, 4-6, 5+ o 3- (tres o menos). Una casilla vacía lo admite todo.
    .hcp = PH
    .shape = Distribución
    .any-shape = Cualquiera
    .balanced = Equilibrada
    .unbalanced = Desequilibrada
    .forget = Vaciar estas casillas
    .bid = Fijar la subasta de los bots
    .bid-help = Para una clase de carteo: la mesa empieza en la salida inicial.
    .go = Repartir
    .busy = Repartiendo…

## El editor

editor =
    .title = Título (opcional)
    .deal = Repartir tablillas
    .type = Escribir una
    .empty = Todavía no hay tablillas. Este navegador guarda lo que prepares.
    .faulty = Antes hay que corregir la tablilla { $number }.
    .not-kept = Este navegador no está guardando tus tablillas. Descarga el PBN antes de salir.
    .read = Tablillas añadidas: { $count }.
    .partly-read = Tablillas añadidas: { $count }. Descartadas por sus errores: { $left_out }. El análisis de bridge, en Herramientas, indica cada error.
    .a-board = una tablilla
    .earlier = Subir la tablilla { $number }
    .later = Bajar la tablilla { $number }
    .remove = Quitar la tablilla { $number }
    .contract = Contrato fijado: { $contract } por { TEXT("bridge-seat", $seat) }
    .calls = Voces fijadas: { $calls }
    .note = Tu nota
    .note-of = Nota de la tablilla { $number }
    .edit = Editar
    .redeal = Otras cartas
    .old-cards = Recuperar las cartas anteriores
    .typing = Escribe las cartas como A K Q J 10 9… Si dejas una mano vacía, recibe el resto.
    .tally = { $count }/13 · { $points } PH
    .rest = Darle el resto
    .done = Listo
editor-clear = Empezar de nuevo
    .ask = Se quitarán todas estas tablillas y sus notas. Para conservarlas, descarga antes el PBN.
    .yes = Quitarlas
prepared-fault =
    .twice = { CARD($card) } aparece dos veces: en { TEXT("bridge-seat", $seat) } y en { TEXT("bridge-seat", $other) }.
    .repeated = { TEXT("bridge-seat", $seat) } tiene { CARD($card) } dos veces.
    .size = { TEXT("bridge-seat", $seat) } tiene { $count } de 13 cartas.
    .missing = Nadie tiene { $cards }.
    .undealt = Quedan { $count } cartas por dar.
    .stray = «{ $text }» no es una carta.
    .passed-out = Con cuatro pasos no hay nada que jugar.
    .note = Una nota puede tener { $most } caracteres como máximo.
fixed-bidding = Qué queda fijado
    .open = Nada
    .auction = Voces
    .contract = Contrato
    .open-help = Los jugadores hacen toda la subasta.
    .auction-help = La mesa empieza tras estas voces. Si la subasta no ha terminado, la siguen los jugadores.
    .contract-help = La mesa empieza en la salida inicial.
    .back = Quitar la última
    .bots = Que la terminen los bots

## Los apuntes

handout = Apuntes
    .back = Volver a las tablillas
    .notes = Notas
    .auction-help = Tus voces fijadas, y el resto como lo subastarían los bots.
    .print = Imprimir
    .empty = Todavía no hay nada que imprimir. Prepara antes unas tablillas.
