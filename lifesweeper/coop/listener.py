"""The host's listening socket. It admits only those who give the code."""

import asyncio
import hmac
import socket
from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from lifesweeper.coop.limits import Bucket, Clock, Limits
from lifesweeper.coop.link import Link, NetworkThread, socket_options
from lifesweeper.coop.messages import Hello
from lifesweeper.coop.reasons import CoopError, Ending, VersionError
from lifesweeper.coop.wire import code_in, read_hello

REMEMBERED_TRIES = 4_096


class Listener:
    """Accepts connections. The game's thread takes guests from `arrivals`, and keeps `tokens` up to date."""

    def __init__(self, listening: socket.socket, code: str, limits: Limits, clock: Clock) -> None:
        self.arrivals: deque[tuple[Hello, Link]] = deque()
        self.tokens: frozenset[str] = frozenset()  # of those who have a seat
        self.limits = limits
        self.callers: set[_Caller] = set()
        self._socket, self._code, self._clock = listening, code.encode(), clock
        self._links: set[Link] = set()
        self._wrong_tries: deque[tuple[float, str]] = deque(maxlen=REMEMBERED_TRIES)
        self.thread = NetworkThread(self._serve, limits)

    def has_room_for(self, address: str) -> bool:
        strangers = sum(caller.address == address and not caller.trusted for caller in self.callers)
        return len(self.callers) < self.limits.connections and strangers < self.limits.strangers_per_address

    async def _serve(self, stopping: asyncio.Event) -> None:
        server = await serve(
            self._greet,
            sock=self._socket,
            create_connection=cast(type[ServerConnection], partial(_Caller, self)),
            origins=[None],  # so that no web page can connect
            server_header=None,
            open_timeout=None,  # a caller's deadline covers the handshake too
            max_size=self.limits.guest_message_bytes,
            **socket_options(self.limits),
        )
        await stopping.wait()
        server.close(close_connections=False)
        for link in self._links:
            link.close(Ending.HOST_LEFT)
        for caller in self.callers:
            if not caller.trusted:
                caller.transport.abort()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 2 * self.limits.goodbye_seconds)

    async def _greet(self, connection: ServerConnection) -> None:
        caller = cast(_Caller, connection)
        try:
            verdict = self._judge(await caller.recv(), caller.address)
        except ConnectionClosed:
            return
        if isinstance(verdict, Ending):
            await caller.close(verdict.code)
        elif len(self.arrivals) < self.limits.connections:
            caller.trust()
            receive_limit = Bucket(self.limits.message_rate, self.limits.message_burst, self._clock)
            link = Link(
                caller, self.limits, self._clock, fault=Ending.BAD_MESSAGE, receive_limit=receive_limit
            )
            self._links.add(link)
            self.arrivals.append((verdict, link))
            await link.run()
            self._links.discard(link)

    def _judge(self, data: str | bytes, address: str) -> Hello | Ending:
        verdict: Hello | Ending
        try:
            verdict = read_hello(data)
        except CoopError as error:
            verdict = Ending.VERSION if isinstance(error, VersionError) else Ending.BAD_MESSAGE
        now = self._clock()
        since = now - self.limits.wrong_try_seconds
        tries = sum(source == address and when > since for when, source in self._wrong_tries)
        # Someone else's wrong tries from the same address must not keep a seated guest from coming back.
        seated = isinstance(verdict, Hello) and verdict.token in self.tokens
        if tries >= self.limits.wrong_tries and not seated:
            return Ending.TOO_MANY_TRIES
        if not hmac.compare_digest(code_in(data), self._code):
            self._wrong_tries.append((now, address))
            return Ending.WRONG_CODE
        return verdict


class _Caller(ServerConnection):
    """A connection, counted from its first moment. It has little time and few bytes to give the code in."""

    def __init__(self, listener: Listener, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = ""
        self.trusted = False
        self._listener = listener
        self._bytes_left = listener.limits.stranger_bytes

    def trust(self) -> None:
        self.trusted = True
        self._deadline.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self._deadline = self.loop.call_later(self._listener.limits.code_seconds, self.transport.abort)
        if self._listener.has_room_for(self.address):
            self._listener.callers.add(self)
        else:
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._bytes_left -= len(data)
        if self.trusted or self._bytes_left >= 0:
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._listener.callers.discard(self)
        super().connection_lost(exc)
