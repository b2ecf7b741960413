import pytest

from tapete.bots.strategy import WORK


@pytest.fixture
def little_work():
    """For tests that need a searching bot's moves to be legal, and not to be good."""
    token = WORK.set(0.01)
    yield
    WORK.reset(token)
