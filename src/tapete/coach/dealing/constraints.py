"""What is asked of one hand, read from what a teacher types, in English or Spanish."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.core.cards import SUITS
from tapete.core.errors import BadNotation, quoted

Range = tuple[int, int]

MOST_POINTS = 37
LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True)
class Constraint:
    # High-card points.
    points: Range = (0, MOST_POINTS)
    # Of spades, hearts, diamonds and clubs.
    lengths: tuple[Range, ...] = ((0, 13),) * 4
    # None is either. A balanced hand is 4-3-3-3, 4-4-3-2 or 5-3-3-2.
    balanced: bool | None = None
    # The four lengths, longest first, in any suits.
    pattern: tuple[int, ...] | None = None


ANY_HANDS = (Constraint(),) * 4

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_RANGE = r"""(?:
      (?P<low>\d+) \s* (?:-|\.\.+|/|to|a) \s* (?P<high>\d+)
    | (?:\+|>=|≥|min\w*\.?|at\ least|al\ menos) \s* (?P<least>\d+)
    | (?:-|<=|≤|max\w*\.?|at\ most|up\ to|hasta) \s* (?P<most>\d+)
    | (?:>|more\ than|mas\ de) \s* (?P<over>\d+)
    | (?:<|less\ than|fewer\ than|menos\ de) \s* (?P<under>\d+)
    | (?P<figure>\d+) (?: \s* (?: (?P<up>\+|or\ more|o\ mas)
                                | (?P<down>-|or\ less|or\ fewer|o\ menos) ) )?
)"""
_POINTS = r"(?:hcps?|points?|pts?|puntos?(?:\ de\ honor)?|ph)\b"
_SUIT_WORDS = (
    "♠|(?:s|spades?|picas?|espadas?)(?![a-z])",
    "♥|(?:h|hearts?|corazon(?:es)?)(?![a-z])",
    "♦|(?:d|diamonds?|diamantes?)(?![a-z])",
    "♣|(?:c|clubs?|trebol(?:es)?)(?![a-z])",
)
_SUIT = f"(?P<suit>{'|'.join(_SUIT_WORDS)})"
# In a field for points, H can only be the Spanish and French letter for them.
_FIELD = re.compile(rf"{_RANGE} \s* (?:{_POINTS}|h|cards?|cartas?)?", re.VERBOSE)
_SUIT_FIRST = re.compile(rf"{_SUIT} [\s:=]* {_RANGE}", re.VERBOSE)
_TERM = re.compile(
    rf"""\s* (?:
      (?P<balanced>(?:balanced|bal|equilibrad[ao]|regular)\b)
    | (?P<unbalanced>(?:unbalanced|unbal|desequilibrad[ao]|irregular)\b)
    | (?P<pattern>\d{{4}}|\d-\d-\d-\d)(?!\d)
    | {_RANGE} \s* (?:(?P<points>{_POINTS})|{_SUIT})?
    )""",
    re.VERBOSE,
)


def from_fields(seat: int, points: str, lengths: Sequence[str], shape: str) -> Constraint:
    """From a form. An empty field asks nothing."""
    shaped = from_text(seat, shape)
    if shaped != Constraint(balanced=shaped.balanced, pattern=shaped.pattern):
        raise BadNotation("deal-unreadable-hand", seat=seat, text=quoted(shape))
    by_suit = tuple(_field(seat, text, suit) for suit, text in zip(SUITS, lengths, strict=True))
    return Constraint(_field(seat, points, "points"), by_suit, shaped.balanced, shaped.pattern)


def from_text(seat: int, text: str) -> Constraint:
    """From a phrase such as `15-17 balanced` or `8+ points, 5+ hearts, 0-3 spades`."""
    unreadable = BadNotation("deal-unreadable-hand", seat=seat, text=quoted(text))
    if len(text) > LONGEST_TEXT:
        raise unreadable
    ranges: dict[str, Range] = {}
    balanced, pattern = None, None
    for part in filter(None, map(str.strip, re.split("[,;]", _plain(text)))):
        whole, after_suit = _SUIT_FIRST.fullmatch(part), False
        terms = [whole] if whole else list(_TERM.finditer(part))
        if sum(len(term[0]) for term in terms) < len(part):
            raise unreadable
        for term in terms:
            found = term.groupdict()
            if found.get("pattern"):
                pattern = tuple(sorted(map(int, term["pattern"].replace("-", "")), reverse=True))
            elif found.get("balanced") or found.get("unbalanced"):
                balanced = bool(found["balanced"])
            else:
                of = _suit_named(term["suit"]) if term["suit"] else "points"
                # In `10-12 spades 5+`, either figure may be the suit's, and `5-5` may be a shape.
                in_doubt = after_suit or term[0].strip() in ("4-4", "5-5", "6-6")
                if of in ranges or (in_doubt and not (term["suit"] or term["points"])):
                    raise unreadable
                ranges[of], after_suit = _range(seat, term, of), after_suit or of != "points"
    lengths = tuple(ranges.get(suit, (0, 13)) for suit in SUITS)
    return Constraint(ranges.get("points", (0, MOST_POINTS)), lengths, balanced, pattern)


def _plain(text: str) -> str:
    """Lower case, with no accents, and with ordinary digits, dashes and spaces."""
    letters = unicodedata.normalize("NFKD", text.lower()).translate(_DASHES)
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Mn").split())


def _suit_named(word: str) -> str:
    return next(s for s, words in zip(SUITS, _SUIT_WORDS, strict=True) if re.fullmatch(words, word))


def _field(seat: int, text: str, of: str) -> Range:
    if not text.strip():
        return 0, _top(of)
    found = len(text) <= LONGEST_TEXT and _FIELD.fullmatch(_plain(text))
    if not found:
        raise BadNotation("deal-unreadable-range", seat=seat, of=of, text=quoted(text))
    return _range(seat, found, of)


def _top(of: str) -> int:
    return MOST_POINTS if of == "points" else 13


def _range(seat: int, found: re.Match[str], of: str) -> Range:
    top = _top(of)
    if found["low"]:
        low, high = int(found["low"]), int(found["high"])
    elif found["least"] or found["over"]:
        low, high = int(found["least"] or found["over"]) + bool(found["over"]), top
    elif found["most"] or found["under"]:
        low, high = 0, int(found["most"] or found["under"]) - bool(found["under"])
    else:
        figure = int(found["figure"])
        low, high = 0 if found["down"] else figure, top if found["up"] else figure
    where: dict[str, str | int] = {"seat": seat, "of": of, "text": quoted(found[0].strip())}
    if low > top:
        raise BadNotation("deal-over-the-top", most=top, **where)
    if low > high:
        raise BadNotation("deal-empty-range", **where)
    return low, min(high, top)
