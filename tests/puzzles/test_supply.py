"""The campaign, the dailies and the endless levels."""

import json
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

import pytest

from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import finish
from lifesweeper.puzzles import (
    Puzzle,
    campaign,
    chapters,
    daily_puzzle,
    daily_puzzle_result,
    difficulty,
    endless_puzzle,
    is_fair,
    is_tight,
    levels,
    levels_ahead,
    open_ids,
    solve,
)
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.generator import Recipe, generating, images_of

MONDAY = date(2027, 1, 4)
STARVING = [chapter for chapter in chapters() if not any(level.puzzle.watch for level in chapter.levels)]


def prove(puzzle):
    """Tight by the definition, fair, and won on a real board."""
    (plan,) = solve(puzzle)
    assert solve(replace(puzzle, flags=puzzle.flags - 1)) == []
    assert not puzzle.turns or solve(replace(puzzle, turns=puzzle.turns - 1)) == []
    assert is_fair(puzzle)
    board = puzzle.board()
    for move in plan:
        board = board.play(move)
    assert board.status is Status.WON


def rises(values):
    return all(before < after for before, after in pairwise(values))


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.id)
def test_a_chapter_is_tight_and_fair_teaches_its_idea_and_climbs(chapter):
    for level in chapter.levels:
        prove(level.puzzle)
    assert chapter.levels[0].says
    scores = [difficulty(level.puzzle).score for level in chapter.levels]
    assert mean(scores[:3]) < mean(scores[-3:])


def pins_by_the_most_births(puzzle):
    field, start = puzzle.bit_field, puzzle.watched[-1]
    births = field.waited(start).mines & ~start.mines
    touched = {
        cell: (field.neighbours(field.bits([cell])) & births).bit_count() for cell in field.cells(start.mines)
    }
    return [cell for cell, count in touched.items() if count == max(touched.values())]


@pytest.mark.parametrize("chapter", STARVING[:2], ids=lambda chapter: chapter.id)
def test_pinning_beside_the_most_births_is_no_way_through_an_early_chapter(chapter):
    guesses = [
        (solve(level.puzzle)[0][0].cell, pins_by_the_most_births(level.puzzle)) for level in chapter.levels
    ]
    assert sum(answer not in pins for answer, pins in guesses) >= 1
    assert sum([answer] == pins for answer, pins in guesses) <= len(guesses) // 3


def test_the_campaign_climbs():
    measures = [[difficulty(level.puzzle) for level in chapter.levels] for chapter in STARVING]
    assert rises(mean(measure.score for measure in chapter) for chapter in measures)
    assert rises(chapter[-1].score for chapter in measures)
    assert all(measure.changes <= 12 for measure in measures[0] + measures[1])
    assert not any(measure.best_pin_fails for measure in measures[0] + measures[1][:3])
    assert any(measure.best_pin_fails for measure in measures[1][3:])
    assert all(after.score - before.score < 4 for before, after in pairwise(measures[-1]))
    plain = [puzzle for puzzle in campaign() if not puzzle.hidden and puzzle.rules == Rules()]
    first, last = (
        mean(difficulty(puzzle).random_wins for puzzle in part) for part in (plain[:8], plain[-8:])
    )
    assert last < first / 10


def outline(cells):
    return min(images_of(cells))


def test_no_two_levels_are_alike():
    assert outline([(0, 0), (0, 1), (0, 2), (1, 0)]) == outline([(5, 5), (6, 5), (7, 5), (7, 4)])
    shapes = [
        shape
        for puzzle in campaign()
        for shape in {outline(puzzle.bit_field.cells(seen.mines)) for seen in puzzle.watched}
    ]
    assert len(set(shapes)) == len(shapes)
    assert (
        len({level.id for level in levels()})
        == len({level.name for level in levels()})
        == len(levels())
        >= 110
    )


def test_some_levels_play_on_an_earlier_one():
    ids = [level.id for level in levels()]
    echoes = [level for level in levels() if level.plays_on]
    assert len(echoes) >= 7
    assert all(ids.index(level.plays_on) < ids.index(level.id) for level in echoes)


def test_a_few_levels_ahead_are_always_open():
    ids = [level.id for level in levels()]
    assert open_ids([]) == set(ids[:3])
    assert open_ids([ids[1], "from-another-release"], [ids[0]]) == set(ids[:5])
    assert levels_ahead([ids[1]], [ids[0]])[0].id == ids[2]
    assert open_ids(ids[:-1]) == set(ids)
    assert levels_ahead(ids) == []


def test_nothing_that_was_open_in_the_first_order_is_locked():
    released = list(
        json.loads((Path(__file__).parents[1] / "release/0.2.0/values.json").read_bytes())["puzzles"]
    )
    for solved in range(len(released)):
        assert set(released[: solved + 3]) <= open_ids(released[:solved])


def test_a_year_of_dailies_is_tight_and_fair_and_climbs_through_the_week():
    puzzles = [daily_puzzle(MONDAY + timedelta(days)) for days in range(366)]
    for puzzle in puzzles:
        prove(puzzle)
    scores = [[difficulty(puzzle).score for puzzle in puzzles[weekday::7]] for weekday in range(7)]
    assert rises(map(median, scores))
    assert max(scores[0]) < min(scores[6])
    assert len(set(puzzles)) > 350  # each day is drawn alone, so a few come twice


def test_the_dailies_never_change():
    lines = Path(__file__).with_name("dailies.txt").read_text(encoding="utf-8").splitlines()
    assert len(lines) > 14
    for day, code in map(str.split, lines):
        assert daily_puzzle(date.fromisoformat(day)) == Puzzle.from_code(code), day


def test_a_moment_has_the_daily_of_its_date_in_utc():
    tuesday_in_tokyo = datetime(2027, 1, 5, 8, tzinfo=timezone(timedelta(hours=9)))
    assert daily_puzzle(tuesday_in_tokyo) == daily_puzzle(MONDAY)


def test_the_line_to_share():
    assert daily_puzzle_result(MONDAY, 2, 3) == "Life Sweeper puzzle 2027-01-04 · ★★☆ · 3 days in a row"
    assert daily_puzzle_result(MONDAY, 3) == "Life Sweeper puzzle 2027-01-04 · ★★★"


def test_endless_levels_are_tight_and_fair_and_climb():
    by_level = [[endless_puzzle(level, seed) for seed in range(5)] for level in range(1, 6)]
    for puzzles in by_level:
        assert len(set(puzzles)) == len(puzzles)
        for puzzle in puzzles:
            prove(puzzle)
    assert rises(mean(difficulty(puzzle).score for puzzle in puzzles) for puzzles in by_level)
    with pytest.raises(LifeSweeperError, match="level"):
        endless_puzzle(6)


def test_a_wish_that_nothing_meets_still_gives_a_tight_puzzle():
    assert is_tight(finish(generating(Recipe((5, 6), 1, 2, odds=10**6), Dice("test"), most_drafts=3)))
