"""Which deals' accuracies can be compared: those of one variant."""

from dataclasses import asdict

from tapete.coach.profiles import profile
from tapete.core.options import Value
from tapete.core.snapshot import Snapshot

# They say who starts a match and when it ends, and a deal is played alike whatever they are.
_OF_THE_MATCH = ("first", "deals", "target")


def variant_of(match: Snapshot) -> str:
    """The nearest preset, and then any rules that differ from it: `classic moon=new seats=5`."""
    game = match.game
    if not profile(game.name).has_variants:
        return next(iter(game.presets))
    own = {name: value for name, value in asdict(match.rules).items() if name not in _OF_THE_MATCH}
    described = []
    for preset, options in game.presets.items():
        usual = asdict(game.rules(options))
        # A daily deal or a challenge has just one of the passes that a match goes through.
        if match.rules.deals == 1 and "passing" in own and own["passing"][0] in usual["passing"]:
            usual["passing"] = own["passing"]
        differing = sorted(name for name in own if own[name] != usual[name])
        described.append([preset, *(f"{name}={_spelt(own[name])}" for name in differing)])
    nearest = min(described, key=len)
    return " ".join(nearest)


def _spelt(value: Value) -> str:
    return ",".join(value) if isinstance(value, tuple) else str(value)
