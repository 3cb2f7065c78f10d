"""The player's games and records, for other programs."""

import csv
import io
import json
import math
import textwrap
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from sqlite3 import Connection

from lifesweeper.core.work import Work
from lifesweeper.formats.files import AnyPath, write_text
from lifesweeper.storage import statistics
from lifesweeper.storage.bad_rows import count_rows
from lifesweeper.storage.database import Database
from lifesweeper.storage.summary import EXPORT_COLUMNS, Summary, summaries

VERSION = 1
GAMES_A_STEP = 200
_JSON_FILE = '{\n "version": %d,\n "statistics": [\n%s\n ],\n "games": [\n%s\n ]\n}\n'


def writing_csv(database: Database, path: AnyPath) -> Work[None]:
    text = io.StringIO()
    text.write("\ufeff")  # without it Excel doesn't take the file for UTF-8
    writer = csv.writer(text)
    writer.writerow(EXPORT_COLUMNS)
    yield from _for_each_game(database, lambda game: writer.writerow(map(_cell, game.as_json().values())))
    yield from _writing(path, text.getvalue())


def writing_json(database: Database, path: AnyPath) -> Work[None]:
    games: list[str] = []
    yield from _for_each_game(database, lambda game: games.append(_json_item(game.as_json())))
    records = []
    for rule_set in database.read(statistics.rule_sets):
        figures = vars(database.read(partial(statistics.statistics, key=rule_set.key)))
        lists = ("best", "best_by_par", "best_no_flag", "recent")
        ids = {name: [game.id for game in figures[name]] for name in lists}
        records.append(_json_item(vars(rule_set) | figures | ids))
        yield 1.0
    # Joined by hand, as one call of `json.dumps` can't be cut into steps.
    yield from _writing(path, _JSON_FILE % (VERSION, ",\n".join(records), ",\n".join(games)))


def _json_item(value: object) -> str:
    return textwrap.indent(json.dumps(value, indent=1), "  ")


def _writing(path: AnyPath, text: str) -> Work[None]:
    """On a thread, as the disk may take a second."""
    with ThreadPoolExecutor(1) as thread:
        yield from _waiting_for(thread.submit(write_text, path, text), 1.0)


def _waiting_for(task: Future[None], progress: float) -> Work[None]:
    while not wait([task], timeout=0.005).done:
        yield progress
    task.result()


def _for_each_game(database: Database, visit: Callable[[Summary], object]) -> Work[None]:
    """Newest first."""
    yield from _waiting_for(database.check_now(), 0.0)
    total, done, below = database.read(count_rows).games, 0, math.inf
    while games := database.read(partial(_next_games, below=below)):
        for game in games.values():
            visit(game)
        done, below = done + len(games), min(games)
        yield done / max(total, done)


def _next_games(db: Connection, below: float) -> dict[int, Summary]:
    """By number."""
    page = f"WHERE number < ? ORDER BY number DESC LIMIT {GAMES_A_STEP}"
    numbers = [number for (number,) in db.execute(f"SELECT number FROM games {page}", (below,))]
    return dict(zip(numbers, summaries(db, page, below), strict=True))


def _cell(value: object) -> object:
    """A pattern's name comes from a stranger's file, and a spreadsheet must not run it as a formula."""
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon or a tab, a cell can start in the middle of ours.
    value = " ".join(value.replace(";", ",").split())
    return f"'{value}" if value.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else value  # noqa: RUF001
