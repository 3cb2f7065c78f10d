import numpy as np
import pytest

from lifesweeper import Flag, Wait
from lifesweeper.coach.knowledge import count_around
from lifesweeper.coach.pencil import Pencil, contradicted, forced_mines, pin_effect, preview
from lifesweeper.core.grid import blank, cells_of
from lifesweeper.core.life import next_mines
from lifesweeper.core.neighbours import count_neighbours
from tests.coach.games import game_of
from tests.coach.pencils import careful_games, marked

ROW = "......\n......\n.***..\n......\n......"
THREE = [(2, 1), (2, 2), (2, 3)]
EDGE = "0000\n0*..\n0...\n...*\n...*"


def whole(game):
    return slice(0, game.board.rules.height), slice(0, game.board.rules.width)


def check_against(board, flags, ahead):
    mines = next_mines(board.mines, board.numbers, flags, board.revealed, board.rules)
    assert not ((ahead.lives | ahead.born) & ~mines).any(), board.to_text()
    assert not (ahead.dies & mines).any(), board.to_text()
    assert np.array_equal(ahead.grows, mines & board.revealed), board.to_text()
    return mines


def test_the_preview_is_never_wrong():
    told = np.zeros(5, dtype=int)
    for game, pencil, dice in careful_games(80):
        view, board = game.view(), game.board
        if view.status.over:
            continue
        ahead = preview(view, pencil.marks, whole(game))
        mines = check_against(board, board.flags, ahead)
        assert np.array_equal(ahead.lives ^ ahead.dies ^ ahead.untold, pencil.marks)
        assert not contradicted(view, pencil.marks, whole(game)).any()
        if pencil.all_found:
            assert np.array_equal(ahead.lives | ahead.born | ahead.grows | (board.flags & mines), mines)
        if pencil.marks.any():
            cell, flags = dice.choice(cells_of(pencil.marks)), board.flags.copy()
            flags[cell] = True
            check_against(board, flags, preview(view, pencil.marks, whole(game), pinning=cell))
        told += [np.count_nonzero(mask) for mask in vars(ahead).values()]
    assert told.min() > 200


def test_a_region_shows_what_the_whole_field_does_and_the_turn_keeps_to_it():
    for game, pencil, dice in careful_games(30):
        view = game.view()
        top, left = dice.randrange(view.rules.height), dice.randrange(view.rules.width)
        region = slice(top, min(top + 3, view.rules.height)), slice(left, min(left + 3, view.rules.width))
        ahead, part = (preview(view, pencil.marks, where) for where in (whole(game), region))
        for name, mask in vars(ahead).items():
            assert np.array_equal(mask[region], getattr(part, name))
        later, carried = game.copy(), Pencil.from_bytes(pencil.to_bytes(), view)
        if later.play(Wait()) and not later.view().status.over:
            carried.follow(later.view())
            assert not ((ahead.lives | ahead.born | ahead.grows) & ~carried.marks).any()
            assert not (ahead.dies & ~carried.died).any()


def test_pinning_the_end_of_a_row_starves_the_middle_and_stops_both_births():
    game, pencil = marked(ROW, THREE)
    effect = pin_effect(game.view(), pencil.marks, (2, 1))
    assert cells_of(effect.starved, effect.region) == [(2, 2)]
    assert (effect.more_die, effect.more_live, effect.births_stopped, effect.births_caused) == (1, 0, 2, 0)


def test_pinning_in_a_crowd_spares_mines_and_causes_births():
    picture = ".....\n.***.\n.**..\n.....\n....."
    game, pencil = marked(picture, cells_of(game_of(picture).board.mines))
    effect = pin_effect(game.view(), pencil.marks, (1, 1))
    assert cells_of(effect.spared, effect.region) == [(1, 2), (2, 2)]
    game, pencil = marked(".....\n.*.*.\n.....\n.*.*.\n.....", [(1, 1), (1, 3), (3, 1), (3, 3)])
    effect = pin_effect(game.view(), pencil.marks, (1, 1))
    assert cells_of(effect.caused, effect.region) == [(2, 2)]


@pytest.mark.parametrize("rules", [{"pin": False}, {"exclude": False}])
def test_a_pin_that_is_still_counted_starves_nothing(rules):
    game, pencil = marked(ROW, THREE, **rules)
    effect = pin_effect(game.view(), pencil.marks, (2, 1))
    assert (effect.more_die, effect.births_stopped) == (0, 0)
    assert effect.pinned.lives[1, 1] == game.board.rules.pin


def test_with_mines_on_show_all_is_known_and_a_wrong_flag_pins_nothing():
    game = game_of(ROW, Flag(1, 2))
    ahead = preview(game.view(show_mines=True), blank((5, 6)), whole(game))
    assert (cells_of(ahead.lives), cells_of(ahead.born)) == ([(2, 2)], [(1, 2), (3, 2)])


def test_question_marks_foretell_and_contradict_nothing():
    game, pencil = marked(EDGE, [(1, 1), (1, 2), (1, 3)], life=False)
    assert not any(mask.any() for mask in vars(preview(game.view(), pencil.marks, whole(game))).values())
    assert not contradicted(game.view(), pencil.marks, whole(game)).any()


@pytest.mark.parametrize(
    ("marks", "flags", "numbers"),
    [
        ([(1, 1), (1, 2)], [], [(0, 1), (0, 2), (0, 3)]),
        ([(1, 1)], [(2, 1)], [(1, 0), (2, 0)]),
        ([], [(1, 1), (2, 1)], []),
        ([(2, 3), (3, 3), (4, 3)], [], [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]),
    ],
)
def test_numbers_that_the_marks_contradict(marks, flags, numbers):
    game, pencil = marked(EDGE, marks)
    for cell in flags:
        game.play(Flag(*cell))
    assert cells_of(contradicted(game.view(), pencil.marks, whole(game))) == numbers


def test_a_number_forces_its_closed_neighbours_only_if_it_needs_them_all():
    view = game_of(EDGE).view()
    assert [forced_mines(view, cell) for cell in [(0, 0), (0, 1), (1, 1)]] == [[(1, 1)], [], []]


def test_count_around_counts_as_the_rules_do():
    cells = np.random.default_rng(1).random((9, 14)) < 0.6
    assert np.array_equal(count_around(cells[1:, 2:]), count_neighbours(cells[1:, 2:]))
