"""Slips that have a cause on the screen. Each costs what can be counted there.

While mines are unknown, these are the only slips. To play on with the planner would blame bad luck.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lifesweeper.assist.hindsight.slips import Line, Slip, SlipKind
from lifesweeper.assist.hindsight.standpoint import Standpoint, toggled
from lifesweeper.coach.planner.colonies import Colony, colonies_of
from lifesweeper.coach.planner.pins import HORIZON, PinSearch, best_for, searching
from lifesweeper.core.grid import Cell, Mask, around
from lifesweeper.core.life import next_mines
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work
from lifesweeper.language import joined, tr, tr_plural

MUCH_GROUND = 3  # new cells that the better turn opens
TIMES_AS_MUCH = 3  # what it is sure to open, against what the player's turn did


def why_needless(point: Standpoint, cell: Cell, flags_at_turn: Mask) -> str:
    """Why a flag on a plain mine does no good, if the screen showed that. Otherwise empty."""
    board, block = point.board, around(cell, point.view.rules.shape)
    if board.flags[cell] or not point.plain.mines[cell]:
        return ""
    unflagged, flagged = (point.next_generation(flags) for flags in (board.flags, toggled(board.flags, cell)))
    is_dying = unflagged.empty[cell]
    in_doubt = not is_dying and (unflagged.unknown | flagged.unknown)[block].any()
    if in_doubt and point.saving(cell) > 0:
        return ""

    def free_mines(flags: Mask) -> Mask:
        return next_mines(board.mines, board.numbers, flags, board.revealed, board.rules) & ~flags

    # It is excused if it leaves fewer mines, seen or not, alone or with the flags that follow it.
    others = (board.flags, toggled(flags_at_turn, cell) if flags_at_turn[cell] else flags_at_turn)
    outcomes = [(free_mines(flags), free_mines(toggled(flags, cell))) for flags in others]
    if any(np.count_nonzero(without) > np.count_nonzero(with_it) for without, with_it in outcomes):
        return ""
    if in_doubt:
        return tr("Pointing at this mine promised no gain from a flag, and there was none.")
    if is_dying and not any((without & ~with_it).any() for without, with_it in outcomes):
        return tr("This mine was dying anyway, and its flag stopped no birth.")
    return tr("This flag saved nothing: just as many mines, or more, came through the turn.")


def wasted_flag(point: Standpoint, at: int, cell: Cell, flags_at_turn: Mask) -> Work[Slip | None]:
    """For a flag that did nothing, or that ended a colony known whole in more moves than it had to."""
    if reason := why_needless(point, cell, flags_at_turn):
        return Slip(at, 1, SlipKind.NEEDLESS_FLAG, reason, (yield from safe_line(point)))
    colony = next((colony for colony in _whole_colonies(point) if cell in colony.free), None)
    if colony is None:
        return None
    before = yield from searching(colony, point.view.rules)
    costs = []
    for flags in (toggled(point.board.flags, cell), flags_at_turn):  # alone, or with those that follow it
        added = flags[colony.region] & colony.mines & ~colony.flags
        after = yield from searching(replace(colony, flags=colony.flags | added), point.view.rules)
        costs.append(
            int(np.count_nonzero(added) + after.moves[:, HORIZON].min() - before.moves[:, HORIZON].min())
        )
    better, turns = _best_way(colony, before)
    if (cost := min(costs)) < 1 or Flag(*cell) in better:
        return None
    if not better:
        return Slip(
            at, cost, SlipKind.NEEDLESS_FLAG, early_flag_reason(), (yield from safe_line(point, (), turns))
        )
    better.sort(key=lambda flag: -point.saving(flag.cell))
    if reason := why_weaker(point, cell, better[0].cell):
        return Slip(at, cost, SlipKind.WEAK_FLAG, reason, (yield from safe_line(point, better, turns)))
    return None


def why_weaker(point: Standpoint, cell: Cell, other: Cell) -> str:
    """Empty unless the pointer's figures showed that a flag on the other mine does more."""
    this, better = max(point.saving(cell), 0), point.saving(other)
    if better <= this:
        return ""
    return tr(
        "Point at the mines to see it: this flag leaves {this} fewer, and another {better} fewer.",
        this=this,
        better=better,
    )


def early_flag_reason() -> str:
    return tr("This flag came too soon: a few turns on, Life would have done the work.")


def lifted_flag_reason(point: Standpoint, cell: Cell) -> str:
    """For a flag that went on and came off again, or the other way round."""
    if point.board.flags[cell]:
        return tr("This flag came off and went back on, which took two moves.")
    if point.board.mines[cell]:
        return tr("This flag went on and came off again, which took two moves.")
    if point.plain.empty[cell]:
        return tr("This cell was known to be empty, so its flag had to come off again.")
    return tr("No mine was drawn on this cell, and its flag had to come off again.")


