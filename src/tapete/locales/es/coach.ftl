## Refusals

error-coach-not-seen = Los consejos parten de match.seen_by(seat), no de un { $kind }.
error-no-coach = No hay consejos ni repasos para el juego { $game }.
error-nothing-to-decide = Ese asiento no tiene ninguna jugada que hacer ahora.
error-unknown-language = No existe el idioma «{ $name }». El más parecido es «{ $nearest }» (idiomas: { $valid }).

## What the coach says when it has no reason drawn from the position

coach-seat = Jugador { $seat }
coach-simulations = Aquí no hay una regla sencilla, pero las simulaciones prefieren esta jugada.
coach-among-best = Ninguna regla sencilla lo decide, y en las simulaciones ninguna otra jugada sale claramente mejor.
coach-usual = Es lo que haría aquí alguien con experiencia.
coach-close = Tu jugada era casi igual de buena: la diferencia es demasiado pequeña o dudosa para contarla.
coach-unvalued = Esta jugada no se puede valorar.
coach-level = Aquí apenas se aprecia diferencia entre tus jugadas.
coach-forced = Es la única jugada que permiten las reglas.
coach-ready = Apréndete las dos cartas de abajo antes de seguir: solo las verás una vez.
coach-no-claim = No es tu turno. No hace falta reclamar: siempre puedes jugar las cartas hasta el final.
coach-accept = No se ve forma de hacer más bazas de las que te deja la reclamación.
coach-reject = Por lo que puedes ver, la reclamación no es segura: recházala y sigue jugando.
coach-exception = Esta es una excepción a la regla habitual.

## Why not another move

coach-same = Da igual: sirve cualquiera de las dos.
coach-as-good = Es más o menos igual de buena: las simulaciones apenas distinguen una de otra.
coach-nearly = Hay poca diferencia.
coach-worse = No hay una regla sencilla para este caso, pero esa jugada sale peor en las simulaciones.

## How often a thing happens in the simulations

times-never = nunca
times-0 = casi nunca
times-1 = 1 de cada 10 veces
times-2 = 2 de cada 10 veces
times-3 = 3 de cada 10 veces
times-4 = 4 de cada 10 veces
times-5 = 5 de cada 10 veces
times-6 = 6 de cada 10 veces
times-7 = 7 de cada 10 veces
times-8 = 8 de cada 10 veces
times-9 = 9 de cada 10 veces
times-10 = casi siempre
times-always = siempre
