"""What happens at a table, and who gets to know."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that a seat is told. Each subclass has a literal `kind` field."""

    # Seconds that a person needs to follow it; the room holds the bots back that long.
    rest: ClassVar[float] = 0.0
    # Whether the latest one may be looked at again, at a table that allows it.
    recallable: ClassVar[bool] = False
    # Whether it shows cards once: the room repeats it only until its seat dismisses it.
    look: ClassVar[bool] = False


@dataclass(frozen=True, slots=True)
class Event:
    """A public fact, and the fuller facts that some seats get in its place."""

    public: Fact
    private: tuple[tuple[int, Fact], ...] = ()

    def seen_by(self, seat: int | None) -> Fact:
        for holder, fact in self.private:
            if holder == seat:
                return fact
        return self.public
