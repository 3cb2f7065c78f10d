"""The field as it was a turn earlier, beside the one in play."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import Rect

from lifesweeper.core.grid import Cell
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Earlier, Pointing
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.camera import Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.pane import FieldPane
from lifesweeper.ui.widgets.layout import columns, cut_top
from lifesweeper.ui.widgets.widget import Label, Widget

CAPTION, GAP = 28, 6


class EarlierPane(FieldPane):
    """It always shows its field whole, through a camera of its own."""

    takes_wheel: ClassVar[bool] = False

    def __init__(self, mode: Mode, settings: Settings) -> None:
        super().__init__(mode.scene(), Camera(), settings, mode.touch_earlier)
        self.name, self.shows_presses = "earlier-field", False

    def pan(self, dx: float, dy: float) -> None:
        """There is nothing off screen to pan to."""

    @property
    def focusable(self) -> bool:
        return True

    def hide(self) -> None:
        self.cursor = None
        self.let_go()

    def echo(self, pointing: Pointing, aim: Cell | None) -> Pointing:
        """Each field outlines the cell that is pointed at in the other. The arguments are the other's."""
        self.pointing = self.pointing._replace(evidence=[aim] if aim else [])
        return pointing._replace(evidence=[self.aim]) if self.aim else pointing

    def cut(self, painter: Painter, room: Rect, earlier: Earlier) -> Iterator[Widget]:
        """Takes the left half of the room."""
        view = earlier.scene.view
        tallest = CAPTION + (room.width - GAP) // 2 * view.rules.height // view.rules.width
        left, right = columns(room.inflate(0, min(tallest - room.height, 0)), 2, GAP)
        yield _caption(left, earlier.captions[0])
        yield _caption(right, earlier.captions[1])
        room.update(right)
        self.place(left, painter)
        if self.camera.shape != view.rules.shape:
            self.start_on(earlier.scene)
        self.scene, self.pointing = earlier.scene, earlier.pointing
        yield self


def _caption(room: Rect, text: str) -> Widget:
    return Label(cut_top(room, CAPTION), text, 14, "dim", bold=True, anchor="center")
