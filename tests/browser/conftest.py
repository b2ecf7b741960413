import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import BROWSER_ARGUMENTS, Person
from tests.support.process import RoomProcess
from tools.chromium import system_chromium

expect.set_options(timeout=20_000)


# Playwright keeps an event loop running, which must be gone before the room's async tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium(), args=BROWSER_ARGUMENTS)


@pytest.fixture
def person(browser):
    """Brings people to the browser. Afterwards, none of their pages may have logged a fault."""
    people = []

    def arrive(*arguments, **options):
        people.append(Person(browser, *arguments, **options))
        return people[-1]

    yield arrive
    for someone in people:
        someone.context.close()
    assert [fault for someone in people for fault in someone.faults] == []


@pytest.fixture
def open_room(tmp_path):
    with ExitStack() as stack:
        yield lambda **config: stack.enter_context(RoomProcess(tmp_path, **config))
    logged = (tmp_path / "stderr.txt").read_text().splitlines()
    # A busy machine can make a bot late, and covering for it is no fault.
    # Nor is Python's tidying up after the workers of a room that a test has killed.
    assert [line for line in logged if not re.search("was late|resource_tracker", line)] == []


@pytest.fixture
def room(open_room):
    return open_room()
