"""The workshop, played with the mouse."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from lifesweeper import Flag, Open, Status, Wait
from lifesweeper.core.grid import bounds, cells_of
from lifesweeper.formats.patterns import parse_pattern
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.starts import Hunt
from lifesweeper.modes.workshop.bench import Bench
from lifesweeper.puzzles import parse_puzzle, solve
from lifesweeper.storage import Store
from tests.formats.patterns.drawing import drawn
from tests.ui.driver import RIGHT
from tests.ui.fields import BLOCK

GLIDER, DIEHARD = "bo$2bo$3o!", "look:4"


def mines(player):
    return cells_of(player.mode.view().mines)


def shape_of(player):
    view = player.mode.view()
    return drawn(view.mines[bounds(view.mines)])


def stroke(player, start, end):
    player.drag(player.spot(start), player.spot(end))


def test_a_drag_draws_or_erases_a_line_and_is_one_undo(maker):
    stroke(maker, (2, 2), (2, 7))
    row = [(2, col) for col in range(2, 8)]
    assert mines(maker) == row
    stroke(maker, (2, 4), (2, 12))
    assert mines(maker) == row[:2]
    maker.press("clear", "undo", "undo")
    assert mines(maker) == row
    maker.key("z", mod=pygame.KMOD_LCTRL)
    assert (mines(maker), maker.find("undo").offer.enabled, maker.find("key")) == ([], False, None)


def test_a_pin_holds_and_nothing_is_won(maker):
    stroke(maker, (5, 4), (5, 6))
    maker.click((5, 5), RIGHT)
    maker.press("step", "step")
    assert (mines(maker), maker.mode.view().status) == ([(5, 5)], Status.PLAYING)
    maker.press("rewind")
    assert len(mines(maker)) == 3


def test_life_runs_at_its_speed_stops_when_all_have_died_and_rewinds(player):
    player.press("patterns", DIEHARD)
    first = mines(player)
    player.click("run", then=0)
    for _ in range(30):
        player.wait(1 / 60)
    assert 20 < player.mode.view().turns <= 30
    player.until(lambda: not player.mode.runner.running)
    assert (player.mode.view().turns, mines(player)) == (130, [])
    player.click("timeline")
    player.finish_work()
    assert player.mode.view().turns == 65
    player.click("rewind")
    assert mines(player) == first


def test_a_stamp_shows_its_ghost_and_lands_there_turned_and_mirrored(maker):
    maker.press("choose-stamp", "exhibit:0")
    cells = maker.mode.stamp.cells
    maker.press("rotate-stamp", "mirror-stamp")
    maker.move(maker.spot((0, 0)))
    expected = np.fliplr(np.rot90(cells, -1))
    for cell in np.ndindex(3, 3):
        colour, plain = (maker.app.display.surface.get_at(maker.spot(at)) for at in (cell, (9, 9)))
        assert (colour != plain) == expected[cell]
    maker.click((0, 0))
    assert mines(maker) == cells_of(expected)
    maker.key("escape")
    maker.click((9, 9))
    assert len(mines(maker)) == 6


def test_a_paste_fills_an_empty_field_and_is_a_stamp_after_that(maker, tmp_path):
    maker.paste("x = 3, y = 3, rule = B36/S23\n" + GLIDER)
    assert (shape_of(maker), maker.mode.view().rules.life_rule) == (".O./..O/OOO", "B36/S23")
    (tmp_path / "block.rle").write_text("2o$2o!")
    maker.drop(tmp_path / "block.rle")
    assert "made for B3/S23" in maker.text()
    maker.click((3, 3))
    assert len(mines(maker)) == 9
    maker.paste("70o!")
    maker.click((1, 20))
    assert len(mines(maker)) == 79
    maker.press("undo", "undo")
    assert len(mines(maker)) == 9
    maker.paste("not a pattern")
    assert "neither a game code nor a Life pattern" in maker.text()


def test_a_pasted_hunt_can_be_looked_at(player):
    player.paste(GLIDER)
    player.click("look-at-it")
    assert shape_of(player) == ".O./..O/OOO"


def test_the_census_comes_once_it_settles_and_pointing_names(maker):
    stroke(maker, (9, 8), (9, 10))
    maker.click((10, 9))
    maker.until(lambda: not maker.mode.lively)
    assert not maker.find("card:census")
    maker.click("run")
    maker.until(lambda: maker.find("card:census"))
    maker.click("run")
    assert "Blinker\n4" in maker.text()
    maker.move(maker.spot(mines(maker)[0]))
    assert maker.text().count("Blinker") == 2
    assert len(maker.pane.pointing.evidence) == 3
    maker.click("rewind")
    maker.until(lambda: not maker.find("card:census"))


def test_a_new_size_keeps_the_drawing_or_says_why_not(maker):
    stroke(maker, (0, 0), (0, 9))
    maker.press("choose-field", "usual-size:8", "apply")
    assert "at least 10 × 1" in maker.text()
    maker.fill("size", "12 x 5")
    maker.fill("life_rule", "b36s23")
    maker.press("exclude", "apply")
    rules = maker.mode.view().rules
    assert (rules.shape, rules.life_rule, rules.exclude) == ((5, 12), "B36/S23", False)
    assert mines(maker) == [(2, col) for col in range(1, 11)]


def test_a_hunt_hides_the_drawing_which_is_still_there_afterwards(maker):
    stroke(maker, (3, 3), (3, 7))
    maker.click("hunt-it")
    assert maker.at_home
    assert sorted(maker.board.pattern.shape) == [1, 5]
    maker.click("workshop")
    assert (len(mines(maker)), maker.find("undo").offer.enabled) == (5, True)


def test_a_drawing_makes_a_puzzle_whose_code_can_be_copied_and_played(maker):
    stroke(maker, (5, 4), (5, 8))
    maker.press("make-puzzle", "copy-puzzle:1")
    puzzle = parse_puzzle(pygame.scrap.get_text())
    assert (puzzle.turns, puzzle.flags, puzzle.text.count("*")) == (1, 1, 5)
    assert len(solve(puzzle)) == 1
    assert "One solution." in maker.text()
    maker.click("play-puzzle:1")
    assert maker.mode.game.first.to_text() == puzzle.board().to_text()
    maker.click("back")
    assert mines(maker) == [(5, col) for col in range(4, 9)]


def test_a_saved_field_opens_as_it_was(maker):
    maker.paste("#CXRLE Pos=-10,-6\nx = 20, y = 12, rule = B36/S23:P20,12\n$bo$2bo!")
    maker.finish_work()
    stage = maker.mode.stage
    assert (stage.rules.shape, stage.rules.life_rule) == ((12, 20), "B36/S23")
    assert np.argwhere(stage.mines).tolist() == [[1, 1], [2, 2]]
    assert "edges" not in maker.text()


def test_rle_has_the_fields_edges_and_position(maker):
    stroke(maker, (1, 2), (1, 4))
    maker.press("copy-mines", "save-mines")
    text = pygame.scrap.get_text()
    assert text == "#CXRLE Pos=-10,-10\nx = 20, y = 20, rule = B3/S23:P20,20\n$2b3o!\n"
    assert [path.read_text() for path in (maker.store.folder / "saved").iterdir()] == [text]
    assert drawn(parse_pattern(text).cells) == "OOO"


def test_a_won_hunt_ticks_its_card(player):
    player.press("patterns", "hunt:3")
    player.solo.submit([Open(0, 0)])
    player.click("patterns")
    assert not player.find("hunted:3")
    player.key("escape")
    player.solo.submit([*(Flag(*cell) for cell in cells_of(player.board.mines)), Wait()])
    player.until(lambda: player.board.status is Status.WON)
    player.wait(1)
    player.click("patterns")
    assert [index for index in range(8) if player.find(f"hunted:{index}")] == [3]


def test_a_hunt_has_the_rules_that_it_was_started_with(player):
    player.app.opener.open(Hunt(parse_pattern(GLIDER), 5, {"width": 9, "pin": False}, fair_play=True))
    game = player.solo.game
    assert (game.first.rules.width, game.first.rules.pin, game.first.seed, game.fair_play) == (
        9,
        False,
        5,
        True,
    )


def test_a_replay_names_an_object_only_while_its_mines_are_on_show(player):
    player.start(BLOCK)
    player.click((5, 7))
    player.press("watch", "step-back", "hide-mines")
    player.move(player.spot((5, 6)))
    assert "Block" not in player.text()
    player.click("show-mines")
    player.move(player.spot((5, 6)))
    assert "Block" in player.text()


LINE = [(5, 4), (5, 5), (5, 6)]


def stored_mines(player):
    """What a start after a kill would find."""
    player.store.flush()
    with Store() as store:
        return cells_of(Bench(Settings(store)).stage.mines)


def test_a_drawing_outlasts_a_kill_and_a_window_that_only_looks(player):
    with Store() as other:
        looking = Bench(Settings(other))
        player.press("patterns", "workshop")
        stroke(player, LINE[0], LINE[-1])
        player.wait(0.2)
        assert stored_mines(player) == LINE
        looking.keep()
    assert stored_mines(player) == LINE


def test_a_pattern_replaces_the_stored_drawing_only_while_it_is_drawn_on(maker):
    stroke(maker, LINE[0], LINE[-1])
    maker.paste(GLIDER)
    maker.press("look-at-it", "step")
    maker.mode.change_field(replace(maker.mode.stage.rules, width=30))
    maker.press("clear")
    assert stored_mines(maker) == LINE
    maker.click((1, 1))
    maker.key("return")
    assert "Replace your drawing?" in maker.text()
    maker.press("cancel")
    assert (mines(maker), stored_mines(maker)) == ([], LINE)
    maker.click((1, 1))
    maker.press("draw-anyway")
    maker.click((1, 2))
    assert stored_mines(maker) == [(1, 1), (1, 2)]
    maker.press("undo", "undo")
    assert stored_mines(maker) == LINE


def test_the_workshop_opens_on_the_players_drawing_after_a_look_at_a_pattern(maker):
    stroke(maker, LINE[0], LINE[-1])
    maker.press("back", "patterns", DIEHARD, "back", "patterns")
    maker.key("enter")
    assert mines(maker) == LINE


def test_redo_brings_back_what_was_undone_until_the_next_change(maker):
    stroke(maker, LINE[0], LINE[-1])
    maker.press("clear", "undo", "undo", "redo")
    assert mines(maker) == stored_mines(maker) == LINE
    maker.key("y", mod=pygame.KMOD_LCTRL)
    assert mines(maker) == []
    maker.press("undo")
    maker.click((1, 1))
    assert not maker.find("redo")


def test_a_flying_glider_has_not_settled(maker):
    maker.paste(GLIDER)
    maker.press("step")
    maker.until(lambda: not maker.mode.lively)
    assert "is flying" in maker.text()
    assert "settled" not in maker.text()


@pytest.mark.parametrize("looks_away", [False, True])
def test_the_view_follows_a_glider_unless_the_player_looks_elsewhere(maker, looks_away):
    maker.paste("#CXRLE Pos=-100,-100\nx = 200, y = 200, rule = B3/S23:P200,200\n20$20bo$21bo$19b3o!")
    maker.finish_work()
    if looks_away:
        maker.camera.centre_on((150, 20))
    size, place = maker.camera.size, maker.camera.origin
    for _ in range(80):
        maker.mode.runner.seek(maker.mode.stage.generation + 1)
        maker.finish_work()
    assert all(maker.camera.shows(cell) for cell in mines(maker)) != looks_away
    assert (maker.camera.size, maker.camera.origin == place) == (size, looks_away)


def test_the_view_widens_for_a_pattern_that_grows(maker):
    maker.paste("b2o$2o$bo!")
    maker.finish_work()
    size = maker.camera.size
    maker.mode.runner.seek(300)
    maker.finish_work()
    assert all(maker.camera.shows(cell) for cell in mines(maker))
    assert maker.camera.size < size


def test_enter_presses_the_main_button_of_a_dialog(player):
    player.press("patterns")
    player.key("enter")
    assert player.find("choose-stamp")


@pytest.mark.parametrize("dialog", ["menu", "lessons", "puzzles", "play", "records", "settings", "help"])
def test_a_paste_works_in_any_dialog(player, dialog):
    player.press(dialog)
    player.paste(GLIDER)
    assert player.find("look-at-it")
