"""A guest's connection to the host, which is made again after a drop."""

import asyncio
import errno
import sys
from typing import Any, cast

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from lifesweeper.coop.invite import Invite
from lifesweeper.coop.limits import Bucket, Clock, Limits
from lifesweeper.coop.link import Link, NetworkThread, socket_options
from lifesweeper.coop.reasons import Ending

# What macOS answers, at once, to a program that may not use the local network.
_BLOCKED = (errno.EHOSTUNREACH, errno.ENETUNREACH, errno.EPERM, errno.EACCES)


class _NoAnswerError(Exception):
    """The host's computer accepted the connection, but its game didn't answer."""


class Dialer:
    """The game's thread watches `link`, the latest connection, and `ending`, which is set last of all."""

    def __init__(self, invite: Invite, hello: str, limits: Limits, clock: Clock) -> None:
        self.link: Link | None = None
        self.ending: Ending | None = None
        self._invite, self._hello, self._limits, self._clock = invite, hello, limits, clock
        self.thread = NetworkThread(self._run, limits)

    async def _run(self, stopping: asyncio.Event) -> None:
        connecting = asyncio.create_task(self._keep_connecting())
        stopped = asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait([connecting, stopped], return_when=asyncio.FIRST_COMPLETED)
            if self.link is not None and not self.link.closed:
                self.link.close(Ending.LEFT)
                await asyncio.wait([connecting])
            if connecting.done():
                self.ending = connecting.result()
        finally:
            self.ending = self.ending or Ending.LOST

    async def _keep_connecting(self) -> Ending:
        limits, joined = self._limits, False
        last_heard = last_there = self._clock()
        patience, frozen = limits.code_seconds, False
        while True:
            failure: Exception | None = None
            try:
                link = await self._connect(patience)
            except (_NoAnswerError, OSError, ValueError, WebSocketException) as error:
                failure = error
            else:
                if link.ending is Ending.WRONG_CODE and joined:
                    return Ending.HOST_LEFT  # and another game is at that address now
                if link.ending is not None:
                    return link.ending
                if link.answered:
                    joined, patience = True, limits.code_seconds
                    last_heard = last_there = self._clock()
            now = self._clock()
            if frozen:  # a host that wakes to many waiting connections may cut this one
                last_there = now
            frozen = joined and isinstance(failure, _NoAnswerError)
            if frozen:
                # The host is frozen. Its system queues few connections, so try less often and wait longer.
                if now - last_heard >= limits.frozen_seconds:
                    return Ending.LOST
                patience = min(2 * patience, last_heard + limits.frozen_seconds - now)
            elif ending := self._giving_up(failure, joined, now - last_there):
                return ending
            await asyncio.sleep(limits.retry_seconds)

    def _giving_up(self, failure: Exception | None, joined: bool, silence: float) -> Ending | None:
        """The reason to stop, after `silence` seconds with no sign of the host. None means try again."""
        # A refusal comes from a computer that is there, with no game on it: waiting won't help.
        refused = isinstance(failure, ConnectionRefusedError)
        if joined and not refused:
            return Ending.LOST if silence >= self._limits.reconnect_seconds else None
        if silence < self._limits.knock_seconds:
            return None
        if joined:
            return Ending.HOST_LEFT
        return Ending.NO_PERMISSION if _lacks_permission(failure) else Ending.NOBODY

    async def _connect(self, patience: float) -> Link:
        """One connection, from start to finish."""
        limits = self._limits
        async with await self._open(patience) as socket:
            pace = Bucket(limits.pace_rate, limits.pace_burst, self._clock)
            link = Link(socket, limits, self._clock, fault=Ending.BAD_HOST, pace=pace)
            link.send(self._hello)
            self.link = link
            socket.loop.call_later(limits.answer_seconds, lambda: None if link.answered else link.drop())
            await link.run()
        return link

    async def _open(self, patience: float) -> ClientConnection:
        """Once the host's computer has accepted the connection, its game has `patience` seconds to answer."""
        invite, limits = self._invite, self._limits
        deadline, accepted = asyncio.timeout(limits.code_seconds), False

        def on_accepted(*arguments: Any, **options: Any) -> ClientConnection:
            nonlocal accepted
            accepted = True
            deadline.reschedule(asyncio.get_running_loop().time() + patience)
            return ClientConnection(*arguments, **options)

        try:
            async with deadline:
                return await connect(
                    f"ws://{invite.place}/",
                    host=invite.address,  # naming these two forbids a redirect to any other place
                    port=invite.port,
                    proxy=None,
                    user_agent_header=None,
                    open_timeout=None,
                    create_connection=cast(type[ClientConnection], on_accepted),
                    max_size=limits.host_message_bytes,
                    **socket_options(limits),
                )
        except TimeoutError:
            if accepted:
                raise _NoAnswerError from None
            raise


def _lacks_permission(failure: Exception | None) -> bool:
    # By its text, as asyncio joins the errors for a name with several addresses into one with no number.
    blocked = isinstance(failure, OSError) and any(f"[Errno {code}]" in str(failure) for code in _BLOCKED)
    return blocked and sys.platform == "darwin"
