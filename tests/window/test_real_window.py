"""Real clicks and keys, in a real window."""

import json
import os
import subprocess
import sys
import time

from lifesweeper import Board, Game, Open, Rules, Wait, hint, plain_mines, save_game
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.lessons import lessons
from tests.window.desktop import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP

SMALL = ("--size", "9", "--mine-percentage", "30", "--seed", "4")
SMALL_BOARD = Board.new(Rules(9, 9, 0.3), 4)


def won_game():
    game = Game(SMALL_BOARD)
    game.play(Open(4, 4))
    while not game.board.status.over:
        game.play(hint(game).move)
    return game


def hidden_mine(first):
    game = Game(SMALL_BOARD)
    game.play(first)
    return cells_of(game.board.mines & ~plain_mines(game))[0]


def moves_of(game):
    return [entry.move for entry in game.log if hasattr(entry, "move")]


def stored_games(**environment):
    command = [sys.executable, "-m", "lifesweeper", "games", "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def test_win_restart_and_lose(launch):
    window, game = launch(*SMALL), won_game()
    for move in moves_of(game):
        window.play(move)
    state = window.until(lambda state: "Field swept!" in state.text)
    assert state.board == game.board.to_text()

    window.key("r")
    state = window.until(lambda state: state.status == "ready")
    assert state.seed != 4
    window.click("options")
    window.fill("seed", "4")
    window.click("new-game")
    window.until(lambda state: state.screen == "FieldScreen" and state.seed == 4)
    window.play(Open(4, 4))
    window.play(Open(*hidden_mine(Open(4, 4))))
    assert window.until(lambda state: "A mine was hit" in state.text).status == "lost"


def test_pan_and_zoom_open_nothing(launch):
    window = launch("--size", "60")
    before = window.state
    window.drag((30, 30), 90, 40)
    window.drag((30, 30), -30, 20, MIDDLE)
    window.until(lambda state: state.origin == [before.origin[0] + 60, before.origin[1] + 60])
    spot = window.spot((28, 27))
    window.click((28, 27), WHEEL_UP)
    window.until(lambda state: state.cell > before.cell)
    assert all(abs(a - b) <= 2 for a, b in zip(window.spot((28, 27)), spot, strict=True))
    window.key("f")
    fitted = window.until(lambda state: state.cell < before.cell)
    window.key("f", "w")
    assert window.until(lambda state: state.cell > fitted.cell).moves == 0


def test_size_and_percentage_change_in_the_overlay(launch):
    window = launch()
    window.key("Escape")
    window.fill("width", "14")
    window.fill("mine_chance", "0,25")
    window.until(lambda state: "Read as 25%" in state.text)
    window.click("new-game")
    state = window.until(lambda state: state.screen == "FieldScreen")
    assert (state.rules, state.moves) == ({"width": 14, "height": 14, "mine_chance": 0.25}, 0)


def test_a_killed_game_is_offered_again(launch):
    window = launch(*SMALL)
    for move in moves_of(won_game())[:3]:
        window.play(move)
    time.sleep(1)
    board = window.state.board
    window.kill()
    window = launch()
    state = window.until(lambda state: "Welcome back" in state.text)
    assert (state.board, state.paused) == (board, True)
    assert state.seconds > 0
    window.click("resume")
    window.until(lambda state: not state.paused)


def test_watch_a_replay(launch, tmp_path):
    game = won_game()
    save_game(game, tmp_path / "won.lifesweeper")
    window = launch("open", tmp_path / "won.lifesweeper")
    window.click("watch")
    window.click("speed")
    window.click("hide-mines")
    assert window.until(lambda state: state.status == "won").board == game.board.to_text()
    window.click("step-back")
    window.until(lambda state: state.moves == game.moves - 1)


def test_start_from_a_code(launch):
    window = launch("play", str(GameCode(SMALL_BOARD.rules, 4, (2, 6))).lower())
    window.click("start")
    assert window.until(lambda state: state.moves).board == SMALL_BOARD.play(Open(2, 6)).to_text()


def test_take_a_hint(launch):
    window = launch(*SMALL)
    window.play(Open(4, 4))
    window.click("hint")
    assert window.until(lambda state: "follow-hint" in state.spots).moves == 1
    window.key("h")
    state = window.until(lambda state: state.moves == 2)
    assert state.assisted
    assert state.status != "lost"


def test_finish_a_lesson(launch):
    window = launch()
    window.click("menu")
    window.click("lessons")
    window.click("lesson:0")
    window.until(lambda state: state.mode == "LessonMode")
    for step in lessons()[0].steps[:-1]:
        window.play(step.move)
    while window.state.status == "playing":
        window.play(Wait())
    assert "next-lesson" in window.until(lambda state: "Lesson done" in state.text).spots


def test_pan_zoom_and_play_the_largest_field(launch):
    window = launch("--size", "2000", "--mine-percentage", "35", "--seed", "1")
    window.play(Open(1000, 1000))
    window.play(Wait())
    before = window.state
    window.drag((1000, 1000), 120, 0)
    window.until(lambda state: state.origin[0] == before.origin[0] + 120)
    window.xdotool("click", "--repeat", 12, "--delay", 20, WHEEL_DOWN)
    window.until(lambda state: state.cell < 3)
    window.key("f")
    window.until(lambda state: state.cell < 1)
    window.click("fit")
    window.until(lambda state: state.cell > 1)
    window.click("minimap")
    window.click((1020, 1020), RIGHT)
    assert window.until(lambda state: state.moves == 3).turns == 2


def test_two_windows_win_one_game_and_both_store_it(launch, tmp_path):
    homes = [{"LIFESWEEPER_HOME": str(tmp_path / name)} for name in ("host", "guest")]
    host = launch("host", "--bind", "127.0.0.1", "--port", "0", *SMALL, **homes[0])
    invite = host.process.stdout.readline().removeprefix("invite: ").strip()
    guest = launch("join", invite, **homes[1])
    guest.until(lambda state: "Players" in state.text and state.seed == 4)
    game = won_game()
    moves = moves_of(game)
    for window, share in ((guest, moves[:3]), (host, moves[3:-2]), (guest, moves[-2:])):
        window.focus()
        time.sleep(0.3)  # with the focus's own wait, more than a player's reaction time
        for move in share:
            window.play(move)
    for window, home in zip((guest, host), homes[::-1], strict=True):
        assert window.until(lambda state: "Field swept!" in state.text).board == game.board.to_text()
        window.quit()
        (stored,) = stored_games(**home)
        assert (stored["kind"], stored["status"], stored["moves"]) == ("coop", "won", len(moves))
