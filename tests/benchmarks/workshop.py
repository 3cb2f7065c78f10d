"""Life at 60 generations a second in the workshop, in a real window. Needs Linux and Xvfb."""

import time
from functools import partial

import numpy as np

from lifesweeper import Rules
from lifesweeper.core.grid import blank
from lifesweeper.core.work import finish
from lifesweeper.modes.workshop.stage import Stage
from tests.benchmarks.timing import desktop, milliseconds, real_player, spread_of

SECONDS, SIDE = 6, 200


def run_main_loop(app):
    """The game's own loop, for a while. Gives the time of each pass that drew a frame."""
    step, times, until = app.step, [], time.perf_counter() + SECONDS

    def timed_step(*arguments):
        start = time.perf_counter()
        drew = step(*arguments)
        if drew:
            times.append((time.perf_counter() - start) * 1000)
        app.running = start < until
        return drew

    app.step, app.running = timed_step, True
    app.run()
    app.step = step
    return times


def measure(size, *, zoomed_in):
    with real_player(size) as player:
        player.press("patterns", "workshop")
        mode, rules = player.mode, Rules(SIDE, SIDE)
        soup = np.random.default_rng(1).random(rules.shape) < 0.35
        mode.bench.start_over(Stage(rules, soup, blank(rules.shape)), own=True)
        mode.show_anew()
        player.until(lambda: not mode.lively)
        if zoomed_in:
            player.camera.go_to((SIDE // 2, SIDE // 2))
        while mode.runner.speed < 60:
            player.click("speed")
        player.click("run", then=0)
        started, used = time.perf_counter(), time.process_time()
        frames = run_main_loop(player.app)
        seconds, used = time.perf_counter() - started, time.process_time() - used
        rate, last = mode.stage.generation / seconds, mode.stage.generation
        print(f"{SIDE} x {SIDE} of soup in {size[0]} x {size[1]}, {'zoomed in' if zoomed_in else 'whole'}")
        print(f"  {rate:.1f} generations and {len(frames) / seconds:.1f} frames a second")
        print(f"  processor time for a generation: {used / last * 1000:.1f} ms, of the 16.7 that it may take")
        print(f"  a frame:      {spread_of(frames)}")
        history = mode.bench.history
        seeks = [milliseconds(partial(finish, history.seeking(to, mode.stage))) for to in range(0, last, 7)]
        print(f"  a rewind:     {spread_of(seeks)}")


def main():
    with desktop():
        for size in ((1366, 768), (1920, 1080)):
            for zoomed_in in (False, True):
                measure(size, zoomed_in=zoomed_in)


if __name__ == "__main__":
    main()
