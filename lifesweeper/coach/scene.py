"""The field as it is drawn: the mines that are known, the player's guesses, and the fate of each."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lifesweeper.coach.knowledge import (
    Known,
    beside,
    cleared,
    count_around,
    next_generation,
    only_these,
    with_mines,
)
from lifesweeper.coach.plain import Plain
from lifesweeper.coach.plain_history import MOST_CELLS, plain_at_once
from lifesweeper.core.board import Status
from lifesweeper.core.grid import (
    Cell,
    Mask,
    Region,
    Shape,
    around,
    only,
    overlap,
    whole_field,
    widened,
    within,
)
from lifesweeper.core.lazy_view import changed
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.view import View
from lifesweeper.game import Game

REACH = 3  # a cell's fate rests on its neighbours, on their numbers, and on the mines round those


class Saving(NamedTuple):
    """How many fewer unflagged mines the next generation has with a flag than without it."""

    mines: int
    exact: bool  # if not, unknown cells could change it


@dataclass(frozen=True, eq=False)
class Scene:
    """The masks cover `region`. Within `REACH` of an edge that is not the field's, fates may be wrong."""

    view: View
    region: Region
    flags: Mask
    mines: Mask  # for certain
    empty: Mask  # for certain
    guesses: Mask  # the player's marks on other cells
    explored: Mask  # closed, and known to be empty, but once open or seen to hold a mine
    died: Mask  # in the last turn
    dropped: Mask | None = None  # out of sight in the last turn, and perhaps alive
    by_hand: bool = False  # the player finds the mines, so all fates and numbers go by the marks
    all_marked: bool = False  # by hand: the marks and flags make up the total
    moves_on: bool = True  # another turn may follow

    def part(self, region: Region) -> "Scene":
        """The same, with only a part of its cells."""
        inner = within(region, self.region)
        masks: dict[str, Any] = {
            each.name: mask[inner]
            for each in fields(self)
            if isinstance(mask := getattr(self, each.name), np.ndarray)
        }
        return replace(self, region=region, **masks)

    def near(self, region: Region) -> "Scene":
        """Just enough of it to tell the fates in a region."""
        return self.part(overlap(widened(region, REACH, self.view.rules.shape), self.region) or self.region)

    def with_flag(self, cell: Cell) -> "Scene":
        return replace(self, flags=self.flags | only(cell, self.region))

    def with_marks(self, marks: Mask) -> "Scene":
        """Those that say nothing new, or that the field plainly shows to be wrong, are not drawn."""
        guesses = marks & ~self.mines & ~self.view.revealed[self.region]
        return replace(self, guesses=guesses if self.by_hand else guesses & ~self.explored)

    @property
    def is_whole(self) -> bool:
        return self.region == whole_field(self.view.rules.shape)

    @cached_property
    def unseen(self) -> int | None:
        """How many mines have no creature, mark or flag. None where only a part of the field is known."""
        claimed = np.count_nonzero(self.mines | self.guesses | (self.flags & ~self.explored))
        return max(self.view.alive - int(claimed), 0) if self.is_whole else None

    def shows_mine(self, cell: Cell) -> bool:
        """Whether a creature or a guess is drawn there."""
        return bool((self.mines | self.guesses)[only(cell, self.region)].any())

    def can_try_flag(self, cell: Cell) -> bool:
        rules = self.view.rules
        return self._has_future and rules.pin and not self.view.flags[cell] and self.shows_mine(cell)

    def saving(self, cell: Cell) -> Saving:
        """What a flag on a creature would save. A cell of open fate counts as half a mine."""
        block = around(cell, self.view.rules.shape)
        free = self.near(block)
        if free.guesses[only(cell, free.region)].any():
            free = replace(free, by_hand=True)
        inner = within(block, free.region)
        halves, exact = 0, True
        for scene, sign in ((free, 1), (free.with_flag(cell), -1)):
            unflagged = ~scene.flags[inner]
            open_fates = int(np.count_nonzero(scene.coming.unknown[inner] & unflagged))
            halves += sign * (2 * int(np.count_nonzero(scene.coming.mines[inner] & unflagged)) + open_fates)
            exact &= not open_fates
        return Saving(int(halves / 2), exact)

    @cached_property
    def pinned(self) -> Mask:
        holds = self.view.rules.pin or self.view.status.over
        return self.flags & (self.mines | self.guesses) if holds else np.zeros_like(self.flags)

    @cached_property
    def linked(self) -> Mask:
        """The creatures and guesses that Life counts as neighbours."""
        drawn = self.mines | self.guesses
        return drawn & ~self.pinned if self.view.rules.exclude else drawn

    @cached_property
    def coming(self) -> Known:
        """What is drawn as certain of the next generation."""
        return self.supposed if self.by_hand else self._next(Known(self.mines, self.empty))

    @cached_property
    def supposed(self) -> Known:
        """The next generation, if the player's marks are right."""
        if not self.by_hand:
            now = with_mines(Known(self.mines, self.empty), self.guesses)
        else:  # `empty` may hold more than the player has worked out
            now = Known(self._claimed, self.view.revealed[self.region])
        all_marked = self.all_marked or (self.is_whole and np.count_nonzero(now.mines) == self.view.alive)
        now = only_these(now.mines) if all_marked else cleared(now, self.view.numbers[self.region])
        return self._next(now)

    @cached_property
    def lives(self) -> Mask:
        guessed = self.guesses & self.supposed.mines if self.guesses.any() else False
        return (self.mines & self.coming.mines) | guessed

    @cached_property
    def dies(self) -> Mask:
        guessed = self.guesses & self.supposed.empty if self.guesses.any() else False
        return (self.mines & self.coming.empty) | guessed

    @cached_property
    def starved_by_flags(self) -> Mask:
        """The creatures that die of too few links, and would have enough but for the flags beside them."""
        fewest = min(parse_life_rule(self.view.rules.life_rule).survives, default=0)
        starving = self.linked & self.dies & (count_around(self.linked) < fewest)
        return starving & (count_around(self.mines | self.guesses) >= fewest)

    @cached_property
    def buds(self) -> Mask:
        """Never on a cell that might hold a mine now, as a bud looks safe to click."""
        return self.empty & ~self.guesses & self.coming.mines & self._has_future

    @cached_property
    def settled(self) -> Mask:
        """The numbers whose mines are all found."""
        found = self._claimed if self.by_hand else self.mines
        settled: Mask = self.view.numbers[self.region] == count_around(found)
        return settled

    @cached_property
    def contradicted(self) -> Mask:
        """The numbers with too many flags and guesses round them, or too few when all are marked."""
        numbers, claimed = self.view.numbers[self.region], self.flags | self.mines | self.guesses
        if self.view.status is not Status.PLAYING:
            return np.zeros_like(claimed)
        counts = count_around(claimed if self.view.rules.life else self.flags)
        too_few = (counts < numbers) & (self.all_marked and self.is_whole and bool(self.guesses.any()))
        return ((numbers >= 0) & (counts > numbers)) | too_few

    @cached_property
    def leads_on(self) -> Mask:
        """The cells beside unexplored ground. There is none to explore once every mine is drawn."""
        if self.is_whole and self.view.mines is None and np.count_nonzero(self.mines) == self.view.alive:
            return np.zeros_like(self.mines)
        return beside(~self.view.revealed[self.region] & ~self.explored & ~self.flags & ~self.mines)

    @property
    def _claimed(self) -> Mask:
        return self.mines | self.guesses | (self.flags & self.view.rules.pin)

    @property
    def _has_future(self) -> bool:
        return self.moves_on and self.view.rules.life and self.view.status is Status.PLAYING

    def _next(self, now: Known) -> Known:
        if not self._has_future:
            return now
        return next_generation(now, self.view.numbers[self.region], self.flags, self.view.rules)


