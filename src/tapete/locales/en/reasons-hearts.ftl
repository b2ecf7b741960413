## The pass

why-hearts-pass-queen = Pass the queen of spades: with { $guards ->
        [0] no lower spade
        [1] only one lower spade
       *[other] only { $guards } lower spades
    } to guard her, spade leads would soon force you to play her.
why-hearts-pass-catcher = Pass { CARD($card) }: it can catch the queen of spades, and you have { $guards ->
        [0] no lower spade
        [1] only one spade below her
       *[other] only { $guards } spades below her
    } to play instead.
why-hearts-pass-guarded = Pass { CARD($card) }: { $guards } lower spades guard it, but it could still cost you the queen’s points.
why-hearts-pass-keep-queen = Keep the queen of spades: { $guards } lower spades guard her, so you can choose when she falls.
why-hearts-pass-keep-catcher = { CARD($other) } can stay: you have { $guards } spades below the queen to play first.
why-hearts-pass-keep-bonus = Keep { CARD($bonus) }: it takes 10 points off whoever wins it, and the player who holds it has the best chance.
why-hearts-pass-void = Pass all your { TEXT("suit", $suit) }. Unless you are given more, you can throw { $queen ->
        [kept] the queen of spades
       *[no] a dangerous card
    } when that suit is led.
why-hearts-pass-keep-spades = Keep your spades below the queen: they are your guard against her, and against any high spade that you are passed.
why-hearts-pass-deuce = Pass { CARD($card) }: you will not have to lead it, so you can get rid of { CARD($other) } on the first trick, where points are barred.
why-hearts-pass-heart = Pass { CARD($card) }: a high heart tends to win a trick that is full of points.
why-hearts-pass-high = Pass { CARD($card) }: you have { $small ->
        [0] no low card
       *[other] only one low card
    } in { TEXT("suit", $suit) } to duck with, so it would probably win a trick.
why-hearts-pass-keep-low = Pass { CARD($card) } and keep { CARD($other) }: low cards are the ones that you duck with.
why-hearts-pass-short = This leaves you { $left ->
        [1] one card
       *[other] { $left } cards
    } in { TEXT("suit", $suit) }: once that suit is gone, you can discard on it.

## The moon

why-hearts-moon-pass = This hand can try for the moon. Keep the strong cards, and pass those that help least.
why-hearts-moon-take = Nobody else has won a trick with points, and the moon is worth a try: play { CARD($card) } to win this one.
why-hearts-moon-try = Nobody else has won a trick with points, and the moon is worth a try. Go for this trick with { CARD($card) }, though it may be beaten.
why-hearts-moon-keep = The moon is worth a try, so keep { CARD($other) }: a point on someone else's trick would end the try.
why-hearts-moon-run = The moon is worth a try, and nobody can beat { CARD($card) }: keep the lead.
why-hearts-moon-drive = The moon is worth a try. Lead { CARD($card) }: { $higher ->
        [1] only one card still out can beat it
       *[other] only { $higher } cards still out can beat it
    }, and the others may prefer to duck.
why-hearts-moon-hearts-last = The moon is worth a try. Win with { CARD($card) } first and leave the hearts for later, so that the others see it coming too late.
why-hearts-moon-loser = The moon is worth a try. Get rid of { CARD($card) } while the trick has no points, and keep { CARD($other) } for when it has.
why-hearts-moon-long = The moon is worth a try: you have { $held } { TEXT("suit", $suit) } and the others have { $out } between them, so yours may win the last tricks. First get rid of { CARD($card) }, while the trick has no points.
why-hearts-stop-take = Only { $name } has won tricks with points, and may shoot the moon. Go for these points with { CARD($card) }: that is cheaper than a moon.
why-hearts-stop-give = Only { $name } has won tricks with points, and cannot win this trick: put { CARD($card) } on it to stop the moon.
why-hearts-stop-keep = Only { $name } has won tricks with points, and may shoot the moon. Play { CARD($card) }, and keep { CARD($other) }, which may win a trick and stop it.
why-hearts-stop-hold = Only { $name } has won tricks with points, and may shoot the moon. Throw { CARD($card) } and hold on to your hearts: one of them may yet stop it.

