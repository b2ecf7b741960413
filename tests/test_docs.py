import re

import pytest

import tapete
from tapete.games import GAMES
from tests.support.process import ROOT

PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_to_its_result(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


def test_the_walk_through_a_game_is_the_code_that_is_tested():
    page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    *game, kit = re.findall(r"```py\n(.*?)```", page, re.DOTALL)
    source = (ROOT / "examples/whist.py").read_text("utf-8")
    assert "\n\n".join(game) == source[source.index("HAND =") :]
    assert kit in (ROOT / "tests/support/secrets.py").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_view_has_the_keys_that_are_promised(game):
    section = (ROOT / "docs/library.md").read_text("utf-8").split("## Views")[1]
    shared = re.search(r"Every view has (.*?)\.", section)[1]
    own = re.search(rf"\| `{game}` \|(.*)", section)[1]
    assert set(re.findall(r"`(\w+)`", shared + own)) <= set(tapete.new(game).view(0))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
