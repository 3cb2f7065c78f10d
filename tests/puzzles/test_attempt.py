import random
from dataclasses import replace

import numpy as np
import pytest

from lifesweeper.core.errors import OutsideFieldError
from lifesweeper.core.grid import cells_of
from lifesweeper.core.moves import Chord, Flag, Open, Wait
from lifesweeper.core.rules import Rules
from lifesweeper.puzzles import Attempt, Conduct, HintKind, Puzzle, puzzle_hint, solve
from tests.puzzles.oracles import PIN_FIRST, TWO_PINS, TWO_SCREENS, WAIT_FIRST, brute_plans, random_puzzles


def played(puzzle, *moves):
    attempt = Attempt(puzzle)
    assert all(attempt.play(move) for move in moves)
    return attempt


def stars_for_solving(attempt):
    assert attempt.stars == 0
    assert all(attempt.play(move) for move in solve(attempt.puzzle)[0])
    return attempt.stars


def test_moves_spend_the_budgets_and_win():
    attempt = played(TWO_PINS, Flag(4, 2))
    assert (attempt.flags_left, attempt.turns_left) == (1, 2)
    assert all(attempt.play(move) for move in (Wait(), Flag(2, 1), Wait()))
    assert (attempt.won, attempt.failed, attempt.survivors, attempt.stars) == (True, False, [], 3)
    assert [attempt.moves] == solve(TWO_PINS)


@pytest.mark.parametrize(
    ("puzzle", "before", "move", "reason"),
    [
        (PIN_FIRST, [], Open(0, 0), "can't be opened"),
        (TWO_SCREENS, [], Chord(1, 6), "can't be opened"),
        (TWO_SCREENS, [], Flag(0, 0), "closed cell"),
        (TWO_PINS, [Flag(0, 0)], Flag(0, 0), "can't be lifted"),
        (PIN_FIRST, [Flag(0, 0)], Flag(3, 2), "No flags"),
        (PIN_FIRST, [Wait(), Wait()], Wait(), "No turns"),
        (replace(PIN_FIRST, rules=Rules(life=False)), [], Wait(), "Life is off"),
        (replace(PIN_FIRST, turns=3), [Flag(3, 2), Wait(), Wait()], Wait(), "solved"),
    ],
)
def test_a_refused_move_has_a_reason_and_changes_nothing(puzzle, before, move, reason):
    attempt = played(puzzle, *before)
    assert reason in attempt.refusal(move)
    assert not attempt.play(move)
    assert attempt.moves == before


def test_a_cell_outside_is_an_error():
    with pytest.raises(OutsideFieldError):
        Attempt(PIN_FIRST).play(Flag(9, 9))


def test_a_wrong_flag_on_a_hidden_field_fails_only_at_the_end_which_shows_the_survivors():
    attempt = played(TWO_SCREENS, Flag(2, 2), Flag(2, 4), Flag(3, 2))
    assert (attempt.failed, attempt.survivors, attempt.view().mines) == (False, [], None)
    attempt.play(Flag(4, 4))
    assert (attempt.failed, attempt.survivors) == (True, [(3, 4)])
    assert attempt.view().mines.sum() == 4
    attempt.retry()
    assert [screen.mines for screen in attempt.screens()] == [None, None]


def test_it_fails_as_soon_as_the_flags_left_plainly_cannot_win():
    for puzzle in (PIN_FIRST, replace(PIN_FIRST, hidden=True)):
        attempt = played(puzzle, Wait())
        assert not attempt.failed
        attempt.play(Wait())
        assert attempt.failed and attempt.flags_left == 1
        assert "can't win" in attempt.refusal(Flag(*attempt.survivors[0]))
    plenty = replace(PIN_FIRST, flags=9, turns=0)
    assert not Attempt(plenty).failed
    assert played(plenty, Flag(0, 0)).failed


def test_no_hint_says_when_to_pin_if_no_turn_is_left():
    assert puzzle_hint(Attempt(TWO_SCREENS)).kind is HintKind.AREA


