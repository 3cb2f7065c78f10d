"""Nothing that is written for a program changes with the language."""

import json
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count

from lifesweeper import Board, Game, Open, Rules, assist, cli, save_game
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.patterns import gallery, hide_pattern, write_rle
from lifesweeper.storage import Kind, Store
from lifesweeper.storage.keys import english_name
from lifesweeper.translation import speaking
from tests.languages.made_up import MARK

RULES = Rules(1200, 8, mine_chance=0.125, spread=3, regrow=False)


def lost_game(board):
    game = Game(board, clock=count(0, 1.25).__next__)
    game.play(Open(3, 3))
    assist.record_odds(game)  # so that there is a sentence on why it has no rank
    game.play(Open(*cells_of(game.board.mines)[0]))
    return game


def test_files_and_the_database_stay_english(made_up, tmp_path, home):
    english_name.cache_clear()
    glider, games = gallery()[0].pattern, [lost_game(Board.new(RULES, 12345))]
    save_game(games[0], tmp_path / "english.txt")
    with speaking(made_up), Store() as store:
        store.track(games[0], ranked=False)
        store.track(lost_game(hide_pattern(glider, 1)), Kind.PATTERN, glider.name)
        store.track(lost_game(Board.new(seed=2)), Kind.DAILY, day=date(2026, 1, 2))
        assert all(MARK in game.shown_name for game in store.history())
        store.export_csv(tmp_path / "games.csv")
        store.export_json(tmp_path / "records.json")
        save_game(games[0], tmp_path / "other.txt")
        rle = write_rle(glider.cells, "B3/S23", name=glider.name)
    with closing(sqlite3.connect(home / "lifesweeper.db")) as db:
        stored = "\n".join(db.iterdump())
    records = str(json.loads((tmp_path / "records.json").read_bytes()))
    for text in (stored, records, (tmp_path / "games.csv").read_text(encoding="utf-8")):
        assert "Glider" in text
        assert "12.5% mines" in text
        assert MARK not in text
    assert rle == write_rle(glider.cells, "B3/S23", name=glider.name)
    assert (tmp_path / "other.txt").read_bytes() == (tmp_path / "english.txt").read_bytes()


def test_codes_and_json_are_the_same_in_every_language(made_up, tmp_path, monkeypatch, capsys):
    game, good, bad = lost_game(Board.new(RULES, 12345)), tmp_path / "good.txt", tmp_path / "bad.txt"
    save_game(game, good)
    bad.write_text("no replay", encoding="utf-8")
    with Store() as store:
        store.track(game, ranked=False)
    commands = [
        ["verify", str(good)],
        ["standings", "--json", str(good), str(bad)],
        ["games", "--json"],
        ["code", "--size", "1200x8", "--mine-percentage", "12.5", "--seed", "12345"],
    ]

    def printed(language, words):
        monkeypatch.setenv("LANGUAGE", language)
        assert cli.main(words) == 0
        return capsys.readouterr().out

    for words in commands:
        assert printed(made_up, words) == printed("en", words) != ""
    assert MARK in printed(made_up, ["games"])
