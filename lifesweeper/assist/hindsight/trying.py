"""Trying a slip again: whether another move from its position is as good as the better way."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from lifesweeper.assist.hindsight import causes
from lifesweeper.assist.hindsight.endings import Endings, wins, without
from lifesweeper.assist.hindsight.slips import Line, Slip, SlipKind, first_flags
from lifesweeper.assist.hindsight.standpoint import Standpoint, toggled
from lifesweeper.core.board import Status
from lifesweeper.core.moves import Flag, Move
from lifesweeper.core.work import Work
from lifesweeper.language import tr, tr_plural


class Outcome(Enum):
    GOOD = auto()
    BAD = auto()
    OPEN = auto()  # a fair flag, but the slip lay in the turn, which is still to come


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    reason: str = ""  # why it is bad, or what is still to do
    rest: Line = ()  # after a good move in an ending, the moves that are left to the win


def judging(slip: Slip, point: Standpoint, move: Move) -> Work[Judgement]:
    """A move is good if it avoids the slip's cause or, with every mine in sight, wins as quickly."""
    if move == slip.line[0] and (point.all_in_sight or slip.kind is not SlipKind.MISSED_FLAG):
        return Judgement(Outcome.GOOD, rest=slip.line[1:] if point.all_in_sight else ())
    if fault := _unsound(point, move):
        return Judgement(Outcome.BAD, fault)
    if point.all_in_sight:
        return (yield from _judging_an_ending(slip, point, move))
    if isinstance(move, Flag):
        return (yield from _judging_a_flag(slip, point, move))
    return (yield from _judging_a_turn(slip, point, move))


def _judging_a_turn(slip: Slip, point: Standpoint, move: Move) -> Work[Judgement]:
    """It must not mend one slip by making another."""

    def new_ground(turn: Move) -> int:
        return int(np.count_nonzero(point.glance_after(turn).view.opened & point.new_ground))

    if slip.kind in (SlipKind.MISSED_FLAG, SlipKind.WEAK_FLAG):
        missed = yield from causes.missed_flag(point, slip.at)
        if missed and missed.cost >= slip.cost:  # a lesser one may lie elsewhere
            return Judgement(Outcome.BAD, missed.reason)
    better = slip.line[0]
    if isinstance(better, Flag) or not point.board.allows(better) or new_ground(move) < new_ground(better):
        poor = yield from causes.poor_turn(point, slip.at, move)
        if poor:
            return Judgement(Outcome.BAD, poor.reason)
    return Judgement(Outcome.GOOD)


def _unsound(point: Standpoint, move: Move) -> str:
    """What is wrong with a move that is a guess or worse. Empty for any other."""
    if point.view.status is Status.READY:
        return tr("There is no mine here to flag.") if isinstance(move, Flag) else ""
    if point.shows_to_be_sound(move):
        return ""
    if isinstance(move, Flag):
        if point.view.flags[move.cell]:
            return tr("This flag should have stayed on.")
        return tr("Nothing shows a mine on this cell.")
    return tr("Nothing shows this cell to be safe.") if point.is_a_guess(move) else ""


def _judging_an_ending(slip: Slip, point: Standpoint, move: Move) -> Work[Judgement]:
    later = point.glance_after(move)
    reordered = without(slip.line, move)  # the same win, in another order
    planned = yield from Endings().winning(later.position)
    rest = min([planned, reordered] if wins(later.board, reordered) else [planned], key=len)
    if (lost := 1 + len(rest) - len(slip.line)) <= 0:
        return Judgement(Outcome.GOOD, rest=rest)
    reason = tr_plural("That would take one move more.", "That would take {count} moves more.", lost)
    return Judgement(Outcome.BAD, reason)


def _judging_a_flag(slip: Slip, point: Standpoint, flag: Flag) -> Work[Judgement]:
    wanted = [better for better in first_flags(slip.line) if not point.board.flags[better.cell]]
    more_to_do = Judgement(Outcome.OPEN, tr("Good. This colony needs another flag."))
    if slip.kind is SlipKind.MISSED_FLAG and flag in wanted:
        return more_to_do if len(wanted) > 1 else Judgement(Outcome.GOOD)
    wasted = yield from causes.wasted_flag(point, slip.at, flag.cell, toggled(point.board.flags, flag.cell))
    if wasted:
        return Judgement(Outcome.BAD, wasted.reason)
    if slip.kind in (SlipKind.NEEDLESS_FLAG, SlipKind.WRONG_FLAG):
        return Judgement(Outcome.GOOD)
    if not wanted or not causes.in_one_colony(point, flag, wanted[0]):
        return Judgement(Outcome.OPEN)
    if flag not in wanted and (reason := causes.why_weaker(point, flag.cell, wanted[0].cell)):
        return Judgement(Outcome.BAD, reason)
    if slip.kind is SlipKind.MISSED_FLAG and len(wanted) > 1:
        missed = yield from causes.missed_flag(point.glance_after(flag), slip.at)
        if missed and causes.in_one_colony(point, flag, missed.line[0]):
            return more_to_do
    return Judgement(Outcome.GOOD)
