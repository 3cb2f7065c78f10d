"""The solver of small steps, which makes deductions, grades them and gives their hints.

A small step reads one number, one total, or the Life rule at one cell, forwards or backwards in time.
The arrays here are those of `coach/knowledge.py`, with a third axis for the turn.

The daily deductions depend on what each step finds and on their order, so neither may change.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import cache, cached_property
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.coach.knowledge import Known, Numbers, Span, beside, cleared, count_around, filled, stepped
from lifesweeper.coach.layouts import Clue, clues_of, neighbours
from lifesweeper.core.grid import Counts, Mask
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import CLOSED
from lifesweeper.core.work import Work
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.puzzles.search import Effort


class Spot(NamedTuple):
    """A cell at one turn."""

    row: int
    col: int
    turn: int


class Idea(Enum):
    """What a step rests on, from the easiest to see. Each has a chapter of the campaign."""

    NUMBER = "number"
    STARVED = "starved"  # forwards: no mine can be here after the turn
    BORN = "born"
    NOT_BORN = "not born"
    SURVIVED = "survived"  # or, backwards, it didn't
    TOTAL = "total"
    PAIR = "pair"  # two numbers together, which is not a small step


Ideas = frozenset[Idea]
LIFE_IDEAS = frozenset({Idea.STARVED, Idea.BORN, Idea.NOT_BORN, Idea.SURVIVED})
ALL_IDEAS = frozenset(Idea)
SMALL_STEPS = ALL_IDEAS - {Idea.PAIR}
STEP_COST = 20  # a step or a round on one screen takes as long as so many positions of a search


class Effect(IntEnum):
    """What the Life rule at one cell shows: the cell after the turn, or it or its neighbours before."""

    NOTHING = 0
    MINE_AFTER = 1
    EMPTY_AFTER = 2
    MINE_BEFORE = 3
    EMPTY_BEFORE = 4
    MINES_AROUND = 5
    EMPTY_AROUND = 6
    IMPOSSIBLE = 7


@dataclass(frozen=True)
class Step:
    idea: Idea
    at: tuple[Spot, ...]  # the numbers, or Life's cell before the turn. Of a total, only the turn counts
    mines: tuple[Spot, ...] = ()
    empty: tuple[Spot, ...] = ()

    @property
    def found(self) -> tuple[Spot, ...]:
        return self.mines + self.empty

    @property
    def forwards(self) -> bool:
        return self.idea in LIFE_IDEAS and self.found[0].turn > self.at[0].turn

    def applied_to(self, known: Known) -> Known:
        mines, empty = known.mines.copy(), known.empty.copy()
        for mask, spots in ((mines, self.mines), (empty, self.empty)):
            for spot in spots:
                mask[spot] = True
        return Known(mines, empty)


@dataclass(frozen=True, eq=False)
class Screens:
    """All that the player sees of some turns in a row, in which no flag was placed."""

    numbers: Numbers
    totals: tuple[int, ...]
    life_rule: str

    @classmethod
    def showing(cls, mines: Mask, opened: Mask, life_rule: str) -> "Screens":
        """The screens of these generations. A cell is open from the start until a mine grows on it."""
        is_open = opened[:, :, None] & ~np.logical_or.accumulate(mines, axis=2)
        numbers = np.where(is_open, count_around(mines), np.int8(CLOSED))
        return cls(numbers, tuple(mines.sum(axis=(0, 1)).tolist()), life_rule)

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Screens":
        opened = puzzle.bit_field.unpack(puzzle.watched[0].revealed)
        return cls.showing(answer_to(puzzle), opened, puzzle.rules.life_rule)

    @cached_property
    def given(self) -> Known:
        """The open cells, and the mines that have just grown on one."""
        is_open = self.numbers >= 0
        grown = np.zeros_like(is_open)
        grown[:, :, 1:] = is_open[:, :, :-1] & ~is_open[:, :, 1:]
        return Known(grown, is_open)

    def effects(self, known: Known, ideas: Ideas = ALL_IDEAS) -> Counts:
        """The `Effect` at each cell of each turn but the last. An open cell's fate is on the screen."""
        found: Counts = _effects_table(self.life_rule, ideas)[_situations(known)]
        return found * (self.numbers[:, :, :-1] < 0)


def answer_to(puzzle: Puzzle) -> Mask:
    """The mines on each screen that is shown before play."""
    shown = puzzle.watched if puzzle.rules.life else puzzle.watched[:1]
    return np.dstack([puzzle.bit_field.unpack(position.mines) for position in shown])


def spots_of(mask: Mask) -> list[Spot]:
    """In reading order, one turn after another."""
    return [Spot(row, col, turn) for turn, row, col in np.argwhere(mask.transpose(2, 0, 1)).tolist()]


