"""What each player did in a game, from its log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask
from lifesweeper.core.log import Note, Played, runs
from lifesweeper.core.moves import Flag, cells_named
from lifesweeper.core.work import Work
from lifesweeper.game import Game


@dataclass
class Tally:
    name: str
    turns: int = 0
    flags: int = 0  # put on, whether or not they stayed
    opened: int = 0  # cells, whether or not they grew shut again
    hit: bool = False
    moves: int = field(default=0, compare=False)  # turns, and flags both put on and taken off


def tally(game: Game, names: Iterable[str] = ()) -> Work[list[Tally]]:
    """A line for each of `names`, then one for anyone else who moved, in the order of their first moves."""
    tallies = {name: Tally(name) for name in names}
    board, done = game.first, 0
    for run in runs(game.log):
        if isinstance(run, Note):
            continue
        before = board
        for entry in run:
            if entry.by not in tallies:
                tallies[entry.by] = Tally(entry.by)
            tallies[entry.by].moves += 1
        if flags := [entry.move for entry in run if isinstance(entry.move, Flag)]:
            board, _ = board.play_flags(flags)
            for name in _put_on_by(run, before.flags):
                tallies[name].flags += 1
        else:
            board = board.play(run[0].move)
            line = tallies[run[0].by]
            line.turns += 1
            line.opened += int(np.count_nonzero((board.revealed | board.grown) & ~before.revealed))
            line.hit = board.status is Status.LOST
        done += len(run)
        yield done / game.moves
    return list(tallies.values())


def _put_on_by(run: list[Played], flags_before: Mask) -> Iterator[str]:
    """The player of each flag in a run that goes on, and not off. A run may name a cell many times."""
    flagged: dict[Cell, bool] = {}
    for entry in run:
        for cell in cells_named(entry.move):
            flagged[cell] = not flagged.get(cell, flags_before[cell])
            if flagged[cell]:
                yield entry.by
