from types import SimpleNamespace

import pytest

from tests.support import room
from tests.support.transfer import InApp, Someone

# Noon UTC on 31 December 2026.
NOON = 1_798_718_400


@pytest.fixture(autouse=True)
def _same_day_in_this_process(judged, monkeypatch):
    monkeypatch.setattr(room, "time", SimpleNamespace(time=lambda: NOON))


@pytest.fixture(params=["room", "app"])
def ana(request, build):
    return Someone(build()) if request.param == "room" else InApp()
