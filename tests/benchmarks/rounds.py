"""Whether a round shows skill, and what it costs: `python -m tests.benchmarks.rounds [ROUNDS]`.

The players here are not the ones that dealing tries a field on. Times are processor time.
"""

import os
import random
import sys
import tempfile
import time

import numpy as np

from lifesweeper import par
from lifesweeper.contest.dealing import begun, dealing_round
from lifesweeper.scoring.rounds import WORST, field_score
from lifesweeper.ui.launch import opened
from tests.benchmarks import par_players
from tests.benchmarks.steps import timed_steps
from tests.contest.entries import LIFE, sent, won
from tests.ui.driver import Driver


def score(player, code, moves, dice):
    game = begun(code)
    par_players.MOST_MOVES = moves + WORST  # as a player would, it moves on at the worst score
    player(game, dice)
    return field_score(game, moves)


def main(count):
    times, steps, pars, mashed, sketched = [], [], [], [], []
    for seed in range(count):
        taken, dice = [], random.Random(seed)
        fields = [(code, par(begun(code)).moves) for code in timed_steps(dealing_round(seed), taken).fields]
        times.append(sum(taken))
        steps += taken
        pars.append(sum(moves for _, moves in fields))
        mashed.append(sum(score(par_players.masher, *field, dice) for field in fields))
        sketched.append(sum(score(par_players.sketcher, *field, dice) for field in fields))
    print(f"{count} rounds, of par {min(pars)} to {max(pars)}")
    print(f"Dealing: median {np.median(times):.2f} s, longest {max(times):.2f} s")
    print(f"99.9% of its steps take under {np.percentile(steps, 99.9) * 1000:.0f} ms")
    print(f"Median scores: masher {np.median(mashed):+g}, sketcher {np.median(sketched):+g}")
    wins, ties = np.less(sketched, mashed).mean(), np.equal(sketched, mashed).mean()
    print(f"The sketcher beats the masher in {wins:.1%}, and ties in {ties:.1%}")


def one_more_file(rows=200):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LIFESWEEPER_HOME"] = folder
        played = [sent(f"{folder}/{n}.txt", won(LIFE, gap=1 + n / 100), f"P{n}") for n in range(rows + 1)]
        with opened() as app:
            player, times = Driver(app), []
            for files in (played[:-1], played[-1:]):
                start = time.process_time()
                player.drop(*files)
                times.append(time.process_time() - start)
            assert len(player.top.standings.rows) == rows + 1
    print(f"Standings in the window: {rows} files in {times[0]:.2f} s, and one more in {times[1]:.3f} s")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    one_more_file()
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
