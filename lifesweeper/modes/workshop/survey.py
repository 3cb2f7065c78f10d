"""Finding out whether the field has settled, and what is on it, while Life runs on."""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from lifesweeper.census import Census, LifeObject, census, settled_period
from lifesweeper.census.counting import object_at
from lifesweeper.core.grid import Cell, Region, bounds, widened
from lifesweeper.core.rules import MAX_SIDE, Rules
from lifesweeper.formats.patterns import Pattern
from lifesweeper.modes.kit.jobs import in_background
from lifesweeper.modes.workshop.bench import History
from lifesweeper.modes.workshop.stage import Stage, centred

SECONDS_APART = 0.5  # while Life runs
# In cells: the room round a pattern that has settled, and round one that may spread.
SNUG_ROOM, WIDE_ROOM, WIDE_SIDE = 24, 100, 200
CLOSE_UP_ROOM = 10  # cells on show round the mines


@dataclass(frozen=True)
class Ash:
    """What a settled field holds."""

    period: int
    census: Census
    pinned: int  # mines that are in no object, as Life doesn't count them
    on_edge: int  # named objects
    generation: int  # the earliest at which it was seen

    @property
    def has_ships(self) -> bool:
        return any(each.species.flies for each in self.census.objects)

    def is_like(self, other: "Ash") -> bool:
        return (self.period, self.census.counts) == (other.period, other.census.counts)


def ash_of(stage: Stage) -> Ash | None:
    """None for a field that is empty, or still changing."""
    rules = stage.rules
    if not stage.alive:
        return None
    period = settled_period(stage.mines, rules.life_rule, pinned=stage.pinned, exclude=rules.exclude)
    if period is None:
        return None
    pinned = stage.alive - int(np.count_nonzero(stage.counted))
    found = census(stage.counted, rules.life_rule)
    on_edge = sum(_touches_edge(each, rules) for each in found.objects)
    return Ash(period, found, pinned, on_edge, stage.generation)


def _touches_edge(found: LifeObject, rules: Rules) -> bool:
    return any(row in (0, rules.height - 1) or col in (0, rules.width - 1) for row, col in found.cells)


def stage_for(pattern: Pattern) -> Stage:
    """The pattern on its own field, or else in the middle of one that is small if it has settled already."""

    def with_room(room: int, least: int = 0) -> Stage:
        height, width = (min(max(side + room, least), MAX_SIDE) for side in pattern.cells.shape)
        empty = Stage.empty(Rules(width, height, life_rule=pattern.rule))
        return Stage(empty.rules, centred(pattern.cells, (height, width)), empty.flags)

    if (mines := pattern.whole_field) is not None:
        rules = Rules(mines.shape[1], mines.shape[0], life_rule=pattern.rule)
        return Stage(rules, mines, Stage.empty(rules).flags)
    if max(pattern.cells.shape) < WIDE_ROOM and ash_of(snug := with_room(SNUG_ROOM)):
        return snug
    return with_room(WIDE_ROOM, WIDE_SIDE)


def close_up_of(stage: Stage) -> Region | None:
    """Where to look on a wide field, on which a small pattern would be a speck."""
    drawn, shape = bounds(stage.mines), stage.rules.shape
    return widened(drawn, CLOSE_UP_ROOM, shape) if drawn and max(shape) >= WIDE_SIDE else None


def object_in(stage: Stage, cell: Cell) -> LifeObject | None:
    return object_at(stage.counted, cell, stage.rules.life_rule)


class Survey:
    """Works on a thread, as it looks 60 generations ahead. `ash` is its latest finding."""

    def __init__(self) -> None:
        self.ash: Ash | None = None
        self._stage: Stage | None = None
        self._finding: Future[Ash | None] | None = None
        self._waited = 0.0
        self._history: History | None = None  # of the stage
        self._earlier: Ash | None = None  # what was last found in that history

    def is_behind(self, stage: Stage) -> bool:
        return self._finding is not None or stage is not self._stage

    def forget(self) -> None:
        """Another field is on show, of which nothing found so far is true."""
        self.ash = self._earlier = self._stage = self._finding = None

    def update(self, seconds: float, stage: Stage, history: History, *, running: bool) -> bool:
        """Says whether there is a new finding."""
        self._waited += seconds
        if finding := self._finding:
            if not finding.done():
                return False
            self._finding = None
            self.ash = self._earlier = self._dated(finding.result())
            return True
        due = not running or self._waited >= SECONDS_APART
        if due and stage is not self._stage:
            if history is not self._history:
                self._earlier = None
            self._stage, self._history, self._waited = stage, history, 0.0
            self._finding = in_background(partial(ash_of, stage))
        return False

    def _dated(self, ash: Ash | None) -> Ash | None:
        """Ash that is seen again keeps the generation at which it was first seen."""
        if ash and self._earlier and ash.is_like(self._earlier):
            return replace(ash, generation=min(ash.generation, self._earlier.generation))
        return ash
