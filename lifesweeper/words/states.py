"""A View in words."""

import numpy as np

from lifesweeper.core.board import Status
from lifesweeper.core.life import counted_neighbours
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.moves import Flag
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import View, wrong_chord_flags
from lifesweeper.language import tr, tr_plural
from lifesweeper.words.line import Line


def goal(rules: Rules) -> str:
    if rules.life:
        return tr("Flag or starve every mine, in few moves.")
    return tr("Open every cell that has no mine.")


def status(view: View, *, too_many_flags: bool = False) -> Line:
    """What most needs saying. `too_many_flags` says that a number on screen is striped."""
    if view.status is Status.READY:
        start = (
            tr("Click any cell to start.")
            if view.rules.safe_start
            else tr("Even the first cell can be a mine.")
        )
        return Line(f"{goal(view.rules)} {start}")
    if view.status is Status.WON:
        return Line(tr("Won."), "good")
    if view.status is Status.LOST:
        return Line(tr("Lost: a mine was hit."), "danger")
    if view.unflagged < 0:
        return Line(tr("A flag must be wrong: there are more flags than mines."), "danger")
    if view.unflagged == 0 and view.rules.life:
        return Line(tr("A flag must be wrong: as many flags as mines, but no win."), "danger")
    if too_many_flags:
        return Line(tr("A flag must be wrong: a striped number has too many round it."), "danger")
    if view.period == 1:
        return Line(tr("Life has settled: no mine is born, and none dies."), "gold")
    if view.period:
        text = tr_plural("Life repeats every {count} turn.", "Life repeats every {count} turns.", view.period)
        return Line(text, "gold")
    return Line(goal(view.rules), "dim")


def how_it_ended(view: View) -> str:
    return _how_won(view) if view.status is Status.WON else _how_lost(view)


def _how_lost(view: View) -> str:
    if wrong := wrong_chord_flags(view):
        return tr_plural(
            "The crossed flag beside that number was wrong, so your chord opened a mine.",
            "The {count} crossed flags beside that number were wrong, so your chord opened a mine.",
            len(wrong),
        )
    return tr("That cell held a mine.")


def _how_won(view: View) -> str:
    if isinstance(view.last_move, Flag):
        if view.alive:
            return tr("Every mine has a flag, and every flag a mine.")
        return tr("No mine is left, and no flag.")
    if view.died.any():
        return _how_the_last_died(view)
    if not view.alive:
        return tr("There were no mines to find.")
    if np.count_nonzero(view.revealed) + view.alive == view.rules.cells:
        return tr("You opened every cell that has no mine.")
    return tr("Life put a mine under every flag.")


def _how_the_last_died(view: View) -> str:
    count, starved = int(np.count_nonzero(view.died)), _all_starved(view)
    if view.alive and starved:
        return tr_plural(
            "The last mine without a flag starved.", "The last {count} mines without a flag starved.", count
        )
    if view.alive:
        return tr_plural(
            "The last mine without a flag died out.", "The last {count} mines without a flag died out.", count
        )
    if starved:
        return tr_plural("The last mine starved.", "The last {count} mines starved.", count)
    return tr_plural("The last mine died out.", "The last {count} mines died out.", count)


def _all_starved(view: View) -> bool:
    """Whether the mines that died all had too few neighbours, not too many."""
    assert view.mines_before is not None
    before = view.mines_before
    neighbours = counted_neighbours(count_neighbours(before), before & view.flags, view.rules)
    fewest_to_survive = min(parse_life_rule(view.rules.life_rule).survives, default=0)
    return bool(neighbours[view.died].max() < fewest_to_survive)
