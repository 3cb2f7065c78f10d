"""Every limit of co-op, and the token bucket that keeps a rate."""

from collections.abc import Callable
from dataclasses import dataclass

MOST_PLAYERS = 9  # the host and eight guests
MOST_FLAGS = 2_000  # cells in one message from a guest
MOST_MOVES = 256  # moves in one message from the host
REMEMBERED_NAMES = 64  # whose colours are kept, for the flags of players who have left
CHUNK = 16_384  # characters of a game in one message

Clock = Callable[[], float]


@dataclass(frozen=True)
class Limits:
    """Times are in seconds, rates in messages a second, and sizes in characters unless they say bytes."""

    # The lag rule.
    reaction_seconds: float = 0.4
    stale_seconds: float = 5.0

    # Before a connection has given the code.
    code_seconds: float = 5.0
    stranger_bytes: int = 8_192
    wrong_tries: int = 5
    wrong_try_seconds: float = 60.0
    connections: int = 64
    strangers_per_address: int = 16

    # A guest paces itself so far inside the host's rate that it stays within it even when the network
    # holds its messages back for as long as a connection can last, and then delivers them all at once.
    message_rate: float = 200.0
    message_burst: int = 4_000
    pace_rate: float = 100.0
    pace_burst: int = 200
    fetch_rate: float = 1.0
    fetch_burst: int = 5
    pointer_seconds: float = 0.05

    guest_message_bytes: int = 32_768
    host_message_bytes: int = 131_072
    game_size: int = 32 * 2**20
    outbox_size: int = 8 * 2**20
    inbox_size: int = 16 * 2**20

    keepalive_seconds: float = 5.0
    silence_seconds: float = 10.0
    goodbye_seconds: float = 2.0
    answer_seconds: float = 20.0
    knock_seconds: float = 3.0
    retry_seconds: float = 0.25
    reconnect_seconds: float = 60.0

    slice_seconds: float = 0.008  # a poll starts no further step after this long
    frozen_seconds: float = 900.0  # how long a guest waits for a host that accepts but doesn't answer


class Bucket:
    """Allows `burst` things at once, and `rate` a second in the long run."""

    def __init__(self, rate: float, burst: int, clock: Clock) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._tokens, self._filled = float(burst), clock()

    def take(self) -> bool:
        now = self._clock()
        self._tokens = min(self._burst, self._tokens + (now - self._filled) * self._rate)
        self._filled = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
