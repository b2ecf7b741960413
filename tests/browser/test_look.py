"""The table as it is drawn, on a phone either way up."""

from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from tapete.core.cards import PACK, without
from tests.browser import bridge
from tests.browser.person import HAND, PHONE, SIDEWAYS
from tests.browser.test_bridge import THEY_DECLARE, WE_DECLARE
from tests.support.scripts import pack_of

HOST, GUEST = "María de las Mercedes", "Maximiliano Buenaventura"
WATCHER = "Inmaculada Concepción"

# What lies over a seat, a score or a card, or is cut off. Null until `wanted` is on the page.
COVERINGS = """(wanted) => {
  if (!document.querySelector(wanted)) return null;
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => !node.closest('[inert]'));
  const slips = all('.slip, .toast, [role=timer] span');
  const badges = all('.voids s, .absent, .start, .note-tag, .sum, .chip, .meaning');
  const figures = all('.name, .plate .figures, .chip, .sprite[data-role], .prompt > p');
  const seats = all('.plate, .mat, .sprite, .bidding, .bids, header .icon-button');
  const prompt = all('.prompt > p, .prompt .button');
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return Math.min(across, down) > 1 && !one.contains(other) && !other.contains(one);
  };
  const isCut = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const outside = Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
    const hidden = Math.max(node.scrollWidth - node.clientWidth,
      node.matches('.meaning') ? node.scrollHeight - node.clientHeight : 0);
    return outside || hidden > 1;
  };
  const name = (node) => `${node.className} ${node.dataset.card ?? node.textContent}`;
  const over = (upper, lower) => upper.flatMap((one) =>
    lower.filter((other) => meet(one, other)).map((other) => `${name(one)} over ${name(other)}`));
  return [
    ...over(slips, [...figures, ...seats, ...slips, ...all('[data-role=count]')]),
    ...over(prompt, seats),
    ...over(badges, [...figures, ...all('.plate, .mat, .keys')]),
    ...[...slips, ...badges].filter(isCut).map((node) => `${name(node)} is cut off`),
  ];
}"""

# The table takes a frame to make way, and a notice may soon be gone, so the page does the looking.
WATCH = f"""(wanted) => {{
  window.coverings = null;
  const look = () => {{
    coverings = ({COVERINGS})(wanted) ?? coverings;
    if (coverings?.length !== 0) requestAnimationFrame(look);
  }};
  requestAnimationFrame(look);
}}"""


def covers_nothing(person, wanted, cause=lambda: None):
    for device in (SIDEWAYS, PHONE):
        person.page.set_viewport_size(device["viewport"])
        person.page.evaluate(WATCH, wanted)
        cause()
        with suppress(Timeout):
            person.page.wait_for_function("() => coverings?.length === 0")
        assert person.page.evaluate("coverings") == [], (wanted, device["viewport"])


def follow_hint(person):
    person.press("hint")
    person.press("hint.make")
    expect(person.page.locator("[data-role=hint]")).to_have_count(0)


# A table, and what must be on it before the hint and the refusal are looked at.
TABLES = {
    "hearts": ({"preset": "cancellation", "seats": 10}, ".voids"),
    "spades": ({}, "[data-role=trick]"),
    "bridge": ({}, "[data-role=face-up]"),
    "cuadrado": ({"seats": 6}, "[data-role=discard]"),
}
# The second hand has no club for the first trick.
VOID = pack_of(
    "AC " * 2 + "KC " * 2 + "QC QC JC JC TC TC",
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD",
    pack=PACK * 2,
    size=10,
)
DECKS = {"hearts": [VOID], "bridge": [THEY_DECLARE]}


@pytest.mark.parametrize("game", TABLES)
def test_no_notice_or_badge_covers_a_seat_a_score_or_a_card(open_room, person, game):
    rules, in_play = TABLES[game]
    ana, beto, cira = (person(PHONE) for _ in range(3))
    room = open_room(decks=DECKS.get(game, []))
    ana.open_table(room.url, game, "with-friends", **rules)
    ana.give_name(HOST)
    beto.sit_at(ana.page.url, GUEST)
    if game == "cuadrado":
        ana.page.get_by_text(ana.text("head-start"), exact=True).click()
        for head_start in ana.page.locator("details select").all():
            head_start.select_option("1500")
    ana.press("start", bots=rules.get("seats", 4) - 2)
    ana.wait_for_turn()
    ana.press("menu")
    ana.page.get_by_role("switch", name=ana.text("setting-hints")).click()
    if game != "cuadrado":
        ana.page.get_by_role("switch", name=ana.text("pref-counting"), exact=True).click()
    ana.page.keyboard.press("Escape")

    def chat():
        beto.page.get_by_label(beto.text("chat.write")).fill("¡Qué buena jugada, abuela! " * 10)
        beto.page.keyboard.press("Enter")
        ana.sees(f"{GUEST}: ¡Qué buena")

    beto.press("chat")
    covers_nothing(ana, ".notices .toast", chat)

    cira.page.goto(ana.page.url)
    covers_nothing(cira, ".notice")
    cira.press("ask-for-seat")
    cira.give_name(WATCHER)
    covers_nothing(ana, ".notice .seats")
    covers_nothing(cira, ".notice")
    ana.press("refuse-seat")
    cira.page.goto("about:blank")

    beto.page.goto("about:blank")
    while not ana.page.locator(in_play).count() or not ana.has_turn:
        ana.page.wait_for_function(
            "(cover) => document.title.startsWith('●') || document.body.innerText.includes(cover)",
            arg=ana.text("absence.cover"),
        )
        if ana.has_turn:
            follow_hint(ana)
        else:
            covers_nothing(ana, ".notice")
            ana.press("absence.cover")
            expect(ana.button(ana.text("absence.cover"))).to_have_count(0)
    ana.press("menu")
    ana.page.get_by_text(ana.text("seconds", seconds=60), exact=True).click()
    ana.page.keyboard.press("Escape")
    ana.press("hint")
    covers_nothing(ana, ".page:has([role=timer]) [data-role=hint] .reason")
    ana.page.keyboard.press("/")

    def mistype():
        ana.page.locator("#typed-move").fill("xyz")
        ana.page.keyboard.press("Enter")

    covers_nothing(ana, ".notices .toast", mistype)


