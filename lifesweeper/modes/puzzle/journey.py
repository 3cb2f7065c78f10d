"""How far the player has come with all the puzzles."""

from collections.abc import Iterator, Mapping, Reversible
from contextlib import suppress
from datetime import date

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy
from lifesweeper.modes.puzzle.posed import Posed, endless_key
from lifesweeper.modes.settings import Settings
from lifesweeper.puzzles import (
    ENDLESS_NAMES,
    Level,
    daily_deduction_result,
    daily_puzzle_result,
    levels,
    levels_ahead,
    open_ids,
    parse_puzzle,
)
from lifesweeper.storage import PuzzleKind, PuzzleProgress, Store

DAILY_KINDS = (PuzzleKind.DAILY, PuzzleKind.DAILY_DEDUCTION)


class Journey:
    """What the store held when this was made, so that drawing never reads the database."""

    def __init__(self, store: Store, day: date) -> None:
        self.day = day
        self.streaks = {kind: store.puzzle_streak(day, kind) for kind in DAILY_KINDS}
        self._notes = store.puzzle_notes()
        self._stored = store.puzzles()
        found = {level.id: self._stored.get(level.puzzle.code) for level in levels()}
        self.stars = {key: progress.stars for key, progress in found.items() if progress and progress.solved}
        self.skipped = {key for key, progress in found.items() if progress and progress.skipped}
        # Version 0.2.0 had another order. What it had opened stays open, but that order opens no more.
        settings = Settings(store)
        if not settings.puzzles_first_open:
            settings.puzzles_first_open = sorted(open_ids(self.stars, self.skipped))
        ahead = (level.id for level in levels_ahead(self.stars, self.skipped))
        self.open = {*self.stars, *self.skipped, *ahead, *settings.puzzles_first_open}
        self._unsolved = list(_left_unsolved(self._stored.values(), settings.endless_codes))

    def result(self, level: Level) -> tuple[int, float]:
        """Its stars and solving time. The time is 0 if it was solved before times were kept."""
        progress = self._stored.get(level.puzzle.code)
        return (progress.stars, self._seconds(progress)) if progress and progress.solved else (0, 0.0)

    def is_begun(self, level: Level) -> bool:
        """It has marks or moves waiting in it."""
        code = level.puzzle.code
        has_marks = code in self._notes and bool(self._notes[code].marks.strip("|"))
        return has_marks or (code in self._stored and bool(self._stored[code].current_try))

    def daily_stars(self, kind: PuzzleKind) -> int:
        return max((progress.stars for progress in self._dailies(kind)), default=0)

    def daily_result(self, kind: PuzzleKind) -> Copy:
        stars, streak = self.daily_stars(kind), self.streaks[kind]
        if kind is PuzzleKind.DAILY:
            line = daily_puzzle_result(self.day, stars, streak)
        else:
            seconds = max(map(self._seconds, self._dailies(kind)), default=0.0)
            line = daily_deduction_result(self.day, stars, seconds, streak)
        return Copy(line, tr("Copied your result."))

    def next_level(self, after: Level | None = None) -> Level | None:
        """The one to play now. Skipped ones come round again once no other is left."""
        ahead = levels_ahead(self.stars, self.skipped)
        waiting = ahead or [level for level in levels() if level.id in self.skipped]
        later = levels()[levels().index(after) + 1 :] if after else levels()
        onward = [level for level in waiting if level in later]
        return next((level for level in (*onward, *waiting) if level != after), None)

    def left_unsolved(self, grade: int | None = None, *, deduction: bool = False) -> Posed | None:
        """The last endless or shared puzzle that is neither solved nor skipped; or the one of a grade."""
        wanted = (
            posed for posed in self._unsolved if (posed.grade, posed.is_deduction) == (grade, deduction)
        )
        return next(wanted if grade else iter(self._unsolved), None)

    def _dailies(self, kind: PuzzleKind) -> list[PuzzleProgress]:
        return [each for each in self._stored.values() if (each.day, each.kind) == (self.day, kind)]

    def _seconds(self, progress: PuzzleProgress) -> float:
        return self._notes[progress.code].seconds if progress.code in self._notes else 0.0


def _left_unsolved(records: Reversible[PuzzleProgress], endless_codes: Mapping[str, str]) -> Iterator[Posed]:
    """The latest first."""
    grades = {
        endless_codes.get(endless_key(grade, deduction=deduction)): grade
        for grade in range(1, len(ENDLESS_NAMES) + 1)
        for deduction in (False, True)
    }
    for record in reversed(records):
        if record.kind in (PuzzleKind.ENDLESS, PuzzleKind.SHARED) and not (record.solved or record.skipped):
            with suppress(LifeSweeperError):  # a later release may have stored it
                yield Posed(parse_puzzle(record.code), record.kind, grade=grades.get(record.code))


def copy_of(posed: Posed) -> Copy:
    return Copy(posed.puzzle.code, tr("Copied the puzzle's code."))
