"""Trying a slip again: whether another move from its position is as good as the better way."""

from dataclasses import dataclass
from enum import Enum, auto

from lifesweeper.assist.hindsight import causes
from lifesweeper.assist.hindsight.endings import Endings, wins, without
from lifesweeper.assist.hindsight.slips import Line, Slip, SlipKind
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
    reason: str = ""  # why it is bad
    rest: Line = ()  # after a good move in an ending, the moves that are left to the win


def judging(slip: Slip, point: Standpoint, move: Move) -> Work[Judgement]:
    """A move is good if it avoids the slip's cause or, with every mine in sight, wins as quickly."""
    if move == slip.line[0]:
        return Judgement(Outcome.GOOD, rest=slip.line[1:] if point.all_in_sight else ())
    if fault := _unsound(point, move):
        return Judgement(Outcome.BAD, fault)
    if point.all_in_sight:
        return (yield from _judging_an_ending(slip, point, move))
    if isinstance(move, Flag):
        return (yield from _judging_a_flag(slip, point, move))
    again = None
    if slip.kind in (SlipKind.MISSED_FLAG, SlipKind.WEAK_FLAG):
        again = yield from causes.missed_flag(point, slip.at)
        again = again if again and again.cost >= slip.cost else None  # a lesser one may lie elsewhere
    elif slip.kind is SlipKind.POOR_TURN:
        again = yield from causes.poor_turn(point, slip.at, move)
    return Judgement(Outcome.BAD, again.reason) if again else Judgement(Outcome.GOOD)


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
    if all(point.plain.empty[cell] for cell in point.board.targets(move)):
        return ""
    return tr("Nothing shows this cell to be safe.")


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
    wasted = yield from causes.wasted_flag(point, slip.at, flag.cell, toggled(point.board.flags, flag.cell))
    if wasted:
        return Judgement(Outcome.BAD, wasted.reason)
    if slip.kind is SlipKind.MISSED_FLAG:
        return Judgement(Outcome.GOOD if causes.in_one_colony(point, flag, slip.line[0]) else Outcome.OPEN)
    return Judgement(Outcome.OPEN if slip.kind in (SlipKind.POOR_TURN, SlipKind.FATAL) else Outcome.GOOD)
