"""What is drawn as certain must be so."""

import random

import numpy as np
import pytest

from lifesweeper import Board, Flag, Game, Open, Rules, Status, Wait
from lifesweeper.coach.scene import Saving, plain_scene, scene_before
from lifesweeper.core.grid import cells_of, whole_field, within
from lifesweeper.core.life import next_mines


def scene_of(game):
    return plain_scene(game, whole_field(game.board.rules.shape))


def positions(seed):
    """A game under random rules, with right and wrong flags."""
    dice = random.Random(seed)
    switches = {name: dice.random() < 0.7 for name in ("pin", "exclude", "regrow")}
    rules = Rules(16, 16, 0.22, life_rule=dice.choice(["B3/S23", "B36/S23", "B2/S"]), **switches)
    game = Game(Board.new(rules, seed))
    game.play(Open(8, 8))
    while game.board.status is Status.PLAYING and game.board.turns < 7:
        yield game
        board = game.board
        game.play(Flag(*dice.choice(cells_of(~board.revealed))))
        safe = cells_of(~board.mines & ~board.revealed & ~game.board.flags)
        game.play(Open(*dice.choice(safe)) if safe else Wait())


def coming_mines(board, flags):
    return next_mines(board.mines, board.numbers, flags, board.revealed, board.rules)


@pytest.mark.parametrize("seed", range(20))
def test_faces_buds_and_exact_savings_are_never_wrong(seed):
    for game in positions(seed):
        scene, board = scene_of(game), game.board
        coming = coming_mines(board, board.flags)
        assert not (scene.lives & ~coming).any() and not (scene.dies & coming).any()
        assert not (scene.buds & (board.mines | ~coming)).any()
        assert not (scene.explored & board.mines).any()
        for cell in filter(scene.can_try_flag, cells_of(scene.mines)[:6]):
            flags = scene.with_flag(cell).flags
            fewer = (coming & ~board.flags).sum() - (coming_mines(board, flags) & ~flags).sum()
            saving = scene.saving(cell)
            assert saving.mines == fewer or not saving.exact


@pytest.mark.parametrize("seed", range(6))
def test_a_mine_that_is_drawn_as_living_on_is_drawn_next_turn(seed):
    for game in positions(seed):
        later = game.copy()
        later.play(Wait())
        assert not ((scene_of(game).lives | scene_of(game).buds) & ~scene_of(later).mines).any()


def test_a_part_of_the_field_has_the_fates_of_the_whole():
    *_, game = positions(3)
    scene = scene_of(game)
    for corner in range(0, 13, 3):
        region = np.s_[corner : corner + 4, 12 - corner : 16 - corner]
        near = scene.near(region)
        assert np.array_equal(near.coming.unknown[within(region, near.region)], scene.coming.unknown[region])


def test_a_saving_compares_with_no_flag_and_says_when_unknown_cells_could_change_it():
    game = Game(Board.from_text("00000000\n0***0000\n0000000.\n000000**\n00000..*\n00000..."))
    scene = scene_of(game)
    assert (scene.saving((1, 2)), scene.saving((1, 1))) == (Saving(3, exact=True), Saving(3, exact=True))
    assert not scene.saving((3, 6)).exact


def test_the_last_turn_has_what_that_turn_opened_and_the_mines_before_they_moved():
    game = Game(Board.from_text("0*.....\n0*.....\n0*.....\n00.....\n.....**\n.....**"))
    region = whole_field(game.board.rules.shape)
    assert scene_before(game, region) is None
    game.play(Open(0, 2))
    before = scene_before(game, region)
    assert (before.view.numbers[0, 2], cells_of(before.mines)) == (2, [(0, 1), (1, 1), (2, 1)])


def test_a_crowded_mine_dies_but_does_not_starve():
    scene = scene_of(Game(Board.from_text("0000000\n0***000\n00**0*0\n0000000\n.......")))
    assert (cells_of(scene.dies), cells_of(scene.starved_by_flags)) == ([(1, 2), (2, 2), (2, 5)], [])


def test_a_flag_starves_only_the_mines_that_would_have_had_enough_links():
    game = Game(Board.from_text("000000000\n0F**000F0\n0000000*0\n000000000\n........."))
    scene = scene_of(game)
    assert (cells_of(scene.dies), cells_of(scene.starved_by_flags)) == ([(1, 2), (1, 3), (2, 7)], [(1, 2)])
