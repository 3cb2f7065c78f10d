"""What can be proved of a game, and the odds of the rest, over the whole field."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lifesweeper.coach.findings import findings_near
from lifesweeper.coach.odds import Chances
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, Region, blank, frozen
from lifesweeper.core.view import View

LEAST_ESTIMATE = 0.001  # an estimate never looks like a proof


@dataclass(frozen=True, eq=False)
class Analysis:
    """The arrays have the field's shape, and are read-only."""

    safe: Mask = field(repr=False)  # closed cells proved empty, flagged or not
    mines: Mask = field(repr=False)  # closed cells proved to be mines, flagged or not
    chance: Chances = field(repr=False)  # of a mine; 0 on open cells
    complete: bool  # false if the bound on work cut it short, so that more may be provable
    exact: bool  # whether `chance` is exact, or an estimate
    region: Region  # the part of the field that was worked on

    def __post_init__(self) -> None:
        for array in (self.safe, self.mines, self.chance):
            frozen(array)


def analysis_of(views: Sequence[View], near: Cell, pattern_mines: int | None = None) -> Analysis:
    """Analyse a game in any status. `pattern_mines` is the size of the pattern, if it hides one."""
    view = views[-1]
    rules = view.rules
    everywhere = slice(0, rules.height), slice(0, rules.width)
    if view.status is Status.READY:
        count = rules.mine_count if pattern_mines is None else pattern_mines
        chance = np.full(rules.shape, rules.mine_chance if count is None else count / rules.cells)
        exact = pattern_mines is None and not rules.safe_start and not rules.life
        return Analysis(blank(rules.shape), blank(rules.shape), chance, True, exact, everywhere)
    if view.status.over and view.mines is not None:
        shown = view.mines
        return Analysis(~(shown | view.revealed), shown, shown.astype(np.float64), True, True, everywhere)

    found = findings_near(views, near)
    odds, closed = found.known, ~view.revealed
    exact = found.complete and odds.total_weighed and not rules.life and pattern_mines is None
    safe = closed.copy() if odds.chance_elsewhere == 0 else blank(rules.shape)
    mines = closed.copy() if odds.chance_elsewhere == 1 else view.grown.copy()
    chance = np.multiply(closed, odds.chance_elsewhere)
    np.copyto(chance, 1.0, where=view.grown)
    here = odds.chance
    if not exact:
        here = np.where(odds.mines | odds.empty, here, here.clip(LEAST_ESTIMATE, 1 - LEAST_ESTIMATE))
    safe[found.region], mines[found.region], chance[found.region] = found.safe, found.mines, here
    if view.free and closed[view.free]:  # it may lie outside the region
        safe[view.free], chance[view.free] = True, 0.0
    return Analysis(safe, mines, chance, found.complete, exact, found.region)
