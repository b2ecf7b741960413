"""Writing on a pad as families do: on several phones, with slips, over a poor network."""

import pytest
from playwright.sync_api import expect

from tests.browser.belongings import kept_by
from tests.browser.person import PHONE

NAMES = ["Ana", "Ben", "Cruz", "Dora"]
RULES = {"cuadrado": {"options": {"deals": 8}}}
OPERATIONS = "**/operations"


class Writer:
    def __init__(self, someone, room, pad):
        self.someone, self.page = someone, someone.page
        self.api = f"{room.url}/api/pads/{pad}"
        self.page.goto(f"{room.url}/pad/{pad}")
        self.dialog = self.page.get_by_role("dialog")

    def open(self, deal="new"):
        self.page.locator(f"[data-deal='{deal}']").click()

    def field(self, name):
        return self.page.locator(f"[name={name}]")

    def write(self, deal="new", **figures):
        self.open(deal)
        self.fill(**figures)

    def fill(self, **figures):
        for name, each in figures.items():
            for seat, figure in enumerate(each):
                self.field(f"{name}-{seat}").fill(str(figure))

    def save(self):
        self.someone.press("save")

    def choose(self, *names):
        for name in names:
            self.dialog.get_by_role("button", name=name, exact=True).click()

    def deals(self):
        """What the room holds, once the form has closed."""
        expect(self.dialog).to_have_count(0)
        return self.page.request.get(self.api).json()["deals"]

    def firsts(self):
        return [deal["points"][0] for deal in self.deals()]


@pytest.fixture
def pad_of(room, person):
    def open_pad(game, phones=1, deals=()):
        people = [person(PHONE) for _ in range(phones)]
        post, pads = people[0].page.request.post, f"{room.url}/api/pads"
        rules = {"game": game, **RULES.get(game, {})}
        pad = post(pads, data={"rules": rules, "names": NAMES}).json()["id"]
        assert post(f"{pads}/{pad}", data={"version": 1, "names": NAMES, "deals": deals}).ok
        return [Writer(someone, room, pad) for someone in people]

    return open_pad


def lose_the_next_answer(page, url):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(url, lose, times=1)


def second_tap_on(button):
    """The rest of a double tap, whose first half has brought this button under the finger."""
    button.hover()
    button.page.mouse.down(click_count=2)
    button.page.mouse.up(click_count=2)


def test_figures_below_zero_are_typed_or_tapped_and_enter_saves(pad_of):
    (ana,) = pad_of("cuadrado")
    keys = ana.page.keyboard
    ana.open()
    for seat, typed in enumerate(("-5", "\N{MINUS SIGN}1")):
        ana.field(f"points-{seat}").tap()
        keys.type(typed)
    ana.choose("Cruz: cambiar el signo")
    keys.type("2")
    ana.field("points-3").tap()
    keys.press("Backspace")
    keys.press("Enter")
    ana.someone.sees("Escribe un número entero.")
    expect(ana.field("points-3")).to_have_value("")
    assert ana.someone.accessibility_faults() == []
    keys.type("07")
    expect(ana.field("points-3")).to_have_value("7")
    keys.press("Enter")
    assert ana.deals() == [{"points": [-5, -1, -2, 7]}]
    expect(ana.someone.button("Anotar la ronda 2")).to_be_focused()


def test_a_correction_follows_its_deal_and_a_deletion_can_be_undone(pad_of):
    ana, ben = pad_of("cuadrado", 2, [{"points": [first, 0, 0, 0]} for first in (1, 2, 3, 4)])
    ana.write(3, points=[30])
    ben.open(1)
    delete, save = (ben.someone.button(name).bounding_box() for name in ("Borrar", "Guardar"))
    assert save["y"] - delete["y"] > 200
    ben.choose("Borrar")
    expect(ana.dialog).to_have_accessible_name("Ronda 2")
    ana.save()
    assert ana.firsts() == [2, 30, 4]
    assert ben.someone.accessibility_faults() == []
    ben.someone.press("removed.undo")
    ana.someone.button("Anotar la ronda 5").wait_for()
    assert ana.firsts() == [1, 2, 30, 4]

    # Both change one deal: the second is asked, and can still keep her figures.
    ana.write(2, points=[20])
    ben.write(2, points=[21])
    ben.save()
    assert ben.firsts() == [1, 21, 30, 4]
    ana.save()
    expect(ana.page.locator(".differs td")).to_have_text(["21", "20"])
    assert ana.someone.accessibility_faults() == []
    ana.someone.press("pad-conflict.overwrite")
    assert ana.firsts() == [1, 20, 30, 4]

    ana.write(4, points=[40])
    ben.open(4)
    ben.choose("Borrar")
    assert ben.firsts() == [1, 20, 30]
    ana.save()
    ana.someone.press("pad-conflict.leave")
    ana.page.get_by_text("Anotaciones borradas (1)").click()
    ana.someone.button("Recuperar la ronda 4").click()
    ben.someone.button("Anotar la ronda 5").wait_for()
    assert ben.firsts() == [1, 20, 30, 4]

    # Each renames another player, and neither undoes the other.
    for writer in (ana, ben):
        writer.someone.press("seats")
    for seat, (writer, name) in enumerate(((ana, "Anita"), (ben, "Benito"))):
        writer.dialog.get_by_role("textbox").nth(seat).fill(name)
        writer.page.keyboard.press("Enter")
        expect(writer.dialog).to_have_count(0)
    assert ben.page.request.get(ben.api).json()["names"] == ["Anita", "Benito", "Cruz", "Dora"]


