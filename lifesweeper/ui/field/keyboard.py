"""The keys that act on the field itself: on a cell, on the cell cursor, or on the camera while held."""

from collections.abc import Callable, Sequence

from lifesweeper.core.grid import Cell
from lifesweeper.core.log import Played
from lifesweeper.core.moves import CellMove
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.ui.field.pane import FieldPane
from lifesweeper.ui.platform.events import Key, KeyUp

TOUCHES = {"open": Touch.OPEN, "flag": Touch.FLAG, "mark": Touch.MARK}
CURSOR_STEPS = {"cursor-up": (-1, 0), "cursor-down": (1, 0), "cursor-left": (0, -1), "cursor-right": (0, 1)}
PAN_DIRECTIONS = {"pan-up": (0, 1), "pan-down": (0, -1), "pan-left": (1, 0), "pan-right": (-1, 0)}
PAN_SPEED = 700  # layout units a second
TAP_SECONDS = 0.04  # a tap too brief for any frame to see still pans
LONGEST_PAN_SECONDS = 0.05  # a late frame doesn't make the field leap


class FieldKeys:
    def __init__(self, pane: FieldPane, log: Callable[[], Sequence[object]]) -> None:
        self._pane, self._log = pane, log
        self._held: dict[str, tuple[int, int]] = {}  # directions, by key

    @property
    def panning(self) -> bool:
        return bool(self._held)

    def press(self, key: Key, *, on_cells: bool) -> bool:
        """Says whether the key was one of these."""
        for command in key.commands:
            if command in PAN_DIRECTIONS:
                self._start_pan(key, PAN_DIRECTIONS[command])
            elif command in CURSOR_STEPS and on_cells:
                self._step(CURSOR_STEPS[command])
            elif command in TOUCHES and on_cells:
                self._touch(key, TOUCHES[command])
            else:
                continue
            return True
        return False

    def show_cursor(self, cell: Cell | None = None) -> None:
        """On a cell, or else on the last one played, or else in the middle."""
        moves = (entry.move for entry in reversed(self._log()) if isinstance(entry, Played))
        self._pane.cursor = cell or next((move.cell for move in moves if isinstance(move, CellMove)), None)
        self._pane.move_cursor((0, 0))

    def release(self, key: KeyUp) -> None:
        self._held.pop(key.name, None)

    def let_go(self) -> None:
        self._held.clear()

    def update(self, seconds: float) -> None:
        for direction in self._held.values():
            self._pan(direction, min(seconds, LONGEST_PAN_SECONDS))

    def _step(self, step: tuple[int, int]) -> None:
        if self._pane.aim is None:
            self.show_cursor()
        else:
            self._pane.move_cursor(step)

    def _start_pan(self, key: Key, direction: tuple[int, int]) -> None:
        if not key.repeat:
            self._held[key.name] = direction
            self._pan(direction, TAP_SECONDS)

    def _pan(self, direction: tuple[int, int], seconds: float) -> None:
        self._pane.pan(direction[0] * PAN_SPEED * seconds, direction[1] * PAN_SPEED * seconds)

    def _touch(self, key: Key, touch: Touch) -> None:
        aim = self._pane.aim
        if aim is None:
            self.show_cursor()
        elif not key.repeat:
            self._pane.click(Click(touch, aim, key.at))
