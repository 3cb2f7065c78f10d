import random

import ms_toollib
import numpy as np

from lifesweeper import Board, Flag, Game, Open, Rules, Status
from lifesweeper.core.grid import cells_of
from lifesweeper.scoring.classic import ClassicFigures, classic_figures, count_bbbv

CLASSIC = Rules(life=False)
TWO_OPENINGS_AND_TWO_NUMBERS = "..*..\n.....\n..*..\n....."


def test_the_figures_of_a_win():
    game = Game(Board.from_text(TWO_OPENINGS_AND_TWO_NUMBERS, CLASSIC))
    for second, cell in enumerate([(0, 0), (0, 4), (1, 2), (3, 2)], start=5):
        game.play(Open(*cell), at=second)
    figures = classic_figures(game, clicks=5)
    assert game.board.status is Status.WON
    assert figures == ClassicFigures(bbbv=4, bbbv_done=4, seconds=8, clicks=5, used_flags=False)
    assert (figures.bbbv_rate, figures.efficiency) == (0.5, 0.8)


def test_a_loss_goes_by_the_3bv_done():
    game = Game(Board.from_text(TWO_OPENINGS_AND_TWO_NUMBERS, CLASSIC))
    for move in [Open(0, 0), Flag(0, 2), Flag(0, 2), Open(0, 2)]:
        game.play(move, at=2)
    figures = classic_figures(game, clicks=4)
    assert figures == ClassicFigures(bbbv=4, bbbv_done=1, seconds=2, clicks=4, used_flags=True)
    assert (figures.bbbv_rate, figures.efficiency) == (0.5, 0.25)


def test_no_time_gives_no_rate_and_no_count_no_efficiency():
    game = Game(Board.new(Rules(mine_chance=0, life=False)))
    assert classic_figures(game) is None
    game.play(Open(0, 0), at=0)
    figures = classic_figures(game)
    assert (figures.bbbv, figures.bbbv_rate, figures.efficiency) == (1, None, None)


def test_life_has_no_such_figures():
    assert classic_figures(Game(Board.from_text(TWO_OPENINGS_AND_TWO_NUMBERS))) is None


def test_3bv_and_3bv_done_agree_with_ms_toollib():
    dice = random.Random(1)
    for seed in range(1000):
        width, height, mines = dice.choice([(9, 9, 10), (16, 16, 40), (30, 16, 99)])
        board = Board.new(Rules(width, height, mine_count=mines, life=False), seed).dealt((3, 3))
        field = np.where(board.mines, -1, board.numbers).tolist()
        theirs = ms_toollib.MinesweeperBoard(field)
        for cell in [(3, 3), *dice.sample(cells_of(~board.mines), 6)]:
            board = board.play(Open(*cell))
            theirs.step_flow([("lc", cell), ("lr", cell)])
        assert count_bbbv(board) == (ms_toollib.cal_bbbv(field), theirs.bbbv_solved)


def test_an_opening_that_a_flag_holds_back_is_not_done():
    board = Board.from_text(TWO_OPENINGS_AND_TWO_NUMBERS, CLASSIC).play(Flag(2, 0)).play(Open(0, 0))
    assert count_bbbv(board) == (4, 0)
    assert count_bbbv(board.play(Flag(2, 0)).play(Open(2, 0))) == (4, 1)
