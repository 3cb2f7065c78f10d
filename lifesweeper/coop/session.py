"""What the host and a guest have in common: one interface, so that a window needs one co-op screen."""

import hashlib
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum
from types import TracebackType
from typing import Self

from lifesweeper.coop.events import (
    Ended,
    Event,
    Joined,
    Left,
    Moved,
    Player,
    Pointed,
    PointerPlace,
    Refused,
    Replaced,
)
from lifesweeper.coop.invite import Invite
from lifesweeper.coop.limits import MOST_FLAGS, Clock, Limits
from lifesweeper.coop.messages import Flags, Ping, Point, Request
from lifesweeper.coop.reasons import Ending, Refusal
from lifesweeper.coop.seen_frames import SeenFrames
from lifesweeper.coop.wire import FARTHEST_POINTER
from lifesweeper.core.grid import Cell, require_inside
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.game import Game
from lifesweeper.language import tr


class State(Enum):
    CONNECTING = "connecting"
    FETCHING = "fetching"
    PLAYING = "playing"
    RECONNECTING = "reconnecting"
    ENDED = "ended"


class Session(ABC):
    """One player's part in a shared game. Use it from one thread; no call waits for the network."""

    invite: Invite

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.game: Game | None = None  # to read; moves go through `play`
        self.round = 0  # changes only when the host restarts
        self.revision = 0  # counts every move and every restart
        self.me = -1
        self.players: dict[int, Player] = {}
        self.flag_owners: dict[Cell, int] = {}  # the colour of whoever put each flag down
        self.state = State.CONNECTING
        self.progress = 0.0  # of a fetch, 0 to 1
        self.ending: Ending | None = None
        self.has_moved = False  # whether this player has a move in this round, from before a rejoin too
        self.joined_finished = False  # whether this round was over when it first came
        self._limits, self._clock = limits, clock
        self._seen = SeenFrames(limits.reaction_seconds)
        self._events: list[Event] = []
        self._pointer: PointerPlace | None = None
        self._pointer_sent: PointerPlace | None = None
        self._pointer_due = -math.inf

    @property
    def reason(self) -> str:
        """Why the session has ended, as a sentence; empty until it has."""
        return tr(self.ending.sentence) if self.ending else ""

    @property
    def round_id(self) -> str:
        """Names this round of this hosting, alike for all who join it, however often. Empty before a game.

        It is a hash, so that storing it doesn't store the invite's code.
        """
        if self.game is None:
            return ""
        text = f"Life Sweeper round {self.round} of {self.invite.code}"
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    def poll(self) -> list[Event]:
        """Do a slice of whatever is waiting, and say what happened since the last call."""
        if self.state is not State.ENDED:
            self._seen.forget(self._clock())
            self._send_pointer()
            self._work()
        events, self._events = self._events, []
        return events

    def shown(self) -> None:
        """Call this right after drawing: the game as it stands is now on the player's screen."""
        if self.game is not None:
            self._seen.show(self.game.view(), self.round, self.revision, self._clock())

    def play(self, move: Move) -> None:
        """Ask for a move. A later `poll` has its `Moved` or `Refused`, unless it is one that does nothing."""
        game = self._game_if_connected()
        if game is None:
            return
        now = self._clock()
        seen = self._seen.round(now)
        if seen != self.round:
            self._refuse(Refusal.TOO_OLD if seen is None else Refusal.OTHER_GAME)
            return
        allowed = game.board.allows(move)  # also refuses a cell outside the field
        if game.board.status.over or (isinstance(move, Wait) and not allowed):
            return
        if isinstance(move, Flag):
            self.flag([move.cell], self._seen.wants_on(move, now))
        elif turn := self._seen.turn(move, now):
            self._request(turn)

    def flag(self, cells: Iterable[Cell], on: bool) -> None:
        """Ask for flags to go on or off, any number at once. A cell that is already so is left alone."""
        game = self._game_if_connected()
        if game is None:
            return
        wanted = [require_inside(cell, game.board.rules.shape) for cell in cells]
        self._seen.expect_flags(wanted, bool(on), self._clock())
        for start in range(0, len(wanted), MOST_FLAGS):
            self._request(Flags(self.round, tuple(wanted[start : start + MOST_FLAGS]), bool(on)))

    def point(self, position: PointerPlace | None) -> None:
        """Say where the player's pointer is, as often as you like. None hides it."""
        if position is not None and all(abs(value) <= FARTHEST_POINTER for value in position):
            self._pointer = round(float(position[0]), 2), round(float(position[1]), 2)
        else:
            self._pointer = None
        self._send_pointer()

    def ping(self, cell: Cell) -> None:
        """Call everyone's attention to a cell."""
        if self.game is not None and self.state is State.PLAYING:
            self._request(Ping(self.round, require_inside(cell, self.game.board.rules.shape)))

    def close(self) -> None:
        """Leave. The game is kept, and the connections close in the background."""
        self._end(Ending.LEFT)

    @abstractmethod
    def wait_closed(self, seconds: float = 5.0) -> bool:
        """Once the session has ended, wait for its sockets to close. The one call that blocks."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    @abstractmethod
    def _work(self) -> None:
        """Handle what has arrived, for one slice of time."""

    @abstractmethod
    def _request(self, request: Request) -> None:
        """Pass on what this player asks for."""

    @abstractmethod
    def _disconnect(self, ending: Ending) -> None:
        """Stop the network."""

    def _end(self, ending: Ending) -> None:
        if self.state is State.ENDED:
            return
        self.state, self.ending = State.ENDED, ending
        self._disconnect(ending)
        if self.game is not None:
            self.game.pause()
        self.players = {id: replace(each, connected=False, pointer=None) for id, each in self.players.items()}
        self._events.append(Ended(self.reason))

    def _set_game(self, game: Game, round: int, revision: int, flag_owners: dict[Cell, int]) -> None:
        if round != self.round or self.game is None:
            self._seen.new_round()
            self.has_moved, self.joined_finished = False, game.board.status.over
        if self.game is not None:
            self.game.pause()
        self.game, self.round, self.revision, self.flag_owners = game, round, revision, flag_owners
        self.state, self.progress = State.PLAYING, 1.0
        game.resume()
        self._events.append(Replaced())

    def _apply(
        self, game: Game, player: Player, moves: Sequence[Move], at: Sequence[float] | None = None
    ) -> int:
        """Play a turn or a run of flags that the host has accepted. Says how many the rules allowed."""
        if flags := [move for move in moves if isinstance(move, Flag)]:
            played = game.play_flags(flags, at, player.name)
            self._colour_flags(game, player, flags[:played])
        else:
            played = int(game.play(moves[0], at[0] if at else None, player.name))
            if played and player.id == self.me:
                self._seen.own_turn(self.revision + 1)
        self.revision += played
        if played and player.id == self.me:
            self.has_moved = True
        if game.board.status.over:  # a win takes the wrong flags away
            self.flag_owners = {
                cell: colour for cell, colour in self.flag_owners.items() if game.board.flags[cell]
            }
        self._events += [Moved(player, move) for move in moves[:played]]
        return played

    def _colour_flags(self, game: Game, player: Player, played: Sequence[Flag]) -> None:
        """Give a player's colour to the flags that they have just put on."""
        flags = game.board.flags
        for flag in played:
            cell = flag.cell
            on = bool(flags[cell])
            self.flag_owners.pop(cell, None)
            if on:
                self.flag_owners[cell] = player.colour
            if player.id != self.me:
                self._seen.partner_flagged(cell, on)

    def _set_players(self, players: Iterable[Player]) -> None:
        """Take a new list of players, and report who has come and gone."""
        is_first_list, before = not self.players, _connected(self.players.values())
        self.players = {player.id: player for player in players}
        after = _connected(self.players.values())
        for id in before.keys() & after.keys():
            self.players[id] = replace(after[id], pointer=before[id].pointer)
        if not is_first_list:
            self._events += [Left(before[id]) for id in before if id not in after and id != self.me]
            self._events += [Joined(after[id]) for id in after if id not in before and id != self.me]

    def _set_pointer(self, player: Player, position: PointerPlace | None) -> None:
        self.players[player.id] = replace(player, pointer=position)
        if self._events[-1:] != [Pointed()]:
            self._events.append(Pointed())

    def _send_pointer(self) -> None:
        now = self._clock()
        if self.state is State.PLAYING and self._pointer != self._pointer_sent and now >= self._pointer_due:
            self._pointer_sent, self._pointer_due = self._pointer, now + self._limits.pointer_seconds
            self._request(Point(self._pointer))

    def _refuse(self, refusal: Refusal) -> None:
        self._events.append(Refused(tr(refusal.value)))

    def _game_if_connected(self) -> Game | None:
        if self.state is State.PLAYING:
            return self.game
        self._refuse(Refusal.OUT_OF_TOUCH)
        return None


def _connected(players: Iterable[Player]) -> dict[int, Player]:
    return {player.id: player for player in players if player.connected}