def safe_line(point: Standpoint, flags: Sequence[Flag] = (), turns: int = 1) -> Work[Line]:
    """Some flags, and then turns that show what comes of them: safe openings, or else Waits."""
    line: list[Move] = []
    while len(line) < len(flags) + turns and not point.view.status.over:
        if len(line) < len(flags):
            line.append(flags[len(line)])
        else:
            opening = yield from point.finding_opening()
            line.append(opening.move if opening else Wait())
        point = point.glance_after(line[-1])
    return tuple(line)


def missed_flag(point: Standpoint, at: int) -> Work[Slip | None]:
    """For a turn: the flag that was missed most, in a colony that was known whole.

    It costs only what flags in the next turn could no longer save.
    """
    rules, cost, flags, turns = point.view.rules, 0, list[Flag](), 1
    for colony in _whole_colonies(point):
        now = yield from searching(colony, rules)
        if best_for(now, HORIZON):
            later = yield from searching(_a_turn_later(colony, rules), rules)
            if (lost := int(later.moves[:, HORIZON - 1 :].min() - now.moves[:, HORIZON].min())) > cost:
                cost, (flags, turns) = lost, _best_way(colony, now)
    if not flags:
        return None
    now_or_never = tr_plural(
        "A flag here would have starved this colony in a few turns.",
        "{count} flags here would have starved this colony in a few turns.",
        len(flags),
    )
    price = tr_plural(
        "A turn later, it needed one flag more.", "A turn later, it needed {count} flags more.", cost
    )
    reason = joined([now_or_never, price])
    return Slip(at, cost, SlipKind.MISSED_FLAG, reason, (yield from safe_line(point, flags, turns)))


def poor_turn(point: Standpoint, at: int, move: Move) -> Work[Slip | None]:
    """For a turn that opened little new ground, when one that was plainly safe would have opened much."""
    opening = yield from point.finding_opening()
    if opening is None or opening.move == move:
        return None
    yours, better = point.glance_after(move), point.glance_after(opening.move)
    opened = int(np.count_nonzero(yours.view.opened & point.new_ground))
    certain = int(np.count_nonzero(opening.opens & point.new_ground))
    if certain < max(TIMES_AS_MUCH * opened, 1):
        return None
    if np.count_nonzero(better.view.opened & point.new_ground) < MUCH_GROUND:
        return None
    if np.count_nonzero(yours.plain.unknown) <= np.count_nonzero(better.plain.unknown):
        return None  # it showed as much in another way
    if point.is_a_guess(move):
        little = tr("This click was a guess that could have lost the game, and it opened little.")
    else:
        little = (
            tr("This turn opened little new ground.") if opened else tr("This turn opened no new ground.")
        )
    reason = joined([little, tr("Another was safe, and sure to open more.")])
    return Slip(at, 1, SlipKind.POOR_TURN, reason, (opening.move,))


def fatal_reason(point: Standpoint, move: Move, line: Line) -> str:
    """For the click that lost the game, and the line that was safe."""
    if any(point.plain.mines[cell] for cell in point.board.targets(move)):
        cause = tr("This click opened a mine that was in sight.")
    else:
        cause = tr("Nothing showed this cell to be safe.")
    if point.all_known:
        return joined([cause, tr("The game could be won with no guess.")])
    if line == (Wait(),):
        return joined([cause, tr("No new cell was known to be safe, but a Wait is never fatal.")])
    return joined([cause, tr("Another cell was known to be safe.")])


def in_one_colony(point: Standpoint, *flags: Move) -> bool:
    """Whether these moves all flag mines of one colony that is known whole."""
    return any(set(flags) <= {Flag(*cell) for cell in colony.free} for colony in _whole_colonies(point))


def _whole_colonies(point: Standpoint) -> list[Colony]:
    """The colonies that a flag can change, and that no unknown cell can."""
    return [colony for colony in colonies_of(point.on_screen) if colony.whole and point.view.rules.pin]


def _best_way(colony: Colony, search: PinSearch) -> tuple[list[Flag], int]:
    """The flags that end a colony most cheaply, and the turns that it then takes."""
    way, (rows, cols) = best_for(search, HORIZON), colony.region
    flags = [Flag(row + rows.start, col + cols.start) for row, col in search.pins[way]]
    return flags, int(search.owed[way, 1:].argmin()) + 1


def _a_turn_later(colony: Colony, rules: Rules) -> Colony:
    mines = next_mines(colony.mines, count_neighbours(colony.mines), colony.flags, colony.barren, rules)
    return replace(colony, mines=mines)
