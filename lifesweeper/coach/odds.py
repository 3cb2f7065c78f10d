"""Each cell's chance of being a mine, from the layouts of each remembered generation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lifesweeper.coach.knowledge import Known
from lifesweeper.coach.layouts import OFFSETS, Layer, Layouts
from lifesweeper.coach.proofs import Proof, index_of
from lifesweeper.coach.sighting import Sighting
from lifesweeper.core.grid import Mask
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.rules import Rules

Chances = NDArray[np.float64]

MOST_WEIGHTS = 3_000_000  # floats held while the mine total is weighed in
ALMOST_NEVER = 1e-9

# The forecast takes neighbours to be independent, which they aren't, so it is too sure of itself.
TRUST = 0.7
LEAST_CHANCE = 0.01


@dataclass(frozen=True, eq=False)
class Odds(Known):
    """What is certain, and the odds of the rest."""

    chance: Chances
    chance_elsewhere: float  # of a closed cell outside the region; 0 or 1 only if that is proved
    total_weighed: bool  # whether the chances weigh in the mine total layout by layout


def with_odds(sightings: Sequence[Sighting], proofs: Sequence[Proof], rules: Rules) -> Odds:
    """The last proof with odds. Those of each generation start from a forecast made from the one before."""
    prior = np.full(sightings[0].revealed.shape, 0.5)
    odds = _weighed(sightings[0], proofs[0], prior, weigh_total=len(sightings) == 1)
    for seen, proof in zip(sightings[1:], proofs[1:], strict=True):
        prior = _forecast(odds.chance, seen.pins, rules)
        odds = _weighed(seen, proof, prior, weigh_total=seen is sightings[-1])
    return odds


def _weighed(seen: Sighting, proof: Proof, prior: Chances, *, weigh_total: bool) -> Odds:
    """Put odds on what a proof left unknown, from the chances before the sighting."""
    layouts, unknown, far, hidden = proof.layouts, proof.searched, proof.far, proof.hidden
    far_cells = int(np.count_nonzero(far)) + seen.closed_elsewhere
    chance = np.zeros(prior.shape)
    chance[unknown], elsewhere = _fitted(prior[unknown], prior.mean(), seen, hidden)
    far_chance = (chance[far].sum() + elsewhere * seen.closed_elsewhere) / max(far_cells, 1)
    odds, near = _odds_of(chance), None
    if weigh_total and _can_weigh_total(layouts):
        far_odds = float(_odds_of(np.array(far_chance)))
        near = _chances_of(layouts, odds, _total_weights(layouts, hidden, far_cells, far_odds))
    total_weighed = near is not None
    places = index_of([cell for layer in layouts.layers for cell in layer.cells])
    chance[places] = near or _chances_of(layouts, odds) or chance[places]
    chance[far], elsewhere = _fitted(chance[far], elsewhere, seen, hidden - chance[places].sum())
    if proof.far_mines is not None:
        elsewhere = float(proof.far_mines)
    chance[proof.empty], chance[proof.mines] = 0.0, 1.0
    return Odds(proof.mines, proof.empty, chance, elsewhere, total_weighed)


def _fitted(chances: Chances, elsewhere: float, seen: Sighting, mines: float) -> tuple[Chances, float]:
    """Chances here, and the one for all the closed cells elsewhere, made to add up to so many mines."""
    cells = np.append(np.ones(len(chances)), seen.closed_elsewhere)
    share = float(np.clip(mines / max(cells.sum(), 1), 1e-12, 1 - 1e-12))
    if not len(chances) or chances.min() == chances.max():
        return np.full(len(chances), share), share
    fitted = _scaled_to(np.append(chances, elsewhere), cells, share * cells.sum())
    return fitted[:-1], float(np.clip(fitted[-1], 1e-12, 1 - 1e-12))


def _forecast(chance: Chances, pins: Mask, rules: Rules) -> Chances:
    """An estimate of each cell's chance one generation on."""
    rule = parse_life_rule(rules.life_rule)
    height, width = chance.shape
    rimmed = np.zeros((height + 2, width + 2))
    rimmed[1:-1, 1:-1] = chance * ~pins if rules.exclude else chance
    by_count = np.zeros((max(rule.born | rule.survives, default=0) + 1, height, width))
    by_count[0] = 1.0
    for down, right in OFFSETS:
        moving = by_count * rimmed[1 + down : 1 + down + height, 1 + right : 1 + right + width]
        by_count -= moving
        by_count[1:] += moving[:-1]
    born, survives = (by_count[sorted(counts)].sum(axis=0) for counts in (rule.born, rule.survives))
    ahead = (1 - chance) * born + chance * np.where(pins, 1.0, survives)
    odds = _odds_of(np.clip(ahead, LEAST_CHANCE, 1 - LEAST_CHANCE)) ** TRUST
    return odds / (1 + odds)


def _odds_of(chances: Chances) -> Chances:
    """Chances as odds, kept short of never and always."""
    chances = np.clip(chances, ALMOST_NEVER, 1 - ALMOST_NEVER)
    return chances / (1 - chances)


