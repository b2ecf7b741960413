## Refusals

error-coach-not-seen = The coach works from match.seen_by(seat), not from a { $kind }.
error-no-coach = The coach does not know { $game }, so that game has no hints or reviews.
error-nothing-to-decide = That seat has no move to make now.
error-unknown-language = There is no language “{ $name }”. The nearest is “{ $nearest }” (languages: { $valid }).

## What the coach says when it has no reason drawn from the position

coach-seat = Player { $seat }
coach-simulations = No simple rule settles this one, but the simulations prefer this move.
coach-among-best = No simple rule settles this one, and no other move does clearly better in the simulations.
coach-usual = This is what a sound regular would do here.
coach-close = Your move was about as good: the difference is too small to be sure of, or to matter.
coach-unvalued = The coach cannot put a value on this move.
coach-level = The coach finds little or nothing to choose between your moves here.
coach-forced = This is the only move that the rules allow.
coach-ready = Learn your two bottom cards by heart before you go on: you see them only once.
coach-no-claim = It is not your turn. You need not claim: playing the cards out is always safe.
coach-accept = The coach finds no way to take more tricks than the claim leaves you.
coach-reject = The claim is not certain from what you can see: reject it, and play on.
coach-exception = This is an exception to the usual rule.

## Why not another move

coach-same = It makes no difference: either will do.
coach-as-good = That is about as good: the simulations find little or nothing between the two.
coach-nearly = It is a close call.
coach-worse = No simple rule settles this one, but that move does worse in the simulations.

## How often a thing happens in the simulations

times-never = never
times-0 = almost never
times-1 = once in 10
times-2 = 2 times in 10
times-3 = 3 times in 10
times-4 = 4 times in 10
times-5 = 5 times in 10
times-6 = 6 times in 10
times-7 = 7 times in 10
times-8 = 8 times in 10
times-9 = 9 times in 10
times-10 = almost always
times-always = every time
