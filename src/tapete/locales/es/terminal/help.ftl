## --help: a message for each command, and an attribute for each of its parameters.

cli-help-tapete = Una sala de cartas en el navegador. Sin orden, ejecuta `serve`.
    .version = Muestra la versión y termina.

cli-help-serve = Abre la sala.
    .port = Por omisión, 8642 o el siguiente libre.
    .host = La dirección en la que escucha.
    .lan = Escucha también en la red de casa.
    .lan_address = La de la red de casa, para el código QR.
    .share = Abre a internet, con Tailscale o cloudflared.
    .data = Dónde se guardan las partidas.
    .database = En lugar de --data.
    .root_path = La ruta en la que la sirve un proxy.
    .public_url = La dirección que llevan las invitaciones.
    .no_browser = No abre el navegador.
    .password = Se le pide una vez a cada visitante.
    .keep_days = Borra las partidas que lleven tantos días sin usarse.
    .review_backlog = Cuántas de las últimas rondas se repasan en los ratos libres. Con 0, ninguna.
    .trusted_proxies = De quién se aceptan las cabeceras X-Forwarded.
    .app = La app sin conexión ya compilada, para ofrecerla en /app/.
    .push_stand_in = Para pruebas: envía los avisos solo a este puerto de 127.0.0.1.
    .bot = Ofrece tu propio jugador para cualquier asiento, como en As=py:mine:make o "As=cmd:python engine.py". Se puede repetir.
    .metrics = Sirve /metrics.
    .log_json = Escribe el registro como objetos JSON.

cli-help-arena = Compara dos bots en las mismas manos, intercambiando los asientos.
    .game = { $games }.
    .a = beginner, club, expert o tu propio jugador: py:MÓDULO:NOMBRE o "cmd:python engine.py".
    .b = beginner, club, expert o tu propio jugador: py:MÓDULO:NOMBRE o "cmd:python engine.py".
    .preset = Una variante del juego, como omnibus.
    .option = Una regla. Se puede repetir.
    .deals = Cada mano se juega desde todos los lados. Por omisión, 200.
    .matches = Juega tantas partidas enteras, cada una desde todos los lados.
    .seed = La misma semilla da el mismo resultado.
    .jobs = Por omisión, uno por núcleo.
    .alone = Un solo A, por turno en cada asiento, en una mesa de B.
    .work = Multiplica lo que busca cada nivel. Con 0 no busca.
    .move_time = El límite por jugada de un jugador externo.
    .results = Guarda aquí cada mano, y continúa desde ahí.
    .records = Guarda cada juego en esta carpeta, para tapete review.
    .bidding_only = Puntúa los contratos de bridge a cartas vistas.
    .worst = Con --bidding-only, muestra las peores tablillas de A.
    .cause = Con --bidding-only, muestra las tablillas perdidas por esta causa.
    .as_json = Da el resultado en JSON.

cli-help-review = Repasa un registro. Muestra las decisiones más caras de cada asiento en cada mano terminada.
    .file = Un registro, o - para la entrada estándar.
    .deal = Solo esta mano, contando desde 1.
    .seat = Solo este asiento, contando desde 0.
    .lang = El idioma del repaso: en o es. Por omisión, el de la terminal.
    .as_json = Da el resultado en JSON.

cli-help-backup = Copia la base de datos SQLite de la sala, aunque esté abierta.
    .file = No debe existir todavía.
    .data = Dónde se guardan las partidas.
    .database = Una URL de SQLite, en lugar de --data.

cli-help-repair = Reconstruye una base de datos SQLite dañada con lo que se pueda leer.
    .data = Dónde se guardan las partidas.
    .database = Una URL de SQLite, en lugar de --data.

cli-help-bridge = Lee, convierte, analiza y reparte tablillas, en PBN y LIN.

cli-help-read = Muestra las tablillas de un archivo, con su puntuación.
    .file = Un archivo PBN o LIN, - para la entrada estándar, o un enlace de BBO.
    .as_json = Da el resultado en JSON.
    .encoding = La codificación del archivo. Por omisión, se detecta.

cli-help-convert = Escribe las tablillas de un archivo en PBN o LIN.
    .file = Un archivo PBN o LIN, - para la entrada estándar, o un enlace de BBO.
    .out = Termina en .pbn o .lin; - para la salida estándar.
    .to = El formato, si OUT no lo indica.
    .encoding = La codificación del archivo. Por omisión, se detecta.

cli-help-analyse = Las bazas a cartas vistas y el par de cada tablilla, y las cartas que costaron una baza.
    .file = Un archivo PBN o LIN, - para la entrada estándar, o un enlace de BBO.
    .board = Solo la tablilla con este número.
    .as_json = Da el resultado en JSON.
    .encoding = La codificación del archivo. Por omisión, se detecta.

cli-help-results = Clasifica a las parejas de un torneo por puntos de match.
    .file = Un archivo PBN o LIN, - para la entrada estándar, o un enlace de BBO.
    .as_json = Da el resultado en JSON.
    .encoding = La codificación del archivo. Por omisión, se detecta.

cli-help-deal = Escribe tablillas en PBN: al azar, por puntos y distribución, o sobre un tema.
    .count = Cuántas.
    .seed = Repite los repartos. Por omisión, el azar del sistema.
    .first = El número de la primera tablilla.
    .theme = Lo que subastarían los bots, empezando por el dador: { $themes }.
    .north = Puntos y distribución, como "15-17 equilibrada" u "8+ puntos, 5+ corazones, 0-3 picas".
    .east = Como en --north.
    .south = Como en --north.
    .west = Como en --north.
    .dealer = El dador; W es Oeste. Por omisión, según el número de la tablilla.
    .vulnerable = Por omisión, según el número de la tablilla.
    .system = Para las dos parejas: sayc, two-over-one o five-card-major. Por omisión, sayc.
    .option = Una opción de la hoja de convenciones, como ns_notrump=12-14. Se puede repetir.
    .auction = Añade la subasta, como la harían los bots de nivel club.
