"""Candidates for the campaign's deductions, as a pack: `python -m lifesweeper.puzzles.compose IDEA SIDE`.

Each needs the idea, and none that a later chapter brings. With `FLAGS TURNS` too, its colony must be starved.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from lifesweeper.core.work import finish
from lifesweeper.puzzles.deductions import Style, clumps, hiding
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.packs import Chapter, Level, write_pack
from lifesweeper.puzzles.puzzle import Puzzle, PuzzleError, picture
from lifesweeper.puzzles.search import is_tight
from lifesweeper.puzzles.steps import Idea, Screens, deducing

_CANDIDATES = 12


def candidates(idea: Idea, side: int, flags: int = 0, turns: int = 0) -> Iterator[Puzzle]:
    dice = Dice(f"Life Sweeper campaign {idea.value} {side} {flags} {turns}")
    ideas = frozenset(list(Idea)[: list(Idea).index(idea) + 1])
    style = Style(side, 2 if turns else max(1, side // 2 - 1), (3, 6) if side < 9 else (4, 7))
    while True:
        mines = clumps(style, dice)
        try:
            if turns and not is_tight(Puzzle(picture(mines), flags, turns, watch=1)):
                continue
        except PuzzleError:  # it dies in the watched turn
            continue
        puzzle = finish(hiding(mines, dice, ideas))
        if puzzle and finish(deducing(Screens.of(puzzle), ideas - {idea})).unknown[:, :, -1].any():
            puzzle = replace(puzzle, flags=flags, turns=turns) if turns else puzzle
            if is_tight(puzzle):
                yield puzzle


if __name__ == "__main__":
    found = islice(candidates(Idea(sys.argv[1]), *map(int, sys.argv[2:])), _CANDIDATES)
    print(write_pack(Chapter("", "", tuple(Level("", "", puzzle) for puzzle in found))))
