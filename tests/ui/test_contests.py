"""Honest records and contests, through the window."""

from dataclasses import replace

import pygame
import pytest

from lifesweeper import PRESETS, Board, Flag, Open, Rules, Status, cli, load_game
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.code import parse_code
from lifesweeper.formats.daily import daily_code, utc_day
from lifesweeper.formats.replay import load_replay
from lifesweeper.storage.recorder import COPIED
from lifesweeper.words.standing import SHOWN, why_unranked
from tests.contest.entries import CLASSIC, LIFE, begun, lost, sent, won
from tests.ui.driver import RIGHT
from tests.ui.test_layout import check_fit


def begin(player, code=CLASSIC):
    player.paste(str(code))
    player.click("start")


def win(player):
    player.settings.reduced_motion = True
    while not (board := player.solo.game.board).status.over:
        left = board.mines & ~board.flags if board.rules.life else ~board.mines & ~board.revealed
        player.solo.submit([(Flag if board.rules.life else Open)(*cells_of(left)[0])])
    player.finish_work()


def saved(player, home, *route):
    """The file that the route saves."""
    before = set(home.glob("saved/*"))
    player.press(*route)
    (file,) = set(home.glob("saved/*")) - before
    return file


def why_not(player):
    return player.store.summary(player.solo.recorder.id).shown_why_not


def test_watching_a_game_in_progress_warns_and_then_costs_its_rank_but_no_time(player):
    begin(player)
    player.press("records", "tab:history", "watch:0")
    assert "will no longer rank" in player.text()
    player.click("cancel")
    assert why_not(player) == ""
    seconds = player.solo.game.seconds
    player.press("watch:0", "watch-anyway")
    assert (why_not(player), player.pane.view.mines) == (why_unranked(SHOWN), None)
    player.wait(30)
    assert player.solo.game.seconds == seconds
    player.go_home()
    win(player)
    assert why_unranked(SHOWN) in player.text()


def test_the_file_of_the_game_in_hand_costs_its_rank_and_give_it_up_gives_it_up(player, home):
    begin(player)
    file = saved(player, home, "share", "save-replay")
    player.go_home()
    assert why_not(player) == ""
    player.drop(file)
    player.click("watch-anyway")
    assert why_not(player) == why_unranked(SHOWN)
    player.press("show-mines", "give-up", "back")
    assert (player.store.history()[0].result, player.board.status) == ("given up", Status.READY)
    assert player.board.rules == CLASSIC.rules


def test_a_twin_of_the_daily_warns_and_then_costs_the_daily_its_rank(player):
    begin(player, daily_code(utc_day()))
    begin(player, replace(daily_code(utc_day()), first=(0, 0)))
    player.click("cancel")
    assert (player.board.status, player.store.daily(utc_day()).why_not) == (Status.READY, "")
    player.press("start", "go-on-anyway")
    assert (player.board.status, bool(player.store.daily(utc_day()).why_not)) == (Status.PLAYING, True)


def test_a_hint_before_the_first_cell_of_a_twin_warns_too(player):
    begin(player)
    player.start(seed=CLASSIC.seed, **CLASSIC.rules.differences())
    player.click("hint")
    assert player.find("go-on-anyway")


def test_a_replay_says_who_played_its_pauses_and_clicks_and_that_it_is_a_second_try(player, home):
    begin(player)
    player.click(cells_of(player.board.mines)[0])
    begin(player)
    player.click(CLASSIC.first, RIGHT)  # wasted
    player.key("p")
    player.wait(42)
    player.key("p")
    win(player)
    player.click("save-replay")
    player.fill("name", " Ada ")
    first = load_replay(saved(player, home, "save-replay")).provenance
    assert (first.player, first.reasons, first.clicks) == ("Ada", ("met",), 2)
    assert [length for _, length in first.pauses] == [pytest.approx(42.4, abs=0.1)]
    for route in (["watch"], ["records", "tab:history", "watch:0"], ["share"]):
        assert load_replay(saved(player, home, *route, "save-replay")).provenance == first
        player.go_home()


