"""The mutable face of a snapshot, for programs."""

from collections.abc import Iterable
from typing import Any

from tapete.core import record
from tapete.core.game import Act, Input, Shuffled, Timeout
from tapete.core.plain import plain
from tapete.core.shuffling import Dealer, stack
from tapete.core.snapshot import Seen, Snapshot


class Match:
    """One match of any game. Get one from `tapete.new`, `tapete.load` or `tapete.daily`."""

    def __init__(
        self, snapshot: Snapshot, seed: int | Dealer | None, decks: Iterable[Iterable[str]]
    ) -> None:
        game = snapshot.game
        opening = game.pending(game.start(snapshot.rules)).shuffle
        assert opening is not None, "every game opens with a shuffle"
        first_inputs = [deal.inputs[0] for deal in snapshot.finished] + [*snapshot.inputs[:1]]
        dealt = [step.cards for step in first_inputs if isinstance(step, Shuffled)]
        stacked = stack(decks, opening, dealt)
        self._dealer = seed if isinstance(seed, Dealer) else Dealer(seed, stacked)
        self._snapshot = self._dealt(snapshot)

    def __repr__(self) -> str:
        return f"<Match of {self._snapshot.game.name}: scores {self.scores}>"

    @property
    def seats(self) -> int:
        return self._snapshot.rules.seats

    @property
    def over(self) -> bool:
        return self._snapshot.pending.over

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that must act. Empty when the match is over or only a timer runs."""
        return self._snapshot.pending.must

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total over the finished deals."""
        return self._snapshot.standing.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. Empty until the match is over."""
        return self._snapshot.standing.winners

    def legal(self, seat: int) -> list[str]:
        """Every move that the seat may make now, without repeats."""
        return [str(move) for offer in self._snapshot.offers(seat) for move in offer.moves()]

    def play(self, seat: int, move: str) -> None:
        """Make a move, or raise `BadNotation` or `IllegalMove` and change nothing."""
        self._apply(Act(seat, self._snapshot.game.parse(move)))

    def timeout(self) -> None:
        """Let the running timer expire, or raise `IllegalMove` if none runs."""
        self._apply(Timeout())

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat sees now, as JSON-ready data. `None` is a spectator."""
        view: dict[str, Any] = plain(self._snapshot.view(seat))
        return view

    def seen_by(self, seat: int | None) -> Seen[Any]:
        """All that the seat has seen: an opaque value for a bot, which pickles and compares."""
        return self._snapshot.seen_by(seat)

    def record(self) -> str:
        """The whole match so far as text, hidden cards included, for `tapete.load`."""
        return record.write(self._snapshot)

    def _apply(self, step: Input) -> None:
        self._snapshot = self._dealt(self._snapshot.apply(step)[0])

    def _dealt(self, snapshot: Snapshot) -> Snapshot:
        while snapshot.pending.shuffle:
            snapshot, _ = snapshot.apply(self._dealer.shuffle(snapshot.pending.shuffle))
        return snapshot
