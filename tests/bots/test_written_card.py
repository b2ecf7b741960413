"""A side's system and switches, and the card that is written from them."""

import pytest

import tapete
from tapete import locales
from tapete.bots.bridge.card import written
from tapete.games.bridge import conventions
from tapete.games.bridge.conventions import SYSTEMS, Conventions
from tapete.room.convention_card import ConventionCard


def lines_after(card, auction):
    auctions = (one for section in written(card).sections for one in section.auctions)
    (found,) = (one for one in auctions if one.calls == tuple(auction.split()))
    return {(call, line.meaning.name): line for line in found.lines for call in line.calls}


def test_a_system_sets_the_defaults_of_its_own_side():
    rules = tapete.new("bridge", ns_system="two-over-one", ns_drury=False).view(0)["rules"]
    assert (rules["ns_keycard"], rules["ns_drury"], rules["ew_keycard"]) == (True, False, False)
    with pytest.raises(tapete.BadRules, match=r"ew_weak_twos.*ew_system"):
        tapete.new("bridge", ew_system="five-card-major", ew_weak_twos=False)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_events_card_has_every_switch_of_a_tables(system):
    assert conventions.read(ConventionCard(system=system).checked()) == SYSTEMS[system]
    fields = ConventionCard.model_json_schema()["properties"]
    offered = {option.name: list(option.names) for option in conventions.options("")}
    assert {name: field.get("enum", []) for name, field in fields.items()} == offered


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_topic_is_filled_in_and_worded(system):
    for section in written(SYSTEMS[system]).sections:
        assert section.auctions
        assert all(
            locales.text(f"written-card-topic.{section.name}", lang) for lang in ("en", "es")
        )


def test_the_card_follows_the_switches():
    standard = Conventions()
    stayman = lines_after(standard, "1NT P")["2C", "stayman"]
    assert stayman.answers[0].calls == ("2D",)
    assert ("2D", "transfer") in lines_after(standard, "1NT P")
    assert ("2D", "transfer") not in lines_after(standard._replace(transfers=False), "1NT P")
    assert ("2S", "weak-two") not in lines_after(standard._replace(weak_twos=False), "")
    assert ("3H", "smolen") in lines_after(standard._replace(smolen=True), "1NT P 2C P 2D P")
    two_way = standard._replace(two_way_checkback=True)
    assert {"2C", "2D"} <= {call for call, _ in lines_after(two_way, "1D P 1S P 1NT P")}


def test_bids_that_say_the_same_of_their_own_suits_share_a_line():
    line = lines_after(Conventions(), "")["1H", "opening"]
    assert line.calls == ("1H", "1S")
    assert [span.least for span in line.meaning.spans if span.of == "cards"] == [5]
