"""Classic fields that proofs alone clear, found by trying random seeds.

Each field meets three tests, the cheapest first: a look for an either-or that nothing can settle, single
numbers as far as they go, and `analyse` wherever they stop.
"""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lifesweeper.assist import analyse
from lifesweeper.coach.knowledge import Known, cleared, filled
from lifesweeper.coach.sighting import SIDE
from lifesweeper.core.board import Board
from lifesweeper.core.errors import LifeSweeperError, RulesError, quoted
from lifesweeper.core.grid import Cell, Mask, blank, require_inside
from lifesweeper.core.rules import MAX_SEED, Rules
from lifesweeper.core.view import shown_numbers
from lifesweeper.core.work import Work, finish
from lifesweeper.game import Game
from lifesweeper.language import tr

MOST_CELLS = SIDE**2  # `analyse` sees no more at once

# Work is counted in steps, so that the bound is the same on every machine.
MOST_STEPS = 60_000
TRIAL_STEPS = 6_000  # the search ends here if no field so far was half cleared
LAYING_STEPS, NUMBERS_STEPS, ANALYSIS_STEPS = 2, 1, 30


class NoGuessFreeFieldError(LifeSweeperError):
    """The field is too large, or the search reached its bound. Fair play is the thing to offer."""


def guess_free_seed(rules: Rules, first: Cell, *, dice: random.Random | None = None) -> int:
    """A random seed whose field `analyse` clears from that first cell by proofs alone."""
    return finish(seeking_guess_free(rules, first, dice=dice))


def seeking_guess_free(rules: Rules, first: Cell, *, dice: random.Random | None = None) -> Work[int]:
    """`guess_free_seed` in steps. Its progress is the share of the bound that is spent.

    What can be refused without a search is refused at the call, before any step.
    """
    if not isinstance(rules, Rules):
        raise RulesError(tr("A guess-free field needs Rules, not {value}.", value=quoted(rules)))
    if rules.life:
        raise RulesError(tr("Only a classic field can be guess-free. Turn Life off."))
    first = require_inside(first, rules.shape)
    if rules.cells > MOST_CELLS:
        raise NoGuessFreeFieldError(
            tr(
                "This field is too large to be guess-free. The most is {side} x {side}, or as many cells.",
                side=SIDE,
            )
        )
    return _searching(rules, first, dice or random.Random())


def _searching(rules: Rules, first: Cell, dice: random.Random) -> Work[int]:
    spent, furthest = 0, 0.0
    while True:
        seed = dice.randint(0, MAX_SEED)
        for steps, share_open in _clearing(Board.new(rules, seed).dealt(first), first):
            if share_open == 1:
                return seed
            spent, furthest = spent + steps, max(furthest, share_open)
            if spent >= (MOST_STEPS if furthest >= 0.5 else TRIAL_STEPS):
                raise NoGuessFreeFieldError(
                    tr("No guess-free field turned up with so many mines. Try fewer mines, or Fair play.")
                )
            yield spent / MOST_STEPS


def _clearing(board: Board, first: Cell) -> Iterator[tuple[int, float]]:
    """Open all that can be proved. Yields the cost of each stage, and the share of empty cells now open."""
    yield LAYING_STEPS, 0.0
    doubtful = ~board.mines
    doubtful[first] = False
    if board.mines[first] or _has_either_or(board.mines, doubtful):
        return
    to_open = np.count_nonzero(~board.mines)
    now = Known(blank(board.rules.shape), ~(board.mines | doubtful))
    while True:
        revealed = now.empty
        share_open = float(np.count_nonzero(revealed) / to_open)
        yield NUMBERS_STEPS, share_open
        numbers = shown_numbers(board.numbers, revealed)
        further = filled(cleared(now, numbers), numbers)
        if np.array_equal(further.unknown, now.unknown):
            analysis = analyse(Game(replace(board, revealed=revealed)))
            yield ANALYSIS_STEPS, share_open
            # A search that was cut short might end elsewhere for a player who opens in another order.
            if not analysis.complete or not analysis.safe.any():
                return
            further = Known(analysis.mines, revealed | analysis.safe)
        now = further


def _has_either_or(mines: Mask, doubtful: Mask) -> bool:
    """Whether a mine could change places with a doubtful empty cell beside it, and no number show it.

    That is so when the three cells beyond each end of the pair are mines, or outside the field.
    """
    for mine, empty in ((mines, doubtful), (mines.T, doubtful.T)):
        silent = np.pad(mine, 1, constant_values=True)
        wall = silent[:-2] & silent[1:-1] & silent[2:]
        pair = (mine[:, :-1] & empty[:, 1:]) | (empty[:, :-1] & mine[:, 1:])
        if (pair & wall[:, :-3] & wall[:, 3:]).any():
            return True
    return False
