"""Choosing a field to hand out, without playing it."""

import random

from lifesweeper.core.board import Board
from lifesweeper.core.errors import RulesError
from lifesweeper.core.grid import Cell
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work
from lifesweeper.formats.code import GameCode
from lifesweeper.guess_free import seeking_guess_free
from lifesweeper.language import tr

MOST_TRIES = 50


def choosing_field(
    rules: Rules, first: Cell | None = None, seed: int | None = None, *, guess_free: bool = False
) -> Work[GameCode]:
    """With no first cell, it is the middle one. For a guess-free field, the seed is that of the search."""
    first = first or (rules.height // 2, rules.width // 2)
    if guess_free:
        seed = yield from seeking_guess_free(rules, first, dice=random.Random(seed))
    if seed is not None:
        return GameCode(rules, seed, first)
    for tried in range(MOST_TRIES):
        board = Board.new(rules)
        if rules.safe_start or not board.dealt(first).mines[first]:  # nobody should lose before they choose
            return GameCode(rules, board.seed, first)
        yield tried / MOST_TRIES
    raise RulesError(tr("The first cell keeps holding a mine. Turn safe start on, or lay fewer mines."))