## The match and the bonus card

why-hearts-play-on = Keep { CARD($other) } for now: it could take { $name } to { $target } and end the match while you are behind.
why-hearts-bonus-cash = Nobody can beat { CARD($bonus) } now: take your 10 points off.
why-hearts-bonus-take = { CARD($bonus) } is in this trick, and takes 10 points off its winner: go for it with { CARD($card) }.
why-hearts-bonus-keep = Keep { CARD($bonus) } until it can win a trick: played now, its 10 points off may go to someone else.
why-hearts-bonus-catcher = { CARD($bonus) } is still out: keep { CARD($other) }, which can catch it.

## Following suit

why-hearts-drop-under = { CARD($top) } is already in the trick, so drop { CARD($card) } under it: someone else takes those { $points } points.
why-hearts-own-queen = Play { CARD($card) }, not { CARD($other) }, which could win the trick and cost you its own { $points } points.
why-hearts-duck-points = There { $points ->
        [1] is a point
       *[other] are { $points } points
    } in this trick: stay under { CARD($top) } with { CARD($card) }.
why-hearts-duck-queen = The queen of spades is in this trick, which is worth { $points } points: stay under { CARD($top) } with { CARD($card) }.
why-hearts-low-queen = The queen of spades is in this trick, which is worth { $points } points. Someone after you is likelier to beat { CARD($card) } than { CARD($other) }.
why-hearts-low-points = There { $points ->
        [1] is a point
       *[other] are { $points } points
    } in this trick. Play low: someone after you is likelier to beat { CARD($card) } than { CARD($other) }.
why-hearts-cancel = The other { CARD($card) } is in this trick: the two cancel, so yours cannot win it.
why-hearts-under-queen = Play { CARD($card) }: the queen of spades is still out, and someone who plays after you could drop her under { CARD($other) }.
why-hearts-void-queen = Play { CARD($card) }: { $name } has no { TEXT("suit", $suit) }, and may drop the queen of spades on you if you win with { CARD($other) }.
why-hearts-void-hearts = Play { CARD($card) }: { $name } has no { TEXT("suit", $suit) }, and may throw a heart on you if you win with { CARD($other) }.
why-hearts-duck-high = { CARD($card) } still loses to { CARD($top) }. Duck with the highest card that you can, and keep { CARD($other) } for a later trick.
why-hearts-shed-catcher = The queen of spades cannot fall on this trick, so it is the moment to get rid of { CARD($card) }, which could catch her later.
why-hearts-first-trick = Hearts and the queen of spades are barred from the first trick, so it is safe to get rid of your highest card in the suit, { CARD($card) }.
why-hearts-last-clean = You play last to a trick with no points, so it costs nothing to win it. Use { CARD($card) } now, and keep the lower { CARD($other) } for later.
why-hearts-win-anyway = You win this trick whatever you play, so use it to get rid of { CARD($card) }.
why-hearts-win-likely = You cannot duck, and even your lowest card, { CARD($other) }, may win this trick. So take the chance to get rid of { CARD($card) }.
why-hearts-spend-now = Spend { CARD($card) } while tricks are cheap: { $out } { TEXT("suit", $suit) } are still out, and nobody after you is known to have run out.
why-hearts-below-queen = Play { CARD($card) }, your highest spade below the queen: it cannot catch her, and you keep { CARD($other) } for later.
why-hearts-few-left = { $out ->
        [0] There are no more { TEXT("suit", $suit) } out
        [1] Only one card in { TEXT("suit", $suit) } is still out
       *[other] Only { $out } { TEXT("suit", $suit) } are still out
    }, so someone after you will discard: duck with { CARD($card) }.
why-hearts-duck-safe = Stay under { CARD($top) } with { CARD($card) }: you are not the last to play, so points could still fall on this trick.
why-hearts-off-lead = Stay under { CARD($top) } with { CARD($card) }: if you won this trick, you would have to lead to the next.
why-hearts-play-low = Play low with { CARD($card) }: { $higher ->
        [1] one higher card is
       *[other] { $higher } higher cards are
    } still out, so someone after you may have to win.
