"""Start-up, idling, and the time from a click to its frame, in a real window. Needs Linux and Xvfb."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import lifesweeper
from lifesweeper import Open, Status
from tests.benchmarks.cells import random_cell
from tests.benchmarks.records import fill
from tests.benchmarks.timing import click_to_frame, desktop, milliseconds, real_player, spread_of

BARE = """
import os, pygame, numpy
pygame.display.init()
window = pygame.Window("bare", (1600, 992))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
FIRST_FRAME = """
import os, lifesweeper.cli, lifesweeper.ui.launch as launch
launch.App.run = lambda app: os._exit(not app.step([], 0.0))
lifesweeper.cli.main([])
"""
IDLING = """
import sys, lifesweeper.ui.launch as launch
from lifesweeper import Board, Open, Rules
from lifesweeper.modes.starts import NewGame
board = Board.new(Rules(mine_chance=0.35), 1)
launch.launch(NewGame(board.play(Open(10, 10)) if sys.argv[1] == "running" else board))
"""
STARTS, SETTLE_SECONDS, IDLE_SECONDS = 41, 8, 20


def start_up():
    compileall.compile_dir(Path(lifesweeper.__file__).parent, quiet=1)  # as pip does, and did for numpy
    with tempfile.TemporaryDirectory() as full:
        fill(Path(full), 100_000)
        runs = {"bare script": (BARE, {}), "the game": (FIRST_FRAME, {})}
        runs["with 100,000 games"] = FIRST_FRAME, {"LIFESWEEPER_HOME": full}
        times = {name: [] for name in runs}
        for _ in range(STARTS):
            for name, (code, more) in runs.items():
                times[name].append(run_time(code, more))
        print("First frame")
        for name, each in times.items():
            ratio = np.median(np.divide(each, times["bare script"]))  # in pairs: the machine's speed drifts
            print(f"  {name:20} {np.median(each):4.0f} ms   {ratio:.2f} x")
        os.environ["LIFESWEEPER_HOME"], empty = full, os.environ["LIFESWEEPER_HOME"]
        with real_player() as player:
            times = []
            for _ in range(STARTS):
                player.click("menu")
                times.append(milliseconds(lambda: player.click("records")))
                player.key("escape")
        print(f"Records with 100,000 games, click to frame:   {spread_of(times)}")
        os.environ["LIFESWEEPER_HOME"] = empty


def run_time(code, environment):
    command = [sys.executable, "-c", code]
    return milliseconds(
        lambda: subprocess.run(command, env=os.environ | environment, check=True, stdout=subprocess.DEVNULL)
    )


def idle_share(clock):
    def cpu_seconds():
        threads = Path(f"/proc/{game.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    with subprocess.Popen([sys.executable, "-c", IDLING, clock]) as game:
        time.sleep(SETTLE_SECONDS)
        before = cpu_seconds()
        time.sleep(IDLE_SECONDS)
        used = cpu_seconds() - before
        game.kill()
    return used / IDLE_SECONDS


def clicks(size):
    dice, times = np.random.default_rng(1), []
    with real_player(size) as player:
        for seed in range(size[0], size[0] + 5):  # a field that comes twice would ask about its rank
            player.start(width=100, height=100, seed=seed)
            player.solo.submit([Open(50, 50)])
            while player.board.turns < 20 and player.board.status is Status.PLAYING:
                times.append(
                    click_to_frame(player, random_cell(~player.board.mines & ~player.board.revealed, dice), 1)
                )
    print(f"A turn at 100 x 100 in {size[0]} x {size[1]}, click to frame:   {spread_of(times)}")


def main():
    with desktop():
        start_up()
        for clock in ("stopped", "running"):
            print(f"Idle, clock {clock}: {idle_share(clock):.2%} of a core")
        for size in ((1366, 768), (1920, 1080)):
            clicks(size)


if __name__ == "__main__":
    main()
