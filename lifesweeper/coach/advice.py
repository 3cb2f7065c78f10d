"""Which proved move to suggest, so that following the advice always ends in a win.

Within a turn, advice only ever makes the flags more right. And it never repeats an Open or a Chord that
is in the log. Both kinds of move run out, so no blinker can keep the advice going round for ever.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lifesweeper.coach.findings import Findings
from lifesweeper.coach.reasons import Explainer, Reason
from lifesweeper.core.grid import Cell, Mask, Region, blank
from lifesweeper.core.log import Entry, Played
from lifesweeper.core.moves import Chord, Flag, Move, Open
from lifesweeper.core.view import View
from lifesweeper.language import joined, tr


@dataclass(frozen=True)
class Hint:
    move: Move  # always allowed, never fatal
    reason: str
    free: bool  # a gift: nothing that the player knows proves it
    evidence: tuple[Cell, ...] = ()  # the cells that the reason speaks of


class Past:
    """The cells that the player has opened or chorded before."""

    def __init__(self, views: Sequence[View], log: Sequence[Entry]) -> None:
        self._views = views
        moves = [entry.move for entry in log if isinstance(entry, Played)] if views[-1].rules.life else []
        self.chorded = {move.cell for move in moves if isinstance(move, Chord)}
        self._opened = np.array([m.cell for m in moves if isinstance(m, Open)], dtype=np.intp).reshape(-1, 2)

    def was_open(self, region: Region) -> Mask:
        """The cells that are open, were so in the last few turns, or were ever opened by name."""
        was_open = blank(self._views[-1].revealed[region].shape)
        for view in self._views:
            was_open |= view.revealed[region] | view.grown[region]
        cells = self._opened - (region[0].start, region[1].start)
        was_open[tuple(cells[((cells >= 0) & (cells < was_open.shape)).all(axis=1)].T)] = True
        return was_open


def advice(found: Findings, past: Past) -> Hint | None:
    """The best move that the findings prove, if they prove one that makes progress."""
    rules, explainer = found.view.rules, Explainer(found)
    wrong, unflagged = found.safe & found.flags, found.mines & ~found.flags
    fresh = found.safe & ~found.flags & ~past.was_open(found.region)
    if not rules.life:
        reason = explainer.simplest(wrong, fresh, unflagged)
    elif (rules.pin and rules.exclude) or np.count_nonzero(found.mines) == found.seen.alive:
        # A turn would move the unflagged mines. And once all are known, flagging them wins.
        reason = explainer.simplest(wrong, unflagged) or explainer.simplest(fresh)
    else:
        # Here a flag holds nothing, or breeds mines: flags are for when there is nothing to open.
        reason = explainer.simplest(wrong) or explainer.simplest(fresh) or explainer.simplest(unflagged)
    if reason is None:
        return None
    move, action = _move(found, reason, past)
    return Hint(move, joined([reason.text, action]), False, tuple(map(found.on_field, reason.evidence)))


def _move(found: Findings, reason: Reason, past: Past) -> tuple[Move, str]:
    """The move that a reason leads to, and the words for it."""
    view, cell = found.view, found.on_field(reason.cell)
    if found.mines[reason.cell]:
        return Flag(*cell), tr("Flag this one.") if reason.several else tr("Flag it.")
    if view.flags[cell]:
        return Flag(*cell), tr("Take the wrong flag off.")
    if reason.number and (number := found.on_field(reason.number)) not in past.chorded:
        targets, digit = view.chord_targets(number), view.numbers[number]
        worth_it = len(targets) > 1 or (targets and digit == 0)  # a 0 spreads beyond its targets
        if worth_it and all(found.safe[found.in_region(target)] for target in targets):
            return Chord(*number), tr("Click the {number} to open them in one go.", number=digit)
    return Open(*cell), tr("Open this one.") if reason.several else tr("Open it.")
