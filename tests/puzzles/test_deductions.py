"""Making, grading and explaining deductions, against a reasoner that shares no code with them."""

import random
import re
from datetime import date, timedelta
from itertools import islice, pairwise
from statistics import median

import numpy as np
import pytest

import lifesweeper
from lifesweeper.core.grid import blank, cells_of
from lifesweeper.core.moves import Flag
from lifesweeper.core.work import finish
from lifesweeper.puzzles import (
    Attempt,
    Grade,
    Puzzle,
    PuzzleError,
    Spot,
    Worksheet,
    campaign,
    chapters,
    daily_deduction,
    deduction_puzzle,
    difficulty,
    grade,
    is_fair,
    puzzle_hint,
    step_hint,
)
from lifesweeper.puzzles.compose import candidates
from lifesweeper.puzzles.deductions import deducing_drawing
from lifesweeper.puzzles.explaining import what_is_wrong
from lifesweeper.puzzles.fairness import counting_layouts, counting_on_one_screen
from lifesweeper.puzzles.steps import ALL_IDEAS, Idea, Screens, answer_to, deducing, spots_around
from tests.puzzles.oracles import random_puzzles
from tests.puzzles.reasoner import Reasoner

MONDAY = date(2027, 1, 4)
# 3 mines, then 4.
SMALL = Puzzle("12.1\n.**2\n1.*2\n0111", 4, 0, hidden=True, watch=1)


@pytest.fixture(scope="module")
def by_level():
    return {
        level: [deduction_puzzle(level, seed) for seed in range(8 if level == 1 else 3)]
        for level in range(1, 6)
    }


def needs_both_screens(puzzle):
    return all(len(list(islice(Reasoner(puzzle).layouts(turn), 2))) == 2 for turn in (0, 1))


def life_steps(puzzle, *, only_when_stuck=False):
    """It fails unless small steps find both generations."""
    reasoner = Reasoner(puzzle)
    steps = reasoner.life_steps(only_when_stuck=only_when_stuck)
    for turn, position in enumerate(puzzle.watched):
        assert reasoner.mines(turn) == set(puzzle.bit_field.cells(position.mines))
    return steps


def solved_by_hints(puzzle):
    sheet, mines = Worksheet(puzzle), answer_to(puzzle)
    while hint := step_hint(sheet):
        assert hint.marks and all(hint.texts)
        assert all(mine == mines[spot] and sheet.known.unknown[spot] for spot, mine in hint.marks.items())
        sheet.mark(hint.marks)
        assert not sheet.contradictions
    return sheet


def test_every_level_is_a_fair_deduction_that_needs_both_screens(by_level):
    for level, puzzles in by_level.items():
        for puzzle in puzzles:
            assert (puzzle.hidden, puzzle.watch, puzzle.turns) == (True, 1, 0)
            assert puzzle.flags == puzzle.board().mines.sum()
            assert is_fair(puzzle) and needs_both_screens(puzzle)
            assert grade(puzzle).level == level
            sheet = Worksheet(puzzle)
            assert finish(counting_on_one_screen(sheet.screens, 1, sheet.known)) > 1
    scores = [median(difficulty(puzzle).score for puzzle in puzzles) for puzzles in by_level.values()]
    assert all(easier < harder for easier, harder in pairwise(scores))
    assert lifesweeper.deduction_puzzle(2, 1) == by_level[2][1] != by_level[2][2]


@pytest.mark.parametrize("only_when_stuck", [False, True])
def test_small_steps_solve_levels_1_to_4(by_level, only_when_stuck):
    steps = [
        [life_steps(puzzle, only_when_stuck=only_when_stuck) for puzzle in by_level[level]]
        for level in range(1, 5)
    ]
    assert 1 <= min(steps[0]) <= max(steps[0]) <= 4
    assert min(steps[3]) >= 12
    assert all(median(easier) < median(harder) for easier, harder in pairwise(steps))


def test_the_solver_finds_just_what_the_reasoner_does(by_level):
    for puzzle in by_level[5]:
        reasoner, known = Reasoner(puzzle), finish(deducing(Screens.of(puzzle)))
        reasoner.life_steps(only_when_stuck=False)
        assert known.unknown.any()
        assert {(turn, row, col) for row, col, turn in np.argwhere(~known.unknown)} == set(reasoner.known)


def test_steps_and_counts_hold_under_any_rules():
    for puzzle in random_puzzles(11, 80, hidden=True):
        screens, mines = Screens.of(puzzle), answer_to(puzzle)
        known = finish(deducing(screens, ALL_IDEAS))
        assert not (known.mines & ~mines).any() and not (known.empty & mines).any(), puzzle
        tried = finish(counting_layouts(puzzle.bit_field, puzzle.watched[:1]))
        assert finish(counting_on_one_screen(screens, 0)) == tried, puzzle


def test_the_daily_deductions_never_change():
    week = [daily_deduction(MONDAY + timedelta(days)) for days in range(7)]
    assert [grade(puzzle).level for puzzle in week] == [1, 2, 2, 3, 3, 3, 4]
    assert [puzzle.code for puzzle in week] == [
        "PZ-MHN5-2PYF-545Y-8250",
        "PZ-PRH8-J54H-MZ76-YDQX-FFPX-Z",
        "PZ-PRN9-8RQD-28KK-KQVK-YE75-032F",
        "PZ-JJGG-MM43-G9R5-8462-KH49-6SZC-FZQR-F0Y7-RJB7",
        "PZ-JJKT-4SSE-CBVJ-D14Z-SWXB-ZVYY-X02X-J",
        "PZ-JJHE-HMAC-MJSZ-A411-YZQE-DFZX-704H-F",
        "PZ-KKGH-MM51-4G29-F7R8-83GC-1G2W-B2SS-7V3Z-3XFQ-ZQR7-8787-84GQ-8C",
    ]


