"""How hard a level thinks about a card."""

from dataclasses import dataclass

from tapete.bots.strategy import WORK


@dataclass(frozen=True, slots=True)
class Effort:
    """Time is counted from the solver's nodes, so that a choice repeats on a busy machine."""

    # The most deals that are solved for a card, and the most milliseconds that they take.
    deals: int
    budget: float
    # The IMPs that a millisecond must promise.
    thrift: float
    # Whether it checks samples against the whole system, and plays endings out.
    thorough: bool = False

    def at_work(self) -> "Effort":
        work = WORK.get()
        deals = max(2, round(self.deals * work))
        return Effort(deals, self.budget * work, self.thrift / work, self.thorough)