def spots_around(spot: Spot, among: Mask) -> tuple[Spot, ...]:
    """The neighbours of a spot, at its own turn, that are set in a mask."""
    height, width, _ = among.shape
    spots = (Spot(row, col, spot.turn) for row, col in neighbours((spot.row, spot.col)))
    return tuple(near for near in spots if 0 <= near.row < height and 0 <= near.col < width and among[near])


# All steps at once, which is quick


def deducing(screens: Screens, ideas: Ideas = SMALL_STEPS) -> Work[Known]:
    """All that steps of these ideas show. It pauses after each round."""
    known = screens.given
    effort = Effort((screens.numbers.shape[0], screens.numbers.shape[1]))
    left = np.count_nonzero(known.unknown)
    while left:
        effort.plan(STEP_COST * len(screens.totals))
        known = after_a_round(screens, known, ideas)
        if Idea.PAIR in ideas and np.count_nonzero(known.unknown) == left:
            for step in _pair_steps(screens, known):
                known = step.applied_to(known)
        left, left_before = np.count_nonzero(known.unknown), left
        if left == left_before:
            break
        yield effort.progress
    return known


def after_a_round(screens: Screens, known: Known, ideas: Ideas = SMALL_STEPS) -> Known:
    """Every number once, then the Life rule at every cell and the totals."""
    known = filled(cleared(known, screens.numbers), screens.numbers)
    effects, unknown = screens.effects(known, ideas), known.unknown
    mines, empty = np.zeros_like(unknown), np.zeros_like(unknown)
    mines[:, :, :-1] = (effects == Effect.MINE_BEFORE) | beside(effects == Effect.MINES_AROUND)
    empty[:, :, :-1] = (effects == Effect.EMPTY_BEFORE) | beside(effects == Effect.EMPTY_AROUND)
    mines[:, :, 1:] |= effects == Effect.MINE_AFTER
    empty[:, :, 1:] |= effects == Effect.EMPTY_AFTER
    if Idea.TOTAL in ideas:
        least, most = _totals(known)
        mines |= most == screens.totals
        empty |= least == screens.totals
    return Known(known.mines | (mines & unknown), known.empty | (empty & unknown))


def contradictions(screens: Screens, known: Known) -> list[Step]:
    """The numbers, cells and totals that what is taken as known doesn't fit, as steps that find nothing."""
    numbers = screens.numbers
    wrong = (numbers >= 0) & ((count_around(known.mines) > numbers) | (count_around(~known.empty) < numbers))
    found = [Step(Idea.NUMBER, (spot,)) for spot in spots_of(wrong)]
    for spot in spots_of(screens.effects(known) == Effect.IMPOSSIBLE):
        found.append(Step(_IDEAS[_ideas_table(screens.life_rule)[_situations(known)][spot]], (spot,)))
    least, most = _totals(known)
    for turn in np.flatnonzero((least > screens.totals) | (most < screens.totals)).tolist():
        found.append(Step(Idea.TOTAL, (Spot(0, 0, turn),)))
    return found


# One step at a time, as a player goes


def steps_from(screens: Screens, known: Known, ideas: Ideas = ALL_IDEAS) -> Iterator[Step]:
    """Every step that finds something new, the easiest first."""
    for steps in (_number_steps, _life_steps, _total_steps, _pair_steps):
        yield from (step for step in steps(screens, known) if step.idea in ideas)


def path(screens: Screens, ideas: Ideas = ALL_IDEAS) -> Iterator[Step]:
    """Always the easiest step, until the last screen is known or no step is left."""
    known = screens.given
    while known.unknown[:, :, -1].any() and (step := next(steps_from(screens, known, ideas), None)):
        yield step
        known = step.applied_to(known)


def _number_steps(screens: Screens, known: Known) -> Iterator[Step]:
    unknown = known.unknown
    useful = beside(unknown)
    for spot in spots_of(useful & (screens.numbers == count_around(~known.empty))):
        yield Step(Idea.NUMBER, (spot,), mines=spots_around(spot, unknown))
    for spot in spots_of(useful & (screens.numbers == count_around(known.mines))):
        yield Step(Idea.NUMBER, (spot,), empty=spots_around(spot, unknown))


def _life_steps(screens: Screens, known: Known) -> Iterator[Step]:
    effects, ideas = screens.effects(known), _ideas_table(screens.life_rule)[_situations(known)]
    spots = spots_of((effects != Effect.NOTHING) & (effects != Effect.IMPOSSIBLE))
    for spot in sorted(spots, key=lambda spot: (effects[spot] > Effect.EMPTY_AFTER, ideas[spot])):
        effect = effects[spot]
        if effect in (Effect.MINES_AROUND, Effect.EMPTY_AROUND):
            found = spots_around(spot, known.unknown)
        else:
            found = (spot._replace(turn=spot.turn + 1) if effect <= Effect.EMPTY_AFTER else spot,)
        are_mines = effect in (Effect.MINE_AFTER, Effect.MINE_BEFORE, Effect.MINES_AROUND)
        yield Step(_IDEAS[ideas[spot]], (spot,), *((found, ()) if are_mines else ((), found)))


