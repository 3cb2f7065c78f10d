"""Marks, and taking things back, as the player meets them."""

import pygame
import pytest

from lifesweeper import Flag, Open, Rules, Wait
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.code import GameCode
from lifesweeper.modes.starts import WelcomeBack
from lifesweeper.ui.field.tiles import CONTRADICTED, Overlay, Tile, tile_codes
from lifesweeper.ui.launch import opened
from tests.ui.driver import RIGHT, Driver
from tests.ui.fields import BLOCK, CHORD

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
    return cells_of(player.pane.scene.guesses)


def tiles(player):
    return tile_codes(player.pane.scene, Overlay())


def mark(player, *cells):
    for cell in cells:
        player.click(cell, holding="lshift")
    player.move((1, 1))


@pytest.fixture
def by_hand(player):
    player.settings.finds_mines_by_hand = True


def test_a_left_click_on_a_drawn_mine_flags_it_and_it_takes_no_mark(player):
    player.start(IN_THE_OPEN)
    mark(player, (2, 1))
    player.click((2, 2))
    assert (cells_of(player.pane.scene.mines), marks(player), player.moves) == (SEEN, [], [Flag(2, 2)])


def test_a_mark_lives_on_with_the_plain_mines(player):
    player.start("000....\n0**....\n0*.....\n.......\n.....**\n.....**".replace("0*.....", "0**...."))
    assert not player.pane.scene.mines[2, 2]
    mark(player, (1, 2), (2, 2), (4, 5), (4, 6), (5, 5), (5, 6))
    assert player.pane.scene.lives[5, 6]
    player.key("space")
    assert {(2, 2), (5, 6)} <= set(marks(player))


def test_a_classic_game_draws_no_mine(player):
    player.start(IN_THE_OPEN, life=False)
    assert not player.pane.scene.mines.any()


def test_shift_a_key_and_the_button_each_mark_and_none_is_a_move_or_help(player, by_hand):
    player.start(BLOCK)
    mark(player, (1, 1))
    player.move(player.spot((1, 2)))
    player.key("e")
    player.click("pencil")
    player.click((2, 1))
    assert (marks(player), player.moves, player.solo.game.assisted) == ([(1, 1), (1, 2), (2, 1)], [], False)
    player.click((1, 1))
    assert marks(player) == [(1, 2), (2, 1)]


def test_a_click_on_a_number_marks_the_mines_that_it_shows(player, by_hand):
    player.start(BLOCK)
    player.click((0, 1))
    assert (marks(player), player.moves) == ([(1, 1), (1, 2)], [])


@pytest.mark.parametrize(("life", "move", "tile"), [(True, Flag, Tile.CLOSED), (False, Open, Tile.QUESTION)])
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
    assert (player.moves, "would open a cell that shows a mine" in player.text()) == ([], True)


def test_marks_are_no_evidence_for_a_chord(player, by_hand):
    player.start(CHORD.replace("F", "*"))
    mark(player, (0, 0))
    player.click((0, 1))
    assert (player.moves, "only when its mines have flags" in player.text()) == ([], True)


def test_marks_live_a_death_is_seen_and_undo_brings_them_back(player, by_hand):
    player.start(IN_THE_OPEN)
    mark(player, *SEEN)
    player.key("space", hold=True)
    frames = {player.wait(0.1) and player.pixels(player.pane.rect).tobytes() for _ in range(5)}
    assert (len(frames), marks(player)) == (5, [(2, 2)])
    assert tiles(player)[1, 7] == Tile.DIED
    player.key("z", mod=pygame.KMOD_LCTRL)
    assert marks(player) == SEEN


def test_a_mark_that_cannot_be_told_goes_and_leaves_its_cell_closed(player, by_hand):
    player.start(IN_THE_OPEN)
    mark(player, (7, 9))
    player.key("space")
    assert (tiles(player)[7, 9], marks(player)) == (Tile.CLOSED, [])


def test_a_number_that_the_marks_contradict_says_so(player, by_hand):
    player.start(BLOCK)
    mark(player, (1, 1), (1, 2), (0, 4))
    assert tiles(player)[0, 3] & CONTRADICTED
    assert "A mark must be wrong" in player.text()


def test_marks_are_kept_with_a_game_in_progress():
    with opened() as app:
        player = Driver(app)
        player.start(BLOCK)
        player.click((6, 6), RIGHT)
        mark(player, (4, 4))
    with opened() as app:
        player = Driver(app)
        app.opener.open(WelcomeBack())
        player.finish_work()
        assert marks(player) == [(4, 4)]


def test_undo_takes_back_all_the_flags_of_one_command_even_after_a_resume(player):
    player.start(IN_THE_OPEN)
    player.key("space")
    player.click((2, 2), RIGHT)
    player.key("g")
    assert len(player.moves) == 4
    player.press("play", "preset:Gentle", "go-back", "undo", "go-on-anyway")
    assert player.moves == [Wait(), Flag(2, 2)]


def test_the_status_line_says_to_wait_only_once_that_wins(player):
    player.start("00000\n0**00\n0**00\n00000\n0000.")
    player.click((1, 1))
    assert "Flag the few" in player.text()
    player.click((1, 2))
    assert "is about to die. Wait a turn." in player.text()


def test_undo_takes_back_a_mark_first_and_at_no_cost_and_redo_brings_all_back(player):
    player.start(IN_THE_OPEN)
    player.key("space")
    mark(player, (6, 0), (7, 9))
    player.press("undo", "undo")
    assert (marks(player), player.moves, player.solo.game.assisted) == ([], [Wait()], False)
    player.press("undo")
    assert (player.moves, player.solo.game.assisted) == ([], True)
    player.press("redo", "redo")
    player.key("z", mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert (marks(player), player.moves, player.find("redo")) == ([(6, 0), (7, 9)], [Wait()], None)


def test_another_move_leaves_nothing_to_redo(player):
    player.start(IN_THE_OPEN)
    player.press("wait", "undo")
    player.click((2, 2))
    player.key("y", mod=pygame.KMOD_LCTRL)
    assert player.moves == [Flag(2, 2)]


@pytest.mark.parametrize("command", ["hint", "odds", "undo"])
def test_help_asks_once_before_it_costs_a_shared_field_its_rank(player, command):
    player.app.opener.open(GameCode(Rules(mine_chance=0.35), 7, (10, 10)))
    player.wait(1)
    player.press("start", "wait", command, "cancel")
    assert not player.solo.game.assisted
    player.press(command, "go-on-anyway")
    player.until(lambda: player.solo.game.assisted)
    player.press("undo")
    assert player.at_home
