"""The clock, restart, undo, sound and the coach, as the player meets them."""

from concurrent.futures import Future

import numpy as np
import pygame
import pytest

from lifesweeper import Board, Flag, Game, Open, Rules, Status, Wait, analyse
from lifesweeper.coach.scene import plain_scene
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.kit.events import events_of
from lifesweeper.ui.field import click_gate
from lifesweeper.ui.platform.sounds import sound_of
from tests.ui.driver import LEFT, RIGHT
from tests.ui.fields import BLINKER, BLOCK


def begin(player, **rules):
    player.start(mine_chance=0.35, **rules)
    player.click((10, 10))
    return player.solo.game


def counts(player):
    (rule_set,) = player.store.rule_sets()
    stats = player.store.statistics(rule_set.key)
    return stats.wins, stats.losses


def test_an_idle_window_redraws_nothing_but_its_clock(player):
    assert not any(player.wait(0.1) for _ in range(30))
    begin(player)
    player.wait(1)
    assert sum(player.wait(0.1) for _ in range(30)) == 3
    player.app.display.surface.fill("magenta", player.pane.rect)
    player.wait(1)
    assert (player.pixels(player.pane.rect) == (255, 0, 255)).all()


@pytest.mark.parametrize(
    ("stop", "go"),
    [
        ("p", "p"),
        ("escape", "escape"),
        ("f1", "f1"),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    ],
)
def test_the_clock_stops_and_the_field_hides(player, stop, go):
    def do(what):
        (player.key if isinstance(what, str) else player.send)(what)

    game = begin(player)
    do(stop)
    stopped = game.seconds
    player.wait(60)
    assert (game.seconds, player.field.find("field")) == (stopped, None)
    do(go)
    player.wait(5)
    assert game.seconds == pytest.approx(stopped + 5, abs=0.5)
    assert player.field.find("field")


def test_nothing_is_played_in_a_pause(player):
    game = begin(player)
    player.key("p", "space", "x", "g", "h")
    player.click((0, 0))
    assert (game.moves, game.paused, game.assisted) == (1, True, False)


@pytest.mark.parametrize("slips", [1, 2])
def test_a_slip_onto_r_can_be_taken_back(player, slips):
    game = begin(player)
    player.key(*["r"] * slips)
    assert (player.board.status, counts(player)) == (Status.READY, (0, 1))
    player.click("take-back")
    assert (player.solo.game, game.paused, game.assisted, counts(player)) == (game, False, False, (0, 0))


def test_a_loss_that_is_undone_stays_one_loss(player):
    player.start("*...\n....\n....\n....")
    player.click((0, 0))
    player.click("undo-move")
    player.click((0, 0), RIGHT)
    assert (player.board.status, player.solo.game.assisted, counts(player)) == (Status.WON, True, (0, 1))


def test_a_stray_undo_cannot_spoil_a_ranked_win(player):
    player.start("*...\n....\n....\n....")
    player.click((0, 0), RIGHT)
    assert player.store.history()[0].ranked
    player.key("z", mod=pygame.KMOD_LCTRL)
    player.click("cancel")
    assert (player.board.status, player.solo.game.assisted) == (Status.WON, False)


def test_a_click_before_scipy_has_loaded_waits_and_is_not_lost(player, monkeypatch):
    loading = Future()
    monkeypatch.setattr(click_gate, "scipy_ready", loading.done)
    player.start(mine_chance=0.35)
    player.click((10, 10))
    player.click((10, 10))
    assert player.moves == []
    loading.set_result(None)
    player.wait(0.1)
    assert player.moves == [Open(10, 10)]


def test_each_kind_of_move_has_its_sound():
    game = Game(Board.from_text(BLINKER))
    moves = [Wait(), Flag(1, 2), Flag(1, 2), Open(1, 2)]
    assert [
        game.play(move) and [*map(sound_of, events_of(plain_scene(game, np.s_[0:7, 0:7])))] for move in moves
    ] == [
        ["wait", "grow", "die"],
        ["flag"],
        ["unflag"],
        ["loss"],
    ]


def test_a_hint_says_why_and_points_at_its_evidence_and_a_second_press_makes_the_move(player):
    player.start(BLOCK)
    player.key("h")
    player.until(lambda: player.solo.coaching.hint)
    hint, pointing = player.solo.coaching.hint, player.pane.pointing
    assert hint.reason in player.text()
    assert (pointing.evidence, pointing.targets) == ([*hint.evidence], [hint.move.cell])
    assert hint.evidence
    assert (player.moves, player.solo.game.assisted) == ([], True)
    player.key("h")
    assert player.moves == [hint.move]
    assert hint.reason not in player.text()


@pytest.mark.parametrize(("life", "word"), [(True, "estimate"), (False, "exact")])
def test_odds_show_the_analysis_and_say_what_they_are(player, life, word):
    game = begin(player, life=life)
    player.key("o")
    player.until(lambda: player.pane.pointing.odds)
    closed = ~game.board.revealed
    assert np.allclose(player.pane.pointing.odds.percent[closed], analyse(game).chance[closed] * 100, atol=1)
    assert word in player.text()
    assert game.assisted


def test_fair_play_marks_a_safe_cell_when_nothing_can_be_proved(player):
    player.start("....\n.1*.\n....\n...*", fair_play=True, life=False)
    player.until(lambda: player.solo.game.view().free)
    assert not player.board.mines[player.solo.game.view().free]
    assert "yours for free" in player.text()
    assert not player.solo.game.assisted


def test_after_a_loss_the_safe_move_is_shown(player):
    game = begin(player)
    safe = analyse(game).safe
    player.click(cells_of(game.board.mines & ~game.board.grown)[0])
    player.until(lambda: player.solo.coaching.post_mortem)
    (cell,) = player.pane.pointing.targets
    assert safe[cell]
    assert "gold cell" in player.text()


def test_pointing_at_a_cell_gives_its_odds(player):
    game = begin(player)
    player.key("o")
    player.until(lambda: player.pane.pointing.odds)
    player.move(player.spot((0, 0)))
    assert f"Chance of a mine: {analyse(game).chance[0, 0]:.0%}" in player.text()


def test_the_look_back_at_a_loss_moves_no_button_when_it_comes(player):
    game = begin(player)
    player.solo.submit([Open(*cells_of(game.board.mines)[0])])
    player.solo.coaching.update = lambda near: False
    player.wait(0)
    del player.solo.coaching.update
    assert "Looking back" not in player.text()
    spot = player.spot("play-again")
    player.until(lambda: "Looking back" in player.text())
    assert player.spot("play-again") == spot


def test_a_slow_undo_shows_progress_and_can_be_cancelled(player):
    game = Game(Board.new(Rules(1500, 1500, 0.35), 1))
    for move in (Open(9, 9), *[Wait()] * 30):
        game.play(move)
    player.take_up(game)
    player.solo.undo()
    player.wait(0.4)
    assert 0 < player.top.jobs.shown.progress < 1
    player.key("escape")
    assert (player.top.jobs.blocking, game.moves, game.assisted) == (False, 31, False)


def test_every_move_is_stored_at_once(player):
    player.start(BLOCK)
    for moves, (cell, button) in enumerate([((5, 6), RIGHT), ((4, 3), LEFT)], start=1):
        player.click(cell, button, then=0)
        assert player.store.history()[0].moves == moves
