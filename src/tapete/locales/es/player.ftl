## The player

unnamed = Sin nombre
playing-as = Estás jugando como { $name }.
    .new = Estás jugando como alguien nuevo.
play-as = Jugar como { $name }
    .unnamed = Jugar como «{ $name }» (partidas: { $games })
switch-player = Cambiar de jugador
you-page = Quién más juega aquí
    .renamed = Guardado. Las mesas nuevas usarán este nombre.
add-player = Añadir un jugador
    .how = Para otra persona que juegue en este dispositivo. Cada cual tiene sus partidas, y se cambia de jugador con un toque.
    .name = Su nombre
    .yes = Añadir
devices = Tus dispositivos
    .this = Este dispositivo
    .seen = Último uso: { $date }
    .unknown = Navegador desconocido
sign-out = ¿Cerrar esa sesión?
    .ask = «{ $device }» ya no podrá ver tus cartas ni jugar en tu lugar. Tus partidas se conservan.
    .yes = Cerrar sesión
sign-out-here = ¿Cerrar la sesión aquí?
    .ask = Tus partidas siguen en tus otros dispositivos. Para volver, crea un enlace privado en uno de ellos.
    .yes = Cerrar sesión
sign-out-last = ¿Cerrar tu única sesión?
    .ask = No podrás recuperar tus partidas, reglas, lecciones ni anotadores. Para conservarlos, elige antes «Jugar en otro dispositivo».
    .yes = Cerrar sesión
signed-out = Se cerró la sesión en este dispositivo
    .why = Para recuperar tus partidas, crea un enlace privado en otro de tus dispositivos y ábrelo aquí. O sigue, y luego elige «Traer mis partidas». Un jugador borrado no se puede recuperar.
    .go-on = Seguir sin ellas
delete-me = Borrar mi jugador
    .ask = Se borra a «{ $name }» de todos los dispositivos: el nombre, la lista de partidas, el progreso, las reglas guardadas, las lecciones y la lista de anotadores. Tus asientos pasan a bots, y en los resultados de los demás aparecerá un exjugador. No se puede deshacer.
    .yes = Borrar para siempre
    .done = Se borró el jugador.

## Private links

private-link = Jugar en otro dispositivo
    .how = Escanea esto o abre allí el enlace. Te llevas tus partidas, reglas, lecciones y anotadores.
    .app = En la app de la pantalla de inicio de un iPhone, toca «Traer mis partidas» y pega el enlace o escribe este código:
    .once = Sirve una sola vez y vence en { $minutes ->
            [one] 1 minuto
           *[other] { $minutes } minutos
        }. Para crear otro, vuelve a abrir esto.
    .warning = El enlace y su código son solo para ti: quien los tenga puede ver tus cartas y jugar en tu lugar.
take-link = Traer mis partidas
    .how = En el navegador o el dispositivo donde ya juegas, toca tu nombre y luego «Jugar en otro dispositivo».
    .field = El código o el enlace que aparece allí
    .yes = Continuar
new-app = ¿Ya jugabas aquí desde un navegador?
carry = ¿Traer aquí tus partidas?
    .whose = Este enlace es de «{ $name }», que { $games ->
            [0] aún no tiene partidas
            [one] tiene 1 partida
           *[other] tiene { $games } partidas
        }.
    .ask = Sigue solo si el enlace lo creaste tú.
    .yes = Traerlas
    .done = Ya tienes aquí tus partidas.
    .give-up = Entendido
carry-switch = ¿Cambiar de jugador?
    .both = Aquí ya juega «{ $here }». Se conservan los dos, cada cual con sus partidas, y puedes volver a cambiar cuando quieras.
    .yes = Cambiar
