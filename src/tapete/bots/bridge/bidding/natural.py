"""The natural fallback: what to call where the system is silent, from the two hands' pictures."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.position import Position
from tapete.games.bridge.auction import DOUBLE, PASS, RANK

# What two hands need between them.
_GAME, _MINOR_GAME, _SLAM, _GRAND = 25, 28, 33, 37
_FIRST_PRIORITY = 10_000
_MAJORS, _MINORS = "SH", "DC"


def meanings(position: Position) -> Iterator[Meaning]:
    for priority, group in enumerate(_Natural(position).groups(), start=_FIRST_PRIORITY):
        for meaning in group:
            if meaning.call in position.legal and meaning.strength[0] <= meaning.strength[1]:
                yield replace(meaning, priority=priority)


class _Natural:
    def __init__(self, position: Position) -> None:
        self.at, self.partner = position, position.partner
        last = position.partners_last
        self.invited = last is not None and last.force == "invites"
        self.finished = last is not None and last.force == "final" and position.is_ours
        self.low, self.high = self.partner.strength
        self.forced = position.forced_to_game
        self.suits = [
            suit
            for suit in "SHDC"
            if suit not in position.their_suits or self.partner.least(suit) >= 4
        ]

    def groups(self) -> Iterator[list[Meaning]]:
        """In order of preference. Within a group, the longer suit comes first."""
        at = self.at
        if at.top_bid and not self.finished:
            if self.low:
                yield from self._slams()
            if at.in_game and not at.is_ours:
                yield [
                    self._fit(s, 4, "game", _GAME - 1)
                    for s in _MAJORS
                    if self.partner.least(s) >= 3
                ]
                yield from self._part_scores()
            elif not at.in_game:
                yield from self._games()
                if not self.forced and not self.invited and self.low:
                    yield from self._invitations()
                yield from self._part_scores()
            elif at.top_bid == "3NT":
                yield [self._fit(s, 4, "game") for s in _MAJORS if self.partner.least(s) >= 5]
                yield [self._fit(s, 4, "game", cards=9) for s in _MAJORS if at.own.least(s) >= 5]
        if at.must_bid:
            yield from self._last_resorts()
        else:
            capped = self.low and not self.finished and not at.in_game and at.is_ours
            most = _GAME - self.low if capped else 40
            yield [Meaning(PASS, "pass", (0, most))]

    def _need(self, total: int) -> int:
        """This hand's share. An inviting partner is taken to be in the middle of their range."""
        return max(0, total - self.low - (self.invited and self.high > self.low))

    def _fit(
        self, suit: str, level: int, name: str, total: int = 0, cards: int = 8, **more: Any
    ) -> Meaning:
        """A bid in a suit where the two hands hold `cards`."""
        shown = self.partner.least(suit)
        length = min(cards - 1 - (cards == 8 and self.partner.lengths[suit][1] > 1), cards - shown)
        measure = suit if shown >= 3 else "length"
        # Shortness is counted generously, so a hand that counts it needs a point more.
        strength = (
            self._need(total + (total >= _GAME - 2 and measure == suit)),
            more.pop("most", 40),
        )
        lengths = {suit: (max(0, length), 13)}
        return Meaning(f"{level}{suit}", name, strength, measure, lengths, suit=suit, **more)

    def _notrump(self, level: int, name: str, total: int = 0, **more: Any) -> Meaning:
        unstopped = [] if self.partner.balanced else self.at.their_suits
        tests = (lambda hand: all(map(hand.stops, unstopped)), *more.pop("tests", ()))
        strength = (self._need(total), more.pop("most", 40))
        return Meaning(f"{level}NT", name, strength, tests=tests, **more)

    def _agreed(self) -> str | None:
        fits = (s for s in self.suits if self.at.own.least(s) + self.partner.least(s) >= 8)
        return next(fits, None)

    def _slams(self) -> Iterator[list[Meaning]]:
        at, agreed = self.at, self._agreed()
        if not at.is_ours or RANK[at.top_bid or "1C"] >= RANK["6C"]:
            return
        if any(meaning.name in ("blackwood", "gerber") for meaning in at.our_meanings):
            return
        fits = [self._fit(suit, 6, "slam", _SLAM, force="final") for suit in self.suits]
        last = at.partners_last
        if last and last.call in RANK and not last.call.endswith("NT"):
            # Blackwood asks in the suit that is agreed, or else in partner's last.
            trumps = agreed or (None if last.artificial else last.call[1:])
            ask = {"call": "4NT", "name": "blackwood", "force": "round", "artificial": True}
            yield [replace(fit, **ask) for fit in fits if fit.suit == trumps]  # type: ignore[arg-type]
        if agreed and agreed in _MAJORS and self.forced:
            yield [
                self._control(suit, agreed) for suit in "CDHS" if self._is_below_game(suit, agreed)
            ]
        yield [fit for fit in fits if fit.suit and fit.suit in _MAJORS]
        yield [self._notrump(7, "slam", _GRAND, force="final")]
        yield [self._notrump(6, "slam", _SLAM, force="final", tests=[lambda h: h.shape[3] >= 1])]
        yield fits

    def _is_below_game(self, suit: str, trumps: str) -> bool:
        level = self.at.cheapest(suit)
        return suit != trumps and 3 <= level <= 4 and RANK[f"{level}{suit}"] < RANK[f"4{trumps}"]

    def _control(self, suit: str, trumps: str) -> Meaning:
        call, strength = f"{self.at.cheapest(suit)}{suit}", (self._need(_SLAM - 3), 40)
        tests = (lambda hand: hand.controls(suit),)
        return Meaning(
            call, "control", strength, trumps, tests=tests, force="round", artificial=True
        )

    def _games(self) -> Iterator[list[Meaning]]:
        at = self.at
        total = 0 if self.forced else _GAME
        cap = {"most": _SLAM - self.low - 1} if self.low and at.is_ours else {}
        majors = [suit for suit in _MAJORS if suit in self.suits]
        known = [suit for suit in majors if self.partner.least(suit) >= 2]
        yield [self._fit(suit, 4, "game", total, **cap) for suit in known]
        if self.low:
            yield [
                self._new_suit(suit, 5, total)
                for suit in majors
                if suit in at.unbid_suits and at.cheapest(suit) <= 3 and not self.invited
            ]
        yield [self._fit(suit, 4, "game", total and total + 1, **cap) for suit in majors]
        guarded = [] if self.partner.balanced or len(at.unbid_suits) > 1 else at.unbid_suits
        yield [self._notrump(3, "game", total, tests=[_playable_in_notrump(guarded)], **cap)]
        minors = [s for s in _MINORS if s in self.suits]
        if self.forced:
            yield [
                self._fit(s, at.cheapest(s), "support")
                for s in minors
                if at.cheapest(s) <= 4 and s != self._agreed()
            ]
        elif self.low and not self.invited:
            yield [self._new_suit(s, 4, total) for s in at.unbid_suits if at.cheapest(s) <= 3]
        yield [self._fit(suit, 5, "game", _MINOR_GAME) for suit in minors]
        yield [self._notrump(3, "game", total, **cap)]
        if self.forced:
            yield [self._fit(suit, 5, "game") for suit in minors]

    def _new_suit(self, suit: str, length: int, total: int) -> Meaning:
        call, strength = f"{self.at.cheapest(suit)}{suit}", (self._need(total), 40)
        return Meaning(
            call, "new-suit", strength, "length", {suit: (length, 13)}, force="round", suit=suit
        )

    def _invitations(self) -> Iterator[list[Meaning]]:
        at = self.at
        # Worth trying only if partner can have enough, and has not already been asked.
        total = _GAME - min(2, self.high - self.low)
        if total == _GAME or any(meaning.force == "invites" for meaning in at.our_meanings):
            return
        more: dict[str, Any] = {"force": "invites", "most": self._need(_GAME) - 1}
        yield [
            self._fit(s, 3, "invite", total, force="invites", most=self._need(_GAME))
            for s in _MAJORS
            if s in self.suits
        ]
        yield [self._notrump(2, "invite", total, tests=[_playable_in_notrump([])], **more)]
        if not at.is_ours or at.cheapest("NT") <= 2:
            yield [self._fit(s, 3, "invite", total, **more) for s in _MINORS if s in self.suits]

    def _part_scores(self) -> Iterator[list[Meaning]]:
        at, top = self.at, self.at.top_bid
        assert top is not None
        level, strain = int(top[0]), top[1:]
        most = {"most": max(self._need(_GAME - 2) - 1, at.own.strength[0] + 2)}
        if not at.is_ours:
            if strain != "NT" and level >= 2:
                trumps = {strain: (4 if level < 4 else 2, 13)}
                tests = (lambda hand: level > 3 or hand.honours(strain) >= 2,)
                yield [
                    Meaning(
                        DOUBLE,
                        "penalty",
                        (max(8, self._need(23 - (level < 4))), 40),
                        "hcp",
                        trumps,
                        tests=tests,
                        force="final",
                    )
                ]
            # The law of total tricks: compete for as many tricks as the side has trumps.
            yield [
                self._fit(s, n, "compete", 13 + 2 * n if self.low else 8 + 2 * n, max(8, n + 6))
                for s in self.suits
                if (n := at.cheapest(s)) <= 3 + (s in _MAJORS and self.partner.least(s) >= 4)
            ]
            return
        partners_bid = at.partners_last is not None and at.partners_last.call == top
        if not partners_bid or self.forced:
            return
        if not at.must_bid and strain != "NT":
            enough = max(2, 8 - self.partner.least(strain)) if self.partner.least(strain) < 6 else 1
            yield [
                Meaning(PASS, "pass", (0, self._need(_GAME) - 1), lengths={strain: (enough, 13)})
            ]
        highest = 3 if strain != "NT" or level > 1 or at.must_bid else 2
        cheap = [s for s in self.suits if s != strain and at.cheapest(s) <= highest]
        if strain != "NT" or level == 1:
            yield [
                self._fit(s, at.cheapest(s), "part-score", **most)
                for s in cheap
                if at.cheapest(s) <= max(2, level) or self.partner.least(s) >= 4
            ]
        if strain != "NT":
            yield [
                self._preference(s, strain, most["most"])
                for s in cheap
                if self.partner.least(s) >= max(4, self.partner.least(strain))
                and at.cheapest(s) <= max(2, level)
            ]
            yield [self._notrump(1, "part-score", 18, **most)]

    def _preference(self, suit: str, second: str, most: int) -> Meaning:
        tests = (lambda hand: hand.lengths[suit] >= hand.lengths[second],)
        call = f"{self.at.cheapest(suit)}{suit}"
        return Meaning(
            call, "preference", (0, most), lengths={suit: (2, 13)}, tests=tests, suit=suit
        )

    def _last_resorts(self) -> Iterator[list[Meaning]]:
        """Partner has forced, and nothing above fits. The last of these fits any hand."""
        at = self.at
        low = [suit for suit in self.suits if at.cheapest(suit) <= max(3, at.cheapest("NT") + 1)]
        yield [self._fit(suit, at.cheapest(suit), "support") for suit in low]
        yield [
            Meaning(
                f"{at.cheapest(s)}{s}",
                "natural",
                lengths={s: (max(4, at.own.least(s) + 1), 13)},
                suit=s,
            )
            for s in low
            if at.cheapest(s) <= 3
        ]
        if at.cheapest("NT") <= 3:
            yield [self._notrump(at.cheapest("NT"), "natural")]
        for cards in (7, 6):
            yield [self._fit(suit, at.cheapest(suit), "preference", cards=cards) for suit in low]
        yield [Meaning(f"{at.cheapest('NT')}NT", "natural")]


def _playable_in_notrump(guarded: list[str]) -> Callable[[Hand], bool]:
    return lambda hand: (
        hand.shape[3] >= 1 and hand.shape[0] + hand.shape[1] <= 10 and all(map(hand.stops, guarded))
    )
