"""Par, and the thrifty hints that follow it."""

import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from lifesweeper import PRESETS, Board, Flag, Game, Open, Rules, Status, Wait, analyse, hint
from lifesweeper.assist import find_hint, has_par, offer_free_cell, par, planning_par
from lifesweeper.coach import findings
from lifesweeper.coach.planner import policy
from lifesweeper.core.grid import cells_of
from lifesweeper.core.work import finish
from tests.coach.games import game_of, muddle, odd_rules

SMALL = Rules(10, 10, 0.25)


def started(rules, seed, pattern=None):
    game = Game(Board.new(rules, seed, pattern))
    game.play(Open(rules.height // 2, rules.width // 2))
    return game


def moves_of(game):
    return [entry.move for entry in game.log]


def legal_par(game):
    """Par, checked by playing its log through the rules again."""
    planned = par(game)
    again = finish(Game.replaying(planned.first, planned.log))
    assert again.board.status is Status.WON and again.moves == planned.moves and not planned.assisted
    return planned


def follow(game):
    """Play thrifty hints to the win, checking that all but the gifts are proved. Returns the moves."""
    moves = []
    while not game.board.status.over:
        given, board = find_hint(game, thrifty=True), game.board
        move = given.move
        if not given.free:
            analysis = analyse(game)
            assert given.evidence and given.reason.endswith(".") and "{" not in given.reason
            assert all(analysis.safe[target] for target in board.targets(move))
            if isinstance(move, Flag):
                assert (analysis.safe if board.flags[move.cell] else analysis.mines)[move.cell]
        assert game.play(move)
        moves.append(move)
        assert len(moves) < 10 * board.rules.cells, "the hints go round in a loop"
    assert game.board.status is Status.WON
    return moves


def odd_life(dice):
    return replace(odd_rules(dice, (4, 9)), life=True)


def test_par_is_a_legal_win_under_any_rules():
    dice, planned = random.Random(1), 0
    for seed in range(30):
        game = started(odd_life(dice), seed)
        if game.board.status is Status.LOST:
            assert par(game) is None and not has_par(game)
        else:
            assert has_par(game) and moves_of(legal_par(game))[0] == moves_of(game)[0]
            planned += 1
    assert 20 < planned < 30


@pytest.mark.parametrize("life_rule", ["B3/S23", "B1/S012345678"])
@pytest.mark.parametrize("chance", [0, 1])
def test_empty_and_full_fields_have_a_par(chance, life_rule):
    assert legal_par(started(Rules(6, 6, chance, life_rule=life_rule), 1)).moves


def test_a_hidden_pattern_has_a_par():
    glider = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])
    assert legal_par(started(Rules(12, 12), 1, glider)).moves < 6


def test_par_is_the_same_on_every_machine():
    """Stored pars rest on these: a change here makes old and new games unequal."""
    assert [par(started(PRESETS["Life Sweeper"], seed)).moves for seed in range(4)] == [18, 17, 30, 24]


def test_par_uses_no_odds(monkeypatch):
    monkeypatch.setattr(findings, "with_odds", None)
    assert legal_par(started(SMALL, 3))


def test_which_games_have_no_par():
    ready = Game(Board.new(SMALL, 1))
    ready.play(Flag(0, 0))
    for game in (ready, started(PRESETS["Classic"], 1), started(Rules(51, 50), 1)):
        assert not has_par(game) and par(game) is None
        assert find_hint(game, thrifty=True) == find_hint(game)
    assert has_par(started(Rules(625, 4), 1))


def test_par_depends_on_the_field_and_the_first_cell_alone():
    game = Game(Board.new(SMALL, 5).play(Flag(4, 5)), fair_play=True)
    for move in (Flag(4, 4), Flag(6, 6), Open(5, 5), Wait()):
        assert game.play(move)
    offer_free_cell(game)
    game.play(Open(*cells_of(game.board.mines & ~game.board.flags)[0]))
    log = list(game.log)
    assert game.board.status is Status.LOST
    assert list(par(game).log) == list(par(started(SMALL, 5)).log)
    assert list(game.log) == log and not game.assisted


def test_a_field_from_text_is_planned_from_its_first_board():
    game = game_of("f0000\n0**00\n0*000\n00000", Open(1, 1))
    assert game.board.status is Status.LOST and legal_par(game).first == game.first


