"""Resuming, records, replays, codes, the daily field and patterns, through the window."""

import threading
from dataclasses import replace

import pygame
import pytest

from lifesweeper import Board, Flag, Game, Open, Rules, Status, Wait, load_game, save_game
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.daily import daily_code, utc_day
from lifesweeper.formats.patterns import gallery, parse_pattern
from lifesweeper.modes.replay import ReplayMode
from lifesweeper.modes.starts import NewGame, WelcomeBack
from lifesweeper.storage import Store
from lifesweeper.ui.launch import opened
from lifesweeper.ui.navigation import places
from tests.ui.driver import RIGHT, Driver

GLIDER = "x = 3, y = 3, rule = B36/S23:T20,20\nbo$2bo$3o!"


def begin(player):
    player.start(mine_chance=0.35)
    player.click((10, 10))
    player.key("space", "space")
    return player.solo.game


def lose(player):
    player.click(cells_of(player.board.mines & ~player.board.grown)[0])


def test_the_next_start_offers_the_game_paused_with_its_clock_and_settings():
    with opened() as app:
        player = Driver(app)
        game = begin(player)
        player.wait(7.25)
        player.click("settings")
        player.click("theme:Light")
    with opened() as app:
        player = Driver(app)
        app.opener.open(WelcomeBack())
        player.finish_work()
        assert (player.solo.game.board, player.solo.game.paused) == (game.board, True)
        assert player.solo.game.seconds == pytest.approx(game.seconds, abs=0.001)
        assert player.settings.theme_name == "Light"


def test_a_damaged_database_and_spoiled_settings_do_not_stop_the_game(home):
    home.mkdir()
    (home / "lifesweeper.db").write_bytes(b"not a database" * 100)
    with opened() as app:
        assert "damaged" in Driver(app).text()
    with Store() as store:
        for name, value in {
            "window": [1, "x"],
            "volume": "loud",
            "theme_name": "Neon",
            "rule_differences": {"width": 1},
        }.items():
            store.set(name, value)
    with opened() as app:
        player = Driver(app)
        assert player.board.rules == Rules()
        assert "3 stored settings could not be used" in player.text()


def test_a_replay_plays_steps_seeks_and_goes_on(player):
    game = begin(player)
    lose(player)
    player.click("watch")
    replay = player.mode
    player.until(lambda: not replay.running)
    assert replay.game.board == game.board
    player.key("left", "left")
    assert (replay.game.moves, player.pane.view.mines.sum()) == (2, replay.game.board.mines.sum())
    player.click("hide-mines")
    assert player.pane.view.mines is None
    player.click("copy-mines")
    assert parse_pattern(pygame.scrap.get_text()).cells.sum() == replay.game.board.mines.sum()
    player.key("right")
    player.click("play-on")
    assert (player.at_home, player.solo.game.moves, player.solo.game.assisted) == (True, 3, True)
    assert (game.moves, game.assisted) == (4, False)


def test_a_replay_shows_the_flags_of_one_key_together_but_steps_through_them(player):
    game = Game(Board.new(Rules(mine_chance=0.35), 1))
    game.play(Open(9, 9), at=0)
    for at, cell in zip((1, 1, 1.001, 2), cells_of(game.board.mines), strict=False):
        game.play(Flag(*cell), at)
    player.app.show(ReplayMode(game, "A game"))
    shown = []
    for _ in range(3):
        player.wait(2)
        player.finish_work()
        shown.append(player.mode.game.moves)
    player.key("left", "left", "left", "right")
    assert (shown, player.mode.game.moves) == ([1, 4, 5], 3)


def test_the_mines_of_an_unfinished_game_cost_the_game(player):
    game = begin(player)
    for name in ("records", "tab:history", "watch:0", "watch-anyway", "step", "show-mines", "cancel"):
        player.click(name)
    assert player.pane.view.mines is None
    player.click("show-mines")
    player.click("give-up")
    assert player.pane.view.mines is not None
    assert player.solo.game is not game
    assert [(one.outcome, one.resumable) for one in player.store.history()] == [("lost", False)]
    player.click("back")
    assert "Given up" in player.text()
    assert not player.find("resume:0")


def test_saving_says_where_and_a_dropped_file_shows_it(player, home):
    game = begin(player)
    lose(player)
    player.press("save-replay", "save-replay")  # the second is under the question for a name
    (file,) = (home / "saved").iterdir()
    assert str(file) in player.app.notices.texts[0]
    assert load_game(file).board == game.board
    player.drop(file)
    assert player.mode.whole.board == game.board


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda text: text[:-9], "cut off"), (lambda _: "Dear all,\nhello.", "pattern")]
)
def test_a_file_that_fails_to_load_leaves_the_game_alone(player, tmp_path, spoil, cause):
    game, file = begin(player), tmp_path / "file"
    save_game(game, file)
    file.write_text(spoil(file.read_text()))
    player.drop(file)
    assert (player.mode.game, game.moves) == (game, 3)
    assert cause in player.text()


def test_a_copied_code_starts_the_very_same_field_and_the_old_game_can_be_resumed(player):
    game = begin(player)
    player.click("share")
    player.click("copy-code")
    player.key("escape")
    player.paste(pygame.scrap.get_text().lower().replace("-", " "))
    player.click("start")
    player.click("go-on-anyway")
    player.key("space", "space")
    assert (player.board, player.solo.game is game) == (game.board, False)
    for name in ("records", "tab:history", "resume:1"):
        player.click(name)
    assert (player.at_home, player.board) == (True, game.board)


