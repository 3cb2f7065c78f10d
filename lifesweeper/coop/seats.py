"""The host's list of players: their ids, names and colours, and who may not come back."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING

from lifesweeper.coop.events import Player
from lifesweeper.coop.limits import MOST_PLAYERS, REMEMBERED_NAMES, Bucket, Clock, Limits
from lifesweeper.coop.messages import Request
from lifesweeper.coop.names import clean_name, unique_name
from lifesweeper.coop.reasons import Ending
from lifesweeper.coop.wire import read_request
from lifesweeper.core.errors import LifeSweeperError

if TYPE_CHECKING:
    from lifesweeper.coop.link import Link

REMEMBERED_TOKENS = 4_096


@dataclass(eq=False)
class Seat:
    """One player's place. The host's own has no link; a guest's is kept for a while after a drop."""

    id: int
    name: str
    asked_name: str  # before a number was put after it
    colour: int
    token: str
    fetches: Bucket
    link: "Link | None" = None
    dropped_at: float | None = None
    needs_game: bool = False
    waiting: deque[Request] = field(default_factory=deque)

    @property
    def player(self) -> Player:
        return Player(self.id, self.name, self.colour, connected=self.dropped_at is None)

    def reconnect(self, link: "Link") -> None:
        """Take a new connection. What came over the old one is still served first."""
        if self.link is not None:
            self.link.drop()
            while received := self.link.receive():
                with suppress(LifeSweeperError):  # that connection has ended anyway
                    self.waiting.append(read_request(received[0]))
        self.link, self.dropped_at, self.needs_game = link, None, True

    def next_request(self) -> Request | None:
        if self.waiting:
            return self.waiting.popleft()
        received = self.link.receive() if self.link else None
        return read_request(received[0]) if received else None


class Seats:
    """Hands out seats, and knows a guest who comes back by their token."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.taken: dict[int, Seat] = {}
        self.colours: dict[str, int] = {}  # by name, the latest last
        self._barred: dict[str, Ending] = {}
        self._ids = count()
        self._limits, self._clock = limits, clock

    def seat(self, name: str, token: str) -> Seat | Ending:
        """The seat that this token had, or a new one, or why there is none."""
        if token in self._barred:
            return self._barred[token]
        if known := next((seat for seat in self.taken.values() if seat.token == token), None):
            return known
        name = asked = clean_name(name)
        dropped = [seat for seat in self.taken.values() if seat.dropped_at is not None]
        # A game that is started again has a new token.
        if old := next((seat for seat in dropped if seat.asked_name == asked), None):
            self.free(old)
            name = old.name
        elif len(self.taken) == MOST_PLAYERS:
            if not dropped:
                return Ending.FULL
            self.free(min(dropped, key=lambda seat: seat.dropped_at or 0.0))
        name = unique_name(name, (seat.name for seat in self.taken.values()))
        fetches = Bucket(self._limits.fetch_rate, self._limits.fetch_burst, self._clock)
        seat = Seat(next(self._ids), name, asked, self._colour_for(name), token, fetches)
        self.taken[seat.id] = seat
        return seat

    def free(self, seat: Seat, barred: Ending | None = None) -> None:
        """Give a seat up. Whoever is barred gets the same reason again if they reconnect."""
        del self.taken[seat.id]
        if barred:
            self._barred[seat.token] = barred
            if len(self._barred) > REMEMBERED_TOKENS:
                del self._barred[next(iter(self._barred))]

    def _colour_for(self, name: str) -> int:
        """A free colour: the one that this name had, or else one that no flag can have yet."""
        present = {seat.name: seat.colour for seat in self.taken.values()}
        had, used = self.colours.pop(name, None), set(self.colours.values())
        free = set(range(MOST_PLAYERS)) - set(present.values())
        self.colours[name] = colour = min(free, key=lambda each: (each != had, each in used, each))
        if len(self.colours) > REMEMBERED_NAMES:
            del self.colours[next(old for old in self.colours if old not in present)]
        return colour
