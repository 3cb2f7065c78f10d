import random

import numpy as np
import pytest

from lifesweeper import Board, Flag, Game, LifeSweeperError, Open, Rules, Wait
from lifesweeper.coach.pencil import Pencil
from lifesweeper.coach.pencil.marks import Carried
from lifesweeper.core.grid import cells_of
from tests.coach.games import game_of
from tests.coach.pencils import (
    BLINKER,
    BLOCK,
    BLOCK_AND_STRAY,
    IN_THE_DARK,
    LYING,
    UPRIGHT,
    careful_games,
    marked,
    play,
    sketch,
)


def test_a_mark_goes_on_and_off_closed_cells_only():
    pencil = Pencil(game_of(BLINKER).view())
    before = pencil.marks
    assert pencil.toggle((1, 1))
    assert not pencil.toggle((0, 0))
    assert pencil.add([(1, 1), (1, 2), (1, 2), (0, 3)]) == 1
    assert pencil.toggle((1, 1))
    assert cells_of(pencil.marks) == [(1, 2)]
    assert not before.any()
    assert not pencil.marks.flags.writeable


@pytest.mark.parametrize("cell", [(-1, 0), (0, 7), (7, 0)])
def test_a_cell_outside_is_refused(cell):
    pencil = Pencil(game_of(BLINKER).view())
    with pytest.raises(LifeSweeperError, match="outside"):
        pencil.toggle(cell)
    with pytest.raises(LifeSweeperError, match="outside"):
        pencil.add([(1, 1), cell])
    assert not pencil.marks.any()


def test_the_total_lets_a_whole_colony_be_carried():
    game, pencil = marked(BLINKER, UPRIGHT)
    assert pencil.all_found
    play(game, pencil, Wait())
    assert cells_of(pencil.marks) == LYING
    assert cells_of(pencil.died) == [(2, 3), (4, 3)]
    assert not pencil.faded.any()


def test_numbers_let_a_colony_be_carried_while_other_mines_are_unknown():
    game, pencil = marked(BLOCK_AND_STRAY, BLOCK)
    assert not pencil.all_found
    play(game, pencil, Wait(), Wait())
    assert cells_of(pencil.marks) == BLOCK


def test_marks_among_unknown_cells_fade_and_do_not_die():
    game, pencil = marked(IN_THE_DARK, BLOCK)
    play(game, pencil, Wait())
    assert cells_of(pencil.faded) == BLOCK
    assert not pencil.marks.any()
    assert not pencil.died.any()


def test_the_pencil_finds_no_mine_for_the_player():
    game, pencil = marked(BLOCK_AND_STRAY, [])
    play(game, pencil, Wait())
    assert not pencil.marks.any()


def test_what_the_turn_opened_counts():
    picture = ".*........\n**........\n......*...\n......*...\n......*...\n..........\n.........."
    game, pencil = marked(picture, [(2, 6), (3, 6), (4, 6)])
    play(game, pencil, Open(6, 0))
    assert cells_of(pencil.marks & ~game.view().grown) == [(3, 6)]
    assert cells_of(pencil.died) == [(2, 6), (4, 6)]


def test_the_new_numbers_settle_a_doubtful_mark():
    game, pencil = marked("00000\n00000\n00*00\n.....\n....*\n...**", [(2, 2)])
    play(game, pencil, Wait())
    assert cells_of(pencil.died) == [(2, 2)]


def test_a_wrong_mark_that_opens_just_goes():
    game, pencil = marked(IN_THE_DARK, [(0, 6)])
    play(game, pencil, Open(0, 5))
    assert not (pencil.marks | pencil.died | pencil.faded)[0, 6]


def test_a_mark_outlasts_its_flag():
    game, pencil = marked(BLOCK_AND_STRAY, BLOCK)
    play(game, pencil, Flag(1, 1), Flag(1, 1))
    assert cells_of(pencil.marks) == BLOCK
    play(game, pencil, Flag(1, 1), Wait(), Flag(1, 1))
    assert cells_of(pencil.marks) == BLOCK


def test_a_flag_is_no_evidence_where_it_does_not_pin():
    game, pencil = marked(BLINKER, UPRIGHT[:2], pin=False)
    play(game, pencil, Flag(4, 3))
    assert not pencil.all_found


def test_pinned_mines_that_breed_leave_marks():
    game, pencil = marked(BLINKER.replace("*", "F").replace("0", "*", 1), [(0, 0)], exclude=False)
    play(game, pencil, Wait())
    assert cells_of(pencil.marks) == [(3, 2), (3, 4)]


def test_grown_mines_are_marked_and_stay_marked():
    game, pencil = marked(BLINKER.replace(".", "0").replace("0", ".", 1), [])
    play(game, pencil, Wait())
    assert not pencil.toggle((3, 2))
    assert cells_of(pencil.marks) == cells_of(Pencil(game.view()).marks) == [(3, 2), (3, 4)]


