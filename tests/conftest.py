import pytest

from tapete.bots.strategy import WORK
from tests.support.servers import Postgres


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def little_work():
    """For tests that need a searching bot's moves to be legal, and not to be good."""
    token = WORK.set(0.01)
    yield
    WORK.reset(token)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server
