import pytest

from tests.support.room import Home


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


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """For the tests that every kind of store must pass. None is a SQLite file."""
    is_served = request.param == "postgresql"
    return request.getfixturevalue("postgres").new_database() if is_served else None
