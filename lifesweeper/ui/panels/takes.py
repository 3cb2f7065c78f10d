"""A way to play on, as a row of pictures: its verdict, a sign for each move, and what comes of them."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from lifesweeper.core.moves import Flag, Wait
from lifesweeper.language import number, tr_plural
from lifesweeper.modes.kit.showing import Take
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.field.staging import draw_verdict
from lifesweeper.ui.field.tiles import Tile
from lifesweeper.ui.panels.legend import sample
from lifesweeper.ui.panels.signs import Figurine
from lifesweeper.ui.widgets.buttons import Plate
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_top
from lifesweeper.ui.widgets.widget import Drawing, Label, Widget
from lifesweeper.words.figures import moves, side_by_side

HEIGHT, SIGN, GAP = 40, 24, 6


def cut_take(painter: Painter, room: Rect, take: Take) -> Iterator[Widget]:
    """A click on it plays it again."""
    rect = cut_top(room, HEIGHT, GAP)
    yield Plate(rect, take.offer._replace(tip=_in_words(take)))
    row = rect.inflate(-16, 0)
    yield Drawing(
        cut_left(row, SIGN, GAP), lambda painter, place: draw_verdict(painter, place.center, 11, take.tone)
    )
    if take.result in ("won", "lost"):
        icon, colour = (
            ("star", painter.theme.gold) if take.result == "won" else ("burst", painter.theme.danger)
        )
        yield Drawing(
            cut_right(row, SIGN), lambda painter, place: painter.icon(icon, place.center, SIGN, colour)
        )
    elif take.result:
        count = number(take.figure)
        yield Label(cut_right(row, painter.width(count, 16, bold=True) + 2, GAP), count, 16, bold=True)
        yield sample(cut_right(row, SIGN - 2, GAP), Figurine.LIVES if take.result == "mines" else Tile.CLOSED)
    yield Drawing(row, partial(_draw_moves, take))


def _in_words(take: Take) -> str:
    counts = {
        "mines": tr_plural("{count} mine left there", "{count} mines left there", take.figure),
        "opened": tr_plural("{count} new cell opened", "{count} new cells opened", take.figure),
    }
    return side_by_side(take.offer.label, moves(len(take.moves)), counts.get(take.result, ""))


def _draw_moves(take: Take, painter: Painter, room: Rect) -> None:
    """Those still to come are faint. If they are too many for their signs, their number says it all."""
    theme = painter.theme
    colour = theme.tone(take.tone)
    if len(take.moves) * SIGN * 0.7 > room.width:
        painter.text(f"{number(take.done)} / {number(len(take.moves))}", room.midleft, 15, colour, bold=True)
        return
    step = min(SIGN, room.width / len(take.moves))
    for place, move in enumerate(take.moves):
        centre = room.left + (place + 0.5) * step, room.centery
        ink = colour if place < take.done else mix(colour, theme.panel, 0.6)
        if isinstance(move, Flag) and take.moves[:place].count(move) % 2:
            painter.icon("undo", centre, SIGN - 3, ink)
        elif isinstance(move, Flag):
            painter.icon("pole", centre, SIGN + 6, ink)
            painter.icon("cloth", centre, SIGN + 6, ink)
        else:
            painter.icon("wait" if isinstance(move, Wait) else "pointer", centre, SIGN - 3, ink)