why-hearts-keep-low = { $wins ->
        [sure] Play { CARD($card) }, although it wins this trick and any points in it. That saves
        [maybe] Play { CARD($card) }, although it may win this trick and any points in it. That saves
       *[no] Play { CARD($card) } and save
    } { CARD($other) } for losing a trick later: { $lower ->
        [0] no card still out in its suit is
        [1] only one card still out in its suit is
       *[other] only { $lower } cards still out in its suit are
    } lower.

## Discarding

why-hearts-dump-queen = You have no { TEXT("suit", $suit) }, so drop { CARD($card) }: its { $points } points go to whoever wins the trick.
why-hearts-spade-waits = { CARD($other) } can wait, since { $guards } low spades guard it. Use this discard for { CARD($card) }.
why-hearts-dump-catcher = Throw { CARD($card) }: the queen of spades is still out, and you have { $guards ->
        [0] no spade
        [1] only one spade
       *[other] only { $guards } spades
    } below her to hide behind.
why-hearts-dump-guarded = Throw { CARD($card) }: lower spades guard it, but it could still catch the queen of spades.
why-hearts-keep-guards = Play { CARD($card) } and leave spades alone: you need { $guards ->
        [1] your one low spade
       *[other] your { $guards } low spades
    } to guard { CARD($spade) }.
why-hearts-dump-heart = Throw { CARD($card) } while you can: it beats { $beats ->
        [all] every heart
       *[some] { $lower } of the { $out } hearts
    } still out, and could win you a trick full of points.
why-hearts-dump-last = Throw { CARD($card) }, the last of your { TEXT("suit", $suit) }: then you can discard on that suit too.
why-hearts-dump-high = Throw { CARD($card) }: it beats { $beats ->
        [all] every card
       *[some] { $lower } of the { $out } cards
    } still out in { TEXT("suit", $suit) }, so it could win you a trick later.
why-hearts-dead-suit = Throw { CARD($card) }, which could still win a trick. Your { TEXT("suit", $suit) } can wait: nobody else has any to lead.
why-hearts-dump-unguarded = Throw { CARD($card) }: your lowest card in { TEXT("suit", $suit) } is { CARD($own) }, which is harder to duck with than { CARD($low) } is in its suit.
why-hearts-dump-point = Throw { CARD($card) }: it gives { $points ->
        [1] a point
       *[other] { $points } points
    } to whoever wins this trick.
why-hearts-shorten = { CARD($card) } leaves you { $left ->
        [1] one card
       *[other] { $left } cards
    } in { TEXT("suit", $suit) }: once that suit is gone, you can discard on it.
why-hearts-dump-higher = Of your { TEXT("suit", $suit) }, { CARD($card) } is the one to throw: the lower { CARD($other) } is safer to keep.

## Leading

why-hearts-lead-queen = Every spade still out is higher than { CARD($card) }: lead it, and someone else must take its { $points } points.
why-hearts-lead-dead = Lead { CARD($card) }, which can still lose the trick. Nobody else has any { TEXT("suit", $suit) }: { CARD($other) } would win it, and everyone could throw points on it.
why-hearts-no-void = Nobody has shown a void in { TEXT("suit", $suit) }, and { $out } are still out.
why-hearts-flush = Lead { CARD($card) } to flush out the queen of spades: it is too low to catch her, and whoever holds her must play a spade.
why-hearts-flush-passed = You passed the queen of spades to { $name }. Lead { CARD($card) } to flush her out: it is too low to catch her.
why-hearts-flush-last = The queen is the only spade still out. Lead { CARD($card) }: whoever holds her must play her, and take the trick.
why-hearts-exit = Every card still out in { TEXT("suit", $suit) } is higher than { CARD($card) }, so someone else must win the trick and lead.
why-hearts-lead-last = Lead { CARD($card) }, the last of your { TEXT("suit", $suit) }: the next time that suit is led, you can throw { CARD($danger) }.
why-hearts-lead-low = Lead low with { CARD($card) }: { $lower ->
        [0] no card still out in { TEXT("suit", $suit) } is
        [1] only one of the { $out } { TEXT("suit", $suit) } still out is
       *[other] only { $lower } of the { $out } { TEXT("suit", $suit) } still out are
    } lower, so someone else will probably win the trick.
