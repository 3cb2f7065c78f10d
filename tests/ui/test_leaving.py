"""A paste or a drop asks before it closes a lesson, a puzzle or a drawing."""

import pytest

from lifesweeper import Board, Game, Open, Rules, save_game
from lifesweeper.formats.code import GameCode
from lifesweeper.puzzles import parse_puzzle

CODE = GameCode(Rules(9, 9, 0.3), 4, (4, 4))
PUZZLE = "PZ-J248-H4CD-108W-B933-FVTF-JGWS-V"


def in_a_lesson(player):
    player.app.opener.lesson(0)
    player.finish_work()


def in_a_puzzle(player):
    player.app.opener.open(parse_puzzle(PUZZLE))
    player.finish_work()
    player.click((0, 0))


def in_a_drawing(player):
    player.press("patterns", "workshop")
    player.click((3, 3))


@pytest.mark.parametrize("begin", [in_a_lesson, in_a_puzzle, in_a_drawing])
def test_a_pasted_code_asks_first(player, begin):
    begin(player)
    mode = player.mode
    player.paste(str(CODE))
    player.paste(str(CODE))
    player.click("cancel")
    assert player.mode is mode is not player.solo
    assert not player.find("leave-anyway")
    player.paste(str(CODE))
    player.click("leave-anyway")
    assert (player.at_home, player.board.seed) == (True, CODE.seed)


@pytest.mark.parametrize("files", [1, 2])
def test_dropped_replays_ask_once(player, tmp_path, files):
    game = Game(Board.new(Rules(), 5))
    game.play(Open(4, 4))
    paths = [tmp_path / f"{number}.lifesweeper" for number in range(files)]
    for path in paths:
        save_game(game, path)
    in_a_lesson(player)
    lesson = player.field
    player.drop(*paths)
    assert "ends the lesson" in player.text()
    player.click("leave-anyway")
    player.finish_work()
    assert lesson not in list(player.app.screens)


def test_a_puzzle_opens_over_a_lesson_and_back_leads_to_it(player):
    in_a_lesson(player)
    lesson = player.mode
    player.paste(PUZZLE)
    player.click("back")
    assert player.mode is lesson
