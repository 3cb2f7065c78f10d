"""Bots that know only what `analyse` and the View tell them. Each yields its analyses as it plays."""

import numpy as np

from lifesweeper import Chord, Flag, Open, analyse
from lifesweeper.coach.layouts import OFFSETS
from lifesweeper.core.grid import cells_of
from lifesweeper.core.neighbours import count_neighbours

FIRST = Open(3, 3)
MOST_TURNS = 500
OPENING_BONUS = 0.15


def best_guess(analysis, choices):
    """The cell most likely to be safe, with a bonus for the chance that no unknown mine is beside it."""
    height, width = choices.shape
    clear = np.pad(np.where(analysis.mines, 1, 1 - analysis.chance), 1, constant_values=1)
    opens = np.prod([clear[1 + r : 1 + r + height, 1 + c : 1 + c + width] for r, c in OFFSETS], axis=0)
    opens[count_neighbours(~analysis.mines & (analysis.chance > 0)) == 0] = 0  # it would tell nothing
    score = np.where(choices, (1 - analysis.chance) * (1 + OPENING_BONUS * opens), -1)
    return divmod(int(score.round(9).argmax()), width)


def classic_bot(game, analyse=analyse):
    """Open all that is proved safe; otherwise guess. Yields (analysis, whether it must guess)."""
    game.play(FIRST)
    while not game.view().status.over:
        analysis = analyse(game)
        safe = cells_of(analysis.safe)
        yield analysis, not safe
        for cell in safe or [best_guess(analysis, ~game.view().revealed)]:
            game.play(Open(*cell))


def life_bot(game, analyse=analyse):
    """Flag, then open one cell, new ground first. It gives up after `MOST_TURNS`.

    It pins proved mines where pins starve, and else flags only at the end.
    """
    rules = game.view().rules
    pins = rules.pin and rules.exclude
    game.play(FIRST)
    visits = np.zeros(rules.shape, dtype=int)
    while not game.view().status.over and game.view().turns < MOST_TURNS:
        analysis, view = analyse(game), game.view()
        visits += view.opened
        all_found = np.count_nonzero(analysis.mines) == view.alive
        stuck = not analysis.safe.any()
        yield analysis, stuck
        for cell in cells_of(analysis.mines & ~view.flags) if pins or all_found else []:
            game.play(Flag(*cell))
        if stuck:
            game.play(Open(*best_guess(analysis, ~view.revealed & ~analysis.mines & ~game.view().flags)))
            continue
        choices = analysis.safe & (visits == visits[analysis.safe].min())
        if zeros := cells_of((view.numbers == 0) & (count_neighbours(choices) > 0)):
            game.play(Chord(*zeros[0]))
        else:
            unknown = count_neighbours(~view.revealed & ~analysis.mines & ~analysis.safe)
            game.play(Open(*max(cells_of(choices), key=lambda cell: unknown[cell])))
