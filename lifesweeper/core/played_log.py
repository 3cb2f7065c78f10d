"""A log and the position to which it leads."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from lifesweeper.core.board import Board
from lifesweeper.core.checkpoint import Checkpoint, fingerprint_after, first_fingerprint
from lifesweeper.core.errors import IllegalMoveError
from lifesweeper.core.grid import require_inside
from lifesweeper.core.log import Entry, Note, NoteKind, Played, checked_time, is_turn, runs
from lifesweeper.core.moves import Flag
from lifesweeper.core.position import REMEMBERED_TURNS, Position
from lifesweeper.core.snapshot import Snapshot
from lifesweeper.core.work import Work
from lifesweeper.language import tr

CHECKPOINT_TURNS = 32

EntryT = TypeVar("EntryT", Played, Note)


class PlayedLog:
    """A game without its clock. It only grows: going back makes a new one."""

    def __init__(self, first: Board) -> None:
        self.first = first
        self.position = Position.at(first)
        self.log: list[Entry] = []
        self.checkpoints: list[Checkpoint] = []
        self.moves = 0
        self.assisted = False

    @classmethod
    def replaying(
        cls, first: Board, log: Sequence[Entry], checkpoints: Sequence[Checkpoint]
    ) -> Work["PlayedLog"]:
        """Play a log, from the last checkpoint that can be used."""
        result = cls(first)
        # Start early enough that the remembered Views are all made again.
        latest = first.turns + sum(map(is_turn, log)) - REMEMBERED_TURNS - 1
        usable = [point for point in checkpoints if point.snapshot.turns <= latest]
        while usable:
            if position := usable[-1].position():
                result.position, result.checkpoints = position, usable
                result.log = list(log[: usable[-1].entries])
                result.moves = sum(isinstance(entry, Played) for entry in result.log)
                result.assisted = any(map(_is_help, result.log))
                break
            usable.pop()
        yield from result.following(log[len(result.log) :])
        return result

    @property
    def last_time(self) -> float:
        return self.log[-1].at if self.log else 0.0

    def play(self, run: Sequence[Played]) -> int:
        """Play one turn or a run of flags, and log those that are allowed. Says how many were."""
        for entry in run:
            checked_time(entry.at)
        flags = [entry.move for entry in run if isinstance(entry.move, Flag)]
        if flags:
            self.position, played = self.position.after_flags(flags)
        elif run and self.position.board.allows(run[0].move):
            self.position, played = self.position.after_turn(run[0].move), 1
        else:
            return 0
        for entry in run[:played]:
            self.log.append(self._in_order(entry))
        self.moves += played
        board = self.position.board
        if not flags and board.turns % CHECKPOINT_TURNS == 0 and not board.status.over:
            self._keep_checkpoint()
        return played

    def note(self, note: Note) -> None:
        checked_time(note.at)
        if note.cell is not None:
            note = replace(note, cell=require_inside(note.cell, self.first.rules.shape))
        self.log.append(self._in_order(note))
        if _is_help(note):
            self.assisted = True
        else:
            self.position = self.position.with_free_cell(note.cell)

    def following(self, log: Sequence[Entry]) -> Work[None]:
        """Play more entries, every one of which must be allowed."""
        done = 0
        for run in runs(log):
            if isinstance(run, Note):
                self.note(run)
                done += 1
            else:
                self._play_all(run)
                done += len(run)
            yield done / len(log)

    def rewinding(self, moves: int) -> Work["PlayedLog"]:
        """A separate log with only the first `moves` moves of this one, and their notes."""
        places = (index for index, entry in enumerate(self.log) if isinstance(entry, Played))
        end = next(islice(places, moves, None), len(self.log))
        return (yield from PlayedLog.replaying(self.first, self.log[:end], self.checkpoints))

    def copy(self) -> "PlayedLog":
        result = copy.copy(self)
        result.log, result.checkpoints = self.log.copy(), self.checkpoints.copy()
        return result

    def _play_all(self, run: Sequence[Played]) -> None:
        played = self.play(run)
        if played < len(run):
            number, move = str(self.moves + 1), run[played].move
            raise IllegalMoveError(
                tr("Move {number}, '{move}', is not allowed there.", number=number, move=move)
            )

    def _in_order(self, entry: EntryT) -> EntryT:
        """The entry with its time to the millisecond, and never before the last one."""
        at = max(round(float(entry.at), 3), self.last_time)
        return entry if at == entry.at and type(entry.at) is float else replace(entry, at=at)

    def _keep_checkpoint(self) -> None:
        if self.checkpoints:
            last = self.checkpoints[-1]
            fingerprint = fingerprint_after(last.fingerprint, self.log[last.entries :])
        else:
            fingerprint = fingerprint_after(first_fingerprint(self.first), self.log)
        snapshot = Snapshot.of(self.position.board)
        self.checkpoints.append(Checkpoint(len(self.log), fingerprint, snapshot, self.position.generations))


def _is_help(entry: Entry) -> bool:
    return isinstance(entry, Note) and entry.kind is not NoteKind.FREE
