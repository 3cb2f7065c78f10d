"""Players to set against par. Each sees only Views, and plays a game that has had its first cell opened."""

import numpy as np

from lifesweeper import Chord, Flag, Open, Wait, analyse
from lifesweeper.coach.knowledge import Known, beside, cleared, count_around, filled
from lifesweeper.coach.pencil import Pencil, pin_effect, preview
from lifesweeper.core.flood import flood
from lifesweeper.core.grid import cells_of

MOST_MOVES = 400
WORTH_A_PIN = 2  # fewer unpinned mines in the next generation
PATIENCE = 6  # waits in a row, before a guess


def playing(game):
    return not game.view().status.over and game.moves < MOST_MOVES


def masher(game, dice):
    """Flags every grown mine, then clicks numbers at random without reading them."""
    waited = 0
    while playing(game):
        view = game.view()
        clicks = [[Flag(*cell) for cell in cells_of(view.grown & ~view.flags)]]
        if not clicks[0]:
            numbers = cells_of(view.revealed & beside(~view.revealed & ~view.flags))
            clicks = [moves for cell in numbers if (moves := view.moves_at_number(cell))]
        waited = 0 if clicks else waited + 1
        for move in dice.choice(clicks) if clicks else [when_stuck(view, view.flags, waited, dice)]:
            game.play(move)


def classic_habits(game, dice):
    """Flags every mine that can be proved, then takes the safe turn that opens most."""
    waited, seen = 0, game.view().opened
    while playing(game):
        analysis = analyse(game)
        for cell in cells_of(analysis.mines & ~game.view().flags):
            game.play(Flag(*cell))
        view = game.view()
        seen = seen | view.opened
        turn = best_turn(view, analysis.mines, analysis.safe, seen)
        waited = 0 if turn else waited + 1
        game.play(turn or when_stuck(view, analysis.mines, waited, dice))


def sketcher(game, dice):
    """Marks what single numbers show, and pins by the preview."""
    pencil = Pencil(game.view())
    waited, seen = 0, game.view().opened
    while playing(game):
        view = game.view()
        pencil.follow(view)
        seen = seen | view.opened
        mines, safe = read_numbers(view, pencil)
        pencil.add(cells_of(mines))
        ahead = preview(view, pencil.marks, (slice(0, view.rules.height), slice(0, view.rules.width)))
        if move := thrifty_move(view, pencil, ahead):
            game.play(move)
            continue
        turn = best_turn(view, mines, safe, seen)
        waited = 0 if turn else waited + 1
        game.play(turn or when_stuck(view, mines, waited, dice))


def read_numbers(view, pencil):
    """The mines and the safe closed cells, going from one single number to the next."""
    mines = pencil.marks | view.flags
    now = Known(mines, (view.revealed | pencil.died) & ~mines)
    while not np.array_equal(
        (further := filled(cleared(now, view.numbers), view.numbers)).unknown, now.unknown
    ):
        now = further
    return now.mines, ~view.revealed & now.empty


def thrifty_move(view, pencil, ahead):
    """A pin that pays for itself. With every mine marked, else a wait that thins them, or else any pin."""
    saved = {cell: saving(view, pencil, ahead, cell) for cell in cells_of(pencil.marks & ~view.flags)}
    best = max(saved, key=saved.get, default=None)
    if best and saved[best] >= WORTH_A_PIN:
        return Flag(*best)
    if not pencil.all_found:
        return None
    free_next = np.count_nonzero((ahead.lives | ahead.born | ahead.grows) & ~view.flags)
    return Wait() if free_next < len(saved) else Flag(*best)


def saving(view, pencil, ahead, cell):
    """How many fewer unpinned mines the next generation has if this mark is pinned."""
    effect = pin_effect(view, pencil.marks, cell, all_found=pencil.all_found)
    others = effect.more_die - effect.more_live + effect.births_stopped - effect.births_caused
    return others + int(ahead.lives[cell])


def best_turn(view, mines, safe, seen):
    """The safe turn that opens most, with ground that was never open before worth far more."""
    unknown = ~view.revealed & ~mines & ~safe
    sure_zero = np.where(view.revealed, view.numbers == 0, safe & ~beside(mines | unknown))
    numbers = (~sure_zero).astype(np.int8)
    # A safe cell with no known mine beside it may well be a 0, and spread.
    promise = count_around(unknown) * np.where(beside(mines), 0.3, 1)
    worth = (~view.revealed * (np.where(seen, 0.1, 1) + promise)).round(6)
    turns = {Open(*cell): [cell] for cell in cells_of(safe & ~view.flags)}
    for cell in cells_of(view.revealed & beside(safe & ~view.flags)):
        if targets := view.chord_targets(cell):
            turns[Chord(*cell)] = [cell, *targets]

    def opened(turn):
        region, reached = flood(turns[turn], numbers, view.flags, view.rules.spread)
        return worth[region][reached].sum()

    return max(turns, key=opened, default=None)


def when_stuck(view, mines, waited, dice):
    """Wait for Life to change the numbers. In the end, guess."""
    choices = cells_of(~view.revealed & ~mines & ~view.flags)
    return Wait() if waited <= PATIENCE or not choices else Open(*dice.choice(choices))