def _scaled_to(chances: Chances, cells: Chances, mines: float) -> Chances:
    """The chances, all their odds scaled alike to add up to `mines`. Each stands for so many `cells`."""
    odds = _odds_of(chances)
    for _ in range(24):
        chances = odds / (1 + odds)
        missing = mines - float((chances * cells).sum())
        if abs(missing) < 1e-10 * (1 + mines):
            break
        slope = float((chances * (1 - chances) * cells).sum())
        odds *= math.exp(max(-2.0, min(2.0, missing / (slope + ALMOST_NEVER))))
    return chances


def _total_weights(layouts: Layouts, mines: int, far_cells: int, far_odds: float) -> Chances:
    """For each count of mines in a layout, how likely it is that the far cells hold all the others."""
    counts = range(layouts.totals.bit_length())
    logs = np.full(len(counts), -np.inf)
    log = 0.0
    for count in counts[max(mines - far_cells, 0) :]:
        if layouts.totals >> count & 1:
            logs[count] = log
        far = mines - count
        if far:  # the ratio of one binomial term to the next: the terms themselves are too large
            log += math.log(far / ((far_cells - far + 1) * far_odds))
    weights: Chances = np.exp(logs - logs.max())
    return weights


def _can_weigh_total(layouts: Layouts) -> bool:
    return sum(len(layer.edges) for layer in layouts.layers) * layouts.totals.bit_length() <= MOST_WEIGHTS


def _chances_of(layouts: Layouts, odds: Chances, by_total: Chances | None = None) -> list[float] | None:
    """The chance of each cell of each layer, or None if floats can't hold the weights.

    A layout weighs the product of its mines' `odds`, times `by_total` at its count of mines. A state's
    weight is then an array with an entry for each count so far; without `by_total` it is one float.
    """
    layers = layouts.layers
    table = odds.tolist()
    cell_odds = [[table[row][col] for row, col in layer.cells] for layer in layers]
    ways = [_ways(group) for group in cell_odds]
    start: Any = 1.0 if by_total is None else np.eye(1, len(by_total))[0]
    reached = [{0: start}]
    for layer, weights in zip(layers, ways, strict=True):
        reached.append(_forward(layer, weights, reached[-1], by_total is not None))
    reached.pop()
    ahead: dict[int, Any] = {0: 1.0 if by_total is None else by_total}
    chances: list[float] = []
    for layer, weights, group in zip(layers[::-1], ways[::-1], cell_odds[::-1], strict=True):
        ahead, by_count = _backward(layer, weights, reached.pop(), ahead, by_total is not None)
        if not 1e-250 < sum(by_count) < 1e250:
            return None
        chances += _shared_out(by_count, weights, group)[::-1]
    return chances[::-1]


def _ways(odds: Sequence[float]) -> list[float]:
    """The weight of all the ways to put 0, 1, 2... mines on cells with these odds."""
    ways = [1.0]
    for one in odds:
        ways = [same + one * fewer for same, fewer in zip([*ways, 0.0], [0.0, *ways], strict=True)]
    return ways


def _forward(layer: Layer, ways: list[float], earlier: dict[int, Any], counting: bool) -> dict[int, Any]:
    later: dict[int, Any] = {}
    for before, count, after in layer.edges:
        weight = earlier[before] * ways[count]
        if counting and count:
            weight[count:], weight[:count] = weight[:-count], 0.0
        later[after] = later[after] + weight if after in later else weight
    return _normalised(later, counting)


def _backward(
    layer: Layer, ways: list[float], earlier: dict[int, Any], ahead: dict[int, Any], counting: bool
) -> tuple[dict[int, Any], list[float]]:
    """The weight of what lies ahead of each state before the layer, and that of each count in it."""
    behind: dict[int, Any] = {}
    by_count = [0.0] * len(ways)
    for before, count, after in layer.edges:
        weight = ahead[after] * ways[count]
        if counting and count:
            weight[:-count], weight[-count:] = weight[count:], 0.0
        by_count[count] += float(earlier[before].dot(weight)) if counting else earlier[before] * weight
        behind[before] = behind[before] + weight if before in behind else weight
    return _normalised(behind, counting), by_count


def _normalised(weights: dict[int, Any], counting: bool) -> dict[int, Any]:
    """Only ratios within a layer matter, and a long product would leave the range of a float."""
    total: Any = sum(weights.values())
    scale = (total.sum() if counting else total) or 1.0
    return {state: weight / scale for state, weight in weights.items()}


def _shared_out(by_count: list[float], ways: list[float], odds: list[float]) -> list[float]:
    """The chance of each cell of a group, from the weights of the group's counts."""
    total = sum(by_count)
    if min(odds) == max(odds):
        return [sum(count * weight for count, weight in enumerate(by_count)) / total / len(odds)] * len(odds)
    shares = [weight / way / total for weight, way in zip(by_count[1:], ways[1:], strict=True)]
    others = (_ways(odds[:index] + odds[index + 1 :]) for index in range(len(odds)))
    return [
        one * sum(share * way for share, way in zip(shares, rest, strict=True))
        for one, rest in zip(odds, others, strict=True)
    ]
