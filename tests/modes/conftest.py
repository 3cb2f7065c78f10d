import pytest

from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Store


@pytest.fixture
def settings():
    with Store() as store:
        yield Settings(store)