def test_a_deal_counts_once_whether_its_answer_is_lost_or_two_phones_enter_it(pad_of):
    ana, ben = pad_of("spades", 2)
    # Ana's page hears nothing but the answers to its own requests.
    ana.page.add_init_script("""
        Object.defineProperty(MessageEvent.prototype, "data", { get: ((data) => function () {
          const text = data.call(this);
          return window.deaf && text.includes?.('"deal_ids"') ? '{"type":"ping","n":0}' : text;
        })(Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get) });""")
    ana.page.reload()
    ana.write(tricks=[4, 3, 3, 3])
    ana.page.evaluate("window.deaf = true")
    lose_the_next_answer(ana.page, OPERATIONS)
    ana.save()
    ana.someone.sees(ana.someone.text("pad.unanswered"))
    ana.fill(tricks=[3, 4])
    ana.save()
    assert [deal["tricks"] for deal in ana.deals()] == [[3, 4, 3, 3]]

    # Ben's socket tells him that his deal arrived, so he has nothing to do.
    ben.someone.button("Anotar la ronda 2").wait_for()
    for writer in (ana, ben):
        writer.write(tricks=[13])
    lose_the_next_answer(ben.page, OPERATIONS)
    ben.save()
    assert len(ben.deals()) == 2
    ana.save()
    ana.someone.sees("La n.º 2 ya está anotada. ¿La tuya es la misma?")
    ana.someone.press("pad-conflict.same")
    assert len(ana.deals()) == 2

    # She enters it yet again, now as deal 3, and this time says that it is another.
    ana.write(tricks=[13])
    ana.save()
    ana.someone.press("pad-conflict.another", deal="ronda", number=3)
    assert len(ana.deals()) == 3


def test_a_contract_keeps_its_tricks_and_sends_no_honours_that_are_hidden(pad_of):
    (ana,) = pad_of("bridge")
    ana.open()
    ana.choose("4", "♠\ufe0e", "Bazas ganadas: uno más", "N/S 100", "4")
    expect(ana.field("tricks")).to_have_value("11")
    ana.choose("3")
    for _ in range(2):
        ana.dialog.get_by_role("switch", name=ana.someone.text("bridge-passed-out")).click()
    ana.choose(ana.someone.text("bridge-notrump"))
    ana.page.keyboard.press("Enter")
    (deal,) = ana.deals()
    assert (deal["contract"]["level"], deal["contract"]["strain"]) == (3, "NT")
    assert (deal["tricks"], deal["honours"]) == (11, None)
    assert ana.someone.accessibility_faults() == []

    # A blank bridge deal is a good one, so a double tap must not reach Save.
    ana.open()
    second_tap_on(ana.someone.button("Guardar"))
    ana.choose("2")
    ana.save()
    assert ana.deals()[1]["contract"]["level"] == 2
    second_tap_on(ana.someone.button("Anotar la mano 3"))
    assert len(ana.deals()) == 2


def test_start_makes_one_pad_however_often_it_is_tapped(room, person):
    ana, opened = person(PHONE), []
    ana.page.goto(f"{room.url}/tools")
    ana.press("pad.new")

    def lose(route):
        opened.append(route.fetch().json()["id"])
        route.abort()

    ana.page.route("**/api/pads", lose)
    ana.button("Empezar a anotar").dblclick()
    ana.sees(ana.text("error-unreachable"))
    ana.page.unroute_all(behavior="wait")
    with ana.page.expect_response(lambda r: "/api/me" in r.url and r.request.method == "POST"):
        ana.page.get_by_role("dialog").get_by_role("textbox").first.press("Enter")
    assert {pad["id"] for pad in kept_by(ana, room.url)["pads"]} == set(opened)


def test_an_events_number_fields_send_only_a_finished_number(room, person):
    ana, sizes = person(PHONE), []
    ana.page.goto(f"{room.url}/tools")
    ana.press("event.new")
    ana.press("event.pairs")
    tables = ana.page.locator("[name=tables]")
    tables.fill("")
    ana.press("event.alone")
    ana.sees("Escribe un número entero.")
    tables.fill("3")
    tables.press("Enter")
    expect(ana.page.locator("[data-slot]")).to_have_count(12)

    ana.page.on("request", lambda sent: sent.post_data and sizes.append(sent.post_data_json))
    for typed in ("200", "4"):
        tables.clear()
        tables.press_sequentially(typed)
        tables.press("Enter")
    expect(ana.page.locator("[data-slot]")).to_have_count(16)
    assert [one["tables"] for one in sizes if "tables" in one] == [4]


def test_figures_that_are_not_saved_yet_outlast_a_reload(pad_of):
    (ana,) = pad_of("hearts")
    ana.write(points=[13, 5])
    ana.page.reload()
    expect(ana.field("points-1")).to_have_value("5")
    ana.fill(points=[13, 5, 8])
    ana.save()
    assert ana.deals() == [{"points": [13, 5, 8, 0], "bonus": []}]
    ana.page.reload()
    ana.open(1)
    expect(ana.field("points-2")).to_have_value("8")
