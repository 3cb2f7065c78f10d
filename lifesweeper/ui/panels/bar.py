"""The bar above the field: a few buttons at each end, and the game's figures between them."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from lifesweeper.modes.kit.figures import CLOCK
from lifesweeper.modes.kit.showing import Figure, Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import cut_row, fitting_buttons
from lifesweeper.ui.widgets.layout import cut_left, cut_right
from lifesweeper.ui.widgets.widget import Label, Widget

SIZES = (19, 17, 15, 13)
BUTTON_SIZE = 15
GAP, DOT = 18, 22  # at least, between the groups of figures; and between two figures in the middle
AS_ZEROS = str.maketrans("123456789", "0" * 9)


def bar(
    painter: Painter,
    room: Rect,
    above_field: Rect,
    left: Sequence[Offer],
    figures: Sequence[Figure],
    right: Sequence[Offer],
) -> Iterator[Widget]:
    """The figures line up with the field's sides where they fit. `room` keeps what lies right of them."""
    spare = room.width - _width(painter, figures, SIZES[-1]) - 2 * GAP
    buttons = fitting_buttons(painter, [*left, *right], spare, BUTTON_SIZE)
    yield from cut_row(painter, room, buttons[: len(left)])
    yield from cut_row(painter, room, buttons[len(left) :], right=True)
    room.inflate_ip(-2 * GAP, 0)
    size = next((size for size in SIZES if _width(painter, figures, size) <= room.width), SIZES[-1])
    left_end, right_end = max(above_field.left, room.left), min(above_field.right, room.right)
    width = min(max(right_end - left_end, _width(painter, figures, size) + 2 * GAP), room.width)
    row = room.move_to(width=width).move_to(centerx=(left_end + right_end) // 2).clamp(room)
    cut_left(room, row.right - room.left, GAP)
    yield from _figures(painter, row, figures, size)


def _figures(painter: Painter, row: Rect, figures: Sequence[Figure], size: int) -> Iterator[Label]:
    """The first at the left, the clock at the right, and the rest between. With no clock, they go right."""
    first, *others = figures
    centre = row.centerx
    yield _label(cut_left(row, _figure_width(painter, first, size), GAP), first, size)
    if others and others[-1].id == CLOCK:
        clock = others.pop()
        yield _label(cut_right(row, _figure_width(painter, clock, size), GAP), clock, size, "midright")
    else:
        centre = row.right
    width = sum(_figure_width(painter, figure, size) + DOT for figure in others) - DOT
    middle = row.move_to(width=width).move_to(centerx=centre).clamp(row)
    for index, figure in enumerate(others):
        if index:
            yield Label(cut_left(middle, DOT), "·", size, "dim", anchor="center")
        yield _label(cut_left(middle, _figure_width(painter, figure, size)), figure, size, "center")


def _label(rect: Rect, figure: Figure, size: int, anchor: str = "midleft") -> Label:
    return Label(rect, figure.text, size, figure.tone, anchor=anchor, name=figure.id, tip=figure.tip)


def _figure_width(painter: Painter, figure: Figure, size: int) -> int:
    """The same for any digits, so that a figure that counts up doesn't push its neighbours about."""
    return painter.width(figure.text.translate(AS_ZEROS), size) + 2


def _width(painter: Painter, figures: Sequence[Figure], size: int) -> int:
    return sum(_figure_width(painter, figure, size) for figure in figures) + DOT * (len(figures) - 1)
