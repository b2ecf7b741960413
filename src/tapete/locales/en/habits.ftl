## Kinds of mistake, each with a line of advice. First, any game.

habit-judgement = Close decisions
    .advice = No simple rule covers these. Before you move, think through how the next turn or two may go.

## Hearts

habit-count = Counting a suit
    .advice = Count the cards of a suit as they go: the fewer are left, the likelier a lead of it is to win and collect discards.
habit-voids = Minding the voids
    .advice = Note who fails to follow a suit, and stop leading it to them. Empty a short suit of your own.
habit-duck = Ducking
    .advice = When you can lose a trick, lose it with the highest card that still loses.
habit-spades = Tracking the high spades
    .advice = Always know whether the queen, king and ace of spades are out. Guard yours, and shed them at the first safe chance.
habit-spend = Spending high cards
    .advice = Play your high cards while tricks are cheap, and keep low ones so as to be off lead at the end.
habit-passing = Passing
    .advice = Pass unguarded high spades, then a short suit or high hearts. Keep your low spades.
habit-moon = The moon
    .advice = When one player has every point, pay a point to stop them. Go for it yourself only with cards that nobody can beat.
habit-bonus = The bonus card
    .advice = Keep a card that can catch the bonus, and do not play your own until it can win.
habit-match = Playing to the score
    .advice = Look at the totals before you give points away: do not end the match while you are behind.

## Spades and bridge

habit-ruffs = Using trumps
    .advice = Count the trumps and note the voids: ruff where your side can, and do not lead what the other side can ruff.
habit-winners = Taking your tricks
    .advice = Keep track of the highest card left in each suit, and plan when to take yours.
habit-honours = Spending high cards well
    .advice = Win as cheaply as you can, do not beat your partner, and let the lead come to your high cards.
habit-leads = Choosing a lead
    .advice = Prefer your partner's suit, a run of high cards or, without trumps, your longest suit.
habit-signals = Signalling
    .advice = Your partner reads your spot cards: high to encourage or to show an even number, and low otherwise.
habit-bidding = Bidding
    .advice = Count aces, guarded kings and long spades, and bid what they will take.
habit-nil = Playing a nil
    .advice = Play high before a partner who bid nil, and low before an opponent who did. On your own nil, shed high cards.
habit-bags = Bags
    .advice = Once your side has its tricks, lose the rest unless you can set the other side.
habit-system = Describing your hand
    .advice = Read what a call shows before you make it: your partner will believe it.
habit-level = Judging the level
    .advice = Add your points to those that your partner has shown: about 25 make a game, and 33 a slam.

## Cuadrado

habit-snaps = Snapping
    .advice = Snap every high card that you know to match, and never guess.
habit-standing = Knowing when to stand
    .advice = Stand when you know your cards and they are clearly lowest: the others get one more turn.
habit-keeping = Choosing what to keep
    .advice = Get rid of your highest card, or of one that you have not seen, and hold on to the low ones.
habit-powers = Using the powers
    .advice = Peek at a card that you do not know, and swap away the worst that you do.
