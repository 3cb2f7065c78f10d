"""Plain mines, against their definition in plain sets and against the true board."""

import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from lifesweeper import PRESETS, Board, Flag, Game, Open, Rules, Status, Wait, plain_mines
from lifesweeper.coach import plain_history
from lifesweeper.coach.plain import plain_in_view, plain_in_views
from lifesweeper.coach.plain_history import catching_up, plain_in_game
from lifesweeper.core.grid import cells_of
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.work import finish
from tests.coach.games import game_of, muddle, odd_rules

BEACON = "......\n.**...\n.**...\n...**.\n...**.\n......"


class Oracle:
    """The definition, one cell at a time. It is told of each turn."""

    def __init__(self, rules):
        self.rules, self.mines, self.empty = rules, set(), set()
        self.cells = set(product(range(rules.height), range(rules.width)))

    def around(self, cell):
        return set(product(*(range(at - 1, at + 2) for at in cell))) & self.cells - {cell}

    def read(self, numbers, total):
        shown = cells_of(numbers >= 0)
        self.empty |= set(shown)
        known = None
        while known != (known := len(self.mines) + len(self.empty)):
            for cell in shown:
                if numbers[cell] == len(self.around(cell) - self.empty):
                    self.mines |= self.around(cell) - self.empty
                if numbers[cell] == len(self.around(cell) & self.mines):
                    self.empty |= self.around(cell) - self.mines
            if len(self.mines) == total:
                self.empty = self.cells - self.mines

    def fates(self, cell, flags):
        rule, pins = parse_life_rule(self.rules.life_rule), flags if self.rules.pin else set()
        counted = self.around(cell) - (pins if self.rules.exclude else set())
        for count in range(len(counted & self.mines), len(counted - self.empty) + 1):
            if cell not in self.empty:
                yield cell in pins or count in rule.survives
            if cell not in self.mines:
                yield count in rule.born

    def turn(self, flags, view):
        if self.rules.life:
            self.read(view.numbers_before, view.totals[-2])
            fates = {cell: set(self.fates(cell, flags)) for cell in cells_of(view.numbers_before < 0)}
            self.mines = {cell for cell in fates if fates[cell] == {True}} | set(cells_of(view.grown))
            self.empty = {cell for cell in fates if fates[cell] == {False}}
        self.read(view.numbers, view.alive)


def assert_true(plain, board):
    mines = board.mines[plain.region]
    assert not (plain.mines & ~mines).any() and not (plain.empty & mines).any(), board.to_text()
    assert not (plain.explored & (board.revealed[plain.region] | ~plain.empty)).any()


def afresh(game):
    plain_history._histories.clear()
    return plain_in_game(game)


def assert_same(one, other):
    for name in ("mines", "empty", "explored"):
        assert np.array_equal(getattr(one, name), getattr(other, name))


@pytest.mark.parametrize("seed", range(30))
def test_plain_mines_are_those_of_the_definition(seed):
    dice = random.Random(seed)
    game = Game(Board.new(odd_rules(dice, (4, 9)), seed))
    oracle, earlier = Oracle(game.first.rules), game.view()
    for _ in muddle(game, dice, 40):
        view = game.view()
        if view.turns > earlier.turns:
            if view.status.over:
                break
            oracle.turn(set(cells_of(earlier.flags)), view)
        assert set(cells_of(plain_mines(game))) == oracle.mines
        assert set(cells_of(plain_in_game(game).empty)) == oracle.empty
        earlier = view


@pytest.mark.parametrize("seed", range(28))
def test_nothing_plain_is_ever_wrong_in_any_region(seed, monkeypatch):
    monkeypatch.setattr("lifesweeper.coach.plain.MARGIN", 0)  # or it would hide a fault at the edge
    dice = random.Random(seed)
    presets = list(PRESETS.values())
    rules = presets[seed] if seed < len(presets) else odd_rules(dice, (4, 40))
    game = Game(Board.new(rules, seed))
    for _ in muddle(game, dice, 40):
        corner = [dice.randrange(side) for side in rules.shape]
        region = tuple(
            slice(at, dice.randint(at + 1, side)) for at, side in zip(corner, rules.shape, strict=True)
        )
        for plain in plain_in_game(game), plain_in_view(game.view()), plain_in_views(game.views(), region):
            assert_true(plain, game.board)
    if mines := cells_of(game.board.mines & ~game.board.flags):
        before = plain_mines(game)
        game.play(Open(*mines[0]))
        assert game.board.status is Status.LOST and np.array_equal(plain_mines(game), before)
    assert not game.assisted and not plain_mines(game).flags.writeable


def test_a_mine_is_remembered_long_after_the_numbers_that_showed_it():
    dice, forgetful = random.Random(1), 0
    for seed in range(6):
        game = Game(Board.new(Rules(), seed))
        for _ in muddle(game, dice, 60):
            remembered = plain_in_views(game.views()).mines
            assert not (remembered & ~plain_mines(game)).any()
            forgetful += (plain_mines(game) & ~remembered).any()
    assert forgetful


def test_the_answer_is_the_same_after_an_undo_a_seek_or_a_load():
    dice = random.Random(3)
    game = Game(Board.new(Rules(24, 24, 0.35), 3))
    live = [plain_in_game(game)] + [plain_in_game(game) for _ in muddle(game, dice, 220)]
    assert game.view().turns > 2 * plain_history.KEPT_TURNS
    for moves in dice.sample(range(game.moves), 6):
        assert_same(plain_in_game(finish(game.rewinding(moves))), live[moves])
    assert_same(afresh(finish(Game.replaying(game.first, game.log))), live[game.moves])
    for back in (1, 5, 70):
        finish(game.undoing(back))
        assert_same(plain_in_game(game), live[game.moves])
    for _ in muddle(game, dice, 12):
        assert_same(plain_in_game(game), afresh(game))


def test_catching_up_leaves_one_step_for_each_new_turn(monkeypatch):
    game = game_of(BEACON, *[Wait()] * 50)
    plain_history._histories.clear()
    assert len(list(catching_up(game))) >= 50
    steps, step = [], plain_history.plain_after
    monkeypatch.setattr(plain_history, "plain_after", lambda *given: steps.append(1) or step(*given))
    for act in (lambda: game.play(Flag(0, 0)), lambda: game.play(Wait()), game.undo, game.undo):
        act()
        plain_mines(game)
    assert len(steps) == 1


def test_a_dead_mine_leaves_explored_ground_and_a_safe_cell_does_not():
    game = game_of("000....\n0*0....\n000....\n.....**\n.....**", Wait())
    plain = plain_in_game(game)
    assert cells_of(plain.explored) == cells_of(plain.before.mines) == [(1, 1)]
    assert plain.empty[0, 3] and not plain.mines.any()


def test_a_giant_field_reads_the_same_from_its_packed_turns(monkeypatch):
    rules, region = Rules(331, 307, 0.1), (slice(140, 175), slice(133, 190))
    moves = [Open(150, 150), Wait(), Wait(), Wait()]
    packed, unpacked = Game(Board.new(rules, 1)), Game(Board.new(rules, 1))
    for move in moves:
        packed.play(move)
    plain = plain_in_game(packed, region)
    assert plain.mines.any() and plain.region == region
    assert_true(plain, packed.board)
    monkeypatch.setattr("lifesweeper.core.lazy_view.WORTH_PACKING", 10**9)
    for move in moves:
        unpacked.play(move)
    assert_same(plain, plain_in_game(unpacked, region))


def test_a_replay_s_mines_are_no_evidence():
    game = game_of(BEACON)
    assert not plain_in_view(replace(game.view(), mines=game.board.mines)).mines.any()
