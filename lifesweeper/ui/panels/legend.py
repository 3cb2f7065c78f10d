"""The panel beside the field that gives the goal, the controls and what each sign means."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Rect, Surface

from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import Theme
from lifesweeper.ui.field import creatures
from lifesweeper.ui.field.atlas import tile
from lifesweeper.ui.field.colony import link_style
from lifesweeper.ui.field.creatures import Face
from lifesweeper.ui.field.marked_field import cross_mark, dot_mark, followed_mine
from lifesweeper.ui.field.tiles import Tile
from lifesweeper.ui.panels.signs import Figurine, Legend, Row, Sign
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_text, cut_top, shifted
from lifesweeper.ui.widgets.widget import Drawing, Label, Panel, Widget

PADDING = 16
# From roomy to tight: a sign's side, the size of its title, the gap between rows, and whether it has detail.
STYLES = ((38, 15, 17, True), (34, 14, 7, True), (30, 13, 4, True), (28, 13, 5, False), (22, 12, 2, False))
_GROUNDS: dict[Sign, Sign] = {
    Figurine.MARK: Tile.CLOSED,
    Figurine.CROSS: Tile.FLOOR,
    Figurine.DOT: Tile.FLOOR,
}


def legend_line(painter: Painter, room: Rect, rows: Sequence[Row]) -> Iterator[Widget]:
    """Signs and their titles side by side, as many as fit."""
    side, size, gap = room.height, 13, 20
    widths = [side + 4 + painter.width(row.title, size) + gap for row in rows]
    while sum(widths) - gap > room.width:
        widths.pop()
    line = room.move_to(width=sum(widths) - gap).move_to(centerx=room.centerx)
    for row, width in zip(rows, widths, strict=False):
        place, line = line.move_to(width=width), line.move(width, 0)
        yield sample(cut_left(place, side, 4), row.sign)
        yield Label(place, row.title, size, "dim")


def legend_panel(painter: Painter, room: Rect, legend: Legend, hide: Callable[[], object]) -> list[Widget]:
    """In the roomiest style that fits, or else with as many rows as do."""
    for side, size, gap, with_details in STYLES:
        inside = room.inflate(-2 * PADDING, -2 * PADDING + 6)
        head = inside.copy()
        cross = Button(cut_right(head, 20).move_to(size=(26, 26)).move(2, -4), Offer("hide-legend", hide))
        cross.quiet = True
        widgets: list[Widget] = [cross, cut_text(painter, head, legend.title, size + 2, gap=4, bold=True)]
        cut_top(inside, head.top - inside.top)
        if legend.controls:
            widgets.append(cut_text(painter, inside, legend.controls, size - 1, "dim", gap=gap + 2))
        bottom, shown = inside.top, 0
        for row in legend.rows:
            parts = cut_row(painter, inside, row if with_details else row._replace(detail=""), side, size)
            if inside.height < 0:
                break
            widgets, bottom, shown = widgets + parts, inside.top, shown + 1
            cut_top(inside, gap)
        if shown == len(legend.rows):
            break
    return (
        [Panel(room.move_to(height=bottom + PADDING - 3 - room.top), name="key"), *widgets] if shown else []
    )


def cut_row(painter: Painter, room: Rect, row: Row, side: int, size: int) -> list[Widget]:
    """A sign, with words beside it."""
    beside = room.copy()
    cut_left(beside, side, side // 3)
    words = [cut_text(painter, beside, row.title, size, gap=0, bold=bool(row.detail))]
    if row.detail:
        words.append(cut_text(painter, beside, row.detail, size - 2, "dim", gap=0))
    height = beside.top - room.top
    place = cut_top(room, max(height, side))
    return [sample(place.move_to(width=side), row.sign), *shifted(words, 0, (place.height - height) // 2)]


def sample(room: Rect, sign: Sign) -> Widget:
    """As it is on the field, and as wide as the room."""
    side = room.width

    def paint(painter: Painter, rect: Rect) -> None:
        size, (x, y) = max(painter.px(side), 4), painter.pixels(rect).center
        code = _GROUNDS.get(sign, sign)
        if isinstance(code, int):
            painter.box(rect.inflate(-side // 2 + 2, -side // 2 + 2), painter.theme.ground, side // 6)
            image = tile(code, size, painter.theme)
            inner = image.get_rect().inflate(-4, -4)
            painter.surface.blit(image, inner.move_to(center=(x, y)), inner)
        if sign is Figurine.LIVES:
            link = creatures.link((1, -1), size // 2, link_style(painter.theme)._replace(width=22))
            painter.surface.blit(link, link.get_rect(center=(x - size // 4, y + size // 4)))
        for image in _figurine(sign, size, painter.theme):
            painter.surface.blit(image, image.get_rect(center=(x, y)))

    # A flag and a glow reach past their cell.
    return Drawing(room.move_to(height=side, centery=room.centery).inflate(side // 2, side // 2), paint)


def _figurine(sign: Sign, size: int, theme: Theme) -> list[Surface]:
    match sign:
        case Figurine.LIVES:
            return [creatures.glow(size, theme.creature), creatures.creature(Face.LIVES, size, theme)]
        case Figurine.DIES | Figurine.UNSURE:
            return [creatures.creature(Face[sign.name], size, theme)]
        case Figurine.FLAGGED:
            return [creatures.creature(Face.FLAGGED, size, theme), creatures.flag(size, theme.flag, theme)]
        case Figurine.BUD:
            return [creatures.bud(size, theme)]
        case Figurine.MARK:
            return [creatures.guess(Face.LIVES, size, theme)]
        case Figurine.FOLLOWS:
            return [followed_mine(Face.LIVES, size, theme)]
        case Figurine.CROSS:
            return [cross_mark(size, theme)]
        case Figurine.DOT:
            return [dot_mark(size, theme)]
    return []
