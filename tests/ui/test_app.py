"""The main loop's promises: drawing changes nothing, jobs have owners, and a fault ends nothing."""

import importlib
import inspect
import pkgutil
from pathlib import Path

import pytest
from pygame import Rect

import lifesweeper.ui
from lifesweeper import Board, Game, Open, Rules, Wait
from lifesweeper.modes.kit import jobs
from lifesweeper.modes.replay import ReplayMode
from lifesweeper.storage.database import Database
from lifesweeper.ui.launch import opened
from lifesweeper.ui.platform.display import on_a_screen, wanted_rect
from lifesweeper.ui.platform.sdl import Borders
from lifesweeper.ui.screens.share import Share
from tests.ui.driver import RIGHT, Driver
from tests.ui.fields import BLOCK
from tests.ui.test_layout import every_screen


def test_laying_out_and_drawing_touch_neither_the_database_nor_the_clock(player, monkeypatch):
    def refuse(*_):
        raise AssertionError

    for _ in every_screen(player):
        with monkeypatch.context() as patch:
            for owner, name in ((Database, "read"), (Database, "write"), (Game, "pause"), (Game, "resume")):
                patch.setattr(owner, name, refuse)
            for screen in player.app.screens.visible:
                assert list(screen.build(player.app.painter))
            player.app.draw(player.app.painter.area)
        assert player.app.errors.seen == []


def test_closing_help_leaves_a_replays_seek_to_finish(player, monkeypatch):
    game = Game(Board.new(Rules(mine_chance=0.35), 1))
    for move in (Open(9, 9), *[Wait()] * 29):
        game.play(move)
    player.app.show(ReplayMode(game, "A game"))
    player.wait(0)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "SLICE_SECONDS", 0)
        player.press("timeline", "help", "close")
        assert player.mode.game.moves < 15
    player.finish_work()
    assert (player.mode.game.moves, player.find("timeline").share) == (15, 0.5)


def test_the_camera_comes_back_as_it_was_after_another_field(player):
    player.start(width=200, height=200)
    player.drag((400, 300), (500, 380))
    before = player.camera.origin, player.camera.size
    player.press("lessons", "lesson:0")
    assert player.camera.fitted
    player.click("back")
    assert (player.camera.origin, player.camera.size) == before


def test_a_fault_in_a_move_stores_the_game_is_logged_and_told_and_play_goes_on(player, monkeypatch, home):
    player.start(BLOCK)
    player.expects_errors = True
    with monkeypatch.context() as patch:
        patch.setattr(player.solo, "_moved", lambda _: 1 / 0)
        player.click((5, 6), RIGHT, then=0)
    assert player.store.history()[0].moves == 1
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert str(home / "errors.log") in player.app.notices.texts[0]
    player.key("space")
    assert player.board.turns == 1


def test_a_dialog_that_fails_is_closed_and_a_fault_in_every_frame_is_logged_once(player, monkeypatch, home):
    player.expects_errors = True
    monkeypatch.setattr(Share, "body", lambda *_: 1 / 0)
    player.click("share")
    assert player.at_home
    assert "Something went wrong" in player.text()
    monkeypatch.setattr(player.pane, "draw", lambda *_: [][0])
    player.key("m", "m")
    assert (home / "errors.log").read_text().count("IndexError") == 1


def test_the_window_stays_shallow():
    assert len(list(Path(lifesweeper.ui.__file__).parent.glob("*.py"))) <= 10
    for found in pkgutil.walk_packages(lifesweeper.ui.__path__, "lifesweeper.ui."):
        for _, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            assert sum(base.__module__.startswith("lifesweeper.ui") for base in kind.__mro__) <= 3, kind


MAIN, SECOND, TITLE_BAR = Rect(0, 0, 1366, 728), Rect(-1920, 0, 1920, 1080), Borders(30, 2, 2, 2)


@pytest.mark.parametrize("area", [(800, 600), (1093, 574), (1366, 728), (1920, 1040), (3840, 2160)], ids=str)
@pytest.mark.parametrize("size", [[], [2560, 1400]], ids=str)
def test_the_first_window_never_outgrows_the_desktop_title_bar_and_all(area, size):
    area = Rect((0, 0), area)
    rect = on_a_screen(wanted_rect(size, [], area), [area], TITLE_BAR)
    assert area.contains(rect.left - 2, rect.top - 30, rect.width + 4, rect.height + 32)


@pytest.mark.parametrize(
    ("place", "areas", "expected"),
    [
        ([-1500, 200], [MAIN, SECOND], (-1500, 200)),
        ([-1500, 200], [MAIN], (2, 126)),  # its screen has been unplugged
        ([1000, 0], [MAIN, SECOND], (564, 30)),
    ],
)
def test_the_window_comes_back_wholly_on_a_screen_that_exists(place, areas, expected):
    assert on_a_screen(wanted_rect([800, 600], place, MAIN), areas, TITLE_BAR) == Rect(expected, (800, 600))


def test_a_field_that_was_covered_before_the_first_frame_fits_when_it_shows():
    with opened() as app:
        app.show(ReplayMode(Game(Board.new()), ""))
        player = Driver(app)
        player.click("back")
        assert (player.at_home, player.camera.fitted) == (True, True)
