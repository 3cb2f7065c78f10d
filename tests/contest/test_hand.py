from dataclasses import replace
from itertools import cycle

import pytest

from lifesweeper import PRESETS, Board, Flag, Game, Open, Rules, Status
from lifesweeper.contest.doubts import faster_than_any_hand
from lifesweeper.core.grid import cells_of
from lifesweeper.core.work import finish
from lifesweeper.formats.code import GameCode
from tests.contest.entries import CLASSIC, LIFE, begun, finished, waited, won

EXPERT = GameCode(PRESETS["Classic Expert"], seed=1, first=(8, 8))


def too_fast(game):
    return finish(faster_than_any_hand(game))


@pytest.mark.parametrize("code", [CLASSIC, LIFE], ids=["classic", "life"])
@pytest.mark.parametrize(
    ("gap", "verdict"), [(0, True), (0.001, True), (0.01, True), (0.04, False), (1, False)]
)
def test_an_even_pace(code, gap, verdict):
    assert too_fast(won(code, gap)) is verdict


def test_the_mean_gap_has_its_limit_at_40_ms():
    assert too_fast(won(CLASSIC, 0.039))


def test_a_champions_pace_passes_though_some_clicks_share_a_frame():
    game, gaps = begun(EXPERT), cycle([0.0, 0.12, 0.016, 0.09, 0.15, 0.06])
    while not game.board.status.over:
        game.play(Open(*cells_of(~game.board.mines & ~game.board.revealed)[0]), at=game.seconds + next(gaps))
    assert game.moves / game.seconds > 13
    assert not too_fast(game)


@pytest.mark.parametrize("code", [EXPERT, LIFE], ids=["classic", "life"])
def test_a_long_think_does_not_excuse_a_sprint(code):
    game = begun(code)
    game.set_clock(600)
    assert too_fast(finished(game, 0.002))


def test_one_click_wins():
    game = won(replace(CLASSIC, rules=Rules(10, 10, mine_count=1, life=False)))
    assert (game.moves, game.seconds, game.board.status) == (1, 0, Status.WON)
    assert not too_fast(game)


def test_one_key_flags_every_grown_mine():
    game = waited(begun(GameCode(Rules(60, 60), seed=1, first=(30, 30))))
    while game.view().grown_unflagged < 30:
        game.play(
            Open(*cells_of((game.board.numbers == 0) & ~game.board.revealed & ~game.board.mines)[0]),
            at=game.seconds + 1,
        )
    at = game.seconds + 0.3
    for cell in cells_of(game.board.grown):
        game.play(Flag(*cell), at=at)
    assert not too_fast(game)


def test_one_click_flags_all_round_a_number():
    game = Game(Board.from_text("***.***\n*8*.*8*\n***.***\n.......\n......*"))
    for at, number in [(0, (1, 1)), (0.2, (1, 5))]:
        for move in game.view().moves_at_number(number):
            game.play(move, at=at)
    assert game.moves == 16
    assert not too_fast(game)


def test_flags_before_the_first_cell_are_off_the_clock():
    game = Game(CLASSIC.board())
    for cell in [(0, 0), (9, 9)] * 10:
        game.play(Flag(*cell), at=0)
    game.play(Open(*CLASSIC.first), at=0)
    assert not too_fast(finished(game))
