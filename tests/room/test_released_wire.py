"""A client written for a release still finds its routes, its messages and its keys."""

import json

import pytest

from tests.support import wire
from tests.support.browser import app_of
from tests.support.process import ROOT
from tools import wire_schemas

RELEASED = json.loads((ROOT / "tests/fixtures/upgrade/wire-4c788a7.json").read_text())


@pytest.mark.anyio
@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
async def test_every_route_is_still_there(home):
    assert set(RELEASED["routes"]) <= set(wire.routes(app_of(home.room)))


def test_no_key_is_gone_and_no_request_needs_a_new_one(capsys):
    wire_schemas.main()
    today = wire.shapes(json.loads(capsys.readouterr().out))
    broken = [
        (module, old["keys"])
        for module, released in RELEASED["shapes"].items()
        for old in released
        if not any(
            set(old["keys"]) <= set(new["keys"])
            and (not module.endswith("requests") or set(new["required"]) <= set(old["required"]))
            for new in today[module]
        )
    ]
    assert broken == []