def test_a_mistyped_code_is_explained(player):
    player.click("share")
    player.fill("code", "1000-0004-6JQA")
    player.key("enter")
    assert "typo" in player.text()


def test_the_daily_field_resumes_its_first_try_and_has_a_result_to_copy(player):
    code = daily_code(utc_day())
    player.paste(str(code))
    player.click("start")
    player.paste(str(code))
    assert player.board == Board.new(code.rules, code.seed).play(Open(*code.first))
    lose(player)
    player.click("copy-result")
    assert pygame.scrap.get_text().startswith(f"Life Sweeper daily {utc_day()}: lost")
    result = pygame.scrap.get_text()
    player.paste(str(code))
    assert "Today's try: lost" in player.text()
    pygame.scrap.put_text("something else")
    player.click("copy-result")
    assert pygame.scrap.get_text() == result
    player.click("start")
    lose(player)
    player.click("copy-result")
    assert pygame.scrap.get_text().endswith("unranked")
    assert [one.result for one in player.store.history()] == ["lost, not counted", "lost"]


def test_a_field_that_was_met_says_so_before_the_start(player):
    code = replace(daily_code(utc_day()), first=(0, 0))
    player.paste(f"Try this: {code}, it's hard!")
    assert "won't rank" not in player.text()
    player.click("start")
    for begin_again in (lambda: player.paste(str(daily_code(utc_day()))), lambda: player.paste(str(code))):
        begin_again()
        assert "met this field before" in player.text()


def test_a_loss_that_is_undone_and_won_says_that_it_stays_a_loss(player):
    player.start("*...\n....\n....\n....")
    player.click((0, 0))
    player.click("undo-move")
    player.click((0, 0), RIGHT)
    assert "The loss that you undid still counts" in player.text()
    assert player.store.history()[0].result == "lost, then undone"


def test_notices_end_with_their_game_and_keep_off_the_buttons_of_a_dialog(player):
    player.resize(800, 600)
    player.paste(GLIDER)
    player.click("options")
    assert not player.find("card:notice-0")
    player.click("new-game")
    assert "edges" not in player.text()
    begin(player)
    player.click("records")
    player.click("export-csv")
    assert player.find("card:notice-0").rect.top >= player.find("reset-all").rect.bottom


def test_a_resumed_giant_game_opens_at_its_last_move(player):
    player.start(width=300, height=300, mine_chance=0.35)
    player.solo.submit([Open(20, 280)])
    player.start()
    for name in ("records", "tab:history", "resume:0"):
        player.click(name)
    assert player.camera.shows((20, 280))


def test_records_export_and_reset_after_a_confirmation(player, home):
    begin(player)
    lose(player)
    for name in ("records", "export-csv", "export-json"):
        player.click(name)
        player.wait(60)
    assert sorted(file.suffix for file in (home / "saved").iterdir()) == [".csv", ".json"]
    player.click("reset-all")
    assert player.store.count() == 1
    player.click("reset")
    assert "No games yet" in player.text()


def test_a_pasted_pattern_brings_its_rule_and_its_notes_and_survives_a_restart(player):
    player.paste(GLIDER)
    assert "edges" in player.text()
    assert "B36/S23" in player.text()
    player.key("f1")
    assert "born with 3 or 6 neighbours" in player.text()
    player.key("escape")
    player.key("r")
    player.click((0, 0))
    assert (player.board.rules.life_rule, player.board.rules.spread) == ("B36/S23", 3)
    assert (player.board.status, player.board.mines.sum()) == (Status.PLAYING, 5)


def test_the_gallery_starts_a_hunt(player):
    pattern = gallery()[3].pattern
    player.click("patterns")
    player.click("exhibit:3")
    assert (player.at_home, player.board.pattern.sum()) == (True, pattern.cells.sum())


def test_a_long_replay_seeks_across_its_checkpoints(player):
    game = Game(Board.new(Rules(mine_chance=0.35), 1))
    for move in (Open(9, 9), *[Wait()] * 99):
        game.play(move)
    player.app.show(ReplayMode(game, "A game"))
    player.wait(0)
    player.click("timeline")
    player.finish_work()
    assert player.board.turns == 50


def test_the_records_turn_their_pages(player):
    player.resize(800, 600)
    for seed in range(10):
        player.start(seed=seed, mine_chance=0.35)
        player.click((10, 10))
    for name in ("records", "tab:history", "older"):
        player.click(name)
    assert "2 of 2" in player.text()
    assert (bool(player.find("watch:2")), player.find("watch:3")) == (True, None)
    player.click("newer")
    assert "1 of 2" in player.text()


def test_the_window_lives_while_a_slow_paste_is_read(player, monkeypatch):
    read = threading.Event()
    monkeypatch.setattr(places, "start_in_text", lambda _: read.wait(30) and NewGame(Board.new(Rules(7, 7))))
    pygame.scrap.put_text("anything")
    player.key("v", mod=pygame.KMOD_LCTRL, hold=True)
    player.wait(1)
    assert player.top.jobs.shown.label == "Reading"
    read.set()
    player.until(lambda: player.board.rules.width == 7)
