"""Par, stars and the finale, as the player meets them."""

import pygame
import pytest

from lifesweeper import PRESETS, Board, Flag, Game, Open, Status, Wait, hint, par
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.kit import jobs
from lifesweeper.modes.kit.events import Origin
from lifesweeper.modes.replay import ReplayMode
from lifesweeper.ui.launch import opened
from tests.ui.driver import Driver

SEED = 3


def begin(player, seed=SEED):
    player.take_up(Game(Board.new(PRESETS["Gentle"], seed)))
    player.click((6, 6), then=0)
    return [entry.move for entry in par(player.solo.game).log][1:]


def play(player, moves):
    for move in moves:
        player.solo.submit([move])
    player.wait(0)


def win(player, wasted=0, seed=SEED):
    """As the coach does, after flagging one cell and unflagging it so many times."""
    moves = begin(player, seed)
    play(player, [Flag(*cells_of(~player.board.revealed)[0])] * 2 * wasted + moves)


def end_card(player):
    player.until(lambda: player.solo.recorder.par)
    player.key("m")
    return player.solo.recording.end_card


def test_the_bar_shows_moves_and_par_which_is_stored_with_the_game(player):
    moves = begin(player)
    player.finish_work()
    assert (player.find("moves").text, player.find("par").text) == ("Move 1", f"Par {len(moves) + 1}")
    assert player.store.history()[0].par == len(moves) + 1


@pytest.mark.parametrize(
    ("wasted", "stars", "title"), [(0, 3, "Par!"), (1, 2, "Field swept!"), (9, 1, "Field swept!")]
)
def test_a_win_has_its_stars_and_three_suggest_a_harder_preset(player, wasted, stars, title):
    win(player, wasted)
    card = end_card(player)
    assert (card.title, player.find("stars").earned, player.store.history()[0].stars) == (title, stars, stars)
    assert "personal best" not in player.text()
    assert bool(player.find("harder")) == (stars == 3)


def test_under_par_is_celebrated_and_a_better_game_is_a_personal_best(player):
    win(player, wasted=3, seed=SEED + 1)
    end_card(player)
    moves = begin(player)
    player.finish_work()
    player.solo.recorder.set_par(len(moves) + 3)
    play(player, moves)
    assert end_card(player).title == "Under par!"
    assert "You beat par by 2 moves!" in player.text()
    assert "New personal best against par!" in player.text()
    player.click("harder")
    assert player.board.rules == PRESETS["Life Sweeper"]


def test_the_hint_is_the_planners_and_a_helped_win_has_one_star(player):
    moves = begin(player)
    player.key("h")
    player.until(lambda: player.solo.coaching.hint)
    assert player.solo.coaching.hint == hint(player.solo.game.copy(), thrifty=True)
    play(player, moves)
    assert end_card(player).stars == 1


def test_a_win_that_comes_before_par_gets_its_stars_when_par_does(player, monkeypatch):
    player.settings.reduced_motion = True
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "QUIET_SLICE_SECONDS", 0)
        win(player)
        assert ("Working out par" in player.text(), player.find("stars").earned) == (True, 0)
    player.finish_work()
    assert player.find("stars").earned == 3


def test_a_slow_par_is_announced_and_only_a_win_keeps_its_job(player, monkeypatch):
    player.finish_work()
    monkeypatch.setattr(jobs, "QUIET_SLICE_SECONDS", 0)
    for seed in (1, 2):
        player.take_up(Game(Board.new(PRESETS["Gentle"], seed)))
        player.click((6, 6), then=0)
    assert "Par on its way" not in player.text()
    player.wait(3)
    assert "Par on its way" in player.text()
    player.start()
    assert not player.solo.jobs
    win(player)
    won = player.solo.recorder
    player.start()
    monkeypatch.setattr(jobs, "QUIET_SLICE_SECONDS", 0.1)
    player.finish_work()
    assert won.par


def test_a_win_gets_its_stars_even_if_its_window_closed_first(monkeypatch):
    with opened() as app, monkeypatch.context() as patch:
        patch.setattr(jobs, "QUIET_SLICE_SECONDS", 0)
        win(Driver(app))
        assert app.store.history()[0].par is None
    with opened() as app:
        Driver(app).finish_work()
        assert app.store.history()[0].stars == 3


def test_watch_par_shows_the_coachs_win_once_the_game_is_over(player):
    moves = begin(player)
    assert not player.find("watch-par")
    player.click(cells_of(player.board.mines)[0])
    player.click("watch-par")
    assert (player.mode.whole.moves, player.mode.whole.board.status) == (len(moves) + 1, Status.WON)


def test_a_win_plays_the_hidden_life_back_in_a_few_seconds_and_then_gives_the_stars(player):
    win(player)
    player.until(lambda: player.solo.recording.finale.view)
    generations, waited = [], 0
    while player.solo.recording.finale.on:
        assert not player.find("stars")
        generations.append(player.pane.view)
        player.wait(0.1)
        waited += 0.1
    laid = Board.new(PRESETS["Gentle"], SEED).play(Open(6, 6))
    assert cells_of(generations[0].mines) == cells_of(laid.mines)
    assert {view.turns for view in generations} == set(range(1, player.board.turns + 1))
    assert (waited < 4.5, bool(player.find("stars"))) == (True, True)


def test_any_press_skips_the_finale_and_reduced_motion_leaves_it_out(player):
    win(player)
    player.move((400, 300))
    assert player.solo.recording.finale.on
    player.send(pygame.MOUSEBUTTONDOWN, pos=(400, 300), button=1)
    assert player.find("card:outcome")
    player.settings.reduced_motion = True
    win(player, seed=SEED + 1)
    assert player.find("card:outcome")


def test_a_pattern_hunt_ends_with_the_pattern_alive(player):
    player.press("patterns", "exhibit:0")
    player.click((0, 0))
    play(player, [Flag(*cell) for cell in cells_of(player.board.mines)])
    player.until(lambda: "alive and free" in player.text())
    before = cells_of(player.pane.view.mines)
    player.wait(0.4)
    assert (len(before), player.pane.view.flag_count) == (5, 0)
    assert cells_of(player.pane.view.mines) != before


def test_the_legend_stays_however_many_games_are_won(player):
    def quick_win():
        player.start("*...\n....\n....\n....")
        play(player, [Flag(0, 0)])
        player.finish_work()  # the end card is laid out again when par comes

    for _ in range(3):
        quick_win()
    player.click("play-again")
    assert player.find("key")


def test_the_first_screen_states_the_goal(player):
    assert "Flag or starve every mine, in few moves." in player.text()


def test_a_replay_shows_each_mines_fate():
    game = Game(Board.from_text("....\n.**.\n.**.\n0000"))
    for move in (Flag(1, 1), Flag(1, 2), Wait()):
        game.play(move)
    replay = ReplayMode(game, "", origin=Origin(None, own=True))
    replay.seek(2)
    while replay.jobs:
        replay.update(0.01)
    assert cells_of(replay.scene().dies) == [(2, 1), (2, 2)]
