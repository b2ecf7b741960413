import pytest

from tests.support.room import Home


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def build(tmp_path):
    """Opens rooms, each on a database of its own, and closes them afterwards."""
    homes = []

    def build(**config):
        homes.append(Home(tmp_path / str(len(homes)), **config))
        return homes[-1]

    yield build
    for home in homes:
        await home.room.close()


@pytest.fixture
async def home(build):
    return build()
