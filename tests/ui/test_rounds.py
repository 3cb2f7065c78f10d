"""Rounds in the window, and what a new field does to the old game."""

import re
import shutil
from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from lifesweeper import PRESETS, Board, Flag, Open, Round, Status, Wait
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.daily import today
from lifesweeper.formats.round import seed_of_day
from lifesweeper.formats.scorecard import Result, find_result, result_line
from lifesweeper.modes import starts
from lifesweeper.modes.kit import jobs
from lifesweeper.modes.replay import ReviewMode
from lifesweeper.modes.solo import dealer, round_play
from lifesweeper.ui.launch import opened
from lifesweeper.ui.screens import rounds, standings
from lifesweeper.words.rounds import score_tone
from tests.contest.entries import CLASSIC, sent, won
from tests.contest.rounds import DAILY, OTHER, par_moves, scoring, sent_round
from tests.ui.driver import Driver

LINE = f"Life Sweeper round: +1 +2 +9 = +12 (4:32, Ada) {OTHER}"


def make_par(player, index):
    player.settings.reduced_motion = True
    player.click("start")
    for move in par_moves(OTHER.fields[index])[1:]:
        player.solo.game.set_clock(player.solo.game.seconds + 1)  # or it is faster than any hand
        player.solo.submit([move])
    player.finish_work()  # the review adds a line to the card


def hit(player, button="start"):
    player.click(button)
    player.solo.submit([Open(*cells_of(player.board.mines)[0])])
    player.finish_work()  # the review adds a line to the card


def test_a_friends_line_is_played_against_and_answered_and_a_third_ranks_both(player, tmp_path):
    player.paste(f"beat this!! {LINE} :)")
    assert "Ada\n+1\n+2\n+9\n+12" in player.text()
    make_par(player, 0)
    assert "Field 1: 0" in player.text()
    assert (player.find("undo").offer.enabled, player.find("review").offer.enabled) == (False, True)
    player.click("next-field")
    hit(player)
    player.click("next-field")
    make_par(player, 2)
    assert "Round over: +10\nYou win by 2!" in player.text()
    player.click("copy-result")
    player.fill("name", "Bo")
    player.key("enter")
    line = pygame.scrap.get_text()
    assert line.startswith("Life Sweeper round: 0 +10 0 = +10 (") and ", Bo)" in line
    player.paste(line)
    assert "You win by 2!" in player.text()  # one's own line is no rival

    player.click("save-round")
    (file,) = (player.store.folder / "saved").iterdir()
    player.go_home()
    player.drop(sent_round(tmp_path / "ada", OTHER, [2, 2, 8], "Ada"), file)
    assert [(row.player, row.scores) for row in player.top.standings.rows] == [
        ("Bo", [0, 10, 0]),
        ("Ada", [2, 2, 8]),
    ]


def test_a_round_and_its_rival_outlast_a_quit_in_a_field_and_between_two():
    for step in range(3):
        with opened() as app:
            player = Driver(app)
            app.opener.open(starts.start_in_text(LINE) if step == 0 else starts.WelcomeBack())
            player.finish_work()
            assert "Ada\n+1\n+2\n+9" in player.text()
            if step == 0:
                player.click("start")
            elif step == 1:
                hit(player, "resume")
            else:
                assert (player.board, "You\n+10" in player.text()) == (OTHER.fields[1].board(), True)


def test_a_friends_single_game_outlasts_a_resume(player, tmp_path):
    player.drop(sent(tmp_path / "ada", won(), "Ada", reasons=("met",)))
    player.press("play-it", "start", "play", "preset:Gentle", "go-back")
    player.click(cells_of(player.board.mines)[0])
    assert player.find("watch-theirs")
    assert "second try" in player.text()


def test_the_player_may_move_on_once_the_worst_score_is_certain(player):
    player.paste(OTHER.code)
    player.click("start")
    while not player.find("move-on"):
        player.solo.submit([Wait()])
        player.wait(0)
    assert player.solo.game.moves == 18 + 9
    player.click("move-on")
    assert (player.board, player.store.round_in_progress().scores) == (OTHER.fields[1].board(), (10,))
    assert not player.find("restart")
    player.press("rounds", "review:0")
    assert isinstance(player.mode, ReviewMode)


def test_another_round_asks_before_it_gives_up_the_one_in_progress(player):
    player.paste(OTHER.code)
    player.click("start")
    player.paste(DAILY.code)
    player.click("cancel")
    assert player.board.status is Status.PLAYING
    player.paste(DAILY.code)
    player.click("give-up")
    assert (player.board, player.find("go-back")) == (DAILY.fields[0].board(), None)
    assert [record.score for record in player.store.ranked_rounds()] == [30]


def test_the_calendar_opens_past_days_and_follows_midnight(player, monkeypatch):
    yesterday, tomorrow = today() - timedelta(1), today() + timedelta(1)
    player.click("rounds")
    assert not player.find(f"day:{tomorrow}")
    if yesterday.month != today().month:
        player.click("newer")
    player.press(f"day:{yesterday}", "play-round")
    assert player.store.round_in_progress().round.day == yesterday
    player.click("rounds")
    monkeypatch.setattr(rounds, "today", lambda: tomorrow)
    player.wait(1)
    player.click("play-round")
    assert player.store.round_in_progress().round.day == tomorrow


