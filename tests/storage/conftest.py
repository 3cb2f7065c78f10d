import pytest

from lifesweeper.storage import Store, backup, damage
from tests.storage.playing import begin, resume


@pytest.fixture
def start():
    """Opens a Store, as each start of the game does."""
    stores = []

    def start(folder=None):
        stores.append(Store(folder))
        return stores[-1]

    yield start
    for store in stores:
        store.close()


@pytest.fixture(autouse=True)
def no_backup_unless_asked(monkeypatch):
    monkeypatch.setattr(backup, "DELAY", 600)


@pytest.fixture
def large(monkeypatch):
    """Any database is taken for one that is too large to look through at the start."""
    monkeypatch.setattr(damage, "QUICKLY_CHECKED", 0)


@pytest.fixture
def store(start):
    """A Store that must meet no trouble."""
    store = start()
    yield store
    store.flush()
    assert store.take_problems() == []


@pytest.fixture
def windows(start):
    """A game that one window has in hand, and another has loaded, still paused."""
    one, other = start(), start()
    here = begin(one)
    one.flush()
    return one, here, other, resume(other, here.id)