def test_with_life_off_only_opening_takes_a_mark():
    game, pencil = marked(IN_THE_DARK, [(0, 0), (1, 1), (3, 0)], life=False)
    play(game, pencil, Open(0, 0))
    assert cells_of(pencil.marks) == [(1, 1), (3, 0)]
    assert not (pencil.died | pencil.faded).any()


def test_mines_on_show_are_the_marks():
    game = game_of(IN_THE_DARK)
    pencil = Pencil(game.view(show_mines=True))
    assert not pencil.toggle((0, 0))
    game.play(Wait())
    pencil.follow(game.view(show_mines=True))
    assert (cells_of(pencil.marks), cells_of(pencil.died)) == (BLOCK, [(4, 6)])


def test_all_is_found_on_show_whatever_the_flags_but_never_before_the_deal():
    assert Pencil(game_of(IN_THE_DARK, Flag(0, 0)).view(show_mines=True)).all_found
    assert not Pencil(Game(Board.new()).view()).all_found


def test_mines_on_show_make_no_question_marks():
    assert not Pencil(game_of(IN_THE_DARK, life=False).view(show_mines=True)).marks.any()


def test_the_end_of_a_game_gives_no_mine_away_to_an_undo():
    game, pencil = marked(IN_THE_DARK, [(1, 1)])
    play(game, pencil, Open(2, 2))
    assert cells_of(pencil.marks) == [(1, 1)]
    game.undo()
    pencil.follow(game.view())
    assert cells_of(pencil.marks) == [(1, 1)]


def test_the_marks_that_die_for_a_win_are_seen_to():
    game, pencil = marked("....\n.*..\n....\n....", [(1, 1)])
    play(game, pencil, Wait())
    assert game.view().status.over
    assert cells_of(pencil.died) == [(1, 1)]


def test_right_marks_never_become_wrong_ones():
    carried = died = faded = 0
    for game, pencil, _ in careful_games(150):
        mines = game.board.mines
        assert not (pencil.marks & ~mines).any(), game.board.to_text()
        assert not (pencil.died & mines).any(), game.board.to_text()
        assert not (game.view().grown & ~pencil.marks).any()
        carried += np.count_nonzero(pencil.marks & ~game.view().grown & ~game.view().flags)
        died += np.count_nonzero(pencil.died)
        faded += np.count_nonzero(pencil.faded)
    assert min(carried, died, faded) > 500


@pytest.mark.parametrize("recent", [False, True])
def test_marks_stay_right_when_several_moves_come_at_once(recent):
    late = {}
    for game, pencil, dice in careful_games(60):
        follower = late.setdefault(game, Pencil(game.view()))
        if dice.random() < 0.25:
            follower.follow(*game.views() if recent else [game.view()])
            assert not (follower.marks & ~game.board.mines).any(), game.board.to_text()
            follower.add(cells_of(pencil.marks))


def test_recent_views_carry_marks_through_turns_that_were_missed():
    game, pencil = marked(BLINKER, UPRIGHT)
    for move in (Wait(), Wait(), Wait(), Flag(3, 3)):
        game.play(move)
    saved = pencil.to_bytes()
    pencil.follow(*game.views())
    assert cells_of(pencil.marks) == cells_of(Pencil.from_bytes(saved, *game.views()).marks) == LYING
    assert cells_of(Pencil.from_bytes(saved, game.view()).marks) == [(3, 3)]


def test_a_pencil_can_be_given_another_way_to_carry_its_marks():
    def keeping(marks, flagged, after):
        return Carried.still(marks)

    game, pencil = marked(BLINKER, UPRIGHT)
    saved, pencil = pencil.to_bytes(), Pencil(game.view(), carry=keeping)
    pencil.add(UPRIGHT)
    play(game, pencil, Wait())
    assert cells_of(pencil.marks) == UPRIGHT
    assert cells_of(Pencil.from_bytes(saved, *game.views(), carry=keeping).marks) == UPRIGHT


def test_bands_leave_no_seam(monkeypatch):
    def marks_after_each_turn():
        game, dice = Game(Board.new(Rules(40, 40, 0.15), 5)), random.Random(1)
        pencil = Pencil(game.view())
        play(game, pencil, Open(20, 20))
        for _ in range(8):
            sketch(game, pencil, dice, 0.8)
            play(game, pencil, Open(*dice.choice(cells_of(~game.board.mines & ~game.board.revealed))))
            yield cells_of(pencil.marks), cells_of(pencil.died), cells_of(pencil.faded)

    whole = list(marks_after_each_turn())
    monkeypatch.setattr("lifesweeper.coach.pencil.marks.BAND_ROWS", 3)
    assert list(marks_after_each_turn()) == whole
