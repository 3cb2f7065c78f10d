"""Giant fields: turns, frames, memory and undo. Needs Linux and Xvfb."""

import resource
from functools import partial
from pathlib import Path

import numpy as np

from lifesweeper import Board, Flag, Open, Rules, Wait
from tests.benchmarks.cells import random_cell
from tests.benchmarks.timing import click_to_frame, desktop, milliseconds, real_player, spread_of
from tests.benchmarks.yardsticks import peak_megabytes, two_plain_calls, whole_turn
from tests.ui.driver import MIDDLE

SIDES, PLAIN = (600, 1000, 2000), "two plain calls"
TURNS, FLAGS, REPEATS, PAN_ROUNDS = (200, 600), 100, 31, 11


def turns():
    """`Board.play(Open)` with its numbers. The cases take turns, so a busy spell slows them all alike."""
    jobs = {(side, name): job for side in SIDES for name, job in cases(side).items()}
    rounds = [{key: milliseconds(job) for key, job in jobs.items()} for _ in range(REPEATS)]
    time = {key: np.median([each[key] for each in rounds]) for key in jobs}
    print("A turn: ms, times as fast as two plain convolve2d calls, cost for each cell against 600")
    for (side, name), took in time.items():
        growth = took / side**2 / (time[SIDES[0], name] / SIDES[0] ** 2)
        print(f"  {side:5} {name:26} {took:6.1f} {time[side, PLAIN] / took:5.1f} x {growth:5.2f} x")


def cases(side):
    """On the default rules, a turn into the game."""
    dice = np.random.default_rng(1)
    board = Board.new(Rules(side, side), 1).play(Open(side // 2, side // 2))
    pinned, _ = board.play_flags(Flag(*random_cell(board.mines, dice)) for _ in range(FLAGS))
    closed = ~board.mines & ~board.revealed
    number = Open(*random_cell(closed & (board.numbers > 0), dice))
    flooding = Open(*random_cell(largest_flood(board, closed, dice), dice))
    return {
        PLAIN: partial(two_plain_calls, board.mines.astype(np.uint8)),
        "a number": partial(whole_turn, board, number),
        f"with {FLAGS} pinned all over": partial(whole_turn, pinned, number),
        "a 0 that floods the field": partial(whole_turn, board, flooding),
    }


def largest_flood(board, closed, dice):
    zeros = closed & (board.numbers == 0)
    return zeros & max((board.play(Open(*random_cell(zeros, dice))).revealed for _ in range(8)), key=np.sum)


def frames(player, side, seed):
    """Pan at each zoom, and glide through them all, over well opened ground."""
    player.start(width=side, height=side, seed=seed)
    player.solo.submit([Open(side // 2, side // 2)])
    dice = np.random.default_rng(1)
    for _ in range(4):
        board = player.board
        player.solo.submit([Open(*random_cell(~board.mines & ~board.revealed & (board.numbers == 0), dice))])
    player.wait(1)
    camera, pans, zooms = player.camera, {}, []
    x, y = map(int, camera.middle)
    for size in (120, 64, 32, 16, 10, 8, 6, 3, 1, 0.5):
        camera.zoom(size / camera.size, (x, y))
        while camera.zooming:
            zooms.append(milliseconds(partial(player.wait, 1 / 120)))
        player.down((x, y), MIDDLE)
        pans[size] = [milliseconds(partial(player.move, (x + 50 + step, y + step))) for step in range(40)]
        player.up((x, y), MIDDLE)
    assert player.top.opaque, "a dialog is in the way"
    return pans, zooms


def long_game(player):
    dice, times, plays, flags, sizes = np.random.default_rng(2), [], [], [], []
    player.start(width=2000, height=2000)
    print(f"The first click at 2,000, which lays the mines: {click_to_frame(player, (1000, 1000), 1):.0f} ms")
    while player.board.turns < TURNS[-1]:
        board = player.board
        cell = random_cell(~board.mines & ~board.revealed & ~board.flags, dice)
        plays.append(milliseconds(partial(whole_turn, board, Open(*cell))))
        times.append(click_to_frame(player, cell, 1))
        flags.append(click_to_frame(player, random_cell(player.board.mines & ~board.flags, dice), 3))
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize())
        if player.board.turns in TURNS:
            memory(sizes)
    print(f"A turn at 2,000, click to frame:   {spread_of(times)}")
    print(f"  {np.median(np.divide(times, plays)):.2f} x the Board.play inside it, with its numbers")
    print(f"A flag at 2,000, click to frame:   {spread_of(flags)}")
    player.solo.submit([Wait()])
    slices(player, "undo", player.solo.undo)
    slices(player, "load", partial(player.app.opener.replays.watch_stored, player.store.history()[0]))
    player.until(lambda: player.mode is not player.solo)
    slices(player, "timeline", partial(player.mode.seek, player.mode.whole.moves // 2))
    print(f"Memory with that game and its replay both open: peak {peak_megabytes():.0f} MB")


def memory(sizes):
    # The allocator holds and frees whole arrays, so compare the low points of two stretches.
    growth = (min(sizes[-32:]) - min(sizes[32:64])) / (len(sizes) - 64) / 1e3
    print(
        f"Memory after {len(sizes) + 1} turns: peak {peak_megabytes():.0f} MB, growing {growth:.0f} KB a turn"
    )


def slices(player, name, start):
    times = [milliseconds(start)]
    while player.top.jobs:
        times.append(milliseconds(partial(player.wait, 0.02)))
    print(f"{name}: {sum(times):.0f} ms in all, and at most {max(times):.0f} ms between frames")


def panning(player):
    seeds = range(100, 100 + PAN_ROUNDS)  # a field that comes twice would ask about its rank
    rounds = [(frames(player, 200, seed), frames(player, 2000, seed)) for seed in seeds]
    print("A frame of a pan at 2,000, by pixels a cell; and against 200, where that fills the window")
    for size in rounds[0][0][0]:
        small, large = (
            np.concatenate([pans[size] for pans, _ in side]) for side in zip(*rounds, strict=True)
        )
        ratio = f"   {np.median(large) / np.median(small):.2f} x" if size >= 8 else ""
        print(f"  {size:4}   {spread_of(large)}{ratio}")
    print(f"A frame of a zoom:   {spread_of(np.concatenate([zooms for _, (_, zooms) in rounds]))}")


def flagging_all(player):
    player.start(width=2000, height=2000, seed=2)
    for move in (Open(1000, 1000), Wait(), Wait()):
        player.solo.submit([move])
    closed = ~player.board.mines & ~player.board.revealed
    dice = np.random.default_rng(1)
    player.solo.submit([Open(*random_cell(largest_flood(player.board, closed, dice), dice))])
    player.wait(1)
    slices(player, f"G on {player.board.grown.sum():,} grown mines", partial(player.key, "g", hold=True))


def main():
    with desktop(), real_player() as player:
        long_game(player)
        panning(player)
        flagging_all(player)
    turns()


if __name__ == "__main__":
    main()
