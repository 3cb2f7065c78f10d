"""Stored games as tables: the history, and the best of one set of rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from lifesweeper.language import number, tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.scoring.stars import allows_par
from lifesweeper.storage import Summary
from lifesweeper.storage.keys import parse_key
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.sheet import Column, Sheet, SheetRow
from lifesweeper.ui.widgets.widget import Widget
from lifesweeper.words import figures, scores
from lifesweeper.words.line import Tone

TONES: dict[str | None, Tone] = {"won": "good", "lost": "danger"}

Action = Callable[[Summary], object]


class Watcher(Protocol):
    def __call__(self, summary: Summary, /, *, review: bool = False) -> object: ...


def history(
    painter: Painter, room: Rect, games: Sequence[Summary], watch: Watcher, resume: Action
) -> Iterator[Widget]:
    columns = [
        Column("started", tr("Started"), figure=False, detail=True),
        Column("rules", tr("Rules"), figure=False),
        Column("result", tr("Result"), figure=False),
        *_score_columns(games),
    ]
    rows = []
    for index, game in enumerate(games):
        cells = {
            "started": figures.day_and_time(game.started),
            "rules": game.shown_name,
            "result": figures.capitalised(game.result),
            **_score_cells(game),
        }
        buttons = [_watch_button(game, watch, f"watch:{index}")]
        if game.resumable:
            offer = Offer("resume", partial(resume, game), primary=True)
            buttons.insert(0, Button(Rect(), offer, 13, name=f"resume:{index}"))
        elif game.moves and allows_par(parse_key(game.key).rules):
            offer = Offer("review", partial(watch, game, review=True))
            buttons.insert(0, Button(Rect(), offer, 13, name=f"review:{index}"))
        rows.append(SheetRow(cells, buttons, {"started": "dim", "result": TONES.get(game.outcome, "dim")}))
    return Sheet(painter, room.width, columns, rows, names="rules").cut(room)


def best_games(painter: Painter, room: Rect, games: Sequence[Summary], watch: Action) -> Iterator[Widget]:
    columns = [Column("place", ""), Column("date", tr("Date"), figure=False), *_score_columns(games)]
    rows = []
    for index, game in enumerate(games):
        cells = {
            "place": number(index + 1),
            "date": figures.day(game.started.astimezone()),
            **_score_cells(game),
        }
        tones: dict[str, Tone] = dict.fromkeys(cells, "gold" if index == 0 else "text")
        rows.append(SheetRow(cells, [_watch_button(game, watch, f"watch-best:{index}")], tones))
    return Sheet(painter, room.width, columns, rows, names="date").cut(room)


def _score_columns(games: Sequence[Summary]) -> list[Column]:
    return [
        Column("stars", tr("Stars"), figure=False),
        Column("moves", tr("Moves / par") if any(game.par for game in games) else tr("Moves")),
        Column("time", tr("Time")),
        *(Column(key, heading, detail=True) for key, heading in scores.classic_headings().items()),
    ]


def _score_cells(game: Summary) -> dict[str, str | int]:
    life = parse_key(game.key).rules.life
    cells: dict[str, str | int] = {"time": scores.time_of(game.seconds, life)}
    if life:
        cells["moves"] = scores.out_of(game.moves, game.par)
    if game.stars:
        cells["stars"] = game.stars
    done = game.bbbv if game.outcome == "won" else game.bbbv_done  # older versions kept no 3BV done
    if game.bbbv is not None and done is not None:
        cells.update(scores.classic_values(game.bbbv, done, game.seconds, game.clicks))
    return cells


def _watch_button(game: Summary, watch: Action, name: str) -> Button:
    return Button(Rect(), Offer("watch", partial(watch, game)), wordless=True, name=name)
