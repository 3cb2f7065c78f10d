"""Finding your way: no place loses a game, and a game is called the same everywhere."""

import pygame
import pytest

from lifesweeper import PRESETS, Rules, Status
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.daily import daily_code, today
from tests.ui.driver import RIGHT


def begin(player):
    player.start(mine_chance=0.35)
    player.click((10, 10))
    return player.board


def hidden_mine(player):
    return cells_of(player.board.mines & ~player.board.grown)[0]


def test_play_has_the_game_in_progress_and_the_presets_from_easy_to_hard(player):
    board = begin(player)
    player.click("play")
    cards = [widget.name for widget in player.top.widgets if widget.name.startswith("preset:")]
    assert (cards[0], len(cards)) == ("preset:Gentle", len(PRESETS))
    player.click("resume:0")
    assert (player.at_home, player.board, player.solo.game.paused) == (True, board, False)
    player.press("play", "preset:Colony")
    assert (player.board.rules, player.solo.game.fair_play) == (PRESETS["Colony"], True)
    assert player.settings.rules == PRESETS["Colony"]


def test_play_leads_on_to_the_options(player):
    player.press("play", "own-rules")
    assert list(player.app.screens)[1:] == [player.app.options]


@pytest.mark.parametrize(
    "route", [["rounds", "play-round"], ["play", "preset:Gentle"], ["patterns", "exhibit:0"]], ids=str
)
def test_a_game_that_a_place_replaces_is_one_click_away_and_no_loss(player, route):
    board = begin(player)
    player.press(*route)
    player.wait(600)
    assert player.board.status is Status.READY
    assert "Thicket · 1 move" in player.text()
    player.click("go-back")
    assert (player.board, player.solo.game.paused, player.find("go-back")) == (board, False, None)
    assert [(game.outcome, game.why_not) for game in player.store.history()] == [(None, "")]


def test_play_again_after_the_daily_starts_the_players_own_rules(player):
    player.press("play", "preset:Gentle")
    player.paste(str(daily_code(today())))
    player.click("start")
    player.click(hidden_mine(player))
    player.click("play-again")
    assert player.board.rules == PRESETS["Gentle"]


def test_a_pattern_game_has_one_name_and_one_set_of_rules_everywhere(player, home):
    player.press("patterns", "exhibit:0")
    player.click((0, 0))
    player.click(hidden_mine(player))
    name, rules = player.solo.name, player.board.rules
    assert name.startswith("Glider: ")
    for route in (
        [],
        ["options"],
        ["share"],
        ["records", "tab:history"],
        ["records", "tab:history", "watch:0"],
    ):
        player.press(*route)
        assert name in player.text(), route
        player.go_home()
    player.press("options")
    assert player.top.form.setup().rules == rules
    player.press("cancel", "save-replay", "save-replay")
    player.drop(next((home / "saved").iterdir()))
    assert player.mode.name == name
    player.press("step", "play-on")
    assert player.solo.name == f"{name} · assisted"


def test_the_options_of_a_pattern_game_hide_it_again_unless_a_preset_is_picked(player):
    player.press("patterns", "exhibit:0", "options")
    player.fill("width", "12")
    player.click("new-game")
    assert (player.board.rules.width, player.board.pattern.sum(), player.settings.rules) == (12, 5, Rules())
    player.press("options", "preset:Gentle", "new-game")
    assert (player.board.rules, player.board.pattern) == (PRESETS["Gentle"], None)


def test_the_key_that_copies_the_code_says_so(player):
    begin(player)
    player.click((0, 0), RIGHT)
    player.key("c", mod=pygame.KMOD_LCTRL)
    assert (len(pygame.scrap.get_text()), "Copied the code." in player.text()) == (14, True)
