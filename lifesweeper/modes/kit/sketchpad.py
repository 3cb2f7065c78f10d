"""The player's marks in a mode, and the Scene that has them."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from lifesweeper.coach.pencil import Pencil
from lifesweeper.coach.pencil.marks import Carried, carried
from lifesweeper.coach.plain_history import MOST_CELLS, is_behind, plain_at_once
from lifesweeper.coach.scene import Scene, carried_guesses, plain_scene, scene_before
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import Cell, Mask, Region, around, cells_of, nothing
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Meaning
from lifesweeper.modes.kit.events import Event, Marked, Notice
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.words.line import Line


class Sketchpad:
    """A pencil that keeps up with a mode's Views by itself, whatever has changed them."""

    def __init__(self, game: Callable[[], Game], settings: Settings | None = None) -> None:
        """Without settings, it always draws the plain mines."""
        self.in_hand = False  # a plain click marks
        self._game, self._settings = game, settings
        self._pencil: Pencil | None = None
        self._followed: View | None = None
        self._before: tuple[int, Mask] | None = None  # a turn, and the marks just before it
        self._last_scene: tuple[Scene, Mask, object] | None = None  # with what it was made from

    @property
    def pencil(self) -> Pencil:
        view, last = self._game().view(), self._followed
        if self._pencil is None or last is None or last.rules != view.rules:
            self._pencil = Pencil(view, carry=self._carry)
        elif not _same_position(last, view):
            self._pencil.follow(*self._game().views())
        self._followed = view
        return self._pencil

    @property
    def marks(self) -> Mask:
        return self.pencil.marks

    def turn_page(self, saved: bytes = b"") -> None:
        """Start on another game. Saved marks that can't be read are only notes, so they are let go."""
        self._pencil, self._followed, self._before, self.in_hand = None, self._game().view(), None, False
        if saved:
            with contextlib.suppress(LifeSweeperError):
                self._pencil = Pencil.from_bytes(saved, *self._game().views(), carry=self._carry)

    def scene(self, region: Region) -> Scene:
        """It is asked for several times in a frame, so the last one is kept."""
        view, marks = self._game().view(), self.marks
        how = region, self._by_hand(), is_behind(self._game())
        last = self._last_scene
        if last is None or last[0].view is not view or last[1] is not marks or last[2] != how:
            last = self._last_scene = self._new_scene(region), marks, how
        return last[0]

    def scene_before(self, region: Region) -> Scene | None:
        """The field just before Life last moved."""
        scene = scene_before(self._game(), region, by_hand=self._by_hand())
        if scene and self._before and self._before[0] == self._game().view().turns:
            return scene.with_marks(self._before[1][region])
        return scene

    def mines_round(self, cell: Cell) -> list[Cell]:
        """The cells on and beside this one that are drawn as mines."""
        rules = self._game().view().rules
        scene = self._new_scene(around(cell, rules.shape))
        return cells_of(scene.mines | scene.guesses, scene.region) if rules.life else []

    def write(self, meaning: Meaning) -> list[Event]:
        """Make a click's marks. The events say what it did, or why it was refused."""
        if meaning.refusal:
            return [Notice(meaning.refusal, "gold")]
        changed = [cell for cell in meaning.marks if self._can_mark(cell) and self.pencil.toggle(cell)]
        return [Marked(changed)] if changed else []

    def offer(self, *, enabled: bool) -> Offer:
        def take_or_drop() -> None:
            self.in_hand = not self.in_hand

        return Offer("pencil", take_or_drop, enabled and not self._game().view().status.over, on=self.in_hand)

    def status(self, scene: Scene) -> Line | None:
        """What there is to say of the marks and the mines in sight, if anything."""
        view = scene.view
        if self.in_hand and view.mines is None:
            return Line(tr("A click now marks a closed cell, and opens none."), "mine")
        if view.status is not Status.PLAYING or not view.rules.life:
            return None
        if scene.guesses.any() and scene.contradicted.any():
            return Line(tr("A mark must be wrong: it doesn't fit a striped number."), "danger")
        if scene.unseen != 0:
            return None
        if not (scene.supposed.mines & ~scene.flags).any():
            return Line(tr("Every mine without a flag is about to die. Wait a turn."), "good")
        if view.rules.pin and view.rules.exclude:
            return Line(tr("Every mine is in sight. Flag the few that starve the rest."), "good")
        return None

    def _by_hand(self) -> bool:
        return bool(self._settings and self._settings.finds_mines_by_hand)

    def _new_scene(self, region: Region) -> Scene:
        view, pencil = self._game().view(), self.pencil
        scene = plain_scene(self._game(), region)
        if view.mines is not None:
            return scene
        if not (self._by_hand() and view.rules.life):
            return scene.with_marks(pencil.marks[region])
        died = pencil.died[region] & scene.empty
        scene = replace(scene, mines=view.grown[region], explored=died, died=died, by_hand=True)
        return replace(scene.with_marks(pencil.marks[region]), all_marked=pencil.all_found)

    def _can_mark(self, cell: Cell) -> bool:
        """Not where the game already draws a mine, or shows that there is none."""
        scene = self._new_scene((slice(cell[0], cell[0] + 1), slice(cell[1], cell[1] + 1)))
        return not scene.mines.any() and (scene.by_hand or not scene.explored.any())

    def _carry(self, marks: Mask, flagged: View | None, after: View) -> Carried:
        self._before = after.turns, marks
        if self._by_hand():
            return carried(marks, flagged, after)
        if not marks.any():
            return Carried.still(nothing(after.rules.shape))
        if flagged and after.turns == self._game().view().turns and after.rules.cells <= MOST_CELLS:
            return Carried.still(carried_guesses(marks, plain_at_once(self._game()), flagged, after))
        return Carried.still(carried(marks & ~(flagged or after).grown, flagged, after).marks & ~after.grown)


def _same_position(one: View, other: View) -> bool:
    same_masks = one.flags is other.flags and one.revealed is other.revealed and one.mines is other.mines
    return same_masks and (one.turns, one.status) == (other.turns, other.status)
