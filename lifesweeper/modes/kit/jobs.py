"""Long work: in slices between frames, or on a thread if it needs no `convolve2d`, which holds the GIL."""

import gc
import importlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, TypeVar

from lifesweeper.core.work import Work

T = TypeVar("T")

SLICE_SECONDS = 0.010
QUIET_SLICE_SECONDS = 0.005  # it shares the frame with the player's own moves
PATIENCE_SECONDS = 0.3


class Manner(Enum):
    """What the player sees of a job, and can do meanwhile."""

    QUIET = auto()  # nothing shows
    ALONGSIDE = auto()  # a progress bar, and play goes on
    BLOCKING = auto()  # input waits, and Esc cancels
    COMMITTED = auto()  # input waits; it changes the game as it goes, so it can't be cancelled


@dataclass
class Job:
    label: str
    work: Work[Any]
    done: Callable[[Any], object]
    manner: Manner
    progress: float = 0.0
    age: float = 0.0

    @property
    def blocks(self) -> bool:
        return self.manner in (Manner.BLOCKING, Manner.COMMITTED)


class Jobs:
    """The jobs of one owner, by name. Nobody else can end them, and they end with their owner."""

    def __init__(self) -> None:
        self._running: dict[str, Job] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    @property
    def blocking(self) -> bool:
        return any(job.blocks for job in self._running.values())

    @property
    def shown(self) -> Job | None:
        """The job that has gone on for long enough to need a progress bar."""
        slow = (job for job in self._running.values() if job.age > PATIENCE_SECONDS)
        return next((job for job in slow if job.manner is not Manner.QUIET), None)

    def start(
        self,
        name: str,
        work: Work[T],
        done: Callable[[T], object],
        label: str = "",
        manner: Manner = Manner.BLOCKING,
    ) -> None:
        """It takes the place of any job of that name. Quick work is done on return, unless it is quiet."""
        self._running[name] = Job(label, work, done, manner)
        if manner is not Manner.QUIET:
            self._advance(name)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._running.pop(name, None)

    def cancel_blocking(self) -> None:
        self.cancel(*(name for name, job in self._running.items() if job.manner is Manner.BLOCKING))

    def update(self, seconds: float) -> None:
        """Give one slice to the job that the player is most likely waiting for."""
        for job in self._running.values():
            job.age += seconds
        if self._running:
            self._advance(max(self._running, key=lambda name: self._running[name].manner.value))

    def _advance(self, name: str) -> None:
        if not scipy_ready():
            return
        job = self._running.pop(name)  # so that a job that fails is not tried again
        until = time.perf_counter() + (QUIET_SLICE_SECONDS if job.manner is Manner.QUIET else SLICE_SECONDS)
        try:
            while time.perf_counter() < until:
                job.progress = next(job.work)
        except StopIteration as stop:
            result = stop.value
        else:
            self._running[name] = job
            return
        job.done(result)


def later(task: Callable[[], T]) -> Work[T]:
    """A quick task as work, so that it waits for scipy with the window alive."""
    yield 0.0
    return task()


def on_thread(task: Callable[[], T]) -> Work[T]:
    """A task that has no steps as work, so that the window lives while it runs."""
    future = in_background(task)
    while not wait([future], QUIET_SLICE_SECONDS).done:
        yield 0.0
    return future.result()


def in_background(task: Callable[[], T]) -> Future[T]:
    """Run a task on a thread that won't keep the program from ending."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(task())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


@cache
def scipy_import() -> Future[None]:
    """The import takes seconds, so it starts after the first frame, and the first turn waits for it."""
    return in_background(_import_scipy)


def scipy_ready() -> bool:
    """Asking doesn't start the import, which would slow the first frame."""
    started = scipy_import.cache_info().currsize > 0
    return started and scipy_import().done()


def _import_scipy() -> None:
    importlib.import_module("scipy.signal")
    gc.freeze()  # or a full collection would go through all of scipy, and make a frame late
