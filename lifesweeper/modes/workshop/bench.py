"""The drawing in the workshop: the generations that Life has reached from it, undo, and storing it."""

import base64
import zlib
from collections import deque
from typing import NamedTuple

from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.workshop.stage import PackedStage, Stage

MOST_UNDOS = 200
FIRST_SPACING = 32  # generations between checkpoints
MOST_CHECKPOINT_BYTES = 16_000_000
PLOTTED = 40


class History:
    """It keeps the generations that the player changed, and checkpoints. The rest are worked out again."""

    def __init__(self, first: Stage) -> None:
        self._edits = {first.generation: first.packed()}
        self._checkpoints: dict[int, PackedStage] = {}
        self._totals = [first.alive]
        self._spacing = FIRST_SPACING

    @property
    def last(self) -> int:
        """The furthest generation reached."""
        return len(self._totals) - 1

    @property
    def drawing(self) -> PackedStage:
        """The field as the player last changed it."""
        return self._edits[max(self._edits)]

    def totals_to(self, generation: int) -> tuple[int, ...]:
        """The numbers of mines in the few generations that lead up to this one."""
        return tuple(self._totals[max(generation + 1 - PLOTTED, 0) : generation + 1])

    def branched(self, edited: Stage) -> "History":
        """Another history, with the same past as this one and nothing after the edited generation."""
        now, branch = edited.generation, History(edited)
        branch._edits |= {when: stage for when, stage in self._edits.items() if when < now}
        branch._checkpoints = {when: stage for when, stage in self._checkpoints.items() if when < now}
        branch._totals = [*self._totals[:now], edited.alive]
        branch._spacing = self._spacing
        return branch

    def after(self, stage: Stage) -> Stage:
        if edit := self._edits.get(stage.generation + 1):
            return edit.unpacked()
        following = stage.stepped()
        if following.generation > self.last:
            self._totals.append(following.alive)
            if following.generation % self._spacing == 0:
                self._keep(following)
        return following

    def seeking(self, generation: int, stage: Stage) -> Work[Stage]:
        """Go on from `stage`, or from the nearest kept generation if that is quicker."""
        kept = self._checkpoints | self._edits
        start = max(when for when in kept if when <= generation)
        if not start <= stage.generation <= generation:
            stage = kept[start].unpacked()
        while stage.generation < generation:
            yield (stage.generation - start) / (generation - start)
            stage = self.after(stage)
        return stage

    def _keep(self, stage: Stage) -> None:
        """Past the limit, every other checkpoint goes, so Life can run all night."""
        self._checkpoints[stage.generation] = stage.packed()
        if sum(len(kept.data) for kept in self._checkpoints.values()) > MOST_CHECKPOINT_BYTES:
            self._spacing *= 2
            self._checkpoints = {
                when: kept for when, kept in self._checkpoints.items() if when % self._spacing == 0
            }


class _Moment(NamedTuple):
    stage: PackedStage
    history: History
    title: str
    own: PackedStage


class Bench:
    """It outlives a visit to the workshop, and the player's own drawing outlives the program.

    `stage` is the generation on show. `title` is that of a pattern, until the player changes it.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.stage = _stored_stage(settings)
        self.history, self.title = History(self.stage), ""
        self._own = self._stored = self.history.drawing
        self._undos: deque[_Moment] = deque(maxlen=MOST_UNDOS)
        self._redos: deque[_Moment] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    @property
    def hides_drawing(self) -> bool:
        """Whether an edit would put the pattern on show in place of a drawing."""
        return not self.shows_own and not self._own.unpacked().is_empty

    @property
    def shows_own(self) -> bool:
        """False while a pattern is only being looked at: run, resized or cleared, but not drawn on."""
        return self._own is self.history.drawing

    def edit(self, stage: Stage, *, joins_last: bool = False) -> None:
        """Change the generation on show. An edit that `joins_last` is undone with the one before it."""
        if not joins_last:
            self._remember()
        self.stage, self.history, self.title = stage, self.history.branched(stage), ""
        self._own = self.history.drawing

    def start_over(self, first: Stage, title: str = "", *, own: bool) -> None:
        self._remember()
        self.stage, self.history, self.title = first, History(first), title
        if own:
            self._own = self.history.drawing

    def undo(self) -> None:
        self._redos.append(self._now())
        self._go_to(self._undos.pop())

    def redo(self) -> None:
        self._undos.append(self._now())
        self._go_to(self._redos.pop())

    def uncover_drawing(self) -> None:
        while self.hides_drawing and self.can_undo:
            self.undo()

    def keep(self) -> None:
        """Only a change is stored, as another window may have stored its own drawing meanwhile."""
        if self._own != self._stored:
            self._stored, cells = self._own, base64.b64encode(self._own.data).decode()
            self._settings.workshop = {"rules": self._own.rules.differences(), "cells": cells}

    def _remember(self) -> None:
        self._undos.append(self._now())
        self._redos.clear()

    def _now(self) -> _Moment:
        return _Moment(self.stage.packed(), self.history, self.title, self._own)

    def _go_to(self, moment: _Moment) -> None:
        packed, self.history, self.title, self._own = moment
        self.stage = packed.unpacked()


def _stored_stage(settings: Settings) -> Stage:
    """An empty field if no drawing was stored, or if it can't be read."""
    stored = settings.workshop
    try:
        rules = Rules.from_differences(stored["rules"])
        return PackedStage(rules, base64.b64decode(stored["cells"])).unpacked()
    except (KeyError, TypeError, ValueError, zlib.error):
        return Stage.empty(Rules())
