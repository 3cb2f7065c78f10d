"""Puzzles in the window."""

from datetime import date, timedelta

import pygame
import pytest

from lifesweeper import Flag, Wait, cli
from lifesweeper.formats.daily import utc_day
from lifesweeper.modes import starts
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.modes.puzzle.posed import Posed
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.modes.starts import start_in_text
from lifesweeper.puzzles import Puzzle, daily_puzzle, levels, solve
from lifesweeper.storage import PuzzleKind, PuzzleProgress
from tests.ui.driver import RIGHT

LEVELS = {level.id: level for level in levels()}
GLIDER = Puzzle("......\n..*...\n...*..\n.***..\n......\n......", flags=1, turns=2)
WEAK_SPOT, WRONG_PIN = (3, 2), (1, 2)


def begin(player, puzzle):
    player.paste(puzzle.code)
    player.finish_work()


def play(player, *moves):
    for move in moves:
        player.click("wait" if move == Wait() else move.cell)


def win(player):
    play(player, *solve(player.mode.sitting.posed.puzzle)[0])


def left(player):
    return tuple(int(player.find(name).text.split()[0]) for name in ("flags-left", "turns-left"))


def stored(player, puzzle):
    return player.store.puzzles()[puzzle.code]


def test_the_map_leads_through_the_campaign_and_shows_stars_and_skips(player):
    first, second, third, fourth = levels()[:4]
    player.press("puzzles")
    player.press(f"level:{fourth.id}")
    assert player.find(f"level:{fourth.id}").locked and "Solve or skip earlier puzzles" in player.text()
    player.press("next-puzzle")
    assert "born with 3 neighbours" in player.text()
    assert player.camera.extent[3] > 0.9 * player.camera.viewport[3]
    win(player)
    assert player.find("stars").earned == 3
    player.press("next-puzzle", "skip-puzzle")
    assert player.mode.sitting.posed.level == third
    player.press("back")
    assert player.find(f"level:{first.id}").stars == 3
    assert player.find(f"level:{second.id}").skipped
    assert not player.find(f"level:{fourth.id}").locked
    assert third.name in player.find("next-puzzle").label


def test_a_refused_move_says_why_and_costs_nothing(player):
    begin(player, GLIDER)
    player.click(WEAK_SPOT, RIGHT)
    player.click(WEAK_SPOT)
    assert "can't be lifted" in player.text()
    player.click(WRONG_PIN)
    assert "No flags are left" in player.text()
    assert left(player) == (0, 2)
    play(player, Wait(), Wait())
    assert stored(player, GLIDER).stars == 3


def test_a_failure_shows_who_survived_and_costs_a_star(player):
    begin(player, GLIDER)
    play(player, Flag(*WRONG_PIN), Wait(), Wait())
    survivors = player.pane.pointing.targets
    assert len(survivors) == player.board.mines.sum() - 1 > 0
    assert f"{len(survivors)} mines survived" in player.text()
    assert "next turn" not in player.text()
    player.press("try-again")
    assert left(player) == (1, 2)
    win(player)
    assert (stored(player, GLIDER).stars, stored(player, GLIDER).tries) == (2, 1)


def test_looking_back_is_free_and_a_move_from_there_is_an_undo(player):
    begin(player, GLIDER)
    play(player, Wait(), Wait())
    player.press("look-back", "look-back")
    assert (player.pane.view.turns, left(player)) == (0, (1, 2))
    assert not stored(player, GLIDER).undone
    player.click(WEAK_SPOT)
    assert stored(player, GLIDER).current_try == [Flag(*WEAK_SPOT)]
    player.press("wait", "look-back")
    player.click(WRONG_PIN)
    assert stored(player, GLIDER).current_try == [Flag(*WEAK_SPOT), Wait()]
    player.press("look-on", "wait")
    assert stored(player, GLIDER).stars == 2


def test_hints_point_before_they_tell_and_leaving_forgets_nothing(player):
    begin(player, GLIDER)
    pointed = []
    for _ in range(3):
        player.press("hint")
        pointed.append(list(player.pane.pointing.targets))
    assert [len(cells) for cells in pointed] == [0, 9, 1]
    player.click(pointed[-1][0])
    player.press("back", "puzzles", "page:endless", "resume")
    assert left(player) == (0, 2)
    play(player, Wait(), Wait())
    assert stored(player, GLIDER).stars == 1


def test_a_solved_puzzle_keeps_its_solution(player):
    begin(player, GLIDER)
    win(player)
    player.press("back")
    begin(player, GLIDER)
    assert left(player) == (1, 2)
    player.press("see-solution")
    assert player.pane.view.flags[WEAK_SPOT] and player.pane.view.turns == 0
    player.press("look-on", "look-on")
    assert player.pane.view.status.over


@pytest.mark.parametrize(("level", "free"), [("keystone", True), ("grounded-glider", False)])
def test_trying_a_pin_is_a_hint_after_the_first_chapter(player, level, free):
    puzzle = LEVELS[level].puzzle
    pin = solve(puzzle)[0][0].cell
    begin(player, puzzle)
    player.move(player.spot(pin))
    assert player.pane.tried == (pin if free else None)
    if not free:
        player.press("try-pins")
        player.move(player.spot(pin))
        assert player.pane.tried == pin
    assert stored(player, puzzle).hinted is not free


