"""A slip played out on the field: first the player's move, and then the better one."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from lifesweeper.assist import BestMoment, Slip, SlipKind
from lifesweeper.coach.plain_history import plain_in_game
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, around, blank
from lifesweeper.core.moves import Flag, Move
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Badge, Offer, Staging, Take
from lifesweeper.words.line import Tone

# In seconds: before a way's first move, after a flag, after a turn, after its last move, and a whole way.
LEAD_IN, AFTER_FLAG, AFTER_TURN, AT_THE_END, LONGEST_WAY = 1.0, 0.8, 1.0, 1.5, 8.0
LIT_ROUND_A_FLAG = 3  # cells
IN_A_COLONY = (SlipKind.NEEDLESS_FLAG, SlipKind.WEAK_FLAG, SlipKind.MISSED_FLAG)


class Way(NamedTuple):
    """Some moves from the position on show."""

    title: str
    tone: Tone
    moves: Sequence[Move]
    games: Sequence[Game]  # before the first move, and after each


class Demonstration:
    """It plays each way once, and then rests on the position, with the first move of each marked."""

    def __init__(self, start: Game, moment: Slip | BestMoment, played: Sequence[Move]) -> None:
        """`played` has the player's moves from `start` on."""
        self.moment, self._start = moment, start
        if isinstance(moment, BestMoment):
            self._ways = [_way(tr("As played"), "gold", start, moment.line)]
        else:
            better = _way(tr("Better"), "good", start, moment.line)
            self._ways = [_way(tr("As played"), "danger", start, _own_moves(moment, better, played)), better]
        self._is_ending = self._ways[-1].games[-1].board.status is Status.WON
        self._lit = self._cells_to_light()
        self._results = self._what_each_comes_to()
        self._to_play = list(self._ways)  # the first is on show
        self._done, self._waited = 0, 0.0

    @property
    def way(self) -> Way | None:
        """The one on show. None at rest."""
        return self._to_play[0] if self._to_play else None

    @property
    def game(self) -> Game:
        return self.way.games[self._done] if self.way else self._start

    @property
    def just_moved(self) -> bool:
        return self._done > 0

    def update(self, seconds: float) -> bool:
        """Says whether the picture has changed."""
        self._waited += seconds
        if self.way is None or self._waited < self._pause(self.way):
            return False
        if self._done < len(self.way.moves):
            self._done, self._waited = self._done + 1, 0.0
        else:
            self._play(self._to_play[1:])
        return True

    def staging(self) -> Staging:
        if self.way is None:
            return Staging([Badge(way.moves[0], way.tone) for way in self._ways], lit=self._lit)
        # A move is marked just before it is made. Not so the turns that only let Life go on.
        way, moves = self.way, self.way.moves[self._done : self._done + 1]
        if self._done:
            moves = [
                move for move in moves if way.tone == "good" and (isinstance(move, Flag) or self._is_ending)
            ]
        return Staging([Badge(move, way.tone) for move in moves], way.tone, self._lit)

    def takes(self) -> list[Take]:
        """A row for each way, which plays it again."""
        takes = []
        for way, result in zip(self._ways, self._results, strict=True):
            on = way is self.way
            offer = Offer(f"take:{way.tone}", partial(self._play, [way]), on=on, label=way.title)
            takes.append(Take(offer, way.tone, way.moves, self._done if on else len(way.moves), *result))
        return takes

    def _play(self, ways: list[Way]) -> None:
        self._to_play, self._done, self._waited = ways, 0, 0.0

    def _pause(self, way: Way) -> float:
        if self._done in (0, len(way.moves)):
            return AT_THE_END if self._done else LEAD_IN
        usual = AFTER_FLAG if isinstance(way.moves[self._done - 1], Flag) else AFTER_TURN
        return min(usual, LONGEST_WAY / len(way.moves))

    def _cells_to_light(self) -> Mask | None:
        """Round the flags of a colony. None where the whole field matters, as in an ending or an opening."""
        moment = self.moment
        if isinstance(moment, BestMoment):
            cells = [moment.flag] if moment.flag else []
        elif moment.kind in IN_A_COLONY and not self._is_ending:
            cells = [move.cell for move in (self._ways[0].moves[0], *moment.line) if isinstance(move, Flag)]
        else:
            return None
        return lit_round(cells, self._start)

    def _what_each_comes_to(self) -> list[tuple[str, int]]:
        """As a `Take` has it. Counts are left out unless they show why the better way is better."""
        results = []
        for way in self._ways:
            view = way.games[-1].view()
            if view.status.over:
                results.append((view.status.value, 0))
            elif self._is_ending:
                results.append(("mines", view.unflagged))
            elif self._lit is None:
                before = plain_in_game(self._start)
                new_ground = view.opened & (~before.lived_on | before.unknown)
                results.append(("opened", int(np.count_nonzero(new_ground))))
            else:
                left = plain_in_game(way.games[-1]).mines & ~view.flags & self._lit
                results.append(("mines", int(np.count_nonzero(left))))
        (_, own_count), (better, count) = results[0], results[-1]
        is_telling = count > own_count if better == "opened" else count < own_count
        if better == "won" or is_telling:
            return results
        return [result if result[0] == "lost" else ("", 0) for result in results]


def lit_round(flags: Sequence[Cell], game: Game) -> Mask | None:
    lit = blank(game.board.rules.shape)
    for cell in flags:
        lit[around(cell, lit.shape, LIT_ROUND_A_FLAG)] = True
    return lit if flags else None


def _own_moves(slip: Slip, better: Way, played: Sequence[Move]) -> Sequence[Move]:
    """What was really played, for as many turns as the better way takes."""
    if better.games[-1].board.status is Status.WON:
        return played[: len(slip.line) + slip.cost]
    turns = sum(not isinstance(move, Flag) for move in slip.line)
    ends = [place + 1 for place, move in enumerate(played) if not isinstance(move, Flag)]
    if slip.kind is SlipKind.WRONG_FLAG and played[0] in played[1:]:  # at least until it is taken back
        ends = [end for end in ends if end > played.index(played[0], 1)]
    return played[: ends[turns - 1]] if 0 < turns <= len(ends) else played


def _way(title: str, tone: Tone, start: Game, moves: Sequence[Move]) -> Way:
    games = [start]
    for move in moves:
        games.append(games[-1].copy())
        games[-1].play(move, at=start.seconds)
    return Way(title, tone, moves, games)
