import csv
import json
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest

from lifesweeper import PRESETS, Board, Game, Open, Rules, Wait
from lifesweeper.formats.files import FileError
from lifesweeper.storage import Kind, Placing, disk, statistics
from tests.storage.playing import RULES, begin, dawdle, figures, lose, play, win

TODAY = date(2027, 3, 1)


def test_the_figures_of_a_set_of_rules(store):
    results = "WWLWWWWWLL" * 3 + "WW"
    games = [
        win(begin(store), 100 - index) if result == "W" else lose(begin(store))
        for index, result in enumerate(results)
    ]
    wins = [recorder for recorder, result in zip(games, results, strict=True) if result == "W"]
    found = figures(store)
    assert (found.wins, found.losses, found.win_rate) == (23, 9, 23 / 32)
    assert (found.streak, found.best_streak, found.best_time) == (2, 5, 69)
    assert found.fewest_moves == min(recorder.game.moves for recorder in wins)
    assert found.most_mines == max(max(recorder.game.view().totals) for recorder in games)
    assert (found.life, found.best_bbbv, found.best_bbbv_rate) == (True, None, None)
    assert [game.id for game in found.best] == [recorder.id for recorder in wins[:-11:-1]]
    assert [game.id for game in found.recent] == [recorder.id for recorder in games[-30:]]


def test_streaks_go_by_when_games_ended(store):
    old = begin(store)
    win(begin(store))
    lose(old)
    assert (figures(store).streak, figures(store).best_streak) == (0, 1)


@pytest.mark.parametrize("life", [True, False])
def test_no_record_needs_the_games_sorted_or_all_read(store, life):
    recorder = win(begin(store, rules=replace(RULES, life=life)))
    key, queries = store.summary(recorder.id).key, []
    with closing(disk.open_database(store.folder / disk.FILE_NAME)) as db:
        db.set_trace_callback(queries.append)
        statistics.statistics(db, key)
        db.set_trace_callback(None)
        steps = [step["detail"] for query in queries for step in db.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert len(steps) > 10
    assert [step for step in steps if not step.startswith("SEARCH")] == []


def test_an_unknown_key_has_empty_statistics(store):
    found = store.statistics("none")
    assert (found.wins, found.win_rate, found.best_streak, found.best_time, found.best) == (0, 0, 0, None, [])


def test_a_personal_best_must_beat_every_other_game(store):
    assert win(dawdle(begin(store), 50), 80).placing() == Placing(True, "", True, True)
    assert win(begin(store), 80).placing() == Placing(True, "", False, True)
    assert win(dawdle(begin(store), 50), 79.999).placing() == Placing(True, "", True, False)


def test_classic_games_have_3bv_once_they_end(store):
    picture = "....*\n.....\n..*..\n.....\n.*..*"  # two openings, which leave four numbers closed
    recorder = store.track(Game(Board.from_text(picture, Rules(life=False))))
    assert store.summary(recorder.id).bbbv is None
    win(recorder, 4)
    found = figures(store)
    assert (found.best_bbbv, found.best_bbbv_rate) == (6, 1.5)
    assert (found.life, found.most_mines, found.best[0].bbbv_rate) == (False, None, 1.5)


def test_a_win_in_no_time_has_no_rate(store):
    play(store.track(Game(Board.new(Rules(mine_chance=0, life=False)))), Open(0, 0), 0)
    found = figures(store)
    assert (found.best_bbbv, found.best_bbbv_rate, found.best[0].bbbv_rate) == (1, None, None)


def test_each_kind_of_game_has_records_of_its_own(store):
    usual = Rules()
    begin(store, rules=usual)
    begin(store, rules=usual, fair_play=True)
    begin(store, rules=usual, kind=Kind.COOP)
    begin(store, rules=PRESETS["Thicket"], kind=Kind.DAILY, day=TODAY)
    begin(store, rules=replace(RULES, regrow=False, spread=3, life_rule="B36/S23"))
    begin(store, rules=usual)
    assert [(found.name, found.key, found.games) for found in store.rule_sets()] == [
        ("Life Sweeper", "solo", 2),
        (
            "8 × 8, 35% mines, no regrowth, spread 3, B36/S23",
            'solo height=8 life_rule="B36/S23" mine_chance=0.35 regrow=false spread=3 width=8',
            1,
        ),
        ("Daily", "daily mine_chance=0.35", 1),
        ("Co-op: Life Sweeper", "coop", 1),
        ("Life Sweeper (fair play)", "solo fair_play", 1),
    ]


def test_rules_without_effect_do_not_split_the_records(store):
    classic = PRESETS["Classic Expert"]
    begin(store, rules=classic)
    begin(store, rules=replace(classic, mine_chance=0.5, pin=False, exclude=False, life_rule="B2/S"))
    assert [(found.name, found.games) for found in store.rule_sets()] == [("Classic Expert", 2)]


def test_a_pattern_has_one_record_however_it_is_turned(store):
    glider, block = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]]), np.ones((2, 2))
    for pattern, width, height in ((glider, 24, 22), (np.rot90(glider.T), 22, 24), (block, 24, 22)):
        rules = Rules(width, height, spread=1)
        play(begin(store, rules=rules, pattern=pattern, kind=Kind.PATTERN, title="Pasted"), Wait())
    assert [found.games for found in store.rule_sets()] == [1, 2]
    assert store.rule_sets()[0].name == "Pasted: 24 × 22, spread 1"


