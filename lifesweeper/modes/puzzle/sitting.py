"""An attempt at a puzzle that is stored at every step, so that quitting changes nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.view import View
from lifesweeper.language import tr
from lifesweeper.modes.puzzle.posed import Posed, endless_key
from lifesweeper.modes.settings import Settings
from lifesweeper.puzzles import Attempt, Conduct
from lifesweeper.storage import PuzzleKind, PuzzleProgress, Store
from lifesweeper.storage.puzzle_shelf import PuzzleNotes

_SECONDS_BETWEEN_SAVES = 5


class Sitting:
    """The attempt, its record, and the turn of it that the player is looking at."""

    def __init__(self, posed: Posed, store: Store) -> None:
        self.posed, self._store = posed, store
        stored = _record_of(posed, store)
        self.progress = replace(stored, kind=posed.kind, day=posed.day)
        self.attempt = self._after(stored.current_try, stored.conduct)
        self.seconds = store.puzzle_notes().get(stored.code, PuzzleNotes()).seconds
        self._stored_seconds = self.seconds
        self.turn: int | None = None  # while looking back
        self.seen = self.attempt  # as it stood at that turn
        self.keep()
        if posed.grade:
            settings = Settings(store)
            settings.endless_codes = {
                **settings.endless_codes,
                endless_key(posed.grade, deduction=posed.is_deduction): posed.puzzle.code,
            }

    @property
    def last_turn(self) -> int:
        return self.attempt.view().turns

    @property
    def shown_turn(self) -> int:
        return self.last_turn if self.turn is None else self.turn

    def screens(self) -> list[View]:
        """One for each turn, up to the one on show."""
        return self.attempt.screens()[: self.shown_turn + 1]

    def look_at(self, turn: int | None) -> None:
        """Show an earlier turn, or the current one for None. It costs no star."""
        self.turn, self.seen = None, self.attempt
        if turn is None or turn >= self.last_turn:
            return
        moves = self.attempt.moves
        waits = [index for index, move in enumerate(moves) if isinstance(move, Wait)]
        own_waits = turn - self.posed.puzzle.watch
        self.turn = turn
        self.seen = self._after(moves[: waits[own_waits]] if own_waits >= 0 else [], self.attempt.conduct)

    def refusal(self, move: Move) -> str | None:
        if self.attempt.won:
            return self.attempt.refusal(move)
        if self.shown_turn < self.posed.puzzle.watch:
            return tr("This turn came before the puzzle began, so no move can be made in it.")
        if refusal := self.seen.refusal(move):
            return refusal
        mines = self.seen.view().mines
        if isinstance(move, Flag) and mines is not None and not mines[move.cell]:
            return tr("That cell is empty, so a flag would do nothing. Click a mine.")
        return None

    def play(self, move: Move) -> None:
        """A move that is not refused. From an earlier turn, it takes back those that came after."""
        if self.turn is not None:
            self.attempt.undo_to(self.turn)
        self.attempt.play(move)
        if self.attempt.failed:
            self._end_try()
        if self.attempt.won:  # so that it can be solved again from the start
            self._store.save_puzzle_marks(self.progress.code, "")
        self._changed()

    def undo(self, moves: int = 1) -> None:
        self.attempt.undo(moves)
        self._changed()

    def retry(self) -> None:
        if self.attempt.moves and not (self.attempt.failed or self.attempt.won):
            self._end_try()
        self.attempt.retry()
        self._changed()

    def show_solution(self) -> None:
        self.attempt = self._after(self.progress.solution, self.attempt.conduct)
        self.look_at(self.posed.puzzle.watch)

    def skip(self) -> None:
        self.progress = replace(self.progress, skipped=True)
        self.keep()

    def keep(self) -> None:
        attempt, progress = self.attempt, self.progress
        self.progress = replace(
            progress,
            stars=max(progress.stars, attempt.stars),
            hinted=attempt.conduct.hinted,
            undone=attempt.conduct.undone,
            solution=attempt.moves if attempt.won else progress.solution,
            current_try=[] if attempt.won else attempt.moves,
        )
        self._store.save_puzzle(self.progress)
        self.keep_time()

    def pass_time(self, seconds: float) -> None:
        """The solving time is that of the first solve."""
        if not self.progress.solved:
            self.seconds += seconds
        if self.seconds - self._stored_seconds > _SECONDS_BETWEEN_SAVES:
            self.keep_time()

    def keep_time(self) -> None:
        if self.seconds > self._stored_seconds:
            self._store.add_puzzle_seconds(self.progress.code, self.seconds - self._stored_seconds)
            self._stored_seconds = self.seconds

    def _changed(self) -> None:
        self.look_at(None)
        self.keep()

    def _end_try(self) -> None:
        self.progress = replace(self.progress, tries=self.progress.tries + 1)

    def _after(self, moves: Sequence[Move], conduct: Conduct) -> Attempt:
        attempt = Attempt(self.posed.puzzle, conduct)
        with suppress(LifeSweeperError):  # a damaged record may name a cell outside the field
            for move in moves:
                attempt.play(move)
        return attempt


def _record_of(posed: Posed, store: Store) -> PuzzleProgress:
    """A daily that has come before gets a record of its own, so that the earlier one keeps its place."""
    records, key = store.puzzles(), posed.puzzle.code
    first = records.get(key, PuzzleProgress(key))
    if (
        posed.day
        and first.kind in (PuzzleKind.DAILY, PuzzleKind.DAILY_DEDUCTION, PuzzleKind.CAMPAIGN)
        and first.day != posed.day
    ):
        key = f"{key} {posed.day}"
    return records.get(key, PuzzleProgress(key))