def test_the_handicap_shows_from_the_third_round_and_a_late_card_offers_the_new_day(player, monkeypatch):
    for played in (OTHER, DAILY):
        record = player.store.begin_round(played, (18, 13, 15))
        player.store.set_round_game(record.id, 0, player.store.track(scoring(played.fields[0], 2)).id)
    player.press("rounds", f"day:{today()}")
    assert "Finish 2 more ranked rounds" in player.text()
    player.paste(str(Round(7, (0, 0, 0))))
    player.click("give-up")
    for last in (False, False, True):
        hit(player)
        if not last:
            player.click("next-field")
    assert "Handicap +22.0 · Scout" in player.text()
    assert not player.find("todays-round")
    monkeypatch.setattr(round_play, "today", lambda: today() + timedelta(1))
    player.wait(1)
    assert player.find("todays-round")


def test_rounds_to_come_are_dealt_ahead_and_kept(player, monkeypatch):
    player.click("rounds")
    player.finish_work()
    monkeypatch.setattr(dealer, "dealing_round", None)
    later = dealer.Dealer(player.settings)
    for day in (today(), today() + timedelta(1), None):
        with pytest.raises(StopIteration):
            next(later.dealing(day))


def test_a_dropped_file_of_a_round_is_played_against(player, tmp_path):
    player.drop(sent_round(tmp_path / "ada", OTHER, [2, None], "Ada"))
    player.finish_work()
    assert "Ada\n+2\n+10\n+10\n+22" in player.text()


def test_standings_take_a_rounds_code_and_are_not_laid_out_while_they_work(player, tmp_path, monkeypatch):
    player.press("share", "standings")
    player.drop(*(sent(tmp_path / f"{n}", scoring(code, 2), "Ada") for n, code in enumerate(OTHER.fields)))
    layouts, body = [], standings.StandingsDialog.body
    monkeypatch.setattr(standings.StandingsDialog, "body", lambda *args: layouts.append(1) or body(*args))
    player.top.choose(OTHER)
    player.finish_work()
    assert len(layouts) == 1
    player.paste(OTHER.code)
    assert [row.scores for row in player.top.standings.rows] == [[2, 2, 2]]
    player.drop(
        sent_round(tmp_path / "bo", DAILY, [2, 2, 2], "Bo"), sent_round(tmp_path / "cy", OTHER, [4], "Cy")
    )
    player.click("season")
    assert [row.score for row in player.top.standings.rows] == [36, 36, 54]


def begin(player, preset):
    player.press("play", f"preset:{preset}")
    player.click((5, 5))
    return player.solo.recorder.id


def outcome(player, game_id):
    return player.store.summary(game_id).outcome


@pytest.mark.parametrize("detour", [[], ["play", "preset:Gentle"]], ids=["straight", "by other rules"])
def test_a_new_random_field_under_the_same_rules_is_no_free_reroll(player, detour):
    first = begin(player, "Thicket")
    player.press(*detour)
    assert outcome(player, first) is None
    player.press("play", "preset:Thicket")
    assert outcome(player, first) == "lost"
    player.click("take-back")
    assert (player.solo.recorder.id, outcome(player, first)) == (first, None)


def test_a_code_or_a_chosen_seed_gives_nothing_up_but_a_random_start_by_command_does(player):
    player.paste(str(CLASSIC))
    player.click("start")
    first = player.solo.recorder.id
    player.paste(str(replace(CLASSIC, seed=8)))
    player.app.opener.open(starts.NewGame(Board.new(PRESETS["Classic"], 9)))
    assert outcome(player, first) is None
    player.app.opener.open(starts.NewGame(Board.new(PRESETS["Classic"]), is_random=True))
    player.finish_work()
    assert outcome(player, first) == "lost"


def finish(player):
    """Store today's round as played, well under par."""
    played = Round(seed_of_day(today()), (0, 0, 0))
    record = player.store.begin_round(played, (30, 30, 30))
    for index, code in enumerate(played.fields):
        player.store.set_round_game(record.id, index, player.store.track(scoring(code, 0)).id)
        player.store.round_in_progress()  # it takes the score
    return player.store.round(record.id)


def test_to_play_a_field_from_standings_is_to_play_its_round(player, tmp_path):
    player.drop(*(sent_round(tmp_path / name, OTHER, [2, 2, 8], name) for name in ("Ada", "Bo")))
    assert player.find("watch:0c").tip == "Watch field 3"
    player.press("watch:0c", "play-round")
    player.finish_work()
    record = player.store.round_in_progress()
    assert (record.round, record.ranked, record.rival.scores) == (OTHER, True, (2, 2, 8))
    assert player.at_home and player.find("start-lessons")


