import pytest

from lifesweeper.modes.kit.jobs import scipy_import
from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Store


@pytest.fixture
def settings():
    scipy_import().result()
    with Store() as store:
        yield Settings(store)
