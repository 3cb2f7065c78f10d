"""A puzzle together with where it came from."""

from dataclasses import dataclass
from datetime import date

from lifesweeper.core.work import Work
from lifesweeper.language import tr
from lifesweeper.puzzles import (
    ENDLESS_NAMES,
    Chapter,
    Level,
    Puzzle,
    chapters,
    levels,
    making_daily_deduction,
    making_daily_puzzle,
    making_deduction,
    making_endless_puzzle,
)
from lifesweeper.storage import PuzzleKind
from lifesweeper.words import figures


@dataclass(frozen=True)
class Posed:
    """Its origin gives a puzzle its name, and decides what comes after it."""

    puzzle: Puzzle
    kind: PuzzleKind = PuzzleKind.SHARED
    level: Level | None = None  # in the campaign, or in a pack
    day: date | None = None  # of a daily puzzle
    grade: int | None = None  # of an endless puzzle, from 1
    pack: Chapter | None = None  # a player's; its words are never translated

    @property
    def chapter(self) -> Chapter | None:
        """In the campaign."""
        return (
            None
            if self.pack
            else next((chapter for chapter in chapters() if self.level in chapter.levels), None)
        )

    @property
    def is_deduction(self) -> bool:
        return self.puzzle.hidden and self.puzzle.watch > 0 and not self.puzzle.turns

    @property
    def title(self) -> str:
        if self.level and self.level.name:
            return self.level.name if self.pack else tr(self.level.name)
        if self.grade and self.is_deduction:
            return tr("Level {level}", level=self.grade)
        return tr(ENDLESS_NAMES[self.grade - 1]) if self.grade else self._kind_in_words

    @property
    def says(self) -> str:
        says = self.level.says if self.level else ""
        return says if self.pack or not says else tr(says)

    @property
    def origin(self) -> str:
        if self.level and self.pack:
            author = tr("by {author}", author=self.level.author) if self.level.author else ""
            return figures.side_by_side(self.pack.title, author)
        if self.level and (chapter := self.chapter):
            place = tr("Puzzle {number} of {puzzles}", number=number_of(self.level), puzzles=len(levels()))
            return figures.side_by_side(tr(chapter.title), place)
        return figures.side_by_side(self._kind_in_words, figures.day(self.day) if self.day else "")

    @property
    def _kind_in_words(self) -> str:
        if self.day:
            return tr("Daily deduction") if self.kind is PuzzleKind.DAILY_DEDUCTION else tr("Daily puzzle")
        if self.kind is PuzzleKind.ENDLESS:
            return tr("Endless deduction") if self.is_deduction else tr("Endless puzzle")
        return tr("Shared puzzle")


def number_of(level: Level) -> int:
    return levels().index(level) + 1


def of_level(level: Level) -> Posed:
    return Posed(level.puzzle, PuzzleKind.CAMPAIGN, level)


def of_pack(pack: Chapter, level: Level) -> Posed:
    return Posed(level.puzzle, level=level, pack=pack)


def of_code(puzzle: Puzzle) -> Posed:
    """A puzzle of the campaign is itself, however it arrives."""
    return next((of_level(level) for level in levels() if level.puzzle == puzzle), Posed(puzzle))


def making_daily(day: date, kind: PuzzleKind = PuzzleKind.DAILY) -> Work[Posed]:
    puzzle = yield from (making_daily_puzzle if kind is PuzzleKind.DAILY else making_daily_deduction)(day)
    return Posed(puzzle, kind, day=day)


def making_endless(grade: int, *, deduction: bool = False) -> Work[Posed]:
    puzzle = yield from (making_deduction if deduction else making_endless_puzzle)(grade)
    return Posed(puzzle, PuzzleKind.ENDLESS, grade=grade)


def endless_key(grade: int, *, deduction: bool) -> str:
    """Under it the settings keep the code of the last endless puzzle of a kind."""
    return f"deduction {grade}" if deduction else str(grade)
