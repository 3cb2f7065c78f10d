"""How long puzzles take to solve and to generate, in CPU time, and how hard they are."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from statistics import mean, median

from lifesweeper.puzzles import (
    TooMuchWorkError,
    Worksheet,
    campaign,
    chapters,
    difficulty,
    grade,
    is_fair,
    making_daily_puzzle,
    making_deduction,
    making_endless_puzzle,
    solving,
    step_hint,
)
from tests.benchmarks.steps import timed_steps

FIRST_MONDAY = date(2027, 1, 4)
SAMPLES = 100


def timed(work):
    """The result of some work, its milliseconds, and those of its longest step."""
    steps = []
    result = timed_steps(work, steps)
    return result, 1000 * sum(steps), 1000 * max(steps)


def report(name, puzzles, runs):
    measures = [difficulty(puzzle) for puzzle in puzzles]
    scores = [measure.score for measure in measures]
    times = [total for _, total, _ in runs]
    print(
        f"{name:22} {median(times):7.1f} {max(times):7.1f} {max(step for _, _, step in runs):6.1f}"
        f" {float(mean(measure.random_wins for measure in measures)):12.2%}"
        f" {mean(measure.best_pin_fails for measure in measures):10.0%}"
        f" {median(measure.changes for measure in measures):8.0f}"
        f"   {min(scores):4.1f} {median(scores):4.1f} {max(scores):4.1f}"
    )


def heading(title):
    print(
        f"\n{title:22}  median   worst   step  random wins  pin fails  changes   score: least, median, most"
    )


def report_generated(name, works):
    runs = [timed(work) for work in works]
    report(name, [puzzle for puzzle, _, _ in runs], runs)


def report_deductions():
    print(
        "\nms to make a deduction: median, worst, step; to judge it; for a hint. Forwards, backwards, score"
    )
    for level in range(1, 6):
        runs = [timed(making_deduction(level, seed)) for seed in range(SAMPLES)]
        puzzles, times, steps = zip(*runs, strict=True)
        start = time.process_time()
        assert all(map(is_fair, puzzles))
        measures = [(grade(each).forwards, grade(each).backwards, difficulty(each).score) for each in puzzles]
        judged = time.process_time()
        assert all(step_hint(Worksheet(puzzle)) for puzzle in puzzles)
        means = (1000 * seconds / SAMPLES for seconds in (judged - start, time.process_time() - judged))
        figures = median(times), max(times), max(steps), *means, *map(median, zip(*measures, strict=True))
        print(f"Level {level:<16}", *(f"{figure:7.1f}" for figure in figures))


def main():
    start = time.process_time()
    chapters()
    print(f"Reading the campaign: {(time.process_time() - start) * 1000:.0f} ms")
    heading("ms to solve")
    for chapter in chapters():
        puzzles = [level.puzzle for level in chapter.levels]
        report(chapter.title, puzzles, [timed(solving(puzzle)) for puzzle in puzzles])
    plain = [puzzle for puzzle in campaign() if not puzzle.hidden and puzzle.rules.exclude]
    first, last = (
        mean(difficulty(puzzle).random_wins for puzzle in part) for part in (plain[:8], plain[-8:])
    )
    print(f"Default rules, on show: random wins {float(first):.2%} in the first 8, {float(last):.2%} last")

    heading("ms to generate")
    for weekday in range(7):
        days = [FIRST_MONDAY + timedelta(weeks=week, days=weekday) for week in range(SAMPLES)]
        report_generated(f"{days[0]:%A}", map(making_daily_puzzle, days))
    for level in range(1, 6):
        report_generated(f"Endless {level}", [making_endless_puzzle(level, seed) for seed in range(SAMPLES)])

    report_deductions()

    start = time.process_time()
    with suppress(TooMuchWorkError):
        timed(solving(replace(plain[-1], flags=5, turns=12)))
    print(f"\nA search that runs into the bound: {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    main()
