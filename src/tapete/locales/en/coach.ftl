## Refusals

error-coach-not-seen = The coach works from match.seen_by(seat), not from a { $kind }.
error-nothing-to-decide = That seat has no move to make now.
error-unknown-language = There is no language “{ $name }”. The nearest is “{ $nearest }” (languages: { $valid }).

## What the coach says when it has no reason drawn from the position

coach-seat = Player { $seat }
coach-simulations = No simple rule settles this one, but the simulations prefer this move.
coach-usual = This is what a sound regular would do here.
coach-close = Your move was about as good: the difference is too small to be sure of, or to matter.
coach-unvalued = The coach cannot put a value on this move.

## Kinds of mistake

habit-judgement = Close decisions
    .advice = No simple rule covers these. Before you play, think through how the next trick or two may go.
