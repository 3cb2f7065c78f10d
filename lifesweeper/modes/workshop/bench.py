"""The drawing in the workshop, and the changes that can be undone."""

import base64
import zlib
from collections import deque
from dataclasses import dataclass

from lifesweeper.core.rules import Rules
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.workshop.history import History
from lifesweeper.modes.workshop.stage import PackedStage, Stage

MOST_UNDOS = 200


@dataclass(frozen=True)
class _Before:
    history: History
    stage: PackedStage
    title: str | None


class Bench:
    """It outlives a visit to the workshop, and its drawing outlives the program.

    `stage` is the generation on show. `title` is that of a pattern that is being looked at, and None once the
    player has changed it.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.stage = _stored_stage(settings)
        self.history = History(self.stage)
        self.title: str | None = None
        self._undos: deque[_Before] = deque(maxlen=MOST_UNDOS)

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    def edit(self, stage: Stage, *, joins_last: bool = False) -> None:
        """Change the generation on show. An edit that `joins_last` is undone with the one before it."""
        if not joins_last:
            self._remember()
        self.stage, self.history, self.title = stage, self.history.branched(stage), None

    def start_over(self, first: Stage, title: str | None = None) -> None:
        self.keep()
        self._remember()
        self.stage, self.history, self.title = first, History(first), title

    def undo(self) -> None:
        before = self._undos.pop()
        self.stage, self.history, self.title = before.stage.unpacked(), before.history, before.title

    def keep(self) -> None:
        """A pattern that was only looked at never takes the place of the stored drawing."""
        if self.title is not None:
            return
        drawing = self.history.drawing
        cells = base64.b64encode(drawing.data).decode()
        self._settings.workshop = {"rules": drawing.rules.differences(), "cells": cells}

    def _remember(self) -> None:
        self._undos.append(_Before(self.history, self.stage.packed(), self.title))


def _stored_stage(settings: Settings) -> Stage:
    """An empty field if no drawing was stored, or if it can't be read."""
    stored = settings.workshop
    try:
        rules = Rules.from_differences(stored["rules"])
        return PackedStage(rules, base64.b64decode(stored["cells"])).unpacked()
    except (KeyError, TypeError, ValueError, zlib.error):
        return Stage.empty(Rules())