def test_the_screens_start_with_the_watched_ones_and_undo_stops_at_them():
    attempt = played(replace(TWO_SCREENS, turns=2), Flag(2, 2), Wait(), Flag(4, 4))
    assert [(screen.turns, screen.flag_count) for screen in attempt.screens()] == [(0, 0), (1, 1), (2, 2)]
    assert attempt.undo_to(1)
    assert attempt.moves == [Flag(2, 2)]
    assert attempt.undo(5)
    assert not attempt.undo()
    assert attempt.game.board == attempt.puzzle.board()


def test_stars():
    untouched = Attempt(TWO_PINS)
    untouched.retry()
    untouched.undo()
    assert stars_for_solving(untouched) == 3
    for slip in (Attempt.retry, Attempt.undo):
        attempt = played(TWO_PINS, Wait())
        slip(attempt)
        assert stars_for_solving(attempt) == 2
    failed = played(PIN_FIRST, Wait(), Wait())
    assert stars_for_solving(Attempt(PIN_FIRST, failed.conduct)) == 2
    hinted = Attempt(TWO_PINS)
    puzzle_hint(hinted)
    assert stars_for_solving(hinted) == 1


def test_the_preview_is_the_next_generation_and_gives_no_hidden_mine_away():
    attempt = played(TWO_PINS, Flag(4, 2))
    board = attempt.game.board
    assert np.array_equal(attempt.preview(), board.play(Wait()).mines)
    assert np.array_equal(attempt.preview((2, 1)), board.play(Flag(2, 1)).play(Wait()).mines)
    assert Attempt(TWO_SCREENS).preview() is None


def test_hints_point_before_they_tell():
    attempt = Attempt(WAIT_FIRST)
    when, area, cell, again = (puzzle_hint(attempt) for _ in range(4))
    assert (when.text, when.cells) == ("Wait 1 turn before the next flag.", ())
    assert (cell.cells, cell.waits, again) == (((2, 4),), 1, cell)
    attempt.play(Wait())
    assert (2, 4) in area.cells
    assert len(set(area.cells) & set(cells_of(attempt.game.board.mines))) > 1
    assert puzzle_hint(attempt).text == "Place 1 flag now."
    attempt.play(Flag(2, 4))
    assert puzzle_hint(attempt).text == "No more flags are needed. Wait 1 turn."


def test_the_first_hint_leads_to_the_shortest_plan():
    assert puzzle_hint(Attempt(Puzzle.from_code("PZ-MJ7K-92ET-F6"))).text == "Place 1 flag now."
    for puzzle in filter(solve, random_puzzles(9, 60)):
        attempt = Attempt(puzzle)
        while not attempt.won:
            hint = [puzzle_hint(attempt) for _ in range(3)][-1]
            attempt.play(Wait() if hint.waits else Flag(*hint.cells[0]))
        assert len(attempt.moves) == len(solve(puzzle)[0]), puzzle


def test_the_last_hint_says_what_the_flag_does():
    attempt = Attempt(PIN_FIRST)
    text = [puzzle_hint(attempt) for _ in range(3)][-1].text
    assert "That kills 1 mine that would live on. It stops 2 births." in text


def test_hints_lead_to_a_win_from_any_position():
    dice, went_back = random.Random(7), set()
    for puzzle in filter(solve, random_puzzles(8, 120)):
        attempt = Attempt(puzzle)
        for _ in range(3):
            attempt.play(dice.choice([Wait(), Flag(dice.randrange(4), dice.randrange(4))]))
        if not attempt.won and (hint := puzzle_hint(attempt)).kind is HintKind.GO_BACK:
            went_back.add(hint.go_back)
            attempt.undo(hint.go_back - 1)
            assert not brute_plans(attempt.game.board, attempt.flags_left, attempt.turns_left)
            attempt.undo()
        while not attempt.won:
            hint = [puzzle_hint(attempt) for _ in range(3)][-1]
            assert attempt.play(Wait() if hint.waits else Flag(*hint.cells[0])), puzzle
    assert went_back == {1, 2, 3}


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [(replace(PIN_FIRST, turns=1), "no solution"), (Puzzle("**.*..**.*\n" * 20, 8, 8), "too large")],
)
def test_a_hint_with_nothing_to_tell_costs_no_star(puzzle, words):
    attempt = Attempt(puzzle)
    assert words in puzzle_hint(attempt).text
    assert attempt.conduct == Conduct()
