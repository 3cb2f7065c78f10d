"""Slips once every mine is known. Luck has no part then, so the planner may play on from each position."""

from collections.abc import Iterable

from lifesweeper.assist.hindsight import causes
from lifesweeper.assist.hindsight.slips import Line, Slip, SlipKind, first_flags
from lifesweeper.assist.hindsight.standpoint import Standpoint, findings_of, position_after
from lifesweeper.assist.thrift import choosing_move
from lifesweeper.coach.knowledge import only_these
from lifesweeper.coach.planner.policy import Planner
from lifesweeper.core.board import Board, Status
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.position import Position
from lifesweeper.core.snapshot import digest
from lifesweeper.core.work import Work
from lifesweeper.language import joined, tr, tr_plural


class Endings:
    """The planner's wins from the positions of one game. Many of them meet, so each is kept."""

    def __init__(self) -> None:
        self.planner = Planner()
        self._wins: dict[bytes, Line] = {}

    def winning(self, position: Position) -> Work[Line]:
        """The planner's moves from a position in which every mine is known."""
        path: list[tuple[bytes, Move]] = []
        while not position.board.status.over and (key := _key(position.board)) not in self._wins:
            found = findings_of(position.view, only_these(position.board.mines))
            move = yield from choosing_move(self.planner, position.board, position.views(), found)
            path.append((key, move))
            position = position_after(position, move)
            yield 0.0
        line = () if position.board.status.over else self._wins[key]
        for key, move in reversed(path):
            line = (move, *line)
            self._wins.setdefault(key, line)
        return line


def shortest_win(point: Standpoint, lines: Iterable[Line], other_than: Move) -> Line | None:
    """The shortest of some lines that wins, and starts with another move, which is known to be sound."""
    for line in sorted(lines, key=len):
        if line and line[0] != other_than and point.shows_to_be_sound(line[0]) and wins(point.board, line):
            return line
    return None


def wins(board: Board, line: Line) -> bool:
    """Whether every move of a line is allowed, and the last one wins."""
    for move in line:
        if not board.allows(move):
            return False
        board = board.play(move)
    return board.status is Status.WON


def without(line: Line, move: Move) -> Line:
    """A line with the first such move left out, if it has one."""
    return line[: line.index(move)] + line[line.index(move) + 1 :] if move in line else line


def ending_slip(point: Standpoint, at: int, move: Move, cost: int, line: Line) -> Slip:
    """Flags in a row can go in any order, so the line starts with the one that takes the move's place."""
    for flag in first_flags(line):
        if flag != move and causes.in_one_colony(point, flag, move):
            line = (flag, *without(line, flag))
            break
    return Slip(at, cost, *_kind_and_reason(point, move, line), line)


def _kind_and_reason(point: Standpoint, move: Move, line: Line) -> tuple[SlipKind, str]:
    """From how the move differs from the line that wins sooner."""
    if not isinstance(move, Flag):
        if all(isinstance(better, Flag) for better in line):
            return SlipKind.MISSED_FLAG, tr_plural(
                "Another turn was no help: one more flag would have won.",
                "Another turn was no help: {count} more flags would have won.",
                len(line),
            )
        if isinstance(line[0], Flag):
            return SlipKind.MISSED_FLAG, _by_foresight(
                tr("A flag before this turn would have left fewer mines.")
            )
        if isinstance(line[-1], Wait | Flag):
            return SlipKind.POOR_TURN, _by_foresight(tr("Another turn would have won sooner."))
        return SlipKind.POOR_TURN, tr("Opening the last empty cells would have won sooner.")
    if point.board.flags[move.cell]:
        return SlipKind.WRONG_FLAG, tr("This flag should have stayed on.")
    if not point.board.mines[move.cell]:
        return SlipKind.WRONG_FLAG, tr("This cell was empty, and needed no flag.")
    if reason := causes.why_needless(point, move.cell, point.board.flags):
        return SlipKind.NEEDLESS_FLAG, reason
    flags = first_flags(line)
    if 0 < len(flags) < len(line) and causes.in_one_colony(point, flags[0], move):
        hidden = _by_foresight(tr("A flag on another mine looked no better, but would have won sooner."))
        return SlipKind.WEAK_FLAG, causes.why_weaker(point, move.cell, flags[0].cell) or hidden
    if isinstance(line[-1], Wait | Flag):
        return SlipKind.NEEDLESS_FLAG, causes.early_flag_reason()
    return SlipKind.NEEDLESS_FLAG, tr("Opening the last empty cells would have won sooner.")


def _by_foresight(reason: str) -> str:
    return joined([reason, tr("That shows only if you look ahead, with every mine in sight.")])


def _key(board: Board) -> bytes:
    return digest(board.mines, board.flags, board.revealed)
