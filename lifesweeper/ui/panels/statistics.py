"""The records of one set of rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from lifesweeper.language import number, tr, tr_context, tr_plural
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import Statistics, Summary
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.panels.game_lists import best_games
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.layout import cut_bottom, cut_left, cut_right, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Look, Stars, Widget
from lifesweeper.words import figures, scores

PLOT_SLOTS, PLOT_WIDTH, PLOT_HEIGHT = 15, 190, 200
WIDE = 720  # with this much room, the plot stands beside the best games
LARGE_STAR, SMALL_STAR = 32, 20
READING_HEIGHT, NARROWEST_READING = 50, 56


class Statistic(NamedTuple):
    caption: str
    value: str


@dataclass(eq=False, repr=False)
class RecentGames(Widget):
    """A bar for each game's time: up for a win, down for a loss."""

    games: Sequence[Summary]

    def draw(self, painter: Painter, look: Look) -> None:
        theme, room = painter.theme, self.rect.inflate(-16, -8)
        painter.box(self.rect, theme.ground, 8)
        longest = max((game.seconds for game in self.games), default=0)
        head = cut_top(room, 20)
        painter.text(tr_context("games in a chart", "Won"), head.midleft, 11, theme.good)
        painter.text(figures.clock(longest), head.midright, 11, theme.dim, anchor="midright")
        painter.text(tr_context("games in a chart", "Lost"), cut_bottom(room, 20).midleft, 11, theme.danger)
        painter.fill(Rect(room.left, room.centery, room.width, 1), theme.line)
        step = room.width / max(len(self.games), PLOT_SLOTS)
        for index, game in enumerate(self.games):
            height = max(round(game.seconds / (longest or 1) * (room.height / 2 - 4)), 3)
            won = game.outcome == "won"
            top = room.centery - 1 - height if won else room.centery + 2
            bar = Rect(room.left + round(index * step), top, max(int(step) - 2, 2), height)
            painter.box(bar, theme.good if won else theme.danger, 2)


def statistics_panel(
    painter: Painter,
    room: Rect,
    stats: Statistics,
    order: str,
    choose_order: Callable[[str], object],
    watch: Callable[[Summary], object],
) -> Iterator[Widget]:
    """`order` names the list of best games to show. If there is no such list, the leading one shows."""
    if stats.best_by_par:
        yield from _best_game(painter, room, stats.best_by_par[0])
    yield from _readings(painter, room, _figures(stats))
    cut_top(room, 8)
    beside = cut_right(room, max(room.width // 4, PLOT_WIDTH), 24) if room.width >= WIDE else room
    yield from _best_games(painter, room, stats, order, choose_order, watch)
    if beside is room:
        cut_top(room, 12)
    yield from _wins_by_stars(painter, beside, stats)
    yield cut_text(painter, beside, tr("Recent games, by time"), bold=True)
    yield RecentGames(cut_top(beside, PLOT_HEIGHT), stats.recent)


def _best_game(painter: Painter, room: Rect, game: Summary) -> Iterator[Widget]:
    row = cut_top(room, LARGE_STAR, 8)
    yield Stars(cut_left(row, Stars.width_for(LARGE_STAR), 12), game.stars, name="best-stars")
    text = figures.side_by_side(scores.moves_and_par(game.moves, game.par), figures.clock(game.seconds, 1))
    yield Label(row, text, 18, bold=True)


def _readings(painter: Painter, room: Rect, listed: Sequence[Statistic]) -> Iterator[Widget]:
    row = Rect()
    for figure in listed:
        caption = figure.caption.upper()
        width = max(painter.width(caption, 11), painter.width(figure.value, 20, bold=True), NARROWEST_READING)
        if row.width < width:
            row = cut_top(room, READING_HEIGHT, 2)
        place = cut_left(row, width, 24)
        yield Label(cut_top(place, 22), caption, 11, "dim")
        yield Label(cut_top(place, 22), figure.value, 20, bold=True)


def _best_games(
    painter: Painter,
    room: Rect,
    stats: Statistics,
    order: str,
    choose_order: Callable[[str], object],
    watch: Callable[[Summary], object],
) -> Iterator[Widget]:
    lists = {"par": stats.best_by_par, "time": stats.best, "no-flag": stats.best_no_flag}
    labels = {"par": tr("Best against par"), "time": tr("Best times"), "no-flag": tr("With no flag")}
    offered = {key: label for key, label in labels.items() if lists[key]}
    if not offered:
        yield cut_text(painter, room, tr("No ranked win yet."), 13, "dim")
        return
    chosen = order if order in offered else next(iter(offered))
    yield Choice.cut(painter, room, "order", offered, chosen, choose_order, wide=False, gap=6)
    yield from best_games(painter, room, lists[chosen], watch)


def _wins_by_stars(painter: Painter, room: Rect, stats: Statistics) -> Iterator[Widget]:
    if not any(stats.wins_by_stars[1:]):
        return
    for stars in range(MOST_STARS, 0, -1):
        row = cut_top(room, SMALL_STAR, 6)
        yield Stars(cut_left(row, Stars.width_for(SMALL_STAR), 12), stars)
        yield Label(row, tr_plural("{count} win", "{count} wins", stats.wins_by_stars[stars]))
    cut_top(room, 10)


def _figures(stats: Statistics) -> list[Statistic]:
    def time(games: Sequence[Summary]) -> str:
        return scores.time_of(games[0].seconds, stats.life) if games else NONE_YET

    listed = [Statistic(tr("Best time"), time(stats.best))]
    if stats.life:
        listed.append(Statistic(tr("Fewest moves"), _shown(stats.fewest_moves)))
        listed.append(Statistic(tr("Most mines alive"), _shown(stats.most_mines)))
    else:
        listed.append(Statistic(tr("With no flag"), time(stats.best_no_flag)))
        listed.append(Statistic(tr("Best 3BV/s"), _shown(stats.best_bbbv_rate, 2)))
        listed.append(Statistic(tr("Best 3BV"), _shown(stats.best_bbbv)))
        listed.append(Statistic(tr("Fewest moves"), _shown(stats.fewest_moves)))
    win_rate = figures.percentage(round(stats.win_rate, 2)) if stats.wins + stats.losses else NONE_YET
    return [
        *listed,
        Statistic(tr("Wins"), number(stats.wins)),
        Statistic(tr("Losses"), number(stats.losses)),
        Statistic(tr("Win rate"), win_rate),
        Statistic(tr("Streak"), number(stats.streak)),
        Statistic(tr("Best streak"), number(stats.best_streak)),
    ]


def _shown(value: float | None, places: int = 0) -> str:
    return NONE_YET if value is None else number(value, places)
