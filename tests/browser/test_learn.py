"""Every lesson is finished by tapping, and every rules page reads whole."""

from playwright.sync_api import expect

from tapete.coach.lessons.script import lessons
from tapete.games import GAMES
from tests.browser.belongings import has_sent_all, kept_by
from tests.browser.lessons import make, reach
from tests.browser.person import HAND, PHONE, SIDEWAYS

# The words fit their panel as it is, and the panel is clear of the table.
WORDS_FIT = """() => {
  const panel = document.querySelector("aside[data-step]");
  const words = panel.getBoundingClientRect();
  const table = document.querySelector("main").getBoundingClientRect();
  return words.height <= 113 && words.top >= table.bottom - 1 && words.bottom <= innerHeight + 1;
}"""


def follow(person, message):
    person.page.get_by_role("link", name=person.text(message)).click()


def test_a_beginner_on_a_phone_finishes_every_lesson(room, person):
    ana = person(PHONE)
    for game in GAMES:
        course = [lesson for lesson in lessons().values() if lesson.game == game]
        ana.page.goto(room.url)
        ana.go_to("learn")
        ana.tile(game).get_by_role("link", name=ana.text("learn-place.lessons")).click()
        follow(ana, "lesson-list.start")
        for lesson in course:
            for number, step in enumerate(lesson.steps):
                reach(ana, number)
                assert ana.page.evaluate(WORDS_FIT), (lesson.message, step.name)
                if (lesson.message, step.name) == ("lesson-hearts-first", "queen"):
                    # The words count the trick that is still on the table, and so must the plate.
                    ana.sees("+14")
                if step.ask:
                    make(ana, step.ask[-1])
                elif step is not lesson.steps[-1]:
                    ana.press("lesson.continue")
            if lesson is not course[-1]:
                follow(ana, "lesson.next")
        ana.press("play-now")
        ana.page.wait_for_selector("[data-phase=playing]")
        ana.page.goto(f"{room.url}/learn/{game}")
        ana.sees(ana.text("lesson-list", done=len(course), count=len(course)))


def test_mistakes_are_answered_and_nothing_is_lost(room, person):
    ana = person(SIDEWAYS, "en-GB")
    assert ana.page.goto(f"{room.url}/learn/hearts/ducking").status == 200
    reach(ana, 0)
    ana.tap_card("KD")
    ana.sees(ana.text("error-must-follow-suit", suit="C"))
    ana.page.keyboard.press("/")
    ana.page.locator("#typed-move").fill("QC")
    ana.page.keyboard.press("Enter")
    reach(ana, 1)
    ana.page.keyboard.press("Escape")
    make(ana, "play KD")
    ana.sees("you would take 13 points")
    expect(ana.page.locator(HAND)).to_have_count(12)
    assert ana.accessibility_faults() == []
    make(ana, "play 4D")
    expect(ana.page.locator(".suggested")).to_have_attribute("data-card", "7D")

    ana.page.route("**/api/lessons/**", lambda route: route.abort(), times=1)
    make(ana, "play 7D")
    ana.sees(ana.text("error-unreachable"))
    make(ana, "play 7D")
    reach(ana, 2)
    ana.page.reload()
    reach(ana, 2)
    follow(ana, "learn-tab.learn")
    assert ana.accessibility_faults() == []
    ana.page.go_back()
    reach(ana, 2)
    ana.press("lesson.back")
    reach(ana, 1)
    assert "7D" in ana.cards()

    has_sent_all(ana)
    ((lesson, saved),) = kept_by(ana, room.url)["lessons"].items()
    answers = [answer.replace("play QC", "play 3C") for answer in saved["answers"]]
    outdated = {"type": "save-lesson", "lesson": lesson, "answers": answers, "done": False}
    assert ana.page.request.post(f"{room.url}/api/me", data=outdated).ok
    ana.page.reload()
    reach(ana, 0)


def test_every_preset_has_a_rules_page_in_both_languages(room, person):
    ana = person(PHONE)
    ana.open_table(room.url, preset="black-maria")
    ana.press("table-rules")
    follow(ana, "learn-from-table")
    ana.sees("el rey, 10, y el as, 7")
    expect(ana.page.get_by_text("rey de picas", exact=True)).to_have_count(1)
    assert ana.accessibility_faults() == []
    for game in GAMES.values():
        assert ana.page.goto(f"{room.url}/rules/{game.name}").status == 200
        for _ in range(2):
            for preset in game.presets if len(game.presets) > 1 else ():
                ana.page.get_by_role("combobox").select_option(preset)
                ana.sees(ana.text(f"{game.name}-preset-{preset}.help"))
            ana.sees(ana.text(f"questions-{game.name}.luck").splitlines()[1])
            assert ana.page.evaluate("document.documentElement.scrollWidth") == 360
            ana.press("other-language")
            ana.language = "es" if ana.language == "en" else "en"
    for path in ("learn/chess", "learn/hearts/no", "rules/bridge/no"):
        assert ana.page.goto(f"{room.url}/{path}").status == 404
        ana.sees(ana.text("error-no-such-lesson"))


def test_a_double_tap_on_continue_is_one_step(room, person):
    ana = person(PHONE)
    # The first two steps of this lesson are only read.
    ana.page.goto(f"{room.url}/learn/bridge/auction")
    reach(ana, 0)
    button, asked = ana.button(ana.text("lesson.continue")), []
    ana.page.on("request", lambda request: asked.append(request.url))
    button.click()
    reach(ana, 1)
    # However slow the machine, the browser is told that this is the second click of two.
    ana.page.mouse.down(click_count=2)
    ana.page.mouse.up(click_count=2)
    expect(button).to_be_enabled()
    assert len([url for url in asked if "/lessons/" in url]) == 1
    button.click()
    reach(ana, 2)
