"""Someone at a browser, who does only what a person could: look, tap and type."""

from copy import copy

from playwright.sync_api import expect

from tapete import locales
from tests.support.process import ROOT

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Names that the browser takes to 127.0.0.1, to see the room as a phone on the LAN does.
LAN_NAME = "casa.local"
BROWSER_ARGUMENTS = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
]

HAND = "[data-role=hand]:not([inert])"
PLAYABLE = f"{HAND}:not(.dimmed)"

# Keeps every text that appears, for those that are gone again too soon to poll for.
WITNESS = """window.witnessed = new Set();
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    for (const node of addedNodes.length ? addedNodes : [target]) witnessed.add(node.textContent);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });"""

# Axe skips the contrast of what is transparent, so an unpainted page is shown meanwhile. Every rule
# runs, but only the nodes that fail are described.
AXE = """async () => {
  if (window.veil) veil.disabled = true;
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  if (window.veil) veil.disabled = false;
  return violations;
}"""


class Person:
    def __init__(self, browser, device=DESKTOP, locale="es-ES", **options):
        options = {"reduced_motion": "reduce", **device, **options}
        self.context = browser.new_context(locale=locale, **options)
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(WITNESS)
        self.touch = device.get("has_touch", False)
        self.language = "en" if locale.startswith("en") else "es"
        self.faults = []
        self.received = []
        self._open_page()

    def another_tab(self):
        """The same person in the same browser, at a second page."""
        tab = copy(self)
        tab._open_page()
        return tab

    def _open_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("websocket", lambda ws: ws.on("framereceived", self.received_frame))

    def received_frame(self, frame):
        self.received.append(frame)

    def _note_console(self, message):
        # A refused request or a dropped socket is logged by the browser, and is no fault.
        expected = ("Failed to load resource", "WebSocket connection")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)

    def text(self, message, **details):
        return locales.text(message, self.language, **details)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, message, **details):
        self.button(self.text(message, **details)).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def saw(self, text):
        self.page.wait_for_function(
            "(text) => [...witnessed].some((t) => t?.includes(text))", arg=text
        )

    def go_to(self, place):
        """To "play", "learn" or "tools", from any of them."""
        places = self.page.get_by_role("navigation", name=self.text("places"))
        places.get_by_role("link", name=self.text(f"places.{place}")).click()

    def tile(self, game):
        return self.page.locator(f"[data-game={game}]")

    def set_rules(self, game, preset=None, switches=(), **options):
        self.tile(game).locator(".rules").click()
        if preset:
            self.press(f"{game}-preset-{preset}")
        for name, label in options.items():
            folds = self.page.locator(f"details:not([open]):has([name={name}]) > summary")
            for fold in folds.all():
                fold.click()
            self.page.locator(f"select[name={name}]").select_option(label=str(label))
        for message in switches:
            self.page.get_by_role("switch", name=self.text(message)).click()
        self.press("use-rules")

    def open_table(self, url, game="hearts", how="play-now", **rules):
        self.page.goto(url)
        if rules:
            self.set_rules(game, **rules)
        self.tile(game).get_by_role("button", name=self.text(how), exact=True).click()
        self.page.wait_for_selector("[data-phase]")

    def give_name(self, name):
        self.page.locator("input[name=name]").fill(name)
        self.page.keyboard.press("Enter")

    def sit_at(self, url, name):
        self.page.goto(url)
        self.give_name(name)
        self.sees(self.text("invite"))

    @property
    def phase(self):
        return self.page.locator(".page").get_attribute("data-phase")

    @property
    def has_turn(self):
        return self.page.title().startswith("●")

    def cards(self, selector=HAND):
        return self.page.locator(selector).evaluate_all("all => all.map(c => c.dataset.card)")

    def tap(self, sprite):
        """On the card's index, which is the part that a fan leaves in sight."""
        target = sprite.locator("button")
        box = target.bounding_box()
        index = {"x": box["width"] * 0.27, "y": box["height"] * 0.22}
        (target.tap if self.touch else target.click)(position=index)

    def tap_card(self, card):
        self.tap(self.page.locator(f"{HAND}[data-card='{card}']").first)

    def play_card(self, card=None):
        card, held = card or self.cards(PLAYABLE)[0], len(self.cards())
        for _ in range(2 if self.touch else 1):
            self.tap_card(card)
        self.page.wait_for_function(f"() => document.querySelectorAll('{HAND}').length < {held}")

    def pass_cards(self):
        for place in range(3):
            self.tap(self.page.locator(HAND).nth(place))
        self.page.locator("button.pass").click()

    def act(self):
        """Make a move in a trick-taking game, if one is wanted. Says whether it was."""
        if not self.has_turn:
            return False
        if self.page.locator("button.pass").count():
            self.pass_cards()
        else:
            self.play_card()
        return True

    def wait_for_turn(self):
        """Until a move is wanted or the deal is over. True in the first case."""
        self.page.wait_for_function(
            "() => document.title.startsWith('●') || document.querySelector('.overlay')"
        )
        return self.has_turn

    def play_deal(self):
        while self.wait_for_turn():
            self.act()

    def next_deal(self):
        self.page.locator(".overlay .primary").click()
        expect(self.page.locator(".overlay")).to_have_count(0)

    def totals(self):
        cells = self.page.locator(".overlay td.total").all_inner_texts()
        return [int(cell.replace("−", "-")) for cell in cells]

    def accessibility_faults(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())
        found = self.page.evaluate(AXE)
        return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


def play_together(people, done):
    """Whoever has the turn plays, until `done` says so."""
    for _ in range(4000):
        if done():
            return
        if not any(person.act() for person in people):
            people[0].page.wait_for_timeout(15)
    raise AssertionError("the table is stuck")
