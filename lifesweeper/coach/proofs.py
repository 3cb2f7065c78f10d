"""All that can be proved of each remembered generation: by single numbers, and then by a search."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lifesweeper.coach.knowledge import (
    Known,
    Numbers,
    Span,
    cleared,
    filled,
    life_counts,
    stepped,
    with_empty,
    with_mines,
)
from lifesweeper.coach.layouts import Layouts, clues_of, laying_out
from lifesweeper.coach.sighting import Sighting
from lifesweeper.core.grid import Cell, Mask, blank
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work

FIRST_PASS_ROUNDS = 32


@dataclass(frozen=True, eq=False)
class Proof(Known):
    """What the search made certain, and what the odds need of it. It uses whole numbers only."""

    layouts: Layouts
    searched: Mask  # the cells that single numbers left unknown
    far: Mask  # those of them that touch no number
    hidden: int  # mines in the searched cells and outside the region
    far_mines: bool | None  # whether the far cells, and those outside, are all mines or all empty


@dataclass(frozen=True, eq=False)
class LifeStep(Known):
    """What the Life rule alone says of the cells that stayed closed, and why."""

    before: Known
    pins: Mask
    counts: Span  # of the neighbours that Life counted


def proving(sightings: Sequence[Sighting], rules: Rules) -> Work[tuple[list[Proof], LifeStep | None]]:
    """A proof for each generation, each built on the one before, and the last Life step."""
    none = blank(sightings[0].revealed.shape)
    proofs, step = [(yield from _proving_one(sightings[0], Known(none, none)))], None
    for earlier, seen in pairwise(sightings):
        step = _life_step(proofs[-1], earlier.revealed, seen, rules)
        proofs.append((yield from _proving_one(seen, step)))
    return proofs, step


def index_of(cells: list[Cell]) -> tuple[list[int], list[int]]:
    """Some cells as an index into an array."""
    return [row for row, _ in cells], [col for _, col in cells]


def _life_step(before: Known, was_open: Mask, seen: Sighting, rules: Rules) -> LifeStep:
    counts = life_counts(before, seen.pins, rules)
    after = stepped(before, counts, seen.pins, rules)
    wanted = seen.inner & ~was_open  # the screen shows what became of the open cells
    return LifeStep(wanted & after.mines, wanted & after.empty, before, seen.pins, counts)


def _proving_one(seen: Sighting, prior: Known) -> Work[Proof]:
    """Add a sighting to what was known before it."""
    known = with_mines(with_empty(prior, seen.revealed | seen.free), prior.mines | seen.grown)
    known = yield from _first_pass(known, seen.numbers)
    clues = clues_of(known, seen.numbers)
    far = known.unknown
    far[index_of([cell for clue in clues for cell in clue.cells])] = False
    far_cells = int(np.count_nonzero(far)) + seen.closed_elsewhere
    hidden = seen.alive - int(np.count_nonzero(known.mines))
    yield 0.0
    layouts = yield from laying_out(clues, hidden - far_cells, hidden)

    safe_cells, mine_cells = layouts.proved()
    mines, empty = known.mines.copy(), known.empty.copy()
    empty[index_of(safe_cells)] = mines[index_of(mine_cells)] = True
    far_mines = None
    if layouts.totals.bit_count() == 1 and layouts.totals.bit_length() - 1 == hidden:
        empty, far_mines = empty | far, False
    elif layouts.totals.bit_length() - 1 == hidden - far_cells:
        mines, far_mines = mines | far, True
    yield 1.0
    return Proof(mines, empty, layouts, known.unknown, far, hidden, far_mines)


def _first_pass(known: Known, numbers: Numbers) -> Work[Known]:
    """What single numbers prove. The search would find the same, but far more slowly.

    The search has a bound, so par depends on how much is left to it: these rounds must stay as they are.
    """
    for rounds in range(FIRST_PASS_ROUNDS):
        yield rounds / FIRST_PASS_ROUNDS
        further = Known(filled(known, numbers).mines, cleared(known, numbers).empty)
        if np.array_equal(further.unknown, known.unknown):
            break
        known = further
    return known
