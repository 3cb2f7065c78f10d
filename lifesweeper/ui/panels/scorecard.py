"""A round as three small fields with their scores, and the player's handicap."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.formats.round import RULES
from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.solo.round_play import rival_name
from lifesweeper.scoring.rounds import FIELDS, LEAST_ROUNDS, RECENT_ROUNDS, handicap
from lifesweeper.storage import RoundRecord
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.layout import columns, cut_right, cut_text, cut_top, go_below
from lifesweeper.ui.widgets.widget import Drawing, Label, Widget
from lifesweeper.words import figures
from lifesweeper.words.line import Tone
from lifesweeper.words.rounds import next_title, score_tone, signed, title_of, trend_words

CELL, GAP, DISC = 7, 10, 29
TREND_ROUNDS = 5  # the handicap is compared with that of so many rounds ago


def cut_fields(
    room: Rect, pars: Sequence[int], record: RoundRecord | None, reviews: Sequence[Offer | None]
) -> Iterator[Widget]:
    """`pars` is empty while the round is being dealt. A field that was played has a review."""
    parts, scores = columns(room, FIELDS, GAP), record.scores if record else ()
    for index, part in enumerate(parts):
        picture = cut_top(part, CELL * RULES[-1].width, 6)
        score = scores[index] if index < len(scores) else None
        tone = "dim" if score is None else score_tone(score)
        yield Drawing(picture, partial(_draw_field, RULES[index].width, tone))
        if score is None:
            yield Label(picture, number(index + 1), 22, "dim", bold=True, anchor="center")
        else:
            yield Label(picture, signed(score), 24, tone, bold=True, anchor="center")
        par = tr("Par {par}", par=number(pars[index]) if pars else NONE_YET)
        yield Label(cut_top(part, 20), par, 14, anchor="center")
        if record and record.rival:
            theirs = f"{rival_name(record)[:10]} {signed(record.rival.scores[index])}"
            yield Label(cut_top(part, 20), theirs, 13, "gold", anchor="center")
        if index < len(reviews) and (review := reviews[index]):
            yield Button(cut_top(part, 26), review, 13, quiet=True, name=f"{review.id}:{index}")
    go_below(room, *parts)


def cut_handicap(painter: Painter, room: Rect, scores: Sequence[int]) -> Iterator[Widget]:
    """`scores` are those of the ranked rounds, oldest first."""
    history = [handicap(scores[:count]) for count in range(1, len(scores) + 1)]
    values = [value for value in history if value is not None][-RECENT_ROUNDS:]
    if not values:
        text = tr_plural(
            "Finish {count} more ranked round to get a handicap and a title.",
            "Finish {count} more ranked rounds to get a handicap and a title.",
            LEAST_ROUNDS - len(scores),
        )
        yield cut_text(painter, room, text, 13, "dim", 0)
        return
    now, words = values[-1], room.copy()
    if len(values) > 1:
        yield Drawing(cut_right(words, 150, GAP).move_to(height=44), partial(_draw_trend, values))
    heading = figures.side_by_side(tr("Handicap {value}", value=signed(now, 1)), title_of(now))
    title = cut_text(painter, words, heading, 18, gap=2, bold=True)
    title.name, title.tip = "handicap", tr("The mean of the best 8 of your last 20 ranked rounds")
    yield title
    earlier = values[-1 - TREND_ROUNDS :]
    trend = trend_words(now - earlier[0], len(earlier) - 1) if len(earlier) > 1 else ""
    yield cut_text(painter, words, figures.side_by_side(trend, next_title(now)), 13, "dim", 0)
    go_below(room, words)


def _draw_field(side: int, tone: Tone, painter: Painter, rect: Rect) -> None:
    """Closed cells, which give nothing away, round a disc for the score."""
    theme = painter.theme
    left, top = rect.centerx - side * CELL // 2, rect.centery - side * CELL // 2
    colour = theme.closed if tone == "dim" else mix(theme.closed, theme.tone(tone), 0.35)
    for row in range(side):
        for col in range(side):
            painter.fill(Rect(left + col * CELL, top + row * CELL, CELL - 1, CELL - 1), colour)
    painter.dot(rect.center, DISC + 3, theme.panel)
    painter.dot(rect.center, DISC, theme.line if tone == "dim" else theme.tone(tone), line=2)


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
