"""A guest: it asks the host for moves, and follows the host's game with a Game of its own."""

import secrets
import time
from typing import TYPE_CHECKING

from lifesweeper.coop.events import Pinged, Player
from lifesweeper.coop.invite import Invite, parse_invite
from lifesweeper.coop.limits import Clock, Limits
from lifesweeper.coop.messages import (
    Chunk,
    Fetch,
    Header,
    Hello,
    Moves,
    News,
    Point,
    Pointer,
    Refuse,
    Request,
    Roster,
    Signal,
)
from lifesweeper.coop.names import clean_name, plain_name
from lifesweeper.coop.reasons import CoopError, Ending, VersionError
from lifesweeper.coop.runs import FLAGS_A_RUN, joined, may_go_on
from lifesweeper.coop.session import Session, State
from lifesweeper.coop.wire import checksum, encode, read_news
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import Cell, require_inside
from lifesweeper.core.log import MOST_SECONDS, Played, runs
from lifesweeper.core.moves import Flag
from lifesweeper.core.work import Work
from lifesweeper.formats.replay import game_from_text
from lifesweeper.game import Game

if TYPE_CHECKING:
    from lifesweeper.coop.link import Link

_ENTRIES_A_STEP = 2_000


class Guest(Session):
    """Connects in the background, and again after a drop."""

    def __init__(
        self, invite: Invite | str, name: str, *, limits: Limits | None = None, clock: Clock = time.monotonic
    ) -> None:
        from lifesweeper.coop.dialer import Dialer  # here, so that solo play never loads asyncio

        self.invite = parse_invite(str(invite))
        super().__init__(limits or Limits(), clock)
        self._name = clean_name(name)
        self._link: Link | None = None
        self._job: Work[None] | None = None  # the rest of a long message; later ones wait for it
        self._header: tuple[Header, float] | None = None  # of the game that is arriving, and when it came
        self._put_back: list[tuple[News, float]] = []  # read too soon
        self._chunks: list[str] = []
        self._missing = 0
        hello = Hello(self.invite.code, self._name, secrets.token_hex(16))
        self._dialer = Dialer(self.invite, encode(hello), self._limits, clock)

    def wait_closed(self, seconds: float = 5.0) -> bool:
        return self._dialer.thread.join(seconds)

    def _request(self, request: Request) -> None:
        if self._link:
            self._link.send(encode(request))

    def _disconnect(self, ending: Ending) -> None:
        self._job = None
        if self._link:
            self._link.close(ending)
        self._dialer.thread.stop()

    def _work(self) -> None:
        deadline = time.perf_counter() + self._limits.slice_seconds
        ending = self._dialer.ending  # read first: once it is set, no link and no message follows
        if self._dialer.link is not self._link:
            self._link, self._job, self._header = self._dialer.link, None, None
            self._put_back.clear()
            self._set_disconnected()
        try:
            while self._step():
                if time.perf_counter() >= deadline:
                    return
        except LifeSweeperError as error:
            self._end(Ending.VERSION if isinstance(error, VersionError) else Ending.BAD_HOST)
            return
        if ending:
            self._end(ending)
        elif self._link and self._link.drained and not self._link.ending:
            self._set_disconnected()

    def _set_disconnected(self) -> None:
        self.state = State.RECONNECTING if self.players else State.CONNECTING

    def _step(self) -> bool:
        """Do one step of the job, or handle one message. False if there is neither."""
        if self._job is not None:
            if next(self._job, None) is None:
                self._job = None
        elif received := self._receive():
            self._handle(*received)
        else:
            return False
        return True

    def _receive(self) -> tuple[News, float] | None:
        """The next message, and when it came."""
        if self._put_back:
            return self._put_back.pop()
        received = self._link.receive() if self._link else None
        return (read_news(received[0]), received[1]) if received else None

    def _whole_run(self, run: Moves) -> Moves:
        """Join to a run of flags those later parts of it that have arrived."""
        while may_go_on(run) and (received := self._receive()):
            longer = joined(run, received[0])
            if longer is None:
                self._put_back.append(received)
                break
            run = longer
        return run

    def _handle(self, news: News, came: float) -> None:
        if isinstance(news, Chunk) != (self._header is not None):
            raise CoopError("A game's chunks must follow its header, and nothing else may.")
        if self.state in (State.CONNECTING, State.RECONNECTING) and not isinstance(news, Roster):
            raise CoopError("The host must say first who is playing.")
        match news:
            case Roster():
                self._on_roster(news)
            case Header():
                self._on_header(news, came)
            case Chunk():
                self._on_chunk(news.text)
            case Moves() if self.game and self.state is State.PLAYING:
                self._job = self._play_moves(self.game, self._whole_run(news), came)
            case Refuse():
                self._refuse(news.refusal)
            case Pointer():
                self._set_pointer(self._player(news.player), news.position)
            case Signal() if self.game and news.round == self.round:
                cell = require_inside(news.cell, self.game.board.rules.shape)
                self._events.append(Pinged(self._player(news.player), cell))

    def _on_roster(self, roster: Roster) -> None:
        ids, names, colours, _ = zip(*roster.players, strict=True)
        if roster.player not in ids or any(len(set(each)) != len(ids) for each in (ids, names, colours)):
            raise CoopError("The players must differ in id, name and colour, and include this one.")
        if self.me != roster.player:  # the seat was given up while this guest was away
            self.players.pop(self.me, None)
        self.me = roster.player
        self._set_players(Player(*row) for row in roster.players)
        if self.state in (State.CONNECTING, State.RECONNECTING):
            self.state, self.progress = State.FETCHING, 0.0
            if self.game is not None:  # pointers may have moved or gone meanwhile
                for player in list(self.players.values()):
                    self._set_pointer(player, None)
                self._pointer_sent = self._pointer
                self._request(Point(self._pointer))

    def _on_header(self, header: Header, came: float) -> None:
        if header.size > self._limits.game_size:
            raise CoopError("The game is too large.")
        if header.round < self.round or header.revision < self.revision:
            raise CoopError("A round or a revision never goes back.")
        self._header, self._chunks, self._missing = (header, came), [], header.size
        self.state, self.progress = State.FETCHING, 0.0

    def _on_chunk(self, text: str) -> None:
        assert self._header is not None
        header, came = self._header
        self._chunks.append(text)
        self._missing -= len(text)
        if self._missing < 0:
            raise CoopError("The game is longer than its header says.")
        self.progress = 0.1 * (1 - self._missing / header.size)
        if not self._missing:
            self._job = self._load_game(header, "".join(self._chunks), came)
            self._header, self._chunks = None, []

    def _load_game(self, header: Header, text: str, came: float) -> Work[None]:
        reading = game_from_text(text)
        try:
            while True:
                self.progress = 0.1 + 0.9 * next(reading)
                yield self.progress
        except StopIteration as stop:
            game: Game = stop.value
        if checksum(game.board) != header.checksum:
            raise VersionError("The same moves give the host another board, so its rules differ.")
        movers, flag_owners = yield from _authors(game, dict(header.colours))
        self._set_clock(game, header.seconds, came)
        self._set_game(game, header.round, header.revision, flag_owners)
        if movers & self._own_names():
            self.has_moved = True

    def _own_names(self) -> set[str]:
        """After a crash, a host before 0.3 keeps the name for the old seat, and numbers the new one."""
        away = {player.name for player in self.players.values() if not player.connected}
        return {self.players[self.me].name} | ({self._name} & away)

    def _play_moves(self, game: Game, news: Moves, came: float) -> Work[None]:
        player = self._player(news.player)
        if news.revision == self.revision + len(news.moves):
            for run in runs((Played(at, move) for move, at in news.moves), FLAGS_A_RUN):
                assert isinstance(run, list)
                times = [entry.at for entry in run]
                if self._apply(game, player, [entry.move for entry in run], times) < len(run):
                    break
                self._set_clock(game, times[-1], came)
                if self.revision < news.revision:
                    yield 0.0
            if self.revision == news.revision and checksum(game.board) == news.checksum:
                return
        self.state, self.progress = State.FETCHING, 0.0
        self._request(Fetch())

    def _set_clock(self, game: Game, seconds: float, came: float) -> None:
        """Run the clock on from the host's reading, which may have waited in the queue."""
        if game.paused:
            waited = max(self._clock() - came, 0.0)
            game.set_clock(min(seconds + waited, MOST_SECONDS))
            game.resume()

    def _player(self, id: int) -> Player:
        if id not in self.players:
            raise CoopError(f"There is no player {id}.")
        return self.players[id]


def _authors(game: Game, colours: dict[str, int]) -> Work[tuple[set[str], dict[Cell, int]]]:
    """The names of all who moved, which are checked on the way, and the colour of each flag."""
    movers: set[str] = set()
    owners: dict[Cell, int] = {}
    for done, entry in enumerate(game.log, start=1):
        if not isinstance(entry, Played) or not (entry.by in movers or entry.by == plain_name(entry.by)):
            raise CoopError("A shared game holds only moves, each by a player with a plain name.")
        movers.add(entry.by)
        if isinstance(entry.move, Flag):
            owners.pop(entry.move.cell, None)
            if entry.by in colours and game.board.flags[entry.move.cell]:
                owners[entry.move.cell] = colours[entry.by]
        if done % _ENTRIES_A_STEP == 0:
            yield 1.0
    return movers, owners
