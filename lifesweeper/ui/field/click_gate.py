"""Which clicks reach a mode, and when."""

from collections.abc import Callable

from lifesweeper.core.grid import Cell
from lifesweeper.core.view import View
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.jobs import scipy_ready

DOUBLE_CLICK_SECONDS = 0.3


class ClickGate:
    """It holds clicks back until scipy has loaded, and drops the second half of a double click."""

    def __init__(self, touch: Callable[[Click], object]) -> None:
        self.early: list[Click] = []
        self._touch = touch
        self._last_opening: Click | None = None  # the last click, if it may have been a turn

    @property
    def waiting(self) -> list[Cell]:
        """The cells that are clicked, and not open yet."""
        return [click.cell for click in self.early if click.touch is Touch.OPEN]

    def take(self, click: Click, view: View, *, opens_cells: bool) -> None:
        if opens_cells and view.rules.life and self._repeats_a_turn(click):
            return
        self._last_opening = click if view.revealed[click.cell] or click.touch is Touch.OPEN else None
        if scipy_ready() or (click.touch is Touch.FLAG and not self.early):
            self._touch(click)
        elif click.touch is not Touch.OPEN or click.cell not in self.waiting:
            self.early.append(click)

    def let_through(self) -> None:
        while self.early and scipy_ready():
            self._touch(self.early.pop(0))

    def forget(self) -> None:
        self.early, self._last_opening = [], None

    def _repeats_a_turn(self, click: Click) -> bool:
        """The click would land on a number that the player has not yet seen."""
        last = self._last_opening
        return last is not None and last.cell == click.cell and click.at - last.at < DOUBLE_CLICK_SECONDS
