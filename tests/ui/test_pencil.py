"""Marks, and the preview, as the player meets them."""

import pygame
import pytest

from lifesweeper import Flag, Open, Wait
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.starts import WelcomeBack
from lifesweeper.ui.field.tiles import OVERFLAGGED, RING, Overlay, Tile, tile_codes
from lifesweeper.ui.launch import opened
from tests.ui.driver import RIGHT, Driver
from tests.ui.fields import BLINKER, BLOCK, CHORD

# A blinker and a lone mine in open ground, and a block that no number touches.
IN_THE_OPEN = """
    0000000000
    0000000*00
    0***000000
    0000000000
    0000000000
    ..........
    ........**
    ........**
"""
SEEN = [(1, 7), (2, 1), (2, 2), (2, 3)]


def marks(player):
    return cells_of(player.mode.sketchpad.marks)


def tiles(player):
    return tile_codes(player.pane.view, player.camera.visible(), Overlay(pointing=player.pane.pointing))


def mark(player, *cells):
    for cell in cells:
        player.click(cell, holding="lshift")
    player.move((1, 1))


def test_shift_a_key_and_the_button_each_mark_and_none_is_a_move_or_help(player):
    player.start(BLOCK)
    mark(player, (1, 1))
    player.move(player.spot((1, 2)))
    player.key("e")
    player.click("pencil")
    player.click((2, 1))
    assert (marks(player), player.moves, player.solo.game.assisted) == ([(1, 1), (1, 2), (2, 1)], [], False)
    player.click((1, 1))
    assert marks(player) == [(1, 2), (2, 1)]


def test_a_click_on_a_number_marks_the_mines_that_it_shows(player):
    player.start(BLOCK)
    player.click((0, 1))
    assert (marks(player), player.moves) == ([(1, 1), (1, 2)], [])


@pytest.mark.parametrize(
    ("life", "move", "tile"), [(True, Flag, Tile.MARK_UNTOLD), (False, Open, Tile.QUESTION)]
)
def test_a_click_flags_a_mark_but_opens_a_question_mark(player, life, move, tile):
    player.start(BLOCK, life=life)
    mark(player, (4, 4))
    assert tiles(player)[4, 4] == tile
    player.click((4, 4))
    assert player.moves == [move(4, 4)]


def test_a_chord_that_would_open_a_mark_is_held_back_with_the_reason(player):
    player.start(CHORD)
    mark(player, (1, 1))
    player.click((0, 1))
    assert (player.moves, "would open a marked cell" in player.text()) == ([], True)


def test_marks_are_no_evidence_for_a_chord(player):
    player.start(CHORD.replace("F", "*"))
    mark(player, (0, 0))
    player.click((0, 1))
    assert (player.moves, "A chord needs flags" in player.text()) == ([], True)


def test_the_preview_shows_each_fate_and_pointing_shows_what_a_pin_would_change(player):
    player.start(IN_THE_OPEN)
    mark(player, *SEEN)
    codes = tiles(player)
    assert [codes[cell] for cell in SEEN] == [Tile.MARK_DIES, Tile.MARK_DIES, Tile.MARK, Tile.MARK_DIES]
    assert codes[1, 2] & RING
    player.move(player.spot((2, 1)))
    codes = tiles(player)
    assert (codes[2, 2], codes[1, 2] & RING) == (Tile.MARK_DIES, 0)


def test_marks_live_a_death_is_seen_and_undo_brings_them_back(player):
    player.start(IN_THE_OPEN)
    mark(player, *SEEN)
    player.key("space", hold=True)
    frames = {player.wait(0.1) and player.pixels(player.pane.rect).tobytes() for _ in range(5)}
    assert (len(frames), marks(player)) == (5, [(1, 2), (2, 2), (3, 2)])
    assert (tiles(player)[1, 7], "3 marked mines died" in player.text()) == (Tile.HUSK, True)
    player.key("z", mod=pygame.KMOD_LCTRL)
    assert marks(player) == SEEN


def test_a_mark_that_cannot_be_told_fades_and_leaves_no_husk(player):
    player.start(IN_THE_OPEN)
    mark(player, (7, 9))
    player.key("space")
    assert (tiles(player)[7, 9], "1 mark faded" in player.text()) == (Tile.CLOSED, True)


def test_a_number_that_the_marks_contradict_says_so(player):
    player.start(BLOCK)
    mark(player, (1, 1), (1, 2), (0, 4))
    assert tiles(player)[0, 3] & OVERFLAGGED
    assert "A mark must be wrong" in player.text()


def test_marks_are_kept_with_a_game_in_progress():
    with opened() as app:
        player = Driver(app)
        player.start(BLOCK)
        player.click((6, 6), RIGHT)
        mark(player, (1, 1))
    with opened() as app:
        player = Driver(app)
        app.opener.open(WelcomeBack())
        player.wait_while_blocked()
        assert marks(player) == [(1, 1)]


def test_undo_takes_back_all_the_flags_of_one_command_even_after_a_resume(player):
    player.start(IN_THE_OPEN)
    player.key("space")
    player.click((2, 2), RIGHT)
    player.key("g")
    assert len(player.moves) == 4
    player.press("play", "preset:Gentle", "go-back", "undo")
    assert player.moves == [Wait(), Flag(2, 2)]


def test_a_grown_mine_is_marked_by_itself(player):
    player.start(BLINKER)
    player.key("space")
    assert marks(player) == [(1, 2)]


def test_a_mark_keeps_its_look_under_a_pin_with_no_certain_effect(player):
    player.start(BLOCK)
    mark(player, (4, 4), (4, 5), (5, 4))
    player.move(player.spot((4, 4)))
    assert tiles(player)[4, 4] == Tile.MARK_UNTOLD


def test_the_status_line_says_to_wait_only_once_that_wins(player):
    player.start("00000\n0**00\n0**00\n00000\n0000.")
    mark(player, (1, 1), (1, 2), (2, 1), (2, 2))
    player.click((1, 1))
    assert "Pin the few" in player.text()
    player.click((1, 2))
    assert "is about to die. Wait a turn." in player.text()
