## The convention card that a player reads. Its calls are worded in calls.ftl.

written-card =
    .answers = Respuestas
    .key = Las voces de los rivales van entre paréntesis. PH son puntos de honor, y los «puntos» suman la longitud o, al apoyar, los palos cortos. Los márgenes son sin vulnerabilidad, y una voz que no figure aquí es natural, salvo que diga otra cosa al tocarla en la mesa.
written-card-system =
    .sayc = El estándar americano: mayores de cinco cartas y el menor más largo.
    .two-over-one = Mayores de cinco cartas. Un palo nuevo a nivel de dos es forcing a manga.
    .five-card-major = El estándar francés, como se juega en los clubes de España y Francia.
written-card-checkback = { $system ->
        [five-card-major] Roudi
       *[other] Nuevo menor forcing
    }
written-card-keycard = Blackwood de cartas clave { $system ->
        [five-card-major] 30-41
       *[other] 1430
    }
written-card-topic =
    .openings = Aperturas
    .minors = Respuestas a 1♣ y 1♦
    .majors = Respuestas a 1♥ y 1♠
    .notrump = Respuestas a sin triunfo
    .twos = Respuestas a dos en palo
    .rebids = Redeclaraciones
    .defence = Si abren los rivales
    .contested = Si intervienen los rivales
    .slams = Slams
    .carding = Salidas y señales
# Each has a heading, and a rule on its second line.
written-card-carding =
    .suit =
        El palo de salida
        El palo largo del compañero. El doblo de una voz artificial pide ese palo, y el de un slam, el del muerto (Lightner).
    .card =
        La carta de salida
        La mayor de una secuencia, de una secuencia interna o de un doubleton. El as con as-rey. La cuarta, y la menor de tres, pero a sin triunfo la mayor de tres pequeñas.
    .attitude =
        Si sale el compañero
        Una carta alta llama.
    .count =
        Si sale el declarante
        La cuenta: alta con un número par.
    .discards =
        Primer descarte de un palo
        Una carta alta indica su as o su rey.
    .others =
        Otras señales
        Ninguna en triunfo, y no hay señal de preferencia.
