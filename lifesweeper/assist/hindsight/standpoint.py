"""One position of a reviewed game, with all that the player could know there."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lifesweeper.coach.findings import Findings, finding_all
from lifesweeper.coach.knowledge import Known, next_generation
from lifesweeper.coach.plain import Plain, plain_after, plain_in_view
from lifesweeper.coach.planner.openings import Opening, best_opening
from lifesweeper.coach.scene import shown_scene
from lifesweeper.coach.sighting import sightings_of
from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Cell, Mask, whole_field
from lifesweeper.core.log import Entry, Note, NoteKind
from lifesweeper.core.moves import Flag, Move
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.position import Position
from lifesweeper.core.view import View
from lifesweeper.core.work import Work


@dataclass(frozen=True, eq=False)
class Standpoint:
    """Blame comes from `plain` and `proved` alone. The board plays moves out, and may excuse one."""

    position: Position
    plain: Plain  # what the screen showed
    proved: Known  # what `analyse` shows

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def view(self) -> View:
        return self.position.view

    @cached_property
    def all_known(self) -> bool:
        """Whether the game is in play, and every mine is plain or proved."""
        known = np.count_nonzero(self.plain.mines | self.proved.mines)
        return self.view.status is Status.PLAYING and bool(known == self.view.alive)

    @property
    def all_in_sight(self) -> bool:
        """Whether they are all plain, too."""
        return self.all_known and bool(np.count_nonzero(self.plain.mines) == self.view.alive)

    @property
    def on_screen(self) -> Findings:
        """What is plain, as the planner takes it. A safe cell counts only if `analyse` agrees."""
        return findings_of(self.view, Known(self.plain.mines, self.plain.empty & self.proved.empty))

    @property
    def new_ground(self) -> Mask:
        """The closed cells that were never open, and never held a plain mine."""
        return ~self.view.revealed & ~self.plain.lived_on

    def next_generation(self, flags: Mask) -> Known:
        """What the screen says of the next generation, under these flags."""
        return next_generation(self.plain, self.view.numbers, flags, self.view.rules)

    def saving(self, cell: Cell) -> int:
        """The figure that the player saw on pointing at a mine: how many fewer its flag would leave."""
        scene = shown_scene(self.view, whole_field(self.view.rules.shape))
        return replace(scene, mines=self.plain.mines, empty=self.plain.empty).saving(cell).mines

    def is_a_guess(self, turn: Move) -> bool:
        return not all(self.plain.empty[cell] or self.proved.empty[cell] for cell in self.board.targets(turn))

    def shows_to_be_sound(self, move: Move) -> bool:
        """Whether a move is allowed, and is a Wait or is known to be safe or right."""
        if not self.board.allows(move):
            return False
        if isinstance(move, Flag) and not self.view.flags[move.cell]:
            return bool(self.plain.mines[move.cell] or self.proved.mines[move.cell])
        cells = [move.cell] if isinstance(move, Flag) else self.board.targets(move)
        return all(self.proved.empty[cell] for cell in cells)

    def finding_opening(self) -> Work[Opening | None]:
        """Of the turns that single numbers show to be safe, the one that opens the most new ground."""
        worth = self.new_ground * (1 + 2 * count_neighbours(self.plain.unknown))
        return best_opening(self.on_screen, worth.astype(np.int8), self.new_ground)

    def glance_after(self, move: Move) -> "Standpoint":
        """The standpoint after a move that is allowed. It is quick, as it proves no more than is plain."""
        position = position_after(self.position, move)
        if isinstance(move, Flag):
            return replace(self, position=position)
        plain = plain_after(self.plain, self.view, position.view)
        return Standpoint(position, plain, plain)

    def after(self, move: Move) -> Work["Standpoint"]:
        """The standpoint after a move that is allowed."""
        later = self.glance_after(move)
        return later if isinstance(move, Flag) else (yield from later.proving())

    def proving(self) -> Work["Standpoint"]:
        """The same, with all that can be proved."""
        if self.view.status is not Status.PLAYING:
            return self
        found = yield from finding_all(self.position.views())
        return replace(self, proved=Known(found.known.mines, found.known.empty))


def standpoints_of(first: Board, log: Iterable[Entry]) -> Work[list[Standpoint]]:
    """Where the player stood before each move of a log, and after the last."""
    position = Position.at(first)
    plain = plain_in_view(position.view)
    points = [(yield from Standpoint(position, plain, plain).proving())]
    for entry in log:
        if not isinstance(entry, Note):
            points.append((yield from points[-1].after(entry.move)))
        elif entry.kind is NoteKind.FREE:
            given = replace(points[-1], position=points[-1].position.with_free_cell(entry.cell))
            points[-1] = yield from given.proving()
        yield 0.0
    return points


def position_after(position: Position, move: Move) -> Position:
    return position.after_flags([move])[0] if isinstance(move, Flag) else position.after_turn(move)


def findings_of(view: View, known: Known) -> Findings:
    """Some knowledge of a whole field, in the form that the planner takes."""
    region, middle = whole_field(view.rules.shape), (view.rules.height // 2, view.rules.width // 2)
    return Findings(view, region, middle, sightings_of([view], region)[0], None, known, True)


def toggled(flags: Mask, cell: Cell) -> Mask:
    """The flags after a Flag on a cell."""
    changed = flags.copy()
    changed[cell] = not flags[cell]
    return changed
