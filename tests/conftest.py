import pytest

from tapete.bots.kernel import COMPILER
from tapete.bots.strategy import WORK
from tests.support.servers import Postgres


def pytest_sessionstart():
    # Or a room's experts and hints would change to the search in the middle of some test.
    if not COMPILER.is_done():
        COMPILER.run()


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