@pytest.mark.parametrize("has_begun", [False, True])
def test_practice_on_the_seed_that_options_shows_costs_the_rank_and_says_so(player, has_begun):
    player.paste(OTHER.code)
    if has_begun:
        player.click("start")
    player.click("options")
    player.fill("seed", str(OTHER.fields[0].seed))
    player.click("new-game")
    player.click((5, 5))
    if has_begun:
        player.click(player.top._question.answer.id)
    player.app.opener.rounds.show(player.store.round_in_progress())
    player.wait(0)
    assert "This round won't rank" in player.text()
    player.click("go-on-with-round" if has_begun else "play-round")
    player.finish_work()
    if not has_begun:
        assert "This round is unranked" in player.text()
        player.click("start")
        player.click(player.top._question.answer.id)
    player.solo.submit([Open(*cells_of(player.board.mines)[0])])
    record = player.store.round_in_progress()
    assert (record.scores, record.ranked) == ((10,), False)


def test_a_round_with_a_field_that_was_met_has_a_warning_before_it_is_begun(player):
    player.click("rounds")
    player.finish_work()
    assert "won't rank" not in player.text()
    player.store.meet(scoring(player.top._round.fields[2], 2))
    player.press("close", "rounds")
    player.finish_work()
    assert "This round won't rank" in player.text()


def test_a_round_under_par_is_cheered_and_shown_in_the_menu_and_a_name_is_asked_for_once(player):
    record = finish(player)
    player.click("menu")
    assert f"Played today: {record.score}" in player.text()
    player.click("rounds")
    assert "Under par!" in player.text() and "the best 40%" in player.text()
    player.press("copy-result", "copy-result", "copy-result")
    assert "Copied your result" in player.text()
    assert [score_tone(score) for score in (-7, 0, 3)] == ["gold", "gold", "text"]


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)])
def test_a_notice_covers_no_part_of_a_dialog_which_stays_when_it_goes(player, size):
    finish(player)
    player.settings.player_name = "Bo"
    player.resize(*size)
    player.press("rounds", "copy-result", "save-round")
    assert "Saved as" in player.text()
    assert player.top.frame.collidelist([notice.rect for notice in player.top.notices]) == -1
    top = player.top.frame.top
    player.wait(60)
    assert (player.top.notices, player.top.frame.top) == ([], top)


def test_a_waiting_field_is_named_by_its_round_and_the_last_one_ends_it(player):
    player.paste(OTHER.code)
    for _ in range(2):
        player.press("start", "give-up-field")
        assert "the round goes on" in player.text()
        player.click("give-up")
    player.press("start", "give-up-field")
    assert "ends the round" in player.text()
    player.click("cancel")
    player.paste("bo$2bo$3o!")
    assert player.find("go-back") and "field 3 of 3" in player.text()


def test_no_other_field_shows_while_a_game_is_resumed(monkeypatch):
    with opened() as app:
        player = Driver(app)
        player.click((5, 5))
        player.solo.submit([Flag(*cells_of(player.board.mines)[0])])
    with opened() as app:
        with monkeypatch.context() as starting:
            starting.setattr(jobs, "scipy_ready", lambda: False)
            app.opener.open(starts.WelcomeBack())
            app.step([], 0)
            top = app.screens.top
            assert top.find("curtain") and not top.find("field") and not top.find("start-lessons")
        player = Driver(app)
        player.finish_work()
        assert "Welcome back\nMove 2," in player.text()
        assert abs(player.find("curtain").rect.centerx - player.find("wait").rect.centerx) < 25


def test_a_second_copy_of_a_file_gets_one_reason(player, tmp_path):
    (tmp_path / "again").mkdir()
    first = sent_round(tmp_path / "ada", OTHER, [2, None], "Ada", reasons=("met",))
    player.drop(first, shutil.copy(first, tmp_path / "again"))
    assert player.top.standings.rows[1].doubts == ["This is a copy of a file that is already entered."]
    assert not re.search(r":\d\d\.\d", player.text())


def test_a_name_in_a_result_line_keeps_its_own_signs():
    result = Result((1, -2, 9), 272, "D\u2019Arcy \u2013 \u201cAce\u201d")
    assert find_result(result_line(OTHER, result).replace("-2", "\u22122", 1)) == result


def test_several_lines_are_ranked_and_the_best_is_played_against(player):
    better = result_line(OTHER, Result((0, 1, 2), 300, "Bo"))
    player.paste(f"{LINE}\n{better}\n> {LINE}")
    assert re.findall("Ada|Bo", player.text()) == ["Bo", "Ada"]
    player.key("enter")
    player.finish_work()
    assert "Bo\n0\n+1\n+2\n+3" in player.text()


def test_a_friend_with_the_players_own_scores_and_time_is_a_tie(player):
    record = finish(player)
    player.settings.player_name = "Bo"
    player.paste(result_line(record.round, record.result("Bo")))
    assert "your own result" in player.text()
    player.paste(result_line(record.round, record.result("Ada")))
    assert "It is a tie." in player.text()