def test_the_campaign_has_forty_deductions_of_small_steps():
    of_small_steps = [
        place
        for place, puzzle in enumerate(campaign())
        if puzzle.watch
        and not puzzle.turns
        and not grade(puzzle).pairs
        and life_steps(puzzle)
        and needs_both_screens(puzzle)
    ]
    assert len(of_small_steps) >= 40
    assert of_small_steps[0] < 12


def test_each_chapter_of_deductions_needs_its_idea_and_no_later_one():
    ids = ["it-starved", "it-was-born", "none-was-born", "it-survived", "the-totals", "two-numbers"]
    for place, chapter in enumerate((chapter for chapter in chapters() if chapter.id in ids), start=1):
        for level in chapter.levels:
            screens = Screens.of(level.puzzle)
            for count in (place, place + 1):
                unknown = finish(deducing(screens, frozenset(list(Idea)[:count]))).unknown
                assert unknown[:, :, -1].any() == (count == place), level.id
    assert grade(next(candidates(Idea.BORN, 4))).backwards


def test_hints_alone_find_every_hidden_colony(by_level):
    hidden = [chapter.levels[-1].puzzle for chapter in chapters() if chapter.levels[-1].puzzle.hidden]
    for puzzle in (*hidden, *(puzzles[0] for puzzles in by_level.values())):
        assert solved_by_hints(puzzle).answer == cells_of(puzzle.board().mines)
    attempt = Attempt(by_level[5][0])
    while not attempt.won:
        assert attempt.play(Flag(*[puzzle_hint(attempt) for _ in range(2)][-1].cells[0]))


def test_a_hint_mends_the_oldest_wrong_mark_first(by_level):
    puzzle, dice = by_level[3][0], random.Random(1)
    mines, sheet = answer_to(puzzle), Worksheet(puzzle)
    free = [Spot(*map(int, spot)) for spot in np.argwhere(sheet.screens.given.unknown)]
    wrong = dice.sample(free, 20)
    sheet.mark({spot: not mines[spot] for spot in wrong})
    for spot in wrong:
        hint = step_hint(sheet)
        assert (hint.marks, hint.evidence, hint.at) == ({spot: None}, (spot,), ())
        assert hint.texts == ("The mark in the gold frame is wrong.",)
        sheet.mark(hint.marks)


def test_two_numbers_are_named_and_the_first_needs_more(by_level):
    sheet = Worksheet(by_level[5][0])
    while not (hint := step_hint(sheet)).letters:
        sheet.mark(hint.marks)
    need = sheet.screens.numbers[hint.at[0]] - len(spots_around(hint.at[0], sheet.known.mines))
    assert re.match(f"A (and B each need|needs) {need} more", hint.texts[1])


def test_a_step_through_life_is_told_with_its_evidence_on_both_fields():
    sheet = Worksheet(next(chapter for chapter in chapters() if chapter.id == "it-was-born").levels[0].puzzle)
    while len((hint := step_hint(sheet)).at) < 2:
        sheet.mark(hint.marks)
    (row, col, _), after = hint.at
    assert after == (row, col, 1)
    assert all(
        spot.turn == 0 and max(abs(spot.row - row), abs(spot.col - col)) == 1 for spot in hint.evidence
    )
    assert hint.texts[1].startswith("A mine was born here, so exactly three were round it.")
    assert grade(SMALL) == Grade(forwards=1, backwards=0, pairs=0)


def test_marks_on_the_left_settle_the_right_and_show_contradictions():
    sheet = Worksheet(SMALL)
    assert sheet.known.unknown[1, 1, 1]
    sheet.mark(
        {
            Spot(1, 1, 0): True,
            Spot(1, 2, 0): True,
            Spot(2, 2, 0): True,
            Spot(1, 0, 0): False,
            Spot(0, 2, 0): False,
            Spot(2, 1, 0): False,
        }
    )
    assert sheet.answer == [(1, 1), (1, 2), (2, 1), (2, 2)]
    sheet.mark({Spot(1, 1, 1): False})
    assert sheet.answer is None
    told = [what_is_wrong(sheet.screens, sheet.known, broken) for broken in sheet.contradictions]
    assert "The red 1 has too few cells left for its mines." in told
    assert any("breaks the Life rule. This mine died" in text for text in told)
    assert "Too few cells are left for all the mines of this field." in told


def test_a_bookmark_undo_and_redo_survive_as_text():
    sheet, first, second = Worksheet(SMALL), Spot(1, 1, 0), Spot(1, 0, 1)
    sheet.mark({first: True, Spot(0, 0, 0): True})
    sheet.set_bookmark()
    sheet.mark({second: False})
    again = Worksheet(SMALL, sheet.to_text() + " *99,0,0 junk")
    assert (again.marks, again.bookmark) == ({first: True, second: False}, {first: True})
    again.back_to_bookmark()
    assert (again.marks, again.bookmark) == ({first: True}, None)
    again.undo()
    assert again.to_text() == sheet.to_text()
    again.redo()
    assert not again.can_redo and again.marks == {first: True}


def test_a_drawn_colony_becomes_a_deduction():
    mines = blank((30, 30))
    for cell in ((10, 11), (10, 12), (11, 10), (11, 11), (12, 11), (13, 13), (12, 14)):
        mines[cell] = True
    found = finish(deducing_drawing(mines))
    assert found
    for puzzle, graded in found:
        assert puzzle.text.count("*") == 7 and is_fair(puzzle) and needs_both_screens(puzzle)
        assert graded == grade(puzzle)
    mines[28, 28] = True
    with pytest.raises(PuzzleError, match="14 × 14"):
        finish(deducing_drawing(mines))
