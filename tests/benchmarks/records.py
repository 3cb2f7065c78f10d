"""The statistics screen, start-up and exports with 100,000 stored games, against none."""

import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from lifesweeper import PRESETS
from lifesweeper.storage import Filter, Kind, Store
from lifesweeper.storage.disk import FILE_NAME
from tests.storage.playing import begin, dawdle, lose, win

GAMES = 100_000


def fill(folder, games, presets=("Life Sweeper",)):
    """Make a database of so many games, the last of them unfinished.

    A win and a loss are played for each preset. The rest are copies of their rows, with other figures.
    """
    dice = random.Random(1)
    with Store(folder) as store:
        for name in presets:
            win(begin(store, rules=PRESETS[name])).set_par(19 if PRESETS[name].life else None)
            lose(begin(store, rules=PRESETS[name]))
    with closing(sqlite3.connect(Path(folder, FILE_NAME))) as db, db:
        db.row_factory = sqlite3.Row
        models = [dict(row) for row in db.execute("SELECT * FROM games")]
        insert = f"INSERT INTO games VALUES ({', '.join(f':{name}' for name in models[0])})"
        for number in range(len(models) + 1, games):
            model, token = dice.choice(models), f"{dice.getrandbits(64):016x}"
            names = dict.fromkeys(("id", "origin", "stamp", "field"), token)
            places = dict.fromkeys(("number", "played", "ended"), number + 1000)
            effort = {"seconds": 60 + round(600 * dice.random(), 3), "moves": dice.randint(15, 60)}
            par = {"par": model["par"] and dice.randint(12, 26)}
            db.execute(insert, {**model, **names, **places, **effort, **par})
            db.execute("INSERT INTO fields VALUES (?, ?, '')", (token, token))
            for table, columns in (("boards", "lines"), ("logs", "part, lines")):
                copy = f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE number = ?"
                db.execute(copy, (places["number"], model["number"]))
    with Store(folder) as store:
        dawdle(begin(store, rules=PRESETS[presets[0]]))


def milliseconds(action):
    times = []
    for _ in range(15):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def measure(folder):
    stores = []

    def start_up():
        stores.append(Store(folder))
        stores[-1].unfinished()

    def screen():
        found = store.rule_sets()
        store.statistics(found[0].key if found else "solo")
        store.progress(found[0].key if found else "solo")
        store.history(30)
        store.count()

    def filtered():
        only = Filter(kind=Kind.SOLO, result="playing")  # it must look through every game
        store.history(30, only=only)
        store.count(only)

    with Store(folder) as store:
        games, shown, narrowed = store.count(), milliseconds(screen), milliseconds(filtered)
        recorder = win(begin(store, rules=PRESETS["Life Sweeper"]), 300)
        placed = milliseconds(recorder.placing)
    started = milliseconds(start_up)
    for store in stores:
        store.close()
    return games, shown, narrowed, placed, started, Path(folder, FILE_NAME).stat().st_size / 2**20


def export(folder):
    fill(folder, GAMES // 2)
    with Store(folder) as store:
        for exporting in (store.exporting_csv, store.exporting_json):
            times = [time.perf_counter()]
            times += [time.perf_counter() for _ in exporting(Path(folder, "export"))]
            times.append(time.perf_counter())
            longest = 1000 * max(later - earlier for earlier, later in pairwise(times))
            took = f"{times[-1] - times[0]:.1f} s, longest step {longest:.0f} ms"
            print(f"{GAMES // 2:,} games, {exporting.__name__}: {took}")


def main():
    print(f"{'median ms':20}{'games':>8}{'statistics':>12}", end="")
    print(f"{'filter':>8}{'placing':>9}{'start-up':>10}{'file, MB':>10}")
    cases = {"empty": (), "one set of rules": ("Life Sweeper",), "all the presets": tuple(PRESETS)}
    for name, presets in cases.items():
        with tempfile.TemporaryDirectory() as folder:
            if presets:
                fill(folder, GAMES, presets)
            print("{:20}{:8,}{:12.1f}{:8.1f}{:9.1f}{:10.1f}{:10.1f}".format(name, *measure(folder)))
    with tempfile.TemporaryDirectory() as folder:
        export(folder)


if __name__ == "__main__":
    main()
