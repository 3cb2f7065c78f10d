from dataclasses import replace
from datetime import date, timedelta

import pytest

from lifesweeper import Flag, LifeSweeperError, Wait
from lifesweeper.storage import PuzzleKind, PuzzleProgress, Store

TODAY = date(2027, 3, 1)
NEW = PuzzleProgress("code", PuzzleKind.CAMPAIGN)


def test_progress_outlives_a_restart_and_a_reset(store, start):
    solved = PuzzleProgress(
        "a", PuzzleKind.DAILY, TODAY, 2, False, 3, False, True, [Flag(1, 2), Wait()], [Wait()]
    )
    skipped = replace(NEW, skipped=True)
    for progress in (solved, skipped):
        store.save_puzzle(progress)
    store.reset()
    store.close()
    assert start().puzzles() == {"a": solved, "code": skipped}


@pytest.mark.parametrize(
    ("before", "stars"), [({}, 3), ({"tries": 1}, 2), ({"undone": True}, 2), ({"hinted": True}, 1)]
)
def test_help_before_the_first_solve_cannot_be_laundered(store, before, stars):
    for progress in (replace(NEW, **before), NEW, replace(NEW, stars=3)):
        store.save_puzzle(progress)
    assert store.puzzles()["code"] == replace(NEW, stars=stars, **before)


def test_a_solved_puzzle_keeps_its_stars_its_solution_and_its_place(store):
    solved = replace(NEW, stars=3, solution=[Flag(0, 0)])
    store.save_puzzle(solved)
    store.save_puzzle(PuzzleProgress("code", hinted=True, skipped=True, current_try=[Wait()]))
    assert store.puzzles()["code"] == replace(solved, current_try=[Wait()])
    with pytest.raises(LifeSweeperError, match="stars"):
        replace(NEW, stars=4)


def test_the_streak_of_daily_puzzles(store):
    for days_ago, stars in ((5, 1), (4, 3), (3, 0), (2, 2), (1, 1)):
        store.save_puzzle(PuzzleProgress(str(days_ago), PuzzleKind.DAILY, TODAY - timedelta(days_ago), stars))
    store.save_puzzle(replace(NEW, day=TODAY, stars=3))
    streaks = [store.puzzle_streak(TODAY - timedelta(days_ago)) for days_ago in range(6, -2, -1)]
    assert streaks == [0, 1, 2, 2, 1, 2, 2, 0]


def test_marks_times_and_packs_are_kept_and_a_second_window_adds_to_them(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        first.save_puzzle_marks("PZ-A", "*1,1,0")
        first.add_puzzle_seconds("PZ-A", 2.5)
        first.add_pack("one", own=True)
        first.flush()
        second.add_puzzle_seconds("PZ-A", 1)
        for pack in ("two", "one", "three"):
            second.add_pack(pack, own=True)
        second.add_pack("one")
        second.remove_pack("three", own=True)
    with Store(tmp_path) as store:
        assert store.puzzle_notes() == {"PZ-A": ("*1,1,0", 3.5)}
        assert (store.packs(own=True), store.packs()) == (["one", "two"], ["one"])
