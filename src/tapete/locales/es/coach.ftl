## Refusals

error-coach-not-seen = Los consejos parten de match.seen_by(seat), no de un { $kind }.
error-nothing-to-decide = Ese asiento no tiene ninguna jugada que hacer ahora.
error-unknown-language = No existe el idioma «{ $name }». El más parecido es «{ $nearest }» (idiomas: { $valid }).

## What the coach says when it has no reason drawn from the position

coach-seat = Jugador { $seat }
coach-simulations = Aquí no hay una regla sencilla, pero las simulaciones prefieren esta jugada.
coach-usual = Es lo que haría aquí alguien con experiencia.
coach-close = Tu jugada era casi igual de buena: la diferencia es demasiado pequeña o dudosa para contarla.
coach-unvalued = Esta jugada no se puede valorar.

## Kinds of mistake

habit-judgement = Decisiones difíciles
    .advice = No hay regla sencilla para ellas. Antes de jugar, piensa qué puede pasar en una o dos jugadas más.
