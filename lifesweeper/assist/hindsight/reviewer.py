"""Going through a game, move by move, for its slips and its best moment."""

from dataclasses import replace

import numpy as np

from lifesweeper.assist.hindsight import causes
from lifesweeper.assist.hindsight.endings import Endings, ending_slip, shortest_win, without
from lifesweeper.assist.hindsight.slips import BestMoment, Line, Review, Slip, SlipKind
from lifesweeper.assist.hindsight.standpoint import (
    Standpoint,
    findings_of,
    position_after,
    standpoints_of,
    toggled,
)
from lifesweeper.assist.thrift import choosing_move, has_par, planning_par
from lifesweeper.coach.verdict import verdict
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Mask, cells_of
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Flag, Move, Open, Wait
from lifesweeper.core.work import Work, finish, part_of, reporting
from lifesweeper.formats.code import first_cell_of
from lifesweeper.game import Game
from lifesweeper.language import tr_plural

LIFTED_FLAG_COST = 2
WORTH_PRAISE = 2  # mines that one flag starves


def review(game: Game) -> Review | None:
    """Where the moves of a finished game went. None if it is unfinished, or has no par."""
    return finish(reviewing(game))


def reviewing(game: Game, *, par: int | None = None, given_up: bool = False) -> Work[Review | None]:
    """`review` in steps of a few milliseconds. The game may be played on, or undone, in the meantime.

    A `par` that is known already saves time. A game that was `given_up` is reviewed as far as it went.
    """
    return _reviewing(game.copy(), par, given_up)


def _reviewing(game: Game, par: int | None, given_up: bool) -> Work[Review | None]:
    if not has_par(game) or not (given_up or game.board.status.over):
        return None
    if par is None:
        par_game = yield from part_of(planning_par(game), 0.0, 0.3)
        par = par_game.moves if par_game else 0
    points = yield from reporting(0.3, standpoints_of(game.first, game.log))
    reviewer = _Reviewer(game, points)
    slips = yield from part_of(reviewer.finding_slips(), 0.5, 0.95)
    best = yield from reporting(0.95, reviewer.finding_best_moment(slips))
    won = game.board.status is Status.WON
    remainder = game.moves - par - sum(slip.cost for slip in slips) if won else None
    return Review(
        par, slips, remainder, best, (yield from reporting(0.95, reviewer.counting_unjudged_flags(slips)))
    )


