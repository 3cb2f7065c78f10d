import pygame

from lifesweeper.ui.platform import cocoa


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
