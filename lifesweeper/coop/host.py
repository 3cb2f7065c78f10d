"""The host: it owns the Game, plays every player's moves in it, and sends them to the guests."""

import time
from collections.abc import Sequence
from dataclasses import replace

from lifesweeper.coop.addresses import listen, reachable_at
from lifesweeper.coop.events import Pinged
from lifesweeper.coop.invite import Invite, new_code
from lifesweeper.coop.limits import CHUNK, Clock, Limits
from lifesweeper.coop.messages import (
    Chunk,
    Fetch,
    Flags,
    Header,
    Moves,
    News,
    Ping,
    Point,
    Pointer,
    Refuse,
    Request,
    Roster,
    Signal,
    Turn,
)
from lifesweeper.coop.names import clean_name
from lifesweeper.coop.reasons import CoopError, Ending
from lifesweeper.coop.referee import Referee
from lifesweeper.coop.runs import FLAGS_A_RUN, split
from lifesweeper.coop.seats import Seat, Seats
from lifesweeper.coop.session import Session, State
from lifesweeper.coop.wire import checksum, encode
from lifesweeper.core.board import Board
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import require_inside
from lifesweeper.core.moves import Flag, Move
from lifesweeper.formats.replay import game_to_text
from lifesweeper.game import Game
from lifesweeper.language import tr


