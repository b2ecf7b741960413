"""What a deal is worth: its points, and what they do to the chance of winning the match."""

from dataclasses import dataclass

from tapete.bots.kernel import match_odds
from tapete.bots.kernel.compiled.layout import Array
from tapete.bots.kernel.match_odds import MatchOdds, Score
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import HeartsRules
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.scoring import BAG_LIMIT
from tapete.games.spades.view import SpadesView

# The rest is for the points, which keeps the play sensible once a match is as good as decided.
_FOR_THE_MATCH = 0.75


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    # A player is a seat, or a side.
    player: int
    odds: MatchOdds
    before: Score
    # A match of one deal is played for its points.
    for_the_match: float
    # What a deal's scores add up to unless the moon is shot; None where there is no moon.
    usual_sum: int | None

    def worth(self, scores: Array) -> Array:
        """In points, from the results of playouts."""
        odds, before, players = self.odds, self.before, len(self.before.totals)
        gains = scores[..., :players]
        bags = (before.bags + scores[..., players:]) % BAG_LIMIT if odds.fit.bags else before.bags
        to_go, later = odds.deals_to_go(before), odds.deals_after_next(before)
        net = odds.sign * gains - (odds.penalties(bags, later) - odds.penalties(before.bags, later))
        points = net[..., self.player] - net.mean(axis=-1)
        if self.for_the_match:
            # Between level players, a point is worth 1 / (players * spread) of the match.
            per_match = players * odds.fit.spread * odds.swing * max(1.0, to_go) ** 0.5
            after = Score(before.totals + gains, bags, before.deals_allowed - 1)
            for_match = per_match * (odds.chances(after) - odds.chances(before))[..., self.player]
            points += self.for_the_match * (for_match - points)
        # Head to head, it is the difference between the two that counts.
        return points * (2 if players == 2 else 1)

    def is_moon(self, scores: Array) -> Array:
        """Whether this player shot it."""
        lowest = scores[..., self.player] == scores.min(axis=-1)
        return lowest & (self.usual_sum is not None) & (scores.sum(axis=-1) != self.usual_sum)


def of(view: HeartsView | SpadesView) -> Goal:
    assert view.seat is not None
    rules, (odds, before) = view.rules, match_odds.of(view)
    moon = isinstance(rules, HeartsRules) and rules.moon != "off" and rules
    return Goal(
        player=view.seat % len(before.totals),
        odds=odds,
        before=before,
        for_the_match=0.0 if rules.deals == 1 else _FOR_THE_MATCH,
        usual_sum=scoring.points(scoring.values(moon), moon.pack) if moon else None,
    )
