"""Whether the player is getting better: a chart of moves against par, and their commonest slip."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from lifesweeper.assist import SlipKind
from lifesweeper.language import tr, tr_plural
from lifesweeper.storage import Progress
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_text, cut_top, go_below
from lifesweeper.ui.widgets.widget import Look, Widget
from lifesweeper.words.figures import percentage
from lifesweeper.words.line import Line

CHART_HEIGHT, MOST_DOTS, FEWEST_SLOTS = 150, 60, 8
COMPARED = 10  # the latest wins are set against as many before them
FEWEST_COMPARED, STEADY = 2, 0.03  # a smaller change, as a share of par, is no change
WIDE = 520  # with this much room, the commonest slip stands beside the chart


@dataclass(eq=False, repr=False)
class ProgressChart(Widget):
    """A dot for each win, or for each run of wins if they are many, and a curve through their averages."""

    times_par: NDArray[np.float64]

    def draw(self, painter: Painter, look: Look) -> None:
        theme, room, wins = painter.theme, self.rect.inflate(-24, -28), len(self.times_par)
        painter.box(self.rect, theme.ground, 8)
        dots = (
            [float(run.mean()) for run in np.array_split(self.times_par, min(wins, MOST_DOTS))]
            if wins
            else []
        )
        low, high = min([0.9, *dots]), max([2.0, *dots])
        axis = cut_left(room, max(painter.width(tr("Par"), 11), 22), 8)

        def height_of(value: float) -> float:
            return room.bottom - room.height * (value - low) / (high - low)

        for times in {1, 2, int(high)}:
            y, colour = round(height_of(times)), theme.gold if times == 1 else theme.dim
            painter.fill(Rect(room.left, y, room.width, 1), colour if times == 1 else theme.control)
            label = tr("Par") if times == 1 else tr("{times}×", times=times)
            painter.text(label, (axis.right, y), 11, colour, anchor="midright")
        xs = [
            room.left + room.width * (place + 0.5) / max(len(dots), FEWEST_SLOTS)
            for place in range(len(dots))
        ]
        averages = [float(np.mean(dots[max(place - 2, 0) : place + 3])) for place in range(len(dots))]
        painter.curve(list(zip(xs, map(height_of, averages), strict=True)), theme.good)
        if len(dots) > 1:
            above_its_end = xs[-1], height_of(averages[-1]) - 9
            painter.text(tr("Your average"), above_its_end, 11, theme.good, anchor="midright")
        for x, value in zip(xs, dots, strict=True):
            painter.dot((x, height_of(value)), 3, theme.gold if value <= 1 else theme.dim)


def progress_panel(painter: Painter, room: Rect, progress: Progress) -> Iterator[Widget]:
    (text, tone), figures = trend(progress.times_par)
    yield cut_text(painter, room, text, 18, tone, bold=True)
    if figures:
        yield cut_text(painter, room, figures, 13, "dim")
    chart = room.copy()
    beside = cut_right(chart, max(room.width // 3, 230), 20) if room.width >= WIDE else chart
    yield ProgressChart(cut_top(chart, CHART_HEIGHT, 12), progress.times_par, name="progress")
    yield from _commonest_slip(painter, beside, progress)
    go_below(room, chart, beside)


def trend(times_par: NDArray[np.float64]) -> tuple[Line, str]:
    """The answer in words, and the figures behind it."""
    if not len(times_par):
        return Line(tr("Win a ranked game, and your moves against par show here."), "dim"), ""
    compared = min(COMPARED, len(times_par) // 2)
    if compared < FEWEST_COMPARED:
        too_few = tr_plural(
            "One more ranked win will show whether you are getting better.",
            "{count} more ranked wins will show whether you are getting better.",
            2 * FEWEST_COMPARED - len(times_par),
        )
        return Line(too_few), tr("So far: {score}.", score=_against_par(times_par.mean()))
    now, before = times_par[-compared:].mean(), times_par[-2 * compared : -compared].mean()
    figures = tr(
        "Your latest wins: {now}. Before: {before}.", now=_against_par(now), before=_against_par(before)
    )
    if abs(now - before) < STEADY:
        return Line(tr("You are holding steady.")), figures
    if now < before:
        return Line(tr("You are getting better."), "good"), figures
    return Line(tr("You have been taking more moves lately.")), figures


def _against_par(times_par: float) -> str:
    over = round(times_par - 1, 2)
    if over < 0:
        return tr("{percent} under par", percent=percentage(-over))
    return tr("{percent} over par", percent=percentage(over)) if over else tr("level with par")


def _commonest_slip(painter: Painter, room: Rect, progress: Progress) -> Iterator[Widget]:
    kind = max(SlipKind, key=lambda kind: progress.slips[kind.value])
    if count := progress.slips[kind.value]:
        yield cut_text(painter, room, tr("Your commonest slip").upper(), 11, "dim", gap=2)
        yield cut_text(painter, room, kind.title, 16, "gold", gap=2, bold=True)
        times = tr_plural("Once in your recent games", "{count} times in your recent games", count)
        yield cut_text(painter, room, times, 12, "dim", gap=6)
        yield cut_text(painter, room, kind.advice, gap=12)
    elif progress.reviewed and not progress.unreviewed:
        yield cut_text(painter, room, tr("No slips in your recent games."), tone="good", gap=12)
