"""Trying a slip again: whether another move from its position is as good as the better way."""

from dataclasses import dataclass
from enum import Enum, auto

from lifesweeper.assist.hindsight import causes
from lifesweeper.assist.hindsight.endings import Endings, ending_slip, wins, without
from lifesweeper.assist.hindsight.slips import Slip, SlipKind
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


def judging(slip: Slip, point: Standpoint, tried: list[Move]) -> Work[Judgement]:
    """Judge the last of some moves from a slip's position. Those before it were left OPEN.

    A move is good if it avoids the slip's cause or, once every mine is known, wins as quickly.
    """
    *flags, move = tried
    for flag in flags:
        point = point.glance_after(flag)
    if move == slip.line[0] and not flags:
        return Judgement(Outcome.GOOD)
    if fault := _unsound(point, move):
        return Judgement(Outcome.BAD, fault)
    if point.all_known and slip.kind is not SlipKind.FATAL:
        return (yield from _judging_an_ending(slip, point, move))
    if isinstance(move, Flag):
        return (yield from _judging_a_flag(slip, point, move))
    again = None
    if slip.kind is SlipKind.MISSED_FLAG:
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
    rest = without(slip.line, move)  # the same win, in another order
    lost = 1 + len((yield from Endings().winning(later.position))) - len(slip.line)
    if lost <= 0 or (len(rest) < len(slip.line) and wins(later.board, rest)):
        return Judgement(Outcome.GOOD)
    kind, reason = ending_slip(point, move, slip.line)
    if kind is not SlipKind.NEEDLESS_FLAG:  # the other reasons would give the answer away
        reason = tr_plural(
            "That takes one move more than it need.", "That takes {count} moves more than it need.", lost
        )
    return Judgement(Outcome.BAD, reason)


def _judging_a_flag(slip: Slip, point: Standpoint, flag: Flag) -> Work[Judgement]:
    wasted = yield from causes.wasted_flag(point, slip.at, flag.cell, toggled(point.board.flags, flag.cell))
    if wasted:
        return Judgement(Outcome.BAD, wasted.reason)
    if slip.kind is SlipKind.MISSED_FLAG:
        return Judgement(Outcome.GOOD if causes.in_one_colony(point, flag, slip.line[0]) else Outcome.OPEN)
    return Judgement(Outcome.OPEN if slip.kind in (SlipKind.POOR_TURN, SlipKind.FATAL) else Outcome.GOOD)
