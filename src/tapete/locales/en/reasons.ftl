## Any game of tricks

why-equals = Your cards here are as good as each other: no card still in play lies between them.

## Spades and bridge: leading

coach-usual-card = The usual card is { CARD($usual) }, but this is an exception.
why-avoid-ruff = Lead { CARD($card) }, and stay away from { TEXT("suit", $suit) }: { $name } has none, and may trump.
why-give-ruff = Your partner has no { TEXT("suit", $suit) }: lead them, and your partner may be able to trump.
why-cash = Cash { CARD($card) }: your opponents have no higher card in { TEXT("suit", $suit) }.
why-singleton = Lead { CARD($card) }, the last of your { TEXT("suit", $suit) }: you can trump the next round of that suit.
why-sequence = Lead { CARD($card) }, from a sequence: with { CARD($below) } behind it, it risks little and helps to drive out what is higher.
why-wait = Lead { CARD($card) }, from a suit where you have less to lose. { $count ->
        [1] { $honours } has a better chance of a trick if someone else leads its suit
       *[other] Your unsupported honours ({ $honours }) do better if someone else leads their suits
    }.

## Following suit

why-partner-wins = Your side is already winning the trick with { CARD($top) }: save { CARD($other) }.
why-as-good = { CARD($top) } already does the work of { CARD($other) }: play low, and do not spend both on one trick.
why-take = Go for the trick: { CARD($card) } beats { CARD($top) }, and { $later ->
        [0] nobody plays after you
       *[other] no opponent after you has a higher card in its suit
    }.
why-make-sure = { CARD($top) } may yet be beaten, so play { CARD($card) }: no opponent after you has a higher card in its suit.
why-enough = { CARD($card) } is enough to beat { CARD($top) }: save { CARD($other) } for another trick.
why-third-high = Third hand plays high: { CARD($card) } stops the other side from winning cheaply.
why-cannot-win = You cannot beat { CARD($top) }, so play low and keep { CARD($other) }.
why-partner-ahead = Your side’s { CARD($top) } is higher than anything that you can play, so play low and keep { CARD($other) }.
why-second-low = Second hand plays low: your side plays last to this trick, so keep { CARD($other) } for later.

## With no card of the suit that was led

why-ruff = With no { TEXT("suit", $suit) } in this hand, go for the trick by trumping with { CARD($card) }.
why-overruff = They have trumped with { CARD($top) }, and you can trump higher: play { CARD($card) }.
why-ruff-high = Trump with { CARD($card) }, not { CARD($other) }: { $name } may have no { TEXT("suit", $suit) } either, and could beat a low trump.
why-cannot-overruff = None of your trumps beats { CARD($top) }, so keep them and throw { CARD($card) }.
why-leave-to-partner = Throw { CARD($card) }, and save your trump: your partner plays last, and may be able to beat { CARD($top) }.
why-keep-winner = Throw { CARD($card) } and keep { CARD($other) }: your opponents have nothing higher in { TEXT("suit", $suit) }.
why-keep-guard = Throw { CARD($card) } and keep your { TEXT("suit", $suit) }: { CARD($honour) } needs { $guards ->
        [1] its one guard
       *[other] its { $guards } guards
    } to outlast the higher cards.
why-discard-last = Throw { CARD($card) }, the last of the { TEXT("suit", $suit) } in this hand: then it can trump that suit.
why-discard-idle = Throw { CARD($card) }: you have no honour to protect in { TEXT("suit", $suit) }, while { CARD($honour) } { $master ->
        [1] is a winner
       *[0] may yet take a trick
    }.
why-discard-low = Throw { CARD($card) }, the lowest of its suit: { CARD($other) } has more chance of a trick.