def shown_scene(view: View, region: Region) -> Scene:
    """What the View shows outright: all its mines if they are on show, and else those that have grown."""
    none = np.zeros_like(view.flags[region])
    if view.mines is None:
        mines, empty = view.grown[region], view.revealed[region]
    else:
        mines, empty = view.mines[region], ~view.mines[region]
    died = view.died[region] & ~view.revealed[region] if view.status is Status.WON else none
    return Scene(view, region, view.flags[region], mines, empty, guesses=none, explored=died, died=died)


def plain_scene(game: Game, region: Region) -> Scene:
    """A game as its player sees it: with its plain mines, and at its end with all of them."""
    view = game.view()
    scene = shown_scene(view, region)
    if not view.rules.life:
        return scene
    plain = plain_at_once(game, region)
    if view.status.over:
        return replace(scene, explored=(plain.lived_on | scene.died) & scene.empty & ~view.revealed[region])
    scene = replace(scene, mines=plain.mines, empty=plain.empty, explored=plain.explored)
    if before := plain.before:
        return replace(scene, died=before.mines & plain.explored, dropped=before.mines & plain.unknown)
    return scene


def scene_before(game: Game, region: Region, *, by_hand: bool = False) -> Scene | None:
    """The field just before Life last moved, with what that turn had opened. None if it has not moved."""
    *earlier, view = game.views()
    plain = plain_at_once(game, region) if view.rules.life and earlier else None
    if plain is None or plain.before is None:
        return None
    numbers, known = view.numbers_before, plain.before
    scene = shown_scene(changed(earlier[-1], numbers=numbers, revealed=numbers >= 0, free=None), region)
    if by_hand:
        return replace(scene, empty=known.empty, by_hand=True)
    explored = plain.lived_on & known.empty & (numbers[region] < 0)
    return replace(scene, mines=known.mines, empty=known.empty, explored=explored)


def carried_guesses(marks: Mask, plain: Plain, flagged: View, after: View) -> Mask:
    """The mines that follow from marks through a turn, and are not plain. `flagged` is the turn before."""
    if plain.before is None or not (guesses := marks & plain.before.unknown).any():
        return np.zeros_like(marks)
    then = with_mines(plain.before, guesses)
    is_all = np.count_nonzero(then.mines) == flagged.alive
    then = only_these(then.mines) if is_all else cleared(then, after.numbers_before)
    return next_generation(then, after.numbers_before, flagged.flags, after.rules).mines & plain.unknown


def region_for(shape: Shape, in_sight: Region) -> Region:
    """What a Scene should cover: all of a field that is small enough, and else what is in sight."""
    return whole_field(shape) if shape[0] * shape[1] <= MOST_CELLS else widened(in_sight, REACH, shape)
