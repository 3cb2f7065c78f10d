import os

import pytest
from hypothesis import settings

from lifesweeper.modes.kit.jobs import scipy_import

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# This outranks the machine's language, here and in every program that a test starts.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True, scope="session")
def scipy_loaded():
    """A mode's jobs wait for it, and only the window starts the import."""
    scipy_import().result()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, so none touches the player's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LIFESWEEPER_HOME", str(folder))
    return folder
