"""LIN records as boards."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from tapete.core.cards import SUITS, Card
from tapete.core.errors import BadFile
from tapete.formats import checks, notation
from tapete.formats.board import PASSED_OUT, Board, Comment, Hands, Outcome
from tapete.formats.commentary import commentary
from tapete.formats.lin.scanner import Field, Record, records_of
from tapete.formats.lin.steps import Steps
from tapete.formats.lin.writer import FROM_SOUTH
from tapete.formats.notation import unreadable
from tapete.formats.problems import Flaw, Found, Reporter, Warn
from tapete.formats.text import one_line

_HOLDING = re.compile(r"([SHDC])([^SHDC]*)")


@dataclass(slots=True)
class _Match:
    """What a vugraph file says once, for all its boards."""

    event: str = ""
    teams: tuple[str, str] = ("", "")
    first_board: int = 1
    # Two for each board: the open room's, then the closed room's.
    results: list[str] = field(default_factory=list)
    results_at: int = 0
    players: list[str] = field(default_factory=list)


def read_lin(reporter: Reporter, fields: Iterable[Field]) -> Found:
    match = _Match()
    # A second room may leave out the deal.
    deals: dict[int | None, dict[str, tuple[int, str]]] = {}
    for record in records_of(fields):
        if "vg" in record.heads:
            match = _match(record)
        if "pn" in record.heads:
            match.players = [one_line(name) for name in record.value("pn").split(",", 8)]
        heading = record.value("ah").lower().rpartition("board")[2]
        label = record.value("qx") or record.value("bookmark")
        number = notation.whole_number(heading) or notation.whole_number(label)
        if number and "md" in record.heads:
            deals[number] = {key: head for key, head in record.heads.items() if key in ("md", "sv")}
        elif number in deals:
            record.heads = deals[number] | record.heads
        if record.value("md") or record.steps:
            at = max((at for at, _ in record.heads.values()), default=0)
            yield from reporter.attempt(at, number, partial(_board, record, match, number))


def _match(record: Record) -> _Match:
    parts = [one_line(part) for part in record.value("vg").split(",", 9)] + [""] * 8
    at, results = record.heads.get("rs", (0, ""))
    return _Match(
        one_line(", ".join(filter(None, parts[:2]))),
        (parts[5], parts[7]),
        notation.whole_number(parts[3]) or 1,
        results.split(","),
        at,
    )


def _board(record: Record, match: _Match, number: int | None, warn: Warn) -> Board | None:
    if not record.value("md"):
        warn(record.steps[0][0], BadFile("file-no-deal"))
        return None
    deal_at, deal = record.heads["md"]
    dealer, hands = _deal(deal.upper().replace(" ", ""), deal_at)
    vulnerable = None
    if "sv" in record.heads:
        vulnerable = notation.read_vulnerable(record.value("sv"), record.heads["sv"][0])
    if checks.is_ending(hands):
        warn(deal_at, BadFile("file-ending"))
        return Board(hands, number, dealer, vulnerable, commentary=_commentary(record, None))
    room = {"o": "Open", "c": "Closed"}.get(record.value("qx")[:1].lower(), "")
    steps, (at, stated) = Steps(record.steps, warn), _stated(record, match, room == "Closed", warn)
    outcome = checks.checked_outcome(steps.calls, dealer, stated, at, steps.locate_call, warn)
    if record.value("mc") and outcome.contract != PASSED_OUT:
        at = record.heads["mc"][0]
        outcome = _claimed(outcome, notation.read_tricks(record.value("mc"), None, at), at, warn)
    outcome = checks.checked_play(hands, steps.cards, outcome, at, steps.locate_card, warn)
    skipped = 4 if room == "Closed" and len(match.players) >= 8 else 0
    names = match.players[skipped : skipped + 4] + [""] * 4
    return Board(
        hands,
        number,
        dealer,
        vulnerable,
        tuple(steps.calls),
        tuple(steps.alerts.items()),
        tuple(steps.cards),
        outcome,
        players=tuple(names[FROM_SOUTH.index(seat)] for seat in range(4)),
        event=match.event,
        room=room,
        teams=match.teams,
        commentary=_commentary(record, steps),
    )


def _commentary(record: Record, steps: Steps | None) -> tuple[Comment, ...]:
    if not record.comments:
        return ()
    standing = steps.standing() if steps else [0] * (len(record.steps) + 1)
    found = ((standing[place], "".join(pieces)) for place, pieces in record.comments)
    return commentary(found, len(steps.calls) + len(steps.cards) if steps else 0)


def _deal(text: str, at: int) -> tuple[int | None, Hands]:
    dealer = FROM_SOUTH[int(text[0]) - 1] if text[0] in "1234" else None
    words = (text[1:] if text[0] in "01234" else text).rstrip(",").split(",")
    if len(words) > 4:
        raise unreadable(at, "deal", text)
    hands: list[tuple[Card, ...]] = [()] * 4
    for seat, word in zip(FROM_SOUTH, words, strict=False):
        if word and word[0] not in SUITS:
            raise unreadable(at, "hand", word)
        ranks = dict.fromkeys(SUITS, "")
        for suit, more in _HOLDING.findall(word):
            ranks[suit] += more
        hands[seat] = notation.read_hand(list(ranks.values()), at)
    return dealer, checks.checked_hands(hands, at)


def _claimed(outcome: Outcome, claimed: int, at: int, warn: Warn) -> Outcome:
    if outcome.tricks is None:
        return Outcome(outcome.contract, outcome.declarer, claimed)
    if outcome.tricks != claimed:
        warn(at, BadFile("file-other-claim", stated=outcome.tricks, claimed=claimed))
    return outcome


def _stated(record: Record, match: _Match, closed: bool, warn: Warn) -> tuple[int, Outcome]:
    """The result that the file lists for this table, and where."""
    label = notation.whole_number(record.value("qx"))
    place = 2 * (label - match.first_board) + closed if label else -1
    listed = match.results[place] if 0 <= place < len(match.results) else ""
    at, text = record.heads.get("result", (match.results_at, listed))
    try:
        return at, notation.read_contract(text, at) if text.strip("- ") else Outcome()
    except Flaw as flaw:
        warn(at, flaw.cause)
        return at, Outcome()