def test_neither_the_fallback_name_nor_the_coachs_win_passes_for_a_player(player, home):
    player.settings.player_name = "Player"
    begin(player, LIFE)
    win(player)
    assert load_replay(saved(player, home, "save-replay", "save-replay")).provenance.player == ""
    assert load_replay(saved(player, home, "watch-par", "save-replay")).provenance.reasons == ("unranked",)


def test_a_friends_replay_can_be_played_for_a_rank_and_ends_with_both_results(player, tmp_path):
    player.resize(800, 600)
    player.drop(sent(tmp_path / "bo", won(gap=2.0), "Bo"))
    assert "A game by Bo" in player.text()
    player.press("play-it", "start")
    win(player)
    check_fit(player)
    assert player.store.history()[0].ranked
    assert {"You", "Bo", "0:24.000"} <= set(player.text().splitlines())
    player.click("copy-result")
    assert pygame.scrap.get_text().startswith(f"Life Sweeper {CLASSIC}: won in")
    player.click("watch-theirs")
    assert player.mode.whole.seconds == 24


def test_a_friends_replay_that_is_watched_shows_its_mines_and_stays_theirs(player, tmp_path, home):
    player.settings.player_name = "Ada"
    file = sent(tmp_path / "bo", lost(), "Bo")
    player.drop(file)
    player.click("cancel")
    assert not player.store.has_met(CLASSIC.board())
    player.drop(file)
    player.press("watch", "step")
    assert (player.store.has_met(CLASSIC.board()), player.pane.view.mines.sum()) == (True, 12)
    assert saved(player, home, "save-replay").read_text() == file.read_text()


def test_a_friends_daily_is_the_players_own_try_at_it(player, tmp_path):
    player.drop(sent(tmp_path / "bo", lost(daily_code(utc_day()))))
    player.press("play-it", "start")
    assert player.store.daily(utc_day()).why_not == ""


def test_dropped_replays_show_the_commands_standings_and_each_can_be_watched(player, tmp_path, capsys):
    (folder := tmp_path / "entries").mkdir()
    files = [sent(folder / "a.txt", begun(CLASSIC), "Ada"), sent(folder / "b.txt", won(), "Bo")]
    player.resize(800, 600)
    player.drop(*files)
    files.append(sent(folder / "c.txt", won(gap=0.5), "Cy", pauses=[(1, 5)]))
    player.drop(folder)
    check_fit(player)
    assert [row.player for row in player.top.standings.rows] == ["Cy", "Bo", "Ada"]
    assert "This game is unfinished." in player.text()
    player.click("copy-table")
    cli.main(["standings", *map(str, files)])
    assert pygame.scrap.get_text() + "\n" == capsys.readouterr().out
    player.press("watch:1", "watch")
    assert player.mode.whole.log == load_game(files[1]).log
    player.press("back", "watch:0")
    assert player.mode.name.startswith("Cy")


def test_a_field_is_handed_out_unplayed_under_any_rules(player):
    player.press("share", "hand-out", "own-rules")
    player.fill("width", "33")
    player.fill("seed", "5")
    player.press("use-rules", "copy-code")
    code = parse_code(pygame.scrap.get_text())
    assert (code.board(), player.store.has_met(code.board())) == (Board.new(Rules(33, 33), 5), False)
    player.press("preset:Beginner", "guess_free", "copy-code")
    code = parse_code(pygame.scrap.get_text())
    assert (code.rules, player.store.has_met(code.board())) == (PRESETS["Beginner"], True)
    assert (player.store.count(), player.solo.game.first.rules) == (0, Rules())