class Host(Session):
    """Listens from the moment it is made, or raises CoopError."""

    game: Game

    def __init__(
        self,
        board: Board,
        name: str,
        bind: str | None = None,
        port: int | None = None,
        *,
        limits: Limits | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        from lifesweeper.coop.listener import Listener  # here, so that solo play never loads asyncio

        super().__init__(limits or Limits(), clock)
        self._seats = Seats(self._limits, clock)
        own = self._seats.seat(clean_name(name), token="")
        assert isinstance(own, Seat)
        self.me, self._own = own.id, own
        self._served = own.id
        self._game_text = -1, ""  # with its revision; kept, as many guests may ask for it at once
        self._set_players([own.player])
        self._begin(board)
        self._events.clear()
        listening, code = listen(bind, port), new_code()
        bound, port = listening.getsockname()[:2]
        self.adapters = reachable_at(bound)  # one for each invite
        self.invites = [Invite(adapter.address, port, code) for adapter in self.adapters]
        self.invite = self.invites[0]  # the others are for this computer's other networks, such as a VPN
        self._listener = Listener(listening, code, self._limits, clock)

    def restart(self, board: Board) -> None:
        """Begin a new game for everyone."""
        if self.state is not State.ENDED:
            self._begin(board)
            self._seen.own_turn(self.revision)
            for seat in list(self._seats.taken.values()):
                self._send_game(seat)

    def remove(self, player_id: int) -> None:
        """Send a guest away. Their game won't be let back in when it reconnects."""
        if player_id == self.me:
            raise CoopError(tr("The host can't be removed."))
        if self.state is not State.ENDED and player_id in self._seats.taken:
            self._dismiss(self._seats.taken[player_id], Ending.REMOVED)

    def wait_closed(self, seconds: float = 5.0) -> bool:
        return self._listener.thread.join(seconds)

    def _request(self, request: Request) -> None:
        self._own.waiting.append(request)

    def _disconnect(self, ending: Ending) -> None:
        self._listener.thread.stop()

    def _begin(self, board: Board) -> None:
        self._set_game(Game(board, clock=self._clock), self.round + 1, self.revision + 1, {})
        self._referee = Referee(board, self.revision, self._limits.stale_seconds)

    def _work(self) -> None:
        deadline = time.perf_counter() + self._limits.slice_seconds
        self._admit()
        for seat in list(self._seats.taken.values()):
            self._check_connection(seat)
        while self._serve_next() and time.perf_counter() < deadline:
            pass

    def _admit(self) -> None:
        for _ in range(len(self._listener.arrivals)):
            hello, link = self._listener.arrivals.popleft()
            if link.closed and link.ending is None:
                continue  # it has been cut already, and must not displace a later connection
            seat = self._seats.seat(hello.name, hello.token)
            if isinstance(seat, Ending):
                link.close(seat)
                continue
            seat.reconnect(link)
            self._send_roster()
            for player in self.players.values():
                if player.pointer and player.id != seat.id:
                    link.send(encode(Pointer(player.id, player.pointer)))

    def _check_connection(self, seat: Seat) -> None:
        if seat.dropped_at is not None:
            if self._clock() - seat.dropped_at > self._limits.reconnect_seconds:
                self._seats.free(seat)
                self._send_roster()
        elif seat.link is None:
            return
        elif seat.link.ending in (Ending.TOO_FAST, Ending.BAD_MESSAGE):
            self._dismiss(seat, seat.link.ending)
        elif seat.link.drained and not seat.waiting:
            if seat.link.ending:
                self._seats.free(seat)
            seat.link, seat.dropped_at = None, self._clock()
            self._send_roster()
        elif seat.needs_game and seat.fetches.take():
            self._send_game(seat)

    def _serve_next(self) -> bool:
        """Handle one request. The players take turns, so that a busy one can't hold up the rest."""
        for seat in sorted(self._seats.taken.values(), key=lambda seat: (seat.id <= self._served, seat.id)):
            try:
                request = seat.next_request()
                if request is None:
                    continue
                self._handle(seat, request)
            except LifeSweeperError:
                if seat is self._own:
                    raise
                self._dismiss(seat, Ending.BAD_MESSAGE)
            self._served = seat.id
            return True
        return False

    def _handle(self, seat: Seat, request: Request) -> None:
        match request:
            case Turn():
                self._take_turn(seat, request)
            case Flags() if request.round == self.round:
                self._set_flags(seat, request)
            case Ping() if request.round == self.round:
                cell = require_inside(request.cell, self.game.board.rules.shape)
                self._events.append(Pinged(self.players[seat.id], cell))
                self._broadcast(Signal(seat.id, self.round, cell))
            case Point():
                if seat is not self._own:
                    self._set_pointer(self.players[seat.id], request.position)
                self._broadcast(Pointer(seat.id, request.position), but=seat)
            case Fetch():
                seat.needs_game = True

    def _take_turn(self, seat: Seat, turn: Turn) -> None:
        refusal = self._referee.judge(turn, self._clock(), seat.id)
        if refusal is None:
            self._play(seat, [turn.move])
        elif seat is self._own:
            self._refuse(refusal)
        elif seat.link:
            seat.link.send(encode(Refuse(refusal)))

    def _set_flags(self, seat: Seat, request: Flags) -> None:
        """Play one run of flags. The rest wait for the next time that this player is served."""
        if rest := request.cells[FLAGS_A_RUN:]:
            seat.waiting.appendleft(replace(request, cells=rest))
        board = self.game.board
        flags = []
        try:
            for cell in dict.fromkeys(request.cells[:FLAGS_A_RUN]):
                require_inside(cell, board.rules.shape)
                if not board.revealed[cell] and bool(board.flags[cell]) != request.on:
                    flags.append(Flag(*cell))
        finally:  # a bad cell doesn't undo the flags before it
            if flags:
                self._play(seat, flags)

    def _play(self, seat: Seat, moves: Sequence[Move]) -> None:
        """Play a turn or a run of flags, and tell everyone."""
        before = self.game.board
        played = self._apply(self.game, self.players[seat.id], moves)
        if not played:
            return
        flags_by = seat.id if isinstance(moves[0], Flag) else None
        self._referee.advance(self.game.board, self._clock(), played, flags_by)
        at = self.game.log[-1].at
        timed = tuple((move, at) for move in moves[:played])
        for news in split(seat.id, timed, before, self.game.board, self.revision):
            self._broadcast(news)

    def _broadcast(self, news: News, but: Seat | None = None) -> None:
        text = encode(news)
        for seat in self._seats.taken.values():
            if seat.link and seat is not but and not (seat.needs_game and isinstance(news, Moves)):
                seat.link.send(text)

    def _send_roster(self) -> None:
        seats = self._seats.taken.values()
        self._listener.tokens = frozenset(seat.token for seat in seats)
        self._set_players(seat.player for seat in seats)
        rows = tuple((each.id, each.name, each.colour, each.connected) for each in self.players.values())
        for seat in seats:
            if seat.link:
                seat.link.send(encode(Roster(seat.id, rows)))

    def _dismiss(self, seat: Seat, ending: Ending) -> None:
        if seat.link:
            seat.link.close(ending)
        self._seats.free(seat, barred=ending)
        self._send_roster()

    def _send_game(self, seat: Seat) -> None:
        if seat.link is None:
            return
        try:
            if self._game_text[0] != self.revision:
                self._game_text = self.revision, game_to_text(self.game)
        except LifeSweeperError:
            self._dismiss(seat, Ending.TOO_LONG)
            return
        game, text, colours = self.game, self._game_text[1], tuple(self._seats.colours.items())
        header = Header(self.round, self.revision, game.seconds, len(text), checksum(game.board), colours)
        seat.link.send(encode(header))
        seat.link.send(encode(Chunk(text[start : start + CHUNK])) for start in range(0, len(text), CHUNK))
        seat.needs_game = False
