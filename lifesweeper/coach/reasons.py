"""Why a proved cell is what it is, in words. `REASONS` lists the kinds, simplest first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lifesweeper.coach import words
from lifesweeper.coach.findings import Findings
from lifesweeper.coach.knowledge import Known
from lifesweeper.coach.layouts import Clue, clues_of, layouts_of, neighbours
from lifesweeper.core.grid import Cell, Mask, around, cells_of
from lifesweeper.language import tr

REACHES = (2, 4, 8)  # how far from a cell the numbers that prove it are looked for
MOST_THINNED = 40  # numbers that are tried one by one, to see if a proof needs them


@dataclass(frozen=True)
class Reason:
    """Its cells count from the corner of the region, like those of the findings."""

    cell: Cell
    text: str
    evidence: tuple[Cell, ...]
    number: Cell | None = None  # a number that alone proves all its unflagged neighbours safe
    several: bool = False  # the text speaks of several cells at once, and not of "this cell"


class Explainer:
    """Gives reasons that rest on what the player can see: numbers, grown mines, and proved flags."""

    def __init__(self, found: Findings) -> None:
        self.found = found
        self.visible_mines = found.seen.grown | (found.mines & found.flags)

    @cached_property
    def clues(self) -> list[Clue]:
        """Nearest first."""
        seen = self.found.seen
        clues = clues_of(Known(self.visible_mines, seen.revealed), seen.numbers)
        return sorted(clues, key=lambda clue: self.found.distance(clue.cell))

    def simplest(self, *wanted: Mask) -> Reason | None:
        """The simplest reason for any of some proved cells. Of two as simple, that of the earlier mask."""
        choices = [set(cells_of(mask)) for mask in wanted if mask.any()]
        for kind in REASONS:
            for cells in choices:
                if reason := kind(self, cells):
                    return reason
        return None

    def nearest(self, cells: Iterable[Cell]) -> Cell:
        return min(cells, key=self.found.distance)

    def number(self, clue: Clue) -> int:
        return int(self.found.seen.numbers[clue.cell])


def _neighbours_in(cell: Cell, mask: Mask) -> list[Cell]:
    block = around(cell, mask.shape)
    return [other for other in cells_of(mask[block], block) if other != cell]


def _on_show(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    seen = explainer.found.seen
    if cells := wanted.intersection(cells_of(seen.grown)):
        cell = explainer.nearest(cells)
        return Reason(cell, tr("This cell was open, and closed when a mine grew on it."), (cell,))
    if cells := wanted.intersection(cells_of(seen.free)):
        cell = explainer.nearest(cells)
        return Reason(cell, tr("This cell was given to you as safe."), (cell,))
    return None


def _one_number(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    deciding = [c for c in explainer.clues if c.need in (0, len(c.cells)) and not wanted.isdisjoint(c.cells)]
    if not deciding:
        return None
    clue = min(deciding, key=lambda clue: explainer.number(clue) > 0)  # a 0 is simplest, and spreads
    cell, number = explainer.nearest(wanted & clue.cells), explainer.number(clue)
    if clue.need:
        return Reason(cell, words.full(number), (clue.cell,), several=number > 1)
    evidence = (clue.cell, *_neighbours_in(clue.cell, explainer.visible_mines))
    return Reason(cell, words.satisfied(number), evidence, clue.cell, several=True)


def _none_left(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    alive = explainer.found.seen.alive
    if np.count_nonzero(explainer.visible_mines) != alive:
        return None
    cell = explainer.nearest(wanted)
    return Reason(
        cell, words.none_left(alive), tuple(cells_of(explainer.visible_mines)) or (cell,), several=True
    )


def _life(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    step, rules = explainer.found.life_step, explainer.found.view.rules
    if step is None or not (cells := wanted.intersection(cells_of(step.mines | step.empty))):
        return None
    cell = explainer.nearest(cells)
    counted = step.before.mines & ~step.pins if rules.exclude else step.before.mines
    return Reason(cell, words.last_turn(step, cell, rules), (cell, *_neighbours_in(cell, counted)))


def _two_numbers(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    touching: dict[Cell, list[Clue]] = {}
    for clue in explainer.clues:
        for cell in sorted(clue.cells):
            touching.setdefault(cell, []).append(clue)
    for needy in explainer.clues:
        for other in {c.cell: c for cell in sorted(needy.cells) for c in touching[cell]}.values():
            mines, safe = needy.cells - other.cells, other.cells - needy.cells
            if needy.need - other.need == len(mines) and (cells := wanted & (mines | safe)):
                cell = explainer.nearest(cells)
                known = (
                    set(_neighbours_in(needy.cell, explainer.visible_mines)),
                    set(_neighbours_in(other.cell, explainer.visible_mines)),
                )
                shared = other.need + len(known[0] & known[1])
                say = words.pair_proves_mine if cell in mines else words.pair_proves_safe
                text = say(explainer.number(needy), explainer.number(other), shared)
                return Reason(cell, text, (needy.cell, other.cell, *sorted(known[0] | known[1])))
    return None


def _many_numbers(explainer: Explainer, wanted: set[Cell]) -> Reason | None:
    """The few numbers that prove the nearest cell, alone or with what Life did."""
    found, cell = explainer.found, explainer.nearest(wanted)
    seen, is_mine = found.seen, bool(found.mines[cell])
    if clues := _needed(explainer.clues, cell):
        text = words.together([explainer.number(clue) for clue in clues], is_mine=is_mine)
        return Reason(cell, text, tuple(clue.cell for clue in clues))
    mines, empty = explainer.visible_mines, seen.free
    if found.life_step:
        mines, empty = mines | found.life_step.mines, empty | found.life_step.empty
    if clues := _needed(clues_of(Known(mines, empty | seen.revealed), seen.numbers), cell):
        settled = (mines | empty) & ~explainer.visible_mines & ~seen.revealed
        helping = sorted({other for clue in clues for other in _neighbours_in(clue.cell, settled)})
        free = [other for other in helping if seen.free[other]]
        proof = words.together([explainer.number(clue) for clue in clues], is_mine=is_mine)
        text = words.given(proof, life=len(free) < len(helping), free=bool(free))
        return Reason(cell, text, (*(clue.cell for clue in clues), *helping))
    return None


def _everything(explainer: Explainer, wanted: set[Cell]) -> Reason:
    found, cell = explainer.found, explainer.nearest(wanted)
    proof = words.everything(found.seen.alive, is_mine=bool(found.mines[cell]))
    text = words.given(
        proof, life=found.life_step is not None, free=bool((found.seen.free & found.safe).any())
    )
    return Reason(cell, text, tuple(sorted(clue.cell for clue in explainer.clues)) or (cell,))


def _needed(clues: list[Clue], cell: Cell) -> list[Clue]:
    """Some clues near a cell that prove it without the mine total, and that are all needed. Or none."""

    def steps(clue: Clue) -> int:
        return max(abs(clue.cell[0] - cell[0]), abs(clue.cell[1] - cell[1]))

    def prove(some: list[Clue]) -> bool:
        return any(cell in cells for cells in layouts_of(some).proved())

    if {clue.cell for clue in clues}.isdisjoint(neighbours(cell)):
        return []
    nearby = ([clue for clue in clues if steps(clue) <= reach] for reach in REACHES)
    needed = next(filter(prove, nearby), [])
    for spare in sorted(needed, key=steps, reverse=True) if len(needed) <= MOST_THINNED else ():
        if prove(fewer := [clue for clue in needed if clue is not spare]):
            needed = fewer
    return needed


REASONS: tuple[Callable[[Explainer, set[Cell]], Reason | None], ...] = (
    _on_show,
    _one_number,
    _none_left,
    _life,
    _two_numbers,
    _many_numbers,
    _everything,
)
