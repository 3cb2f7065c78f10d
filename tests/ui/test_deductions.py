"""Deductions, packs and the player's own puzzles, in the window."""

from datetime import date

import pygame
import pytest

from lifesweeper import Wait
from lifesweeper.formats.daily import today
from lifesweeper.modes.puzzle import shelf
from lifesweeper.modes.puzzle.journey import Journey
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.modes.puzzle.posed import Posed
from lifesweeper.puzzles import (
    Chapter,
    Level,
    Puzzle,
    Spot,
    daily_deduction,
    daily_puzzle,
    deduction_puzzle,
    levels,
    parse_pack,
    solve,
    write_pack,
)
from lifesweeper.puzzles.steps import answer_to, spots_of
from lifesweeper.storage import PuzzleKind, PuzzleProgress
from lifesweeper.ui.drawing.theme import THEMES
from lifesweeper.ui.field.atlas import tile
from lifesweeper.ui.field.tiles import Tile
from tests.puzzles.oracles import TWO_SCREENS
from tests.ui.driver import LEFT, RIGHT
from tests.ui.test_puzzles import GLIDER, LEVELS, begin, play, stored, win

# On the left, the mines are at (1, 1), (1, 2) and (2, 2). On the right, (2, 1) has one too.
SMALL = Puzzle("12.1\n.**2\n1.*2\n0111", 4, 0, hidden=True, watch=1)


def place(player, spot):
    field = player.find("after" if spot.turn == player.mode.finding.turn else "before")
    return tuple(
        round(edge + (at + 0.5) * field.size)
        for edge, at in zip(field.rect.topleft, (spot.col, spot.row), strict=True)
    )


def touch(player, *spots, button=RIGHT):
    for spot in spots:
        player.drag(*[place(player, Spot(*spot))] * 2, button, seconds=0.4)


def marks(player):
    return player.mode.finding.sheet.marks


def mark_all_mines(player):
    sheet = player.mode.finding.sheet
    touch(player, *spots_of(answer_to(sheet.puzzle) & sheet.known.unknown))


def test_marks_on_the_left_settle_the_right_and_become_flags_with_one_press(player):
    begin(player, SMALL)
    assert player.find("before").rect.size == player.find("after").rect.size
    touch(player, (2, 2, 0), (1, 1, 0))
    touch(player, (2, 0, 0), button=LEFT)  # a number
    assert marks(player)[1, 0, 0] is False and not player.find("flag-marks")
    touch(player, (1, 2, 0))
    assert not player.mode.finding.known.unknown.any()
    assert "4 of 4 mines" in player.text()
    player.press("flag-marks")
    assert "Solved in 0:0" in player.text() and stored(player, SMALL).stars == 3
    assert player.store.puzzle_notes()[SMALL.code].seconds > 2
    player.press("puzzle-done")
    assert player.at_home


def test_v_says_what_is_missing_and_enter_flags_a_whole_answer(player):
    begin(player, SMALL)
    player.key("v")
    assert "4 mines are still to be marked" in player.text()
    touch(player, (1, 0, 0), (1, 1, 0))
    player.key("v")
    assert "mend what is red" in player.text()
    player.press("undo", "undo")
    mark_all_mines(player)
    player.key("enter")
    assert stored(player, SMALL).stars == 3 and "or undo" not in player.text()


def test_help_and_the_legend_are_those_of_a_deduction(player):
    begin(player, SMALL)
    assert "Must be empty" in player.text()
    player.key("f1")
    assert "A small mine follows" in player.text() and "Par is" not in player.text()
    player.press("page:controls")
    assert "Mark a cell as empty, or what a number settles" in player.text()
    assert not any(words in player.text() for words in ("chord", "take a turn", "Zoom", "rank"))


@pytest.mark.parametrize("puzzle", [SMALL, GLIDER], ids=range(2))
def test_a_hint_names_its_price_and_esc_closes_it(player, puzzle):
    begin(player, puzzle)
    assert player.find("hint").label == "Hint (leaves 1 star)"
    player.press("hint")
    player.key("escape")
    assert player.find("hint") and not player.find("tell-more")
    player.key("escape")
    assert player.at_home


def test_a_solved_starving_puzzle_keeps_its_ground_and_its_legend(player):
    begin(player, GLIDER)
    win(player)
    assert player.pane.pointing.in_plain_sight
    assert "Dies next turn" in player.text() and "Your mark" not in player.text()


@pytest.mark.parametrize("is_new", [True, False])
def test_a_puzzle_is_open_early_only_if_the_first_order_had_opened_it(player, is_new):
    if is_new:
        Journey(player.store, today())
    for level in levels()[:5]:
        player.store.save_puzzle(PuzzleProgress(level.puzzle.code, stars=1))
    assert ("false-friend" in Journey(player.store, today()).open) != is_new


