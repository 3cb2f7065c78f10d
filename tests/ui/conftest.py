import pytest

from lifesweeper.formats.round import Round, seed_of_day
from lifesweeper.modes.solo import dealer
from lifesweeper.ui.launch import opened
from tests.contest.rounds import OTHER
from tests.ui.driver import Driver


def dealing_at_once(day):
    """Real dealing takes a second, and the Menu starts it."""
    yield 0.0
    return Round(seed_of_day(day), (0, 0, 0)) if day else OTHER


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(dealer, "dealing_round", dealing_at_once)
    with opened() as app:
        yield Driver(app)


@pytest.fixture
def maker(player):
    player.resize(800, 600)
    player.press("patterns", "workshop")
    return player
