"""How much of a player's excess the review explains: `python -m tests.benchmarks.review [--quick]`.

Seeds are fixed. The share is the slips' costs over moves less par, in wins over par.
Times are processor time, and include par's.
"""

import argparse
import random
from collections import Counter

import numpy as np

from lifesweeper import PRESETS
from lifesweeper.assist import reviewing
from tests.benchmarks.par import begun
from tests.benchmarks.par_players import masher, sketcher
from tests.benchmarks.steps import timed_steps


def measure(name, player, games):
    shares, counts, totals, steps, costs = [], [], [], [], Counter()
    for seed in range(games):
        game, taken = begun(PRESETS["Life Sweeper"], seed), []
        player(game, random.Random(seed))
        review = timed_steps(reviewing(game), taken)
        if review is None or review.remainder is None:
            continue
        totals.append(sum(taken))
        steps += taken
        counts.append(len(review.slips))
        for slip in review.slips:
            costs[slip.kind.value] += slip.cost
        if (excess := game.moves - review.par) > 0:
            shares.append(1 - review.remainder / excess)
    print(
        f"{name}, {len(totals)} wins: {np.median(counts):g} slips explain {np.median(shares):.0%} (medians)"
    )
    print(
        "  moves a game:", ", ".join(f"{kind} {cost / len(totals):.1f}" for kind, cost in costs.most_common())
    )
    print(f"  {np.median(totals):.2f} s, at most {max(totals):.2f}; longest step {max(steps) * 1000:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="30 games each, not 200")
    games = 30 if parser.parse_args().quick else 200
    for name, player in {"Masher": masher, "Sketcher": sketcher}.items():
        measure(name, player, games)


if __name__ == "__main__":
    main()