def test_planning_goes_in_steps_and_outlives_an_undo():
    game = started(SMALL, 5)
    work, progress = planning_par(game), []
    game.undo()
    with pytest.raises(StopIteration) as stop:
        while True:
            progress.append(next(work))
    planned = stop.value.value
    assert moves_of(planned) == moves_of(par(started(SMALL, 5)))
    assert len(progress) > 5 * planned.moves and progress == sorted(progress) and 0 < progress[-1] <= 1
    assert all(0.3 < later.at - earlier.at < 2 for earlier, later in pairwise(planned.log))


def test_thrifty_hints_make_par():
    dice = random.Random(2)
    for seed, rules in enumerate(
        [PRESETS["Life Sweeper"], PRESETS["Gentle"], *(odd_life(dice) for _ in range(4))]
    ):
        game = started(replace(rules, safe_start=True), seed)
        assert follow(game) == moves_of(par(game))[1:]


def test_thrifty_hints_win_from_any_muddle():
    dice = random.Random(3)
    for seed in range(12):
        game = started(replace(odd_life(dice), safe_start=True), seed)
        list(muddle(game, dice, 20))
        for cell in cells_of(~game.board.revealed):
            if dice.random() < 0.15:
                game.play(Flag(*cell))
        follow(game)
        assert game.board.status is Status.WON


def test_equal_views_give_equal_thrifty_hints():
    """Twins that differ in one hidden mine are played alike until they look different."""
    dice, compared = random.Random(4), 0
    for seed in range(8):
        board = started(Rules(14, 14, spread=2), seed).board
        hidden = np.ones(board.rules.shape, dtype=bool)
        hidden[2:12, 2:12] = False
        mines = board.mines.copy()
        mines[dice.choice(cells_of(hidden & board.mines))] = False
        mines[dice.choice(cells_of(hidden & ~board.mines))] = True
        one, other = Game(board), Game(replace(board, mines=mines))
        while one.views() == other.views() and not one.board.status.over:
            given = find_hint(one, near=(0, 0), thrifty=True)
            if given.free:
                break
            assert given == find_hint(other, near=(13, 13), thrifty=True)
            assert one.play(given.move) and other.play(given.move)
            compared += 1
    assert compared > 8


def test_one_pin_starves_the_rest():
    game = game_of("0000000\n0***000\n0000000\n0000000\n00000.0\n0000000\n.000000", spread=0)
    given = hint(game, thrifty=True)
    assert given.reason.endswith("Flag this one, and the other two starve.") and game.assisted
    assert given.evidence[:3] == ((1, 1), (1, 2), (1, 3))
    game.play(given.move)
    assert hint(game, thrifty=True).reason == "Wait: these 2 mines starve by themselves."


def test_mines_that_starve_by_themselves_get_no_flag():
    given = find_hint(game_of("*0000\n00000\n00*00\n00000\n.000*\n0000.", spread=0), thrifty=True)
    assert (given.move, given.reason) == (Wait(), "Wait: these 3 mines starve by themselves.")
    assert given.evidence == ((0, 0), (2, 2), (4, 4))


def test_a_turn_that_opens_every_empty_cell_beats_any_pin():
    game = game_of("000000\n0**00.\n0**00.\n000000")
    assert find_hint(game, thrifty=True).reason.endswith("opens every empty cell left, and wins.")
    assert par(game).moves == 1


def test_what_a_pin_promises_comes_true():
    promises = 0
    for seed in range(6):
        game = started(Rules(14, 14), seed)
        while not game.board.status.over:
            given = find_hint(game, thrifty=True)
            game.play(given.move)
            if "Flag this one, and the other" in given.reason and given.reason.endswith("starve."):
                promises += 1
                free = game.board.mines & ~game.board.flags
                colony = [cell for cell in given.evidence[:3] if free[cell]]
                assert colony and not any(game.board.play(Wait()).mines[cell] for cell in colony)
    assert promises


def test_a_game_that_gets_nowhere_is_finished_with_flags(monkeypatch):
    monkeypatch.setattr(policy, "PATIENCE", 2)
    game = game_of("......\n.**...\n.**...\n......\n.....0", Wait(), Wait())
    assert set(follow(game.copy())) == {Flag(1, 1), Flag(1, 2), Flag(2, 1), Flag(2, 2)}
    game.play(Wait())
    assert not isinstance(find_hint(game, thrifty=True).move, Flag)
