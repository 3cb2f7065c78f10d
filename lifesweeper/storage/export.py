"""The player's games and records, for other programs."""

import csv
import io
import json
from collections.abc import Iterable

from lifesweeper.storage.statistics import RuleSet, Statistics
from lifesweeper.storage.summary import EXPORT_COLUMNS, Summary

VERSION = 1


def games_to_csv(games: Iterable[Summary]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without it Excel doesn't take the file for UTF-8
    writer = csv.writer(text)
    writer.writerow(EXPORT_COLUMNS)
    for game in games:
        facts = game.as_json()
        writer.writerow([_cell(facts[column]) for column in EXPORT_COLUMNS])
    return text.getvalue()


def records_to_json(records: Iterable[tuple[RuleSet, Statistics]], games: Iterable[Summary]) -> str:
    statistics = [
        {
            **vars(rule_set),
            **vars(figures),
            "best": [game.id for game in figures.best],
            "best_by_par": [game.id for game in figures.best_by_par],
            "best_no_flag": [game.id for game in figures.best_no_flag],
            "recent": [game.id for game in figures.recent],
        }
        for rule_set, figures in records
    ]
    everything = {"version": VERSION, "statistics": statistics, "games": [game.as_json() for game in games]}
    return json.dumps(everything, indent=1) + "\n"


def _cell(value: object) -> object:
    """A pattern's name comes from a stranger's file, and a spreadsheet must not run it as a formula."""
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon or a tab, a cell can start in the middle of ours.
    value = " ".join(value.replace(";", ",").split())
    return f"'{value}" if value.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else value  # noqa: RUF001
