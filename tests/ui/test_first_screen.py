"""The screen round the field: few buttons, all else within reach, the keyboard, and how little is redrawn."""

import random

import numpy as np
import pygame
import pytest

from lifesweeper import Flag, Open, Status, Wait, plain_mines
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.kit.events import Notice
from lifesweeper.ui.screens.field_screen import FieldScreen
from lifesweeper.ui.widgets.buttons import Button
from tests.ui.driver import IN_THE_MENU, RIGHT
from tests.ui.fields import BLOCK


def buttons(player, within=None):
    shown = [widget for widget in player.top.widgets if isinstance(widget, Button)]
    return [
        button.name for button in shown if within is None or player.find(within).rect.contains(button.rect)
    ]


def begin(player):
    player.start(mine_chance=0.35)
    player.click((10, 10))
    player.finish_work()


def go_to(player, name, key):
    for _ in range(60):
        player.key(key)
        if player.top.focus == name:
            return
    pytest.fail(f"{key} never comes to {name}")


def test_a_game_has_few_buttons(player):
    begin(player)
    assert buttons(player) == [
        "menu",
        "restart",
        "options",
        "hide-legend",
        "undo",
        "wait",
        "hint",
        "last-turn",
        "more",
    ]
    alive, drawn = player.board.mines.sum(), plain_mines(player.solo.game).sum()
    assert player.find("mines").text == f"{alive} mines left, {alive - drawn} unseen"


def test_the_menu_has_every_place(player):
    player.click("menu")
    assert {*IN_THE_MENU, "settings", "help", "mute", "full-screen"} <= set(buttons(player))


def test_the_game_goes_on_under_more_and_a_click_outside_only_closes_it(player):
    player.start(BLOCK)
    player.click((4, 3))
    player.press("more", "zoom-in")
    assert (player.at_home, player.solo.game.paused, player.camera.fitted) == (False, False, False)
    player.click((5, 5))
    assert (player.at_home, player.moves) == (True, [Open(4, 3)])


def test_flag_grown_has_a_key_and_no_button(player):
    player.start("00000\n0***0\n00000\n00000\n0000.")
    player.key("space")
    player.click("more")
    assert not player.find("flag-grown")
    player.key("escape", "g")
    assert player.board.flags.sum() == 2


def test_an_end_card_has_three_buttons_and_more_has_the_rest(player):
    begin(player)
    player.click(cells_of(player.board.mines & ~player.solo.sketchpad.marks)[0])
    assert player.board.status is Status.LOST
    on_card, offered = buttons(player, "card:outcome"), [offer.id for offer in player.mode.cards()[0].offers]
    player.click("more")
    assert len(on_card) == 3 < len(offered)
    assert set(offered) <= {*on_card, *buttons(player)}


def test_the_keys_reach_every_button_and_come_back_to_the_field(player):
    begin(player)
    visited = []
    for _ in buttons(player):
        player.key("f6")
        visited.append(player.top.focus)
    assert visited == buttons(player)
    go_to(player, "wait", "left")
    player.key("enter", "escape")
    assert (player.moves[-1], player.at_home, player.pane.cursor) == (Wait(), True, (10, 10))


def test_the_keys_alone_open_a_puzzle_and_leave_it(player):
    player.key("f10", "right", "down")
    assert player.top.focus == "lessons"
    go_to(player, "puzzles", "left")
    player.key("enter")
    go_to(player, "next-puzzle", "tab")
    player.key("enter")
    go_to(player, "back", "tab")
    player.key("enter", "escape")
    assert player.at_home


@pytest.mark.parametrize("place", [*IN_THE_MENU, "menu", "more", "settings", "help", "options"])
def test_the_keys_reach_every_control_of_a_dialog(player, place):
    player.click(place)
    controls, visited = {widget.name for widget in player.top.widgets if widget.focusable}, set()
    key = {"options": "down"}.get(place, "tab")  # Tab closes the options, and opens them
    for _ in range(len(controls) + 1):
        player.key(key)
        visited.add(player.top.focus)
    assert controls <= visited


def test_the_keys_draw_in_the_workshop(player):
    player.press("patterns", "look:0")
    player.key("up")
    (row, col), before = player.pane.cursor, player.mode.stage.mines.copy()
    player.key("right", "enter")
    assert cells_of(player.mode.stage.mines != before) == [(row, col + 1)]


def test_a_click_on_wait_takes_away_the_tip_that_covers_the_status(player):
    begin(player)
    player.move(player.spot("wait"))
    assert player.app.floating
    player.click("wait")
    assert not player.app.floating


def test_page_down_scrolls_a_dialog_that_has_only_words(player):
    player.resize(800, 600)
    player.press("help", "page:controls")
    player.key("page-down")
    assert player.top.scroll.offset > 0


def test_the_cell_cursor_starts_at_the_last_cell_played(player):
    player.start(BLOCK)
    player.solo.submit([Flag(1, 1)])
    player.key("space", "down")
    assert player.pane.cursor == (1, 1)


@pytest.mark.parametrize(
    ("size", "scale"), [((800, 600), 1), ((1366, 768), 1.28), ((1600, 1200), 2)], ids=str
)
def test_the_interface_grows_only_as_far_as_the_window_allows(player, size, scale):
    player.resize(*size)
    player.press("settings", "interface-size:200")
    assert player.app.display.scale == pytest.approx(scale)
    assert ("This window has room for" in player.text()) == (scale < 2)
    player.key("escape")
    player.start(BLOCK)
    player.click((4, 3))
    assert player.moves == [Open(4, 3)]


def test_moving_the_pointer_lays_out_no_widgets(player, monkeypatch):
    begin(player)
    monkeypatch.setattr(FieldScreen, "build", lambda *_: 1 / 0)
    for target in [(10, 11), (0, 0), "mines", "menu", "wait", "hide-legend", (9, 9)]:
        before = player.pixels()
        player.move(player.spot(target))
        assert not np.array_equal(player.pixels(), before), target


def test_a_turn_draws_neither_the_legend_nor_the_corners_again(player, monkeypatch):
    begin(player)
    player.key("space")
    drawn = []
    monkeypatch.setattr(player.app.display, "show", drawn.extend)
    player.key("space")
    assert player.pane.rect.collidelist(drawn) >= 0
    assert [player.find(name).rect.collidelist(drawn) for name in ("key", "menu", "options")] == [-1] * 3


@pytest.mark.parametrize("route", [[], ["menu"], ["puzzles", "next-puzzle"], ["patterns", "look:0"]], ids=str)
def test_drawing_only_what_changed_gives_the_same_picture(player, route):
    player.resize(900, 750)
    player.settings.interface_size = 125
    begin(player)
    player.press(*route)
    dice = random.Random(1)

    def point():
        player.move(player.spot(dice.choice([widget.name for widget in player.top.widgets if widget.name])))

    acts = [
        *[point] * 4,
        lambda: player.key(dice.choice(["space", "f6", "down", "l", "+", "f"])),
        lambda: player.click((2, 2), RIGHT) if player.top.opaque else None,
        lambda: player.field.emit(Notice("A notice")),
    ]
    for _ in range(30):
        dice.choice(acts)()
        player.wait(dice.choice([0.5, 2]))
        player.wait(0)
        in_parts = pygame.image.tobytes(player.app.display.surface, "RGB")
        player.app.draw(player.app.painter.area)
        same = in_parts == pygame.image.tobytes(player.app.display.surface, "RGB")
        assert same