class _Reviewer:
    """`points[at]` is where the player stood before `moves[at]`."""

    def __init__(self, game: Game, points: list[Standpoint]) -> None:
        self.game, self.points = game, points
        self.moves: Line = tuple(entry.move for entry in game.log if isinstance(entry, Played))
        self.endings = Endings()
        self.lifted_at = self._flags_taken_back()

    def finding_slips(self) -> Work[tuple[Slip, ...]]:
        """It goes backwards, so that the shortest known win after each move is at hand."""
        slips, last = [], self.points[-1]
        second_halves = set(self.lifted_at.values())
        to_win: Line | None = () if last.view.status is Status.WON else None
        for at, move in reversed(list(enumerate(self.moves))):
            point, later = self.points[at], self.points[at + 1]
            progress = 1 - at / len(self.moves)
            if to_win is None and point.all_known and not later.view.status.over:
                to_win = yield from reporting(progress, self.endings.winning(later.position))
            slip = None
            if later.view.status is Status.LOST:
                slip = yield from reporting(progress, self._fatal(at))
            elif at not in second_halves:
                judging = self._early(at) if to_win is None or not point.all_known else self._late(at, to_win)
                slip = yield from reporting(progress, judging)
            if slip and point.all_known:
                to_win = slip.line
            elif to_win is not None:
                to_win = (move, *to_win)
            slips += [slip] if slip else []
            yield progress
        return tuple(reversed(slips))

    def finding_best_moment(self, slips: tuple[Slip, ...]) -> Work[BestMoment | None]:
        start = next((at for at, point in enumerate(self.points) if point.all_known), None)
        if start is not None and self.points[-1].view.status is Status.WON:
            planned = yield from self.endings.winning(self.points[start].position)
            if (saved := len(planned) - len(self.moves[start:])) > 0:
                reason = tr_plural(
                    "This ending was one move shorter than par's would have been.",
                    "This ending was {count} moves shorter than par's would have been.",
                    saved,
                )
                return BestMoment(start, saved, reason, self.moves[start:])
        best, blamed = None, {slip.at for slip in slips}
        for at, move in enumerate(self.moves):
            if isinstance(move, Flag) and at not in blamed and (moment := self._starving(at, move)):
                best = moment if best is None or moment.saved > best.saved else best
            yield 0.0
        return best

    def counting_unjudged_flags(self, slips: tuple[Slip, ...]) -> Work[int]:
        count, blamed = 0, {slip.at for slip in slips}
        for at, (point, move) in enumerate(zip(self.points, self.moves, strict=False)):
            if isinstance(move, Flag) and at not in blamed and not point.all_known and point.view.rules.pin:
                is_new = point.plain.mines[move.cell] and not point.board.flags[move.cell]
                count += bool(is_new and not causes.in_one_colony(point, move))
            yield 0.0
        return count

    def _early(self, at: int) -> Work[Slip | None]:
        """Judge a move while some mines are unknown."""
        point, move = self.points[at], self.moves[at]
        if isinstance(move, Flag) and at in self.lifted_at:
            return (yield from self._early_lifted_flag(at, move))
        slip = None
        if isinstance(move, Flag):
            slip = yield from causes.wasted_flag(
                point, at, move.cell, self.points[self._next_turn(at)].board.flags
            )
        elif point.view.status is Status.PLAYING and not self.points[at + 1].view.status.over:
            slip = (yield from causes.missed_flag(point, at)) or (
                yield from causes.poor_turn(point, at, move)
            )
        return None if slip is None or (yield from self._is_par_s_move(at)) else slip

    def _early_lifted_flag(self, at: int, flag: Flag) -> Work[Slip | None]:
        point = self.points[at]
        if point.view.status is Status.READY:
            line: Line = (Open(*first),) if (first := first_cell_of(self.game)) else ()
        else:
            line = yield from causes.safe_line(point)
        if not line or not point.board.allows(line[0]) or self._tries_the_last_mine(point, flag, line[0]):
            return None
        return Slip(
            at, LIFTED_FLAG_COST, SlipKind.WRONG_FLAG, causes.lifted_flag_reason(point, flag.cell), line
        )

    def _late(self, at: int, to_win_after: Line) -> Work[Slip | None]:
        """Judge a move once every mine is known."""
        point, move = self.points[at], self.moves[at]
        if not (point.all_in_sight or at in self.lifted_at):
            return (yield from self._with_its_ending(at, to_win_after))
        lines = [(yield from self.endings.winning(point.position))]
        lines += [to_win_after, without(to_win_after, move)]  # the same win, with no such move
        line = shortest_win(point, lines, other_than=move)
        if line is None or (cost := 1 + len(to_win_after) - len(line)) < 1:
            return None
        if isinstance(move, Flag) and at in self.lifted_at:
            reason = causes.lifted_flag_reason(point, move.cell)
            return Slip(at, min(cost, LIFTED_FLAG_COST), SlipKind.WRONG_FLAG, reason, line)
        if (yield from self._is_par_s_move(at)):
            return None
        return ending_slip(point, at, move, cost, line)

    def _with_its_ending(self, at: int, to_win_after: Line) -> Work[Slip | None]:
        """The last mines could be proved, but were not drawn. So a slip still needs a cause on the screen."""
        slip = yield from self._early(at)
        if slip is None:
            return None
        position = position_after(self.points[at].position, slip.line[0])
        line = (slip.line[0], *(yield from self.endings.winning(position)))
        cost = min(slip.cost, 1 + len(to_win_after) - len(line))
        return replace(slip, cost=cost, line=line) if cost >= 1 else None

    def _fatal(self, at: int) -> Work[Slip]:
        point, move = self.points[at], self.moves[at]
        if point.all_known:
            line = yield from self.endings.winning(point.position)
        else:  # the same cell as the card of the loss points at
            hit = cells_of(self.points[at + 1].view.hit)[0]
            safe = verdict(point.position.views(), hit, newborn=False, pattern_mines=None).safe
            is_sound = safe and point.shows_to_be_sound(Open(*safe))
            line = (Open(*safe),) if safe and is_sound else (yield from causes.safe_line(point))
        return Slip(at, 1, SlipKind.FATAL, causes.fatal_reason(point, move, line), line)

    def _is_par_s_move(self, at: int) -> Work[bool]:
        """Par's own move is never a slip. A wrong flag has its own blame, so it may be left out."""
        point = self.points[at]
        board, views = point.board, point.position.views()
        for flags in [board.flags] + [board.flags & board.mines] * bool((board.flags & ~board.mines).any()):
            found = findings_of(replace(point.view, flags=flags), point.proved)
            move = yield from choosing_move(self.endings.planner, replace(board, flags=flags), views, found)
            if move == self.moves[at]:
                return True
        return False

    def _flags_taken_back(self) -> dict[int, int]:
        """For each flag that came to nothing, the move that took it back.

        That is a flag that changed back within its turn, or one that lay on an empty cell at both ends.
        """
        pairs, last_change = {}, dict[Move, int]()
        for at, move in enumerate(self.moves):
            if not isinstance(move, Flag):
                continue
            if (start := last_change.pop(move, None)) is not None:
                before, now = self.points[start].board, self.points[at].board
                wrong = now.flags[move.cell] and not (before.mines[move.cell] or now.mines[move.cell])
                if wrong or before.turns == now.turns:
                    pairs[start] = at
                    continue
            last_change[move] = at
        return pairs

    @staticmethod
    def _tries_the_last_mine(point: Standpoint, flag: Flag, better: Move) -> bool:
        """With nothing safe to open, a flag that wins if it is right is the way to settle a last doubt."""
        view = point.view
        others_are_right = not (view.flags & ~point.proved.mines).any()
        in_doubt = point.proved.unknown[flag.cell] and not (point.proved.empty & point.new_ground).any()
        return bool(better == Wait() and view.unflagged == 1 and others_are_right and in_doubt)

    def _starving(self, at: int, flag: Flag) -> BestMoment | None:
        """A flag as a best moment, if the screen showed it to stop any mines, and it stayed for the turn."""
        point, turn = self.points[at], self._next_turn(at)
        if point.board.flags[flag.cell] or not point.plain.mines[flag.cell] or turn == len(self.moves):
            return None
        flags = self.points[turn].board.flags
        if not flags[flag.cell] or self.points[turn + 1].view.status is Status.LOST:
            return None
        # Only what it did both when it went on, and with the flags that followed it.
        saved = min(
            _stopped(point, flag, others) for others in (point.board.flags, toggled(flags, flag.cell))
        )
        if saved < WORTH_PRAISE:
            return None
        reason = tr_plural(
            "On balance, this flag stopped one other mine from living on or being born.",
            "On balance, this flag stopped {count} other mines from living on or being born.",
            saved,
        )
        return BestMoment(at, saved, reason, self.moves[at : turn + 1], flag.cell)

    def _next_turn(self, at: int) -> int:
        """Where the next move that is no flag stands, or the end."""
        later = range(at, len(self.moves))
        return next((place for place in later if not isinstance(self.moves[place], Flag)), len(self.moves))


def _stopped(point: Standpoint, flag: Flag, others: Mask) -> int:
    """How many fewer mines the screen gives the next generation, with a flag beside these others."""
    unflagged, flagged = point.next_generation(others), point.next_generation(toggled(others, flag.cell))
    caused = flagged.mines & unflagged.empty & ~toggled(others, flag.cell)
    return int(np.count_nonzero(unflagged.mines & flagged.empty) - np.count_nonzero(caused))
