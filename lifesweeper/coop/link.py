"""The network's own thread, and one connection as a pair of bounded queues between it and the game."""

import asyncio
import atexit
import logging
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from socket import IPPROTO_TCP, TCP_NODELAY
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from lifesweeper.coop.limits import CHUNK, Bucket, Clock, Limits
from lifesweeper.coop.reasons import Ending

# Without a handler, each stray connection would print a traceback on the player's terminal.
LOGGER = logging.getLogger("lifesweeper.coop")
LOGGER.addHandler(logging.NullHandler())

_POLL_SECONDS = 0.01
_ENDINGS = {ending.code: ending for ending in Ending}
_BROKEN = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)


def socket_options(limits: Limits) -> dict[str, Any]:
    """What both ends ask of websockets. No compression: a small message could unpack to a huge one."""
    return {
        "compression": None,
        "logger": LOGGER,
        "ping_interval": limits.keepalive_seconds,
        "ping_timeout": limits.silence_seconds,
        "close_timeout": limits.goodbye_seconds,
    }


class NetworkThread:
    """Runs a coroutine in the background until it is told to stop. At exit it gets time to close."""

    def __init__(self, main: Callable[[asyncio.Event], Coroutine[Any, Any, None]], limits: Limits) -> None:
        # Windows' usual loop closes a listening socket when one caller resets; this one carries on.
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._stopping = asyncio.Event()
        self._limits = limits
        self._thread = threading.Thread(target=self._run, args=(main,), name="co-op", daemon=True)
        atexit.register(self._at_exit)
        self._thread.start()

    def stop(self) -> None:
        with suppress(RuntimeError):  # it has stopped already
            self._loop.call_soon_threadsafe(self._stopping.set)

    def join(self, seconds: float) -> bool:
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self, main: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
        try:
            with self._runner:
                self._runner.run(main(self._stopping))
        finally:
            atexit.unregister(self._at_exit)

    def _at_exit(self) -> None:
        self.stop()
        self.join(self._limits.goodbye_seconds)


class _Queue:
    """From one thread to one other. It needs no lock, as each total has a single writer."""

    def __init__(self) -> None:
        self.items: deque[tuple[Any, int]] = deque()
        self._put = self._taken = 0

    @property
    def size(self) -> int:
        return self._put - self._taken

    def put(self, item: object, size: int) -> None:
        size += 100  # what even an empty message takes up
        self._put += size
        self.items.append((item, size))

    def take(self) -> Any:
        item, size = self.items.popleft()
        self._taken += size
        return item


class Link:
    """`run` belongs to the network's thread; the game's thread calls the rest, and never waits."""

    def __init__(
        self,
        socket: Connection,
        limits: Limits,
        clock: Clock,
        *,
        fault: Ending,
        pace: Bucket | None = None,
        receive_limit: Bucket | None = None,
    ) -> None:
        """`fault` is the ending for a broken frame. `pace` slows down what is sent."""
        self.closed = False
        self.answered = False
        self.ending: Ending | None = None  # whichever end gave it first; None after a mere drop
        self._socket, self._limits, self._clock = socket, limits, clock
        self._fault, self._pace, self._receive_limit = fault, pace, receive_limit
        self._inbox, self._outbox = _Queue(), _Queue()
        self._loop = asyncio.get_running_loop()
        self._wake = asyncio.Event()
        self._dropped = False
        # asyncio leaves this out for sockets from `socket.create_server`, and a move could then wait 40 ms.
        with suppress(OSError):  # it is closed already
            socket.transport.get_extra_info("socket").setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)

    @property
    def drained(self) -> bool:
        """Whether the connection is closed, and all its messages have been read."""
        return self.closed and not self._inbox.items

    def receive(self) -> tuple[str | bytes, float] | None:
        """The next message and when it came, if there is one."""
        return self._inbox.take() if self._inbox.items else None

    def send(self, message: str | Iterator[str]) -> None:
        """Queue a message, or a run of them that is made as it goes. Too long a queue drops the link."""
        if self.closed or self.ending or self._dropped:
            return
        if self._outbox.size > self._limits.outbox_size:
            self.drop()
            return
        self._outbox.put(message, len(message) if isinstance(message, str) else CHUNK)
        if not self._wake.is_set():
            self._call(self._wake.set)

    def close(self, ending: Ending) -> None:
        """Send what is queued and then the reason, if that can be done in good time."""
        if self.ending is None:
            self.ending = ending
            self._call(self._wake.set)
            self._call(self._loop.call_later, self._limits.goodbye_seconds, self._socket.transport.abort)

    def drop(self) -> None:
        """Cut the connection without a reason, so that a guest reconnects."""
        self._dropped = True
        self._call(self._socket.transport.abort)

    async def run(self) -> None:
        """Carry messages until the connection closes."""
        writing = asyncio.create_task(self._write())
        try:
            await self._read()
        except ConnectionClosed as closed:
            heard = _ENDINGS.get(closed.rcvd.code) if closed.rcvd else None
            broken = closed.sent and closed.sent.code in _BROKEN and not closed.rcvd_then_sent
            self.ending = self.ending or heard or (self._fault if broken else None)
        finally:
            writing.cancel()
            self.closed = True

    async def _read(self) -> None:
        while True:
            data = await self._socket.recv()
            self.answered = True
            if self._receive_limit and not self._receive_limit.take():
                self.close(Ending.TOO_FAST)
            while self._inbox.size > self._limits.inbox_size and not (self.ending or self._dropped):
                await asyncio.sleep(_POLL_SECONDS)
            if not (self.ending or self._dropped):
                self._inbox.put((data, self._clock()), len(data))

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._wake.clear()
                ending = self.ending  # read first: all that was sent before it is in the queue by now
                while self._outbox.items:
                    message = self._outbox.take()
                    for text in [message] if isinstance(message, str) else message:
                        while self._pace and not self._pace.take():
                            await asyncio.sleep(_POLL_SECONDS)
                        await self._socket.send(text)
                if ending:
                    await self._socket.close(ending.code)
                    return
                await self._wake.wait()

    def _call(self, function: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the network has stopped
            self._loop.call_soon_threadsafe(function, *arguments)
