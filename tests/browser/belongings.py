"""What a person does to have things of their own, and how they look at them."""

from playwright.sync_api import expect


def open_you(someone, url=None):
    if url:
        someone.page.goto(url)
    someone.page.locator("header .you").click()


def is_called(someone, name):
    expect(someone.page.locator("header .you bdi")).to_have_text(name)


def take_name(someone, url, name):
    open_you(someone, url)
    someone.give_name(name)
    is_called(someone, name)
    someone.press("close")


def add_player(someone, name):
    open_you(someone)
    someone.press("add-player")
    someone.give_name(name)
    is_called(someone, name)


def save_rules(someone, name):
    someone.tile("hearts").locator(".rules").click()
    someone.press("saved-rules.save-as")
    someone.page.get_by_label(someone.text("saved-rules.name")).fill(name)
    someone.press("save")
    someone.button(name).wait_for()
    someone.press("close")


def has_rules(someone, *names):
    someone.tile("hearts").locator(".rules").click()
    expect(someone.page.locator("dialog .button[aria-pressed]")).to_have_text(list(names))
    someone.press("close")


def new_pad(person, url, game):
    person.page.goto(url)
    person.go_to("tools")
    person.press("pad.new")
    person.page.get_by_role("dialog").get_by_role("button", name=game, exact=True).click()
    person.page.get_by_role("dialog").get_by_role("textbox").first.fill("Marta")
    person.button("Empezar a anotar").click()


def private_link(someone, url):
    """Made as the page makes it, but for the address at which the tests reach the room."""
    open_you(someone, url)
    someone.press("private-link")
    field = someone.page.get_by_label(someone.text("link"), exact=True)
    field.or_(someone.button(someone.text("open-lan"))).wait_for()
    if not field.count():
        someone.press("open-lan")
    return f"{url}/#{field.input_value().partition('#')[2]}"


def kept_by(someone, url):
    return someone.page.request.get(f"{url}/api/me").json()


def has_sent_all(someone):
    someone.page.wait_for_function("!Object.keys(localStorage).join().includes('unsent')")
