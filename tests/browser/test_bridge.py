import re

from playwright.sync_api import expect

from tests.bots.test_card_play import DEAL
from tests.browser.bridge import OPEN_CARDS, act, claim, make_call, pick, play_any
from tests.browser.person import PHONE
from tests.support.scripts import pack_of

# Ten sure tricks in spades for whoever holds the first hand, and nothing to bid on elsewhere.
STRONG = "AS KS QS JS TS 9S 8S 7S AH KH 2H 3D 2D"
WEAK = ("6S 5S QH 9H 8H QD 9D 8D 7D KC 4C 3C 2C", "4S 3S 7H 6H 5H JD 6D 5D 4D QC 7C 6C 5C")
WE_DECLARE = pack_of(STRONG, *WEAK)
# East opens one no-trump and is raised to three.
THEY_DECLARE = pack_of(
    "QS 6S 5S QH 6H 5H QD 6D 5D 5C 4C 3C 2C",
    "AS KS 2S AH 3H 2H KD 3D 2D QC JC 7C 6C",
    "TS 9S 8S JS TH 9H 8H JH TD 9D 8D 9C 8C",
)


def bid_game(ana):
    ana.wait_for_turn()
    make_call(ana, "4S")
    while ana.wait_for_turn() and ana.page.locator(".confirm").count():
        act(ana)


def test_a_rubber_as_declarer_and_defender_with_claims(open_room, person):
    room = open_room(decks=[WE_DECLARE, THEY_DECLARE, WE_DECLARE])
    ana = person(PHONE)
    ana.open_table(room.url, "bridge")
    pick(ana, "1NT")
    ana.sees("15–17 PH · equilibrada")
    assert ana.accessibility_faults() == []
    bid_game(ana)
    ana.sees("4♠")
    expect(ana.page.locator("[data-role=face-up]")).to_have_count(13)
    claim(ana, 13)
    ana.saw("rechaza la reclamación")
    for _ in range(2):
        ana.wait_for_turn()
        play_any(ana)
    ana.wait_for_turn()
    claim(ana, 10)
    ana.sees("Norte =")
    ana.next_deal()

    ana.wait_for_turn()
    ana.page.locator("[data-made='2']").click()
    ana.sees("Cierra en manga")
    while ana.wait_for_turn():
        act(ana)
    ana.sees("3ST Este")
    ana.next_deal()

    bid_game(ana)
    claim(ana, 10)
    ana.sees("¡Ganaste con tu compañero!")
    # Two games of 120, honours of 150 twice, and 500 for a rubber in three games.
    expect(ana.page.locator(".overlay [data-side='0']")).to_have_text("1040")


def test_a_call_is_explained_by_its_sides_convention_card(room, person):
    ana = person(PHONE)
    ana.open_table(room.url, "bridge", ns_notrump="12–14")
    pick(ana, "1NT")
    ana.sees("12–14 PH · equilibrada")


def test_a_system_sets_its_switches_and_each_card_can_be_read(room, person):
    ana = person(PHONE)
    ana.page.goto(room.url)
    ana.tile("bridge").locator(".rules").click()
    ana.page.locator("[data-side=ns] summary").click()
    ours = ana.page.locator("[data-side=ns]")
    ours.get_by_role("switch", name="Transfers Sobre").click()
    ana.button("Mayor quinto").click()
    expect(ours.get_by_role("switch", name="Transfers Sobre")).to_have_count(0)
    ours.locator("[name=ns_system]").select_option(label="Dos sobre uno")
    expect(ours.get_by_role("switch", name="Transfers Sobre")).to_be_checked()
    ours.get_by_role("switch", name="Drury").uncheck()
    ours.get_by_role("switch", name="Doble checkback").check()
    expect(ana.page.locator("[name=goal]")).to_have_count(0)
    ana.press("use-rules")
    ana.tile("bridge").get_by_role("button", name=ana.text("with-friends"), exact=True).click()
    ana.give_name("Ana")
    ours = ["Sistema (N/S): Dos sobre uno", "Drury (N/S): No", "Doble checkback (N/S): Sí"]
    expect(ana.page.locator(".note li")).to_have_text([*ours, "Sistema (E/O): Mayor quinto"])

    ana.press("table-rules")
    ana.button("N/S: Dos sobre uno").click()
    expect(ana.page.locator(".approach")).to_contain_text("Lebensohl")
    expect(ana.page.locator(".approach")).not_to_contain_text(re.compile("Drury|Nuevo menor"))
    ana.sees("15–17 PH · equilibrada")
    assert ana.accessibility_faults() == []


def test_a_lone_person_plays_their_bot_partners_contract_at_chicago(open_room, person):
    ana = person()
    ana.open_table(open_room(decks=[DEAL[26:] + DEAL[:26]]).url, "bridge", preset="chicago")
    ana.sees("Mano 1 de 4")
    while ana.wait_for_turn() and ana.page.locator(".confirm").count():
        act(ana)
    play_any(ana)
    ana.wait_for_turn()
    assert set(ana.cards(OPEN_CARDS)) <= set(DEAL[:13])
    while ana.wait_for_turn():
        act(ana)
    ana.sees("Fin de la mano 1")
    expect(ana.page.locator(".overlay tbody tr")).to_have_text(
        re.compile(r"^1\s*\d\S+ Sur .+\d0\s*$")
    )
    ana.next_deal()
    ana.sees("Mano 2 de 4")
    ana.sees("E/O vul.")


def test_a_person_alerts_their_call_to_an_opponent(open_room, person):
    ana, ben = person(), person(PHONE, "en-GB")
    room = open_room(decks=[DEAL])
    ana.open_table(room.url, "bridge", how="with-friends", switches=["setting-guest_is_partner"])
    ana.give_name("Ana")
    ben.sit_at(ana.page.url, "Ben")
    ana.press("start", bots=2)
    pick(ana, "1C")
    ana.press("bridge-alert")
    ana.page.get_by_label("Qué significa").fill("16+, cualquier reparto")
    ana.page.keyboard.press("Enter")
    ana.page.locator(".confirm").click()
    # The bots' name for the call would contradict her.
    expect(ben.page.locator(".meaning")).to_have_text(
        re.compile(r"^\s*1♣\S?\s*Alerted by Ana. 16\+, cualquier reparto\s*$")
    )


def test_two_partners_alert_take_back_and_agree_to_a_concession(open_room, person):
    ana, ben = person(PHONE), person()
    ana.open_table(open_room(decks=[THEY_DECLARE]).url, "bridge", how="with-friends")
    ana.give_name("Ana")
    ben.sit_at(ana.page.url, "Ben")
    ana.press("start", bots=2)
    make_call(ana, "P")
    pick(ben, "7NT")
    expect(ben.button(ben.text("bridge-alert"))).to_be_visible()
    ana.press("menu")
    ana.press("take-back")
    ben.press("take-back.agree")
    make_call(ana, "P")
    ben.wait_for_turn()
    expect(ben.page.locator(".confirm")).to_be_disabled()
    for one in (ben, ana, ben):
        one.wait_for_turn()
        make_call(one, "P")
    claim(ben, 0)
    ana.sees(ana.text("bridge-claim.partner", name="Ben", tricks=13))
    ana.press("bridge-claim.accept")
    ben.sees("3ST Este")