def test_a_contradiction_shows_and_a_bookmark_takes_it_back_for_free(player):
    begin(player, SMALL)
    touch(player, (2, 2, 0))
    player.press("bookmark")
    touch(player, (1, 0, 0), (1, 1, 0))
    player.move(place(player, Spot(0, 0, 0)))
    assert "The red 1 has too many mines" in player.text()
    player.press("bookmark")
    assert list(marks(player)) == [(2, 2, 0)] and "The red" not in player.text()
    player.press("undo", "undo", "redo")
    assert len(marks(player)) == 3
    assert stored(player, SMALL).conduct.stars == 3


def test_of_several_red_cells_only_the_one_pointed_at_is_explained(player):
    begin(player, SMALL)
    touch(player, (1, 0, 0), (1, 1, 0), (1, 2, 0))
    player.move(place(player, Spot(3, 0, 0)))
    assert "Point at one to see why" in player.text()
    player.move(place(player, Spot(0, 1, 0)))
    assert "The red 2 has too many mines" in player.text()


def test_neighbours_are_said_to_be_counted_on_before(player):
    begin(player, SMALL)
    player.move(place(player, Spot(1, 1, 1)))
    assert "On Before, you have found no mine round it" in player.text()


def test_a_puzzle_with_marks_looks_begun_and_keeps_them_through_a_skip(player):
    level, other = levels()[7:9]
    begin(player, level.puzzle)
    touch(player, spots_of(player.mode.finding.known.unknown)[0])
    player.press("skip-puzzle", "back", "puzzles")
    assert player.find(f"level:{level.id}").begun and not player.find(f"level:{other.id}").begun


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_cell_that_is_known_to_be_empty_stands_out_from_the_ground(theme):
    across = pygame.surfarray.array3d(tile(Tile.FLOOR, 40, theme))[:, 20].astype(int)
    assert abs(across - theme.ground).max() >= 30


def test_marks_are_stored_at_once_and_a_window_that_only_looks_leaves_them(player):
    begin(player, SMALL)
    onlooker = PuzzleMode(Posed(SMALL), player.store, player.settings)
    player.drag(place(player, Spot(1, 0, 0)), place(player, Spot(1, 1, 0)))
    onlooker.update(9)
    onlooker.close()
    assert player.store.puzzle_notes()[SMALL.code].marks == ".1,0,0 .1,1,0"
    player.paste(GLIDER.code)
    assert "Your try is kept" in player.text()
    player.press("cancel", "back")
    begin(player, SMALL)
    assert marks(player) == {(1, 0, 0): False, (1, 1, 0): False}


def test_a_hint_mends_a_wrong_mark_then_leads_to_the_answer(player):
    begin(player, SMALL)
    touch(player, (1, 0, 0))
    player.press("hint")
    assert "The mark in the gold frame is wrong" in player.text()
    player.press("unmark-it")
    assert not marks(player)
    while not player.find("flag-marks"):
        player.key("h")
    player.key("v")
    assert stored(player, SMALL).stars == 1


def test_having_the_marks_checked_is_a_hint(player):
    begin(player, SMALL)
    mark_all_mines(player)
    player.press("hint")
    assert "All your marks are right" in player.text() and stored(player, SMALL).hinted


def test_a_wrong_answer_costs_a_star_and_shows_no_mine(player):
    begin(player, TWO_SCREENS)
    touch(player, (2, 2, 1), (2, 4, 1), (3, 3, 1), (3, 4, 1))
    player.press("flag-marks")
    assert "Not solved" in player.text() and not player.mode.finding.known.mines[:, :, 0].any()
    player.press("try-again")
    assert marks(player)
    player.press("clear-marks")
    mark_all_mines(player)
    player.press("flag-marks")
    assert stored(player, TWO_SCREENS).stars == 2


def test_both_fields_and_the_buttons_work_by_keyboard(player):
    begin(player, SMALL)
    player.key("up", "up", "x", "right", "right", "right", "enter", "tab", "escape", "e")
    assert marks(player) == {(1, 2, 0): True, (1, 1, 1): True}
    player.key("tab", "tab", "enter")
    assert player.top.focus == "bookmark" and player.mode.finding.sheet.bookmark is not None
    player.key("escape", "escape")
    assert player.at_home


def test_pointing_outlines_nine_cells_of_the_other_field(player):
    begin(player, SMALL)
    left = player.find("before").rect
    plain = player.pixels(left)
    player.move(place(player, Spot(0, 0, 1)))
    xs, ys = (player.pixels(left) != plain).any(axis=2).nonzero()
    assert xs.max() == ys.max() == left.width // 2 - 1