def test_todays_code_is_the_players_try_at_the_daily(player):
    code = daily_code(utc_day())
    player.paste(str(code))
    pygame.scrap.put_text("")
    player.key("c", mod=pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text() == str(code)
    player.click("start")
    player.paste(str(code))
    assert (player.store.daily(utc_day()).why_not, player.store.count()) == ("", 1)
    assert player.board.status is Status.PLAYING


def test_taking_back_a_game_that_was_watched_warns_and_its_name_says_unranked(player):
    begin(player)
    player.press("restart", "take-back")
    assert (player.board.status, player.solo.name) == (Status.PLAYING, "Classic")
    player.press("restart", "records", "tab:history", "watch:0")
    player.go_home()
    player.press("take-back", "cancel")
    assert player.board.status is Status.READY
    player.press("take-back", "go-on-anyway")
    assert (why_not(player), player.solo.name) == (why_unranked(SHOWN), "Classic · unranked")
    player.click("restart")
    assert player.solo.name == "Classic"


def test_only_the_outlined_cell_starts_a_shared_field_and_a_second_try_is_named_unranked(player):
    player.paste(str(CLASSIC))
    player.click((0, 0))
    assert (player.board.status, "click the outlined cell" in player.text()) == (Status.READY, True)
    player.click(CLASSIC.first)
    assert (player.board.status, player.solo.recorder.clicks) == (Status.PLAYING, 1)
    player.click(cells_of(player.board.mines)[0])
    begin(player)
    assert player.solo.name == "Classic · unranked"


def test_an_impossible_game_is_doubted_beside_the_players_and_has_no_gold(player, tmp_path):
    player.resize(800, 600)
    player.drop(sent(tmp_path / "bo", won(gap=0.001), "Bo"))
    assert "Classic · 10 × 10" in player.text()
    player.key("enter")
    player.click("start")
    win(player)
    check_fit(player)
    assert "faster than any hand" in player.text()
    assert [tone for _, tone in player.solo.recording.end_card.table.rows] == ["gold", "text"]


def test_standings_take_pasted_paths_and_the_command_a_folder(player, tmp_path, capsys):
    (folder := tmp_path / "the entries").mkdir()
    player.paste(str(folder))
    assert "holds no replay" in player.text()
    files = [sent(folder / f"{n}.txt", won(gap=n + 1), f"P{n}") for n in range(11)]
    player.resize(1280, 800)
    player.press("share", "standings")
    player.paste("hello")
    assert "First copy a code, or the path" in player.text()
    player.paste(f'"{files[0]}"\r\n{files[1].as_uri()}\r\n')
    assert len(player.top.standings.rows) == 2
    pygame.scrap.put_text(str(folder))
    player.click("paste")
    assert len(player.top.standings.rows) == 11
    assert player.top.frame.centery == player.app.painter.area.centery
    player.go_home()
    player.paste(str(folder))
    player.click("copy-table")
    cli.main(["standings", str(folder)])
    assert pygame.scrap.get_text() + "\n" == capsys.readouterr().out


def test_a_second_try_is_told_once(player, tmp_path):
    player.drop(sent(tmp_path / "a", lost(), "Bo"), sent(tmp_path / "b", won(), "Bo", 5, reasons=["met"]))
    assert player.text().count("second try") == 1


def test_a_replays_file_is_named_after_its_player_and_code(player, home):
    player.settings.player_name = "../Zoë: <3"
    begin(player)
    assert saved(player, home, "share", "save-replay").name.startswith(f"Zoë-3-{CLASSIC}-20")


def test_the_maker_of_a_guess_free_code_plays_it_as_a_guess_free_game(player):
    player.press("share", "hand-out", "preset:Beginner", "guess_free", "copy-code")
    player.go_home()
    player.paste(pygame.scrap.get_text())
    assert "won't rank" not in player.text()
    player.click("start")
    win(player)
    assert [(game.guess_free, game.ranked) for game in player.store.history()] == [(True, True)]


def test_the_legend_and_the_rules_say_that_a_click_on_a_number_can_flag(player):
    begin(player)
    assert "A click on a number can flag" in player.text()
    player.click("help")
    assert "costs a best with no flag" in player.text()


def test_word_of_a_copy_goes_with_its_game_but_trouble_with_the_disk_stays(player, monkeypatch):
    problems = [[COPIED, "The disk is full."]]
    monkeypatch.setattr(player.store, "take_problems", lambda: problems.pop() if problems else [])
    player.wait(0)
    assert COPIED in player.app.notices.texts
    begin(player)
    assert player.app.notices.texts == ["The disk is full."]