def _total_steps(screens: Screens, known: Known) -> Iterator[Step]:
    unknown = spots_of(known.unknown)
    for turn, (least, most) in enumerate(zip(*_totals(known), strict=True)):
        found = tuple(spot for spot in unknown if spot.turn == turn)
        if found and screens.totals[turn] in (least, most):
            yield Step(
                Idea.TOTAL,
                (Spot(0, 0, turn),),
                *((found, ()) if screens.totals[turn] == most else ((), found)),
            )


def _pair_steps(screens: Screens, known: Known) -> Iterator[Step]:
    """One number needs so many more mines than another that they fill the cells only it touches."""
    for turn in range(len(screens.totals)):
        here = Known(known.mines[:, :, turn], known.empty[:, :, turn])
        sharing: dict[tuple[int, int], list[Clue]] = defaultdict(list)
        for clue in clues_of(here, screens.numbers[:, :, turn]):
            for cell in sorted(clue.cells):
                sharing[cell].append(clue)
        pairs = (pair for clues in sharing.values() for pair in permutations(clues, 2))
        for more, fewer in dict.fromkeys(pairs):
            if more.cells != fewer.cells and more.need - fewer.need == len(more.cells - fewer.cells):
                parts = (
                    [more.cell, fewer.cell],
                    sorted(more.cells - fewer.cells),
                    sorted(fewer.cells - more.cells),
                )
                yield Step(Idea.PAIR, *(tuple(Spot(*cell, turn) for cell in part) for part in parts))


def _totals(known: Known) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """The least and the most mines that each turn can have."""
    return known.mines.sum(axis=(0, 1)), (~known.empty).sum(axis=(0, 1))


# The Life rule at one cell, worked out once for every situation that a cell can be in

_IDEAS = list(Idea)
_MINE, _EMPTY = 1, 2  # bits of a cell's state; it is unknown with neither


def _situations(known: Known) -> tuple[Counts, Counts, Counts, Counts]:
    """Each cell's state before a turn and after it, and its least and most neighbours before."""
    states = known.mines.view(np.int8) * np.int8(_MINE) + known.empty.view(np.int8) * np.int8(_EMPTY)
    least, most = count_around(known.mines[:, :, :-1]), count_around(~known.empty[:, :, :-1])
    return states[:, :, :-1], states[:, :, 1:], least, most


def _every_situation() -> tuple[Known, Known, Counts, Counts]:
    before, after, least, most = np.indices((4, 4, 9, 9), dtype=np.int8)
    return Known(before == _MINE, before == _EMPTY), Known(after == _MINE, after == _EMPTY), least, most


@cache
def _effects_table(life_rule: str, ideas: Ideas = ALL_IDEAS) -> Counts:
    """Backwards, a thing is certain if its opposite would lead forwards to the wrong cell."""
    if ideas != ALL_IDEAS:
        wanted = np.array([idea in ideas for idea in _IDEAS])
        return np.where(wanted[_ideas_table(life_rule)], _effects_table(life_rule), np.int8(Effect.NOTHING))
    before, after, least, most = _every_situation()
    rules, no = Rules(life_rule=life_rule), np.zeros_like(before.mines)

    def fails(cell: Known, counts: Span) -> Mask:
        result = stepped(cell, counts, no, rules)
        return (result.mines & after.empty) | (result.empty & after.mines)

    counts = Span(least, most)
    forwards = stepped(before, counts, no, rules)
    effects = {
        Effect.IMPOSSIBLE: fails(before, counts),
        Effect.MINE_AFTER: after.unknown & forwards.mines,
        Effect.EMPTY_AFTER: after.unknown & forwards.empty,
        Effect.MINE_BEFORE: before.unknown & fails(Known(no, ~no), counts),
        Effect.EMPTY_BEFORE: before.unknown & fails(Known(~no, no), counts),
        Effect.MINES_AROUND: (least < most) & fails(before, Span(least, most - np.int8(1))),
        Effect.EMPTY_AROUND: (least < most) & fails(before, Span(least + np.int8(1), most)),
    }
    return np.select(list(effects.values()), list(effects)).astype(np.int8)


@cache
def _ideas_table(life_rule: str) -> Counts:
    """The place in `_IDEAS` of each situation's idea."""
    before, after, _, _ = _every_situation()
    effects = _effects_table(life_rule)
    lives = after.mines | (effects == Effect.MINE_AFTER)
    is_new = before.empty | (before.unknown & (effects == Effect.MINE_AFTER))
    ideas = {
        Idea.STARVED: effects == Effect.EMPTY_AFTER,
        Idea.BORN: lives & is_new,
        Idea.NOT_BORN: ~lives & ~before.mines & (effects != Effect.MINE_BEFORE),
    }
    places = [_IDEAS.index(idea) for idea in ideas]
    return np.select(list(ideas.values()), places, _IDEAS.index(Idea.SURVIVED)).astype(np.int8)
