import re

import pytest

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
