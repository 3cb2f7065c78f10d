import os
from unittest.mock import Mock

import pygame
import pytest

from lifesweeper import LifeSweeperError
from lifesweeper.ui import launch
from lifesweeper.ui.platform import clipboard, cocoa, sdl


def test_the_green_button_is_full_screen_and_the_key_leaves_it(player, monkeypatch):
    settings, windows = player.app.settings, []
    monkeypatch.setattr(cocoa, "is_full_screen", lambda: bool(windows))
    monkeypatch.setattr(cocoa, "leave_full_screen", windows.clear)
    player.send(pygame.WINDOWMOVED)
    player.wait(1)
    size = settings.window

    windows.append("full screen")
    player.resize(900, 700)
    player.send(pygame.WINDOWSIZECHANGED)
    player.wait(1)
    assert (settings.full_screen, settings.window) == (True, size)
    player.key("f11")
    assert (settings.full_screen, windows) == (False, [])


def test_a_paste_that_times_out_is_tried_again_but_not_for_ever(monkeypatch):
    late = pygame.error("Pipe timeout")
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=[late, "bo$2bo$3o!"]))
    assert clipboard.pasted_text() == "bo$2bo$3o!"
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=late))
    with pytest.raises(LifeSweeperError, match="Pipe timeout"):
        clipboard.pasted_text()


@pytest.mark.parametrize(
    ("environment", "libdecor", "driver"),
    [
        ({"WAYLAND_DISPLAY": "wayland-0"}, None, "wayland,x11"),
        ({"WAYLAND_DISPLAY": "wayland-0"}, OSError, None),
        ({"WAYLAND_DISPLAY": "wayland-0", "SDL_VIDEODRIVER": "x11"}, None, "x11"),
        ({}, None, None),
    ],
)
def test_wayland_comes_first_where_its_window_gets_a_title_bar(monkeypatch, environment, libdecor, driver):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", environment)
        patch.setattr(launch.ctypes, "CDLL", Mock(side_effect=libdecor))
        launch._prefer_wayland()
    assert environment.get("SDL_VIDEODRIVER") == driver


def test_the_compositor_is_left_on():
    assert not sdl.loaded().SDL_GetHintBoolean(b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", True)
