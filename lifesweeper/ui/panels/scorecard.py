"""A round as a golf course of three flags and their scores, and the player's handicap."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.solo.round_play import rival_name
from lifesweeper.scoring.rounds import FIELDS, LEAST_ROUNDS, RECENT_ROUNDS, handicap
from lifesweeper.storage import RoundRecord
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.sprites import picture
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.layout import columns, cut_right, cut_text, cut_top, go_below
from lifesweeper.ui.widgets.widget import Drawing, Label, Widget
from lifesweeper.words import figures
from lifesweeper.words.line import Tone
from lifesweeper.words.rounds import field_name, next_title, score_tone, signed, title_of, trend_words

DISC = 70  # across the sign on which a score stands
TREND_ROUNDS = 5  # the handicap is compared with that of so many rounds ago


def cut_fields(
    painter: Painter,
    room: Rect,
    pars: Sequence[int],
    record: RoundRecord | None,
    reviews: Sequence[Offer | None],
) -> Iterator[Widget]:
    """`pars` is empty while the round is being dealt. A field that was played has a review."""
    course = cut_top(room, room.width // FIELDS, 6)
    yield Drawing(course, _draw_course)
    parts, scores = columns(room, FIELDS, 0), record.scores if record else ()
    for index, part in enumerate(parts):
        sign = Rect(0, 0, DISC, DISC).move_to(centerx=part.centerx, centery=course.centery - 4)
        is_scored = index < len(scores)
        tone = score_tone(scores[index]) if is_scored else "dim"
        yield Drawing(sign, partial(_draw_sign, tone))
        words = signed(scores[index]) if is_scored else field_name(index)
        yield Label(sign, words, 26 if is_scored else 13, tone, bold=True, anchor="center")
        par = tr("Par {par}", par=number(pars[index]) if pars else NONE_YET)
        yield Label(cut_top(part, 22), par, 15, bold=True, anchor="center")
        if record and record.rival:
            name = painter.shortened(rival_name(record), part.width - 40, 13)
            theirs = f"{name} {signed(record.rival.scores[index])}"
            yield Label(cut_top(part, 20), theirs, 13, "gold", anchor="center")
        if index < len(reviews) and (review := reviews[index]):
            yield Button(cut_top(part, 26).inflate(-24, 0), review, 13, name=f"{review.id}:{index}")
    go_below(room, *parts)


def cut_handicap(painter: Painter, room: Rect, scores: Sequence[int]) -> Iterator[Widget]:
    """`scores` are those of the ranked rounds, oldest first."""
    history = [handicap(scores[:count]) for count in range(1, len(scores) + 1)]
    values = [value for value in history if value is not None][-RECENT_ROUNDS:]
    method = tr("A handicap is the mean of the best 40% of your last 20 ranked rounds.")
    if not values:
        text = tr_plural(
            "Finish {count} more ranked round to get a handicap and a title.",
            "Finish {count} more ranked rounds to get a handicap and a title.",
            LEAST_ROUNDS - len(scores),
        )
        yield cut_text(painter, room, text, 13, gap=2)
        yield cut_text(painter, room, method, 12, "dim", 0)
        return
    now, earlier = values[-1], values[-1 - TREND_ROUNDS :]
    heading = figures.side_by_side(tr("Handicap {value}", value=signed(now, 1)), title_of(now))
    yield cut_text(painter, room, heading, 17, gap=2, bold=True)
    yield cut_text(painter, room, method, 12, "dim", 2)
    if len(values) > 1:
        yield Drawing(cut_right(room, 70, 4).move_to(height=38), partial(_draw_trend, values))
        yield cut_text(painter, room, trend_words(now - earlier[0], len(earlier) - 1), 13, "dim", 0)
    yield cut_text(painter, room, next_title(now), 13, "dim", 0)


def _draw_course(painter: Painter, rect: Rect) -> None:
    area = painter.pixels(rect)
    painter.surface.blit(picture("course", area.size), area)


def _draw_sign(tone: Tone, painter: Painter, rect: Rect) -> None:
    painter.dot(rect.center, rect.width / 2, painter.theme.panel)
    painter.dot(rect.center, rect.width / 2, painter.theme.tone(tone), line=2.5)


def _draw_trend(values: Sequence[float], painter: Painter, rect: Rect) -> None:
    inside, lowest = rect.inflate(-10, -10), min(values)
    span = max(max(values) - lowest, 1)
    points = [
        (
            inside.left + inside.width * at / (len(values) - 1),
            inside.bottom - inside.height * (value - lowest) / span,
        )
        for at, value in enumerate(values)
    ]
    painter.curve(points, painter.theme.dim)
    painter.dot(points[-1], 4, painter.theme.gold)
