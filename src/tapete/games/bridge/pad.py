"""A deal of bridge that was played with real cards."""

from dataclasses import dataclass, replace

from tapete.core.pad import BadScore, require_each
from tapete.games.bridge import scoring
from tapete.games.bridge.auction import STRAINS, Contract
from tapete.games.bridge.state import State, with_sheet


@dataclass(frozen=True, slots=True)
class PadDeal:
    # With none, the deal was passed out.
    contract: Contract | None = None
    tricks: int = 0
    honours: scoring.Honours | None = None
    # Whether the players stopped here, with the rubber unfinished.
    last: bool = False


def checked_result(contract: Contract | None, tricks: int) -> scoring.Result:
    if contract is None:
        return scoring.Result(None)
    require_each([tricks], 1, 0, 13)
    ranges = (
        (contract.level, range(1, 8)),
        (contract.doubled, range(3)),
        (contract.declarer, range(4)),
    )
    if contract.strain not in STRAINS or any(value not in valid for value, valid in ranges):
        raise BadScore("no-such-contract")
    return scoring.Result(contract, tricks)


def tally(state: State, deal: PadDeal) -> State:
    rules, contract, honours = state.rules, deal.contract, deal.honours
    result = checked_result(contract, deal.tricks)
    if honours:
        possible = (
            () if not (contract and rules.honours) else (100, 150) if contract.trumps else (150,)
        )
        if honours.points not in possible or honours.side not in (0, 1):
            raise BadScore("no-such-honours")
    sheet = scoring.add(rules, state.sheet, replace(result, honours=honours))
    return with_sheet(state, scoring.stop(rules, sheet) if deal.last and not sheet.over else sheet)