def test_the_daily_puzzle_has_a_streak_and_a_line_to_share(player):
    today = utc_day()
    player.store.save_puzzle(PuzzleProgress(GLIDER.code, PuzzleKind.DAILY, today - timedelta(1), stars=1))
    player.press("puzzles", "daily-puzzle")
    assert player.mode.sitting.posed.puzzle == daily_puzzle(today)
    win(player)
    player.press("copy-result")
    assert pygame.scrap.get_text() == f"Life Sweeper puzzle {today} · ★★★ · 2 days in a row"


def test_endless_puzzles_go_on(player):
    player.press("puzzles", "page:endless", "endless:1")
    first = player.mode.sitting
    win(player)
    player.press("next-puzzle")
    assert player.mode.sitting is not first and player.mode.sitting.posed.grade == 1


def test_an_unsolved_endless_puzzle_waits_whatever_is_played_meanwhile(player):
    player.press("puzzles", "page:endless", "endless:2", "wait")
    posed = player.mode.sitting.posed
    player.press("back", "endless:1", "back", "endless:2")
    assert (player.mode.sitting.posed, player.mode.sitting.attempt.moves) == (posed, [Wait()])
    player.press("back")
    begin(player, GLIDER)
    win(player)
    assert stored(player, GLIDER).solved
    player.press("back", "resume")
    assert player.mode.sitting.posed == posed
    player.press("retry")
    win(player)
    player.press("next-puzzle")
    assert player.mode.sitting.posed.grade == 2 and player.mode.sitting.posed != posed


def test_a_flag_on_a_plainly_empty_cell_is_held_back(player):
    begin(player, GLIDER)
    player.click((0, 0))
    assert "That cell is empty" in player.text() and left(player) == (1, 2)
    win(player)
    assert stored(player, GLIDER).stars == 3


def test_too_few_flags_after_the_last_turn_is_a_failure_whose_legend_shows_no_flag(player):
    begin(player, GLIDER)
    play(player, Wait(), Wait())
    assert "5 mines survived" in player.text() and "can't win" in player.text()
    assert "A mine without a flag" in player.text()
    assert "A wrong flag" not in player.text()
    player.press("try-again")
    assert left(player) == (1, 2)


def test_a_small_window_keeps_the_bud_in_the_legend(player):
    player.resize(800, 600)
    begin(player, LEVELS["grounded-glider"].puzzle)
    assert "Born next turn" in player.text()


def test_help_names_its_cost_and_a_click_too_many_does_nothing(player):
    level = LEVELS["not-yet"]
    begin(player, level.puzzle)
    assert "costs two stars" in player.text()
    player.press("hint")
    assert "highlighted area" in player.text()  # its caption has told when to pin
    spot = player.spot("tell-more")
    for _ in range(3):
        player.drag(spot, spot, seconds=0.01)
        player.finish_work()
    assert player.mode.sitting.posed.level == level and not player.find("tell-more").offer.enabled
    player.press("try-pins", "dismiss:hint")
    assert player.find("skip-puzzle").offer.enabled and not player.find("try-pins").offer.enabled


def test_a_daily_that_comes_twice_is_solved_twice(player):
    days = date(2027, 1, 4), date(2027, 1, 11)
    for day in days:
        sitting = Sitting(Posed(GLIDER, PuzzleKind.DAILY, day=day), player.store)
        assert not sitting.progress.solved
        for move in solve(GLIDER)[0]:
            sitting.play(move)
    assert [player.store.puzzle_streak(day) for day in days] == [1, 1]


def test_any_code_can_be_copied_without_playing(player):
    player.press("puzzles", "pick-code", f"level:{levels()[-1].id}")
    assert pygame.scrap.get_text() == levels()[-1].puzzle.code
    assert player.store.puzzles() == {}


def test_a_code_opens_from_the_share_box_and_a_dropped_file(player, tmp_path):
    player.press("share")
    player.fill("code", f"try this: {GLIDER.code.lower()}!")
    player.press("open-text")
    assert player.mode.sitting.posed.puzzle == GLIDER
    file = tmp_path / "puzzle.txt"
    file.write_text(levels()[0].puzzle.code + "\r\n", encoding="utf-8-sig")
    player.drop(file)
    assert player.mode.sitting.posed.level == levels()[0]
    assert start_in_text(str(file)) == levels()[0].puzzle
    player.press("back")
    assert player.at_home


@pytest.mark.parametrize(
    ("text", "cause"),
    [(GLIDER.code[:-1] + "8", "has a typo"), (f"{GLIDER} {levels()[0].puzzle}", "more than one puzzle")],
)
def test_a_bad_code_is_refused_with_the_cause(player, capsys, text, cause):
    player.paste(text)
    assert cause in player.text() and not isinstance(player.mode, PuzzleMode)
    assert cli.main(["play", text]) == 1
    assert cause in capsys.readouterr().err


def test_a_pattern_s_comment_holds_no_code():
    assert isinstance(start_in_text("#N PZ-glider-2\nx = 3, y = 3\nbo$2bo$3o!"), starts.Hunt)


def test_a_pasted_code_takes_the_place_of_the_puzzle_on_show(player):
    begin(player, levels()[0].puzzle)
    player.paste("blah blah")
    assert "blah" in player.text()
    begin(player, GLIDER)
    assert "blah" not in player.text()
    assert player.board.rules.shape == (6, 6) and player.board.mines.sum() == 5
    assert sum(isinstance(screen.mode, PuzzleMode) for screen in player.app.screens.fields) == 1
