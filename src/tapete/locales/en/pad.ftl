## Figures that cannot be right

error-no-such-pad = There is no score pad at this link. It may be incomplete, or belong to another room.
error-pad-changed = Someone else has just written in this pad. Check that this is still needed, and save again.
error-no-such-pad-deal = That deal is not on this pad.
error-pad-full = A pad holds at most { $most } deals. Start a new one.
error-pad-worn = This pad has had { $most } deals, counting those deleted, and takes no more. Start a new one.
error-pad-deal-entered = Deal { $number } is already on the pad. Is yours the same deal?
error-pad-deal-repeated = Deal { $number } is already on the pad, with these very figures. Is yours the same deal?
error-pad-deal-changed = Deal { $number } has been changed since you opened it.
error-pad-deal-deleted = This deal has been deleted since you opened it.
error-one-name-each = These rules need { $seats } names.
error-one-figure-each = There must be a figure for each of the { $seats } players.
error-figure-out-of-range = Each figure must be from { $least } to { $most }.
error-figures-missing = { $what ->
        [tricks] Tricks missing
       *[points] Points missing
    }: { $count }. They must add up to { $total }.
error-figures-over = { $what ->
        [tricks] Tricks too many
       *[points] Points too many
    }: { $count }. A deal has only { $total }.
error-points-fit-no-cards = No share of the cards gives those points. Who took the queen of spades, worth { $queen }?
error-bonus-takers = Say who took each bonus card. There are { $count } in play.
error-too-far-below-zero = The red kings and the jokers add up to only { $least }.
error-no-such-contract = That is not a contract.
error-no-such-honours = Those honours are not possible with this contract. At no-trumps they are 150, for four aces.
error-deals-after-the-end = That would end the match at deal { $deal }. Remove the later deals first.

## The pad

pad = Score pad
    .line = For evenings with real cards.
    .new = New pad
    .show-all = Show all { $count }
    .game = Game
    .open = Start scoring
    .add = Enter { $deal } { $number }
    .correct = Correct:
    .remove = Delete
    .share = Whoever has this link can see the pad and write in it.
    .saving = Saving…
    .unanswered = The room has not answered. Check your connection and try again: nothing will count twice.
    .unconfirmed = The room has not answered. Check whether your last change is on the pad.
    .not-saved = Your last change was not saved.
pad-conflict = Check { $deal } { $number }
    .deleted = Deleted
    .written = On the pad
    .yours = Yours
    .same = The same: keep the pad’s
    .replace = The same: use my figures
    .another = Another: add it as { $deal } { $number }
    .leave = Leave it as it is
    .overwrite = Use my figures
    .restore = Put it back with my figures
    .delete = Delete it anyway
pad-deleted = Deleted deals ({ $count })
    .done = You deleted { $deal } { $number }.
    .restore = Restore
    .restore-deal = Restore { $deal } { $number }
pad-partners = Each column is a partnership.
pad-sum = Sum: { $sum }
pad-tricks = Tricks taken
one-more = { $label }: one more
one-less = { $label }: one less
number-field =
    .sign = { $label }: change the sign
    .whole = Type a whole number.
    .least = It must be { $least } or more.
    .range = It must be from { $least } to { $most }.
hearts-pad-points = Points taken
hearts-pad-bonus = Who took the { CARD($card) }
    .short = Bonus card
cuadrado-pad-points = Total of the cards
spades-pad-bids = Bids (0 is nil)
bridge-pad =
    .strain = Trumps
    .doubled = Doubled
    .redoubled = Redoubled
    .declarer = Declarer