def test_a_long_alert_and_a_claim_cover_nothing_and_can_be_read(open_room, person):
    ana, beto = person(PHONE), person(PHONE)
    room = open_room(decks=[WE_DECLARE])
    ana.open_table(room.url, "bridge", "with-friends", switches=["setting-guest_is_partner"])
    ana.give_name(HOST)
    beto.sit_at(ana.page.url, GUEST)
    ana.press("start", bots=2)
    alert = "Ocho picas o más, con dos honores mayores y sin ases laterales. " * 4 + "Nada más."
    bridge.pick(ana, "4S")
    ana.press("bridge-alert")
    ana.page.get_by_label(ana.text("bridge-alert.meaning")).fill(alert)
    ana.page.keyboard.press("Enter")
    covers_nothing(ana, ".said")
    ana.page.locator(".confirm").click()
    covers_nothing(beto, ".said")
    beto.press("bridge-alert.more")
    expect(beto.page.locator("dialog")).to_contain_text(alert)
    assert beto.accessibility_faults() == []
    beto.page.keyboard.press("Escape")

    bridge.make_call(beto, "P")
    beto.page.wait_for_selector("[data-role=tricks]")
    covers_nothing(ana, ".claim")
    bridge.play_any(beto)
    ana.wait_for_turn()
    bridge.claim(ana, 10)
    covers_nothing(beto, ".answers")
    assert beto.accessibility_faults() == []
    beto.press("bridge-claim.accept")
    ana.sees("Norte =")


def places(person, selector):
    spots = "all => all.map((card) => [card.dataset.card, card.style.transform])"
    return dict(person.page.locator(selector).evaluate_all(spots))


def test_playing_a_card_moves_no_other_in_the_hand_or_in_dummy(open_room, person):
    ana = person(PHONE)
    ana.open_table(open_room(decks=[THEY_DECLARE]).url, "bridge")
    while ana.wait_for_turn() and not ana.cards("[data-role=face-up]"):
        bridge.act(ana)
    expect(ana.page.locator("[data-role=score]")).to_contain_text("Nosotros 0")
    held = f"{HAND}, [data-role=face-up]:not([inert])"
    before = places(ana, held)
    for _ in range(3):
        bridge.act(ana)
        ana.wait_for_turn()
    after = places(ana, held)
    assert after.items() < before.items()


def test_the_kitty_is_on_its_takers_plate_and_explained_on_the_sheet(open_room, person):
    dealt = pack_of("AC", "4C", "3C", "5C", "6C", pack=without(PACK, ["QS", "2C"]), size=10)
    ana = person(PHONE)
    room = open_room(decks=[[*dealt, "QS", "2C"]])
    ana.open_table(room.url, preset="five", passing="retención")
    ana.wait_for_turn()
    ana.play_card("AC")
    expect(ana.page.locator(".plate[data-seat='0'] .taken")).to_have_text("+13")
    ana.play_deal()
    ana.sees("te llevaste el pozo, con 13 puntos")


def test_the_last_trick_marks_the_lead_and_strikes_out_equal_cards(open_room, person):
    # The first two hands have one club each, the same.
    others = [card for card in PACK * 2 if card[1] != "C"]
    hands = [" ".join(["2C", *others[at : at + 13]]) for at in (0, 13)]
    ana = person(PHONE)
    room = open_room(decks=[pack_of(*hands, pack=PACK * 2, size=14)])
    ana.open_table(room.url, preset="cancellation", seats=7, switches=["setting-last_trick"])
    ana.wait_for_turn()
    ana.play_card("2C")
    ana.press("last-trick")
    first, second = (ana.page.locator("dialog li").nth(at) for at in (0, 1))
    expect(first).to_contain_text("Salida")
    expect(first.locator(".cancelled")).to_be_visible()
    expect(second).to_contain_text("Anulada")
    expect(second).not_to_contain_text("Salida")
