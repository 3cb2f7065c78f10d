import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from lifesweeper.core.board import Board, Status
from lifesweeper.core.moves import Flag, Wait
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import finish
from lifesweeper.puzzles import (
    Puzzle,
    TooMuchWorkError,
    difficulty,
    is_fair,
    is_tight,
    search,
    solve,
    solving,
)
from lifesweeper.puzzles.bits import BitField
from lifesweeper.puzzles.fairness import counting_layouts
from tests.puzzles.oracles import (
    PIN_FIRST,
    TWO_PINS,
    TWO_SCREENS,
    WAIT_FIRST,
    brute_chance,
    brute_layouts,
    brute_plans,
    random_puzzles,
)


def written(plans):
    return sorted(", ".join(map(str, plan)) for plan in plans)


def test_a_step_in_bits_is_a_wait_on_the_board():
    dice = random.Random(1)
    for _ in range(400):
        born, survives = ("".join(dice.sample(counts, 4)) for counts in ("12345678", "012345678"))
        switches = {name: dice.random() < 0.6 for name in ("pin", "exclude", "regrow")}
        rules = Rules(**switches, life_rule=dice.choice(["B3/S23", f"B{born}/S{survives}"]))
        width, weights = dice.randint(4, 11), [3, dice.choice([1, 4, 30]), 1, 1, 2]
        text = "\n".join("".join(dice.choices(".*Ff0", weights, k=width)) for _ in range(dice.randint(4, 9)))
        board = Board.from_text(text, rules)
        field = BitField(board.rules.shape, rules)
        position = field.position(board)
        assert np.array_equal(field.numbers(position.mines), board.numbers)
        if not field.is_won(*position):
            after, expected = field.waited(position), board.play(Wait())
            assert np.array_equal(field.unpack(after.mines), expected.mines)
            assert np.array_equal(field.unpack(after.revealed), expected.revealed)
            assert field.is_won(*after) == (expected.status is Status.WON)


@pytest.mark.parametrize(
    ("puzzle", "plan"),
    [
        (PIN_FIRST, "flag 3 2, wait, wait"),
        (WAIT_FIRST, "wait, flag 2 4, wait"),
        (TWO_PINS, "flag 4 2, wait, flag 2 1, wait"),
        (TWO_SCREENS, "flag 2 2, flag 2 4, flag 3 2, flag 3 4"),
    ],
)
def test_known_puzzles(puzzle, plan):
    assert written(solve(puzzle)) == [plan]
    assert is_tight(puzzle)
    assert is_fair(puzzle)
    assert solve(replace(puzzle, flags=puzzle.flags - 1)) == []
    assert not is_tight(replace(puzzle, flags=puzzle.flags + 1))


def test_solve_and_tightness_equal_brute_force():
    counts, tight = set(), 0
    for puzzle in random_puzzles(2, 200):
        board = puzzle.board()
        expected = brute_plans(board, puzzle.flags, puzzle.turns)
        assert written(solve(puzzle)) == written(expected), puzzle
        smaller = [(puzzle.flags - 1, puzzle.turns), (puzzle.flags, puzzle.turns - 1)]
        one = len(expected) == 1 and not any(brute_plans(board, *less) for less in smaller if min(less) >= 0)
        assert is_tight(puzzle) == one, puzzle
        counts.add(len(expected))
        tight += one
    assert {0, 1, 2, 3} < counts
    assert tight > 5


def test_play_stops_when_the_closed_cells_are_the_mines():
    corner = Puzzle("0000\n0**0\n0*.0\n0000", 1, 3, hidden=True)
    assert [Wait()] in solve(corner)
    assert not any(plan[0] == Wait() and len(plan) > 1 for plan in solve(corner))


def test_the_shortest_plan_comes_first():
    plans = solve(Puzzle("....\n.*..\n....\n....", 1, 5))
    assert written(plans) == written([[Wait()], [Flag(1, 1)]])
    lengths = [len(plan) for plan in solve(replace(TWO_PINS, flags=3, turns=3))]
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]


def test_thousands_of_turns_need_no_recursion():
    assert solve(Puzzle("....\n.**.\n.**.\n....", 0, 9_999)) == []


def test_a_hopeless_search_is_refused_in_its_first_step():
    with pytest.raises(TooMuchWorkError, match="400,000 positions"):
        next(solving(Puzzle("\n".join(["**.*..**.*" * 2] * 20), 8, 8)))


def test_a_long_search_goes_in_steps_and_ends_at_the_bound(monkeypatch):
    puzzle = replace(TWO_PINS, flags=3, turns=4)
    progress = list(solving(puzzle))
    assert len(progress) > 3
    assert progress == sorted(progress)
    monkeypatch.setattr(search, "MOST_WORK", 1_000)
    with pytest.raises(TooMuchWorkError):
        solve(puzzle)


def test_two_screens_fix_what_neither_does():
    field = TWO_SCREENS.bit_field
    assert [finish(counting_layouts(field, [screen])) for screen in TWO_SCREENS.watched] == [3, 3]
    assert not is_fair(replace(TWO_SCREENS, watch=0))


def test_layouts_equal_brute_force():
    counts = set()
    for puzzle in random_puzzles(3, 60, hidden=True):
        # With only its first row open, a field often has several layouts.
        first_row, _, rest = puzzle.text.partition("\n")
        if puzzle.text.count("*") <= 2:
            puzzle = replace(puzzle, text=first_row + "\n" + rest.translate(str.maketrans("012", "...")))
        expected = brute_layouts(puzzle)
        assert finish(counting_layouts(puzzle.bit_field, puzzle.watched)) == expected, puzzle
        assert is_fair(puzzle) == (expected == 1)
        counts.add(expected)
    assert len(counts) > 3


def test_the_chance_of_a_random_try_equals_brute_force():
    chances = set()
    for puzzle in random_puzzles(4, 40):
        chances.add(chance := difficulty(puzzle).random_wins)
        assert chance == brute_chance(puzzle.board(), puzzle.flags, puzzle.turns), puzzle
    assert len(chances) > 5


def test_measures():
    first, later = difficulty(PIN_FIRST), difficulty(WAIT_FIRST)
    assert (first.random_wins, first.best_pin_fails, first.changes) == (Fraction(1, 15), False, 4)
    assert later.best_pin_fails
    assert first.score < difficulty(TWO_PINS).score
    assert (difficulty(TWO_SCREENS).unknown_cells, difficulty(TWO_SCREENS).layouts) == (15, 3)
