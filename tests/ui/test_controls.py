"""The table of commands, and the Controls page."""

import pygame
import pytest

from lifesweeper import Chord, Flag, Open, Status, Wait
from lifesweeper.formats.assets import asset
from lifesweeper.modes.kit import jobs
from lifesweeper.ui.commands import COMMANDS
from lifesweeper.ui.keymap import Keymap
from tests.ui.driver import LEFT, MIDDLE, RIGHT
from tests.ui.fields import BLOCK, CHORD


def change(player, *names):
    player.press("settings", "page:controls", *names)
    player.key("escape")


def rebind(player, slot, key):
    player.press("settings", "page:controls", f"key:{slot}")
    player.key(key)


def test_no_two_commands_start_on_one_key_in_one_place(player):
    assert Keymap(player.settings).clashes() == {}


def test_every_icon_exists():
    icons = {icon for command in COMMANDS.values() for icon in (command.icon, command.icon_when_on) if icon}
    assert [icon for icon in icons if not asset("sprites", f"{icon}.svg").is_file()] == []


def test_f2_restarts(player):
    player.start(BLOCK)
    player.key("f2")
    assert player.board.status is Status.READY


def test_a_new_key_works_and_shows_in_its_tip_and_in_help(player):
    player.start(BLOCK)
    rebind(player, "wait:0", "j")
    player.key("escape", "space", "j")
    player.move(player.spot("wait"))
    assert (player.moves, player.app.floating[0].lines[-1][-3:]) == ([Wait()], "(J)")
    player.press("help", "page:controls")
    assert "\nJ\nLet the mines take a turn" in player.text()


def test_a_key_can_be_added_or_taken_away_and_esc_leaves_it_alone(player):
    rebind(player, "wait:1", "tab")
    player.click("key:odds:0")
    player.key("escape")
    player.press("key:hint:0", "no-key")
    assert player.settings.keys == {"wait": ["space", "tab"], "hint": []}


@pytest.mark.parametrize(("command", "key"), [("back", "escape"), ("pan-up", "w")])
def test_a_default_key_can_be_given_back(player, command, key):
    rebind(player, f"{command}:0", "j")
    player.click(f"key:{command}:0")
    player.key(key)
    assert player.settings.keys == {command: list(COMMANDS[command].keys)}


@pytest.mark.parametrize("place", ["settings", "help"])
def test_the_tabs_stay_under_the_pointer(player, place):
    player.resize(1280, 800)
    player.click(place)
    spot = player.spot("page:controls")
    player.click("page:controls")
    assert player.spot("page:controls") == spot


@pytest.mark.parametrize("slice_seconds", [1, 0], ids=["loaded at once", "loaded later"])
def test_a_double_click_on_go_back_does_not_come_back_again(player, monkeypatch, slice_seconds):
    player.start(BLOCK)
    board = player.board
    player.start(CHORD)
    spot = player.spot("go-back")
    player.move(spot)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "SLICE_SECONDS", slice_seconds)
        player.down(spot)
        player.up(spot)
    player.wait_while_blocked()
    player.click("go-back")
    assert player.board == board


def test_a_clash_is_shown_on_both_commands_until_a_reset(player):
    rebind(player, "wait:0", "h")
    assert "These keys clash" in player.text()
    assert "H is also the key for: Hint." in player.text()
    assert "H is also the key for: Wait a turn." in player.text()
    player.press("left_drag_pans", "reset-controls")
    assert ("also the key" in player.text(), player.settings.left_drag_pans) == (False, True)


def test_a_left_drag_need_not_pan(player):
    player.start(width=200, height=200)
    change(player, "left_drag_pans")
    origin = player.camera.origin
    player.drag((400, 300), (500, 380))
    assert (player.camera.origin, player.moves) == (origin, [])


def test_a_click_can_open_the_cell_released(player):
    player.start(BLOCK)
    change(player, "opens_on_released_cell:on")
    player.drag(player.spot((4, 3)), player.spot((3, 6)))
    assert player.moves == [Open(3, 6)]


@pytest.mark.parametrize(
    ("setting", "buttons"),
    [
        ("left_chords", [LEFT]),
        ("middle_chords", [MIDDLE]),
        ("right_chords", [RIGHT]),
        ("both_chord", [LEFT, RIGHT]),
    ],
)
def test_each_way_to_chord_can_be_turned_off(player, setting, buttons):
    player.start(CHORD)
    for moves in ([], [Chord(0, 1)]):
        change(player, setting)
        for send in (player.down, player.up):
            for button in buttons:
                send(player.spot((0, 1)), button)
        assert player.moves == moves


def test_a_click_on_a_number_need_not_flag_round_it(player):
    player.start(BLOCK, life=False)
    for does, moves in (("nothing", []), ("flag", [Flag(1, 1), Flag(1, 2)])):
        change(player, f"number_click:{does}")
        player.click((0, 1))
        assert player.moves == moves


def test_the_wheel_can_scroll_and_then_ctrl_zooms(player):
    player.start(width=200, height=200)
    change(player, "wheel_scrolls:on")
    (x, y), size = player.camera.origin, player.camera.size
    player.wheel((400, 300), -1)
    player.wait(1)
    assert (player.camera.origin, player.camera.size) == ((x, y - 60), size)
    player.key("lctrl", mod=pygame.KMOD_LCTRL, hold=True)
    player.wheel((400, 300), 1)
    player.wait(1)
    assert player.camera.size > size


def test_an_input_method_is_active_only_in_a_text_box_where_its_text_shows(player, monkeypatch):
    active = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: active.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: active.append(False))
    player.click("options")
    assert True not in active
    player.click("seed")
    box, empty = player.find("seed"), player.pixels(player.find("seed").rect).tobytes()
    player.send(pygame.TEXTEDITING, text="ni", start=0, length=0)
    player.key("escape")  # it is the input method's, and closes nothing
    assert (active[-1], box.entry.text, player.pixels(box.rect).tobytes() == empty) == (True, "", False)
    player.send(pygame.TEXTINPUT, text="2")
    player.key("escape")
    assert (active[-1], box.entry.text, player.at_home) == (False, "2", True)