def daily(store, days_ago):
    return begin(store, 50 + days_ago, kind=Kind.DAILY, day=TODAY - timedelta(days_ago))


def test_the_daily_streak(store):
    assert (store.daily_streak(TODAY), store.daily(TODAY)) == (0, None)
    for days_ago in (5, 4, 2, 1):
        win(daily(store, days_ago))
    streaks = [store.daily_streak(TODAY - timedelta(days_ago)) for days_ago in range(6, -2, -1)]
    assert streaks == [0, 1, 2, 2, 1, 2, 2, 0]
    today = daily(store, 0)
    assert store.daily_streak(TODAY) == 2
    win(today)
    assert store.daily_streak(TODAY) == 3


def test_only_the_first_try_at_a_daily_ranks(store):
    win(daily(store, 1))
    first = lose(daily(store, 0))
    assert not win(daily(store, 0)).placing().ranked
    assert (store.daily(TODAY).id, store.daily_streak(TODAY)) == (first.id, 0)


def test_the_json_export(store, tmp_path):
    won = win(begin(store), 12.5)
    lose(begin(store))
    store.export_json(tmp_path / "out.json")
    exported = json.loads((tmp_path / "out.json").read_text())
    assert exported["games"] == [game.as_json() for game in store.history()]
    (found,) = exported["statistics"]
    assert (found["games"], found["win_rate"], found["best_time"], found["best"]) == (2, 0.5, 12.5, [won.id])
    with pytest.raises(FileError, match="Can't write"):
        store.export_json(tmp_path / "missing" / "out.json")


def test_an_export_goes_a_page_at_a_time_and_writes_at_its_end(store, tmp_path, monkeypatch):
    monkeypatch.setattr("lifesweeper.storage.export.GAMES_A_STEP", 2)
    for seed in range(5):
        win(begin(store, seed))
    file = tmp_path / "out.csv"
    assert [done for done in store.exporting_csv(file) if 0 < done < 1 and not file.exists()] == [0.4, 0.8]
    rows = file.read_text(encoding="utf-8").splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == [game.id for game in store.history()]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ('Zoë, "李"', 'Zoë, "李"'),
        ("=1+1", "'=1+1"),
        (" \t\r@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("a;=1\n+1", "a,=1 +1"),
        ("a\0\ud800", "a ?"),
    ],
    ids=range(6),
)
def test_the_csv_export_holds_no_formula(store, tmp_path, title, cell):
    win(begin(store, kind=Kind.PATTERN, title=title), 12.5)
    store.export_csv(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert list(row) == list(store.history()[0].as_json())
    assert (row["title"], row["seconds"], row["outcome"], row["bbbv"]) == (cell, "12.5", "won", "")
    assert row["name"].startswith(cell)