def test_twelve_by_twelve_is_comfortable(player):
    player.resize(1366, 768)
    begin(player, deduction_puzzle(5, 1))
    assert player.find("before").size == player.find("after").size >= 40


@pytest.mark.parametrize(
    "posed",
    [Posed(LEVELS["dragnet"].puzzle), Posed(LEVELS["alibi"].puzzle), Posed(daily_puzzle(date(2027, 1, 8)))],
    ids=range(3),
)
def test_a_colony_is_found_and_then_starved(player, posed):
    begin(player, posed.puzzle)
    mark_all_mines(player)
    player.press("starve-it", "back-to-marks", "starve-it")
    for move in solve(posed.puzzle)[0]:
        assert (player.pane.scene.mines == player.board.mines).all()
        play(player, move)
        if move == Wait() and not player.mode.sitting.attempt.won:
            player.press("back")
            begin(player, posed.puzzle)
    assert stored(player, posed.puzzle).stars == 3


def test_the_campaign_goes_into_deductions_and_on_to_the_next(player):
    begin(player, levels()[6].puzzle)
    win(player)
    player.press("back")
    for level in levels()[:6]:
        player.store.save_puzzle(PuzzleProgress(level.puzzle.code, stars=1))
    player.press("puzzles", "next-puzzle")
    mark_all_mines(player)
    player.press("flag-marks", "next-puzzle")
    assert player.mode.sitting.posed.level == levels()[8] and not marks(player)
    player.press("back")
    assert player.find(f"level:{levels()[7].id}").seconds > 1


def test_the_daily_deduction_has_its_own_streak_and_line(player):
    player.press("puzzles", "daily-deduction")
    assert player.mode.sitting.posed.puzzle == daily_deduction(today())
    mark_all_mines(player)
    player.press("flag-marks", "copy-result")
    assert pygame.scrap.get_text().startswith(f"Life Sweeper deduction {today()} · ★★★ · 0:")
    assert [
        player.store.puzzle_streak(today(), kind) for kind in (PuzzleKind.DAILY, PuzzleKind.DAILY_DEDUCTION)
    ] == [0, 1]


def test_endless_deductions_wait_and_go_on(player):
    player.press("puzzles", "page:endless", "deduction:2")
    first = player.mode.sitting.posed
    player.press("back", "endless:2", "back", "deduction:2")
    assert player.mode.sitting.posed == first
    touch(player, spots_of(player.mode.finding.known.unknown)[0])
    player.press("skip-puzzle", "cancel")
    assert player.mode.sitting.posed == first and marks(player)
    player.press("skip-puzzle", "skip-puzzle")
    assert player.mode.sitting.posed.is_deduction and player.mode.sitting.posed != first


def test_a_drawing_goes_into_my_puzzles_and_out_as_a_pack(player):
    player.press("puzzles", "page:own", "workshop")
    for cell in ((5, 6), (5, 7), (6, 5), (6, 6), (7, 6), (8, 8), (7, 9)):
        player.click(cell)
    player.press("make-puzzle")
    player.fill("title", 'A "{trap}"')
    player.fill("author", "Zoë")
    keep = next(widget.name for widget in player.top.widgets if widget.name.startswith("keep-deduction"))
    assert "work out a birth" in player.text()
    player.press(keep, keep, "keep-puzzle:1")
    player.go_home()
    player.press("puzzles", "page:own")
    player.fill("pack-title", "Mine")
    assert player.find("puzzle:1").note.startswith("Level ")
    player.press("save-pack", "remove", "puzzle:2", "remove")
    assert [pack.title for pack in shelf.opened_packs(player.store)] == ["Mine"]
    assert len(shelf.own_puzzles(player.store).levels) == 1
    (file,) = (player.store.folder / "saved").glob("Mine-*.toml")
    pack = parse_pack(file.read_text(encoding="utf-8"))
    assert [(level.name, level.author) for level in pack.levels] == [('A "{trap}"', "Zoë")] * 2
    player.drop(file)
    player.press("puzzle:1")
    assert 'A "{trap}"' in player.text() and "Mine · by Zoë" in player.text()
    mark_all_mines(player)
    player.press("flag-marks", "next-puzzle")
    win(player)
    player.press("puzzle-done")
    assert "Solved: 2 of 2" in player.text()


def test_a_bad_pack_is_refused_and_a_good_one_is_kept_once(player):
    text = write_pack(Chapter("", "Two", (Level("", "Wings", GLIDER), Level("", "Small", SMALL))))
    player.paste(text.replace("flags = 4", "flags = -4"))
    assert "Puzzle 2 of this pack, 'Small'" in player.text() and not player.store.packs()
    player.paste(text)
    player.paste(text)
    assert len(player.store.packs()) == 1
    player.press("remove", "remove")
    assert not player.store.packs()
