"""The row of buttons under the field."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from lifesweeper.modes.kit.showing import Offer, Timeline
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import GAP, Button, cut_row, fitting_buttons, row_width
from lifesweeper.ui.widgets.entry import Slider
from lifesweeper.ui.widgets.widget import Widget

SIZE, SHORTEST_TIMELINE = 16, 160
MAIN_TOOL = "wait"
WIDE_ROW, FEW_QUIET = 900, 2  # in less room, more quiet buttons than these lose their words for an icon
ROOMY_WIDTH, MAIN_WIDTH = 100, 168


def tool_row(
    painter: Painter,
    room: Rect,
    under_field: Rect,
    tools: Sequence[Offer],
    timeline: Timeline | None,
    corner: Sequence[Offer],
) -> Iterator[Widget]:
    """The tools are centred under the field. Those of the `corner` are quiet, and at the right end."""
    crowded = room.width < WIDE_ROW and len(corner) > FEW_QUIET
    quiet = [Button(Rect(), offer, wordless=crowded, quiet=True) for offer in corner]
    cut_row(painter, room, quiet, right=True, gap=0)
    room.width -= GAP
    buttons = fitting_buttons(painter, tools, room.width - (SHORTEST_TIMELINE if timeline else 0), SIZE)
    if timeline:
        width = max(under_field.width, row_width(painter, buttons) + SHORTEST_TIMELINE)
        row = _centred(room, width, under_field)
        yield from cut_row(painter, row, buttons)
        yield Slider(row.inflate(-16, 0), *timeline, name="timeline")
    else:
        _widen(painter, buttons, room.width)
        yield from cut_row(painter, _centred(room, row_width(painter, buttons) - GAP, under_field), buttons)
    yield from quiet


def _widen(painter: Painter, buttons: Sequence[Button], width: int) -> None:
    """Short words get larger buttons, if there is room."""
    roomy = [0 if b.wordless else MAIN_WIDTH if b.name == MAIN_TOOL else ROOMY_WIDTH for b in buttons]
    widths = [max(least, button.natural_width(painter)) for button, least in zip(buttons, roomy, strict=True)]
    if sum(widths) + GAP * len(buttons) <= width:
        for button, least in zip(buttons, roomy, strict=True):
            button.least_width = least


def _centred(room: Rect, width: int, on: Rect) -> Rect:
    return room.move_to(width=min(width, room.width)).move_to(centerx=on.centerx).clamp(room)