why-hearts-lead-lower = { CARD($card) } is likelier to lose the trick than { CARD($other) }: it beats { $lower ->
        [0] none
       *[other] only { $lower }
    } of the { TEXT("suit", $suit) } still out.
why-hearts-lead-heart = Lead { CARD($card) }, not { CARD($other) }, which beats { $beats ->
        [all] every heart
       *[some] { $lower } of the { $out } hearts
    } still out and would probably win a trick full of points.
why-hearts-lead-thin = Lead { CARD($card) }. { $out ->
        [1] Only one card in { TEXT("suit", $suit) } is
       *[other] Only { $out } { TEXT("suit", $suit) } are
    } still out, so someone may be void and throw points on { CARD($other) }.
why-hearts-lead-loser = { CARD($other) } is sure to win the trick and leave you on lead; someone may have to beat { CARD($card) }.
why-hearts-all-taken = Every point has been taken, so play whichever card you like.
why-hearts-rest-yours = Nobody can beat any of your cards, so the rest of the tricks are yours in any order.
why-hearts-no-more-tricks = You cannot win another trick, since none of your cards beats one that is still out: play whichever you like.

## The largest stake, in figures

stake-hearts-with = { $verb ->
        [pass] after passing
       *[play] with
    }
stake-hearts-if = { $verb ->
        [pass] if you pass
       *[play] if you play
    }
stake-hearts-queen = In the simulations, you take the queen { TEXT("times", $theirs) } { stake-hearts-with } { $instead }, and { TEXT("times", $ours) } { stake-hearts-with } { $advised }.
stake-hearts-moon = In the simulations, you shoot the moon { TEXT("times", $ours) } { stake-hearts-with } { $advised }, and { TEXT("times", $theirs) } { stake-hearts-with } { $instead }.
stake-hearts-rival-moon = In the simulations, { stake-hearts-if } { $instead }, someone else shoots the moon { TEXT("times", $theirs) }; { stake-hearts-if } { $advised }, { TEXT("times", $ours) }.
stake-hearts-bonus = In the simulations, you take the bonus card { TEXT("times", $ours) } { stake-hearts-with } { $advised }, and { TEXT("times", $theirs) } { stake-hearts-with } { $instead }.
stake-hearts-defeat = In the simulations, you lose the match in this deal { TEXT("times", $theirs) } { stake-hearts-with } { $instead }, and { TEXT("times", $ours) } { stake-hearts-with } { $advised }.
stake-hearts-points = On average you take about { $points ->
        [1] one more penalty point
       *[other] { $points } more penalty points
    } { stake-hearts-with } { $instead }.

## An exception, and a moon or a risk that the reason has not spoken of

coach-hearts-exception = An exception: the usual { $verb ->
        [pass] pass
       *[play] play
    } is { $usual }.
warn-hearts-moon = Watch { $name }, who has every point so far and may shoot the moon.
warn-hearts-odds = Watch { $name }, who has every point so far: even if you play { $card }, in the simulations they shoot the moon { TEXT("times", $times) }.
warn-hearts-unlikely = { $name } has every point so far, but if you play { $card } a moon is very unlikely.
warn-hearts-stopped = This trick ends the threat of a moon by { $name }.
warn-hearts-shot = { $name } has shot the moon.
warn-hearts-go-on = The moon is worth a try.
warn-hearts-try = The moon is worth a try: in the simulations, you shoot it { TEXT("times", $times) }.
warn-hearts-chance = This also keeps the moon within reach: in the simulations, you shoot it { TEXT("times", $times) }.
warn-hearts-long-shot = You have every point so far, but a moon is a long shot.
warn-hearts-queen = There is a risk: { $name } has no { TEXT("suit", $suit) }, and may throw the queen of spades on this trick.
