"""Which sound an event makes, and when the audio device is held."""

import contextlib
import math
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor

from lifesweeper.modes.kit import events
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.platform.speaker import Speaker
from lifesweeper.ui.platform.synth import Note, delayed, notes_of, render, starving_notes

WIDE_OPENING = 9  # cells
IDLE_SECONDS = 60.0  # of silence, after which the device is closed so that the computer can sleep
LATE_SECONDS = 0.5  # a sound that has waited longer for the device is dropped
REPEAT_SECONDS = 0.04  # the same sound twice within this time plays once
_PLAIN_SOUNDS: dict[type[events.Event], str] = {
    events.Waited: "wait",
    events.Born: "grow",
    events.Marked: "mark",
    events.Died: "die",
    events.Starved: "starve",
    events.Won: "win",
    events.Starred: "stars",
    events.Lost: "loss",
    events.Pinged: "ping",
}
# Each of these waits for the last note of the one before, so that a win doesn't drown the starving colony.
_FANFARES = ("starve", "win", "stars")
FANFARE_GAP, LONGEST_FANFARE_WAIT = 0.3, 1.6  # seconds


def sound_of(event: events.Event) -> str:
    """Empty for an event that makes no sound."""
    match event:
        case events.Opened(cells):
            return "spread" if cells >= WIDE_OPENING else "open"
        case events.Flagged(on):
            return "flag" if on else "unflag"
    return _PLAIN_SOUNDS.get(type(event), "")


class Sounds:
    """Plays at the volume of the settings, and is silent until it is started.

    Synthesis and the device are on a thread of their own, so the window never waits for either.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._output: _Output | None = None
        self._now = 0.0
        self._close_at: float | None = None  # None while the device is closed
        self._fanfare_ends = 0.0
        self._last_played: dict[str, float] = {}
        self._repeats: Counter[str] = Counter()

    def start(self) -> None:
        """Open the device ahead of the first sound. Without one the game is silent."""
        self._output = self._output or _Output()
        if self._audible:
            self._close_at = self._now + IDLE_SECONDS
            self._output.open()

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._output and self._close_at is not None and (self._now >= self._close_at or not self._audible):
            self._close_at = None
            self._output.close()

    def hear(self, event: events.Event) -> None:
        if name := sound_of(event):
            self.play(name, event.count if isinstance(event, events.Starved) else 1)

    def play(self, name: str, mines: int = 1) -> None:
        just_played = self._now - self._last_played.get(name, -math.inf) < REPEAT_SECONDS
        if self._output is None or not self._audible or just_played:
            return
        repeat = self._repeats[name]
        notes = starving_notes(mines, repeat) if name == "starve" else notes_of(name, repeat)
        if name in _FANFARES:
            if name != "starve":  # that belongs to its turn
                notes = delayed(notes, min(max(self._fanfare_ends - self._now, 0), LONGEST_FANFARE_WAIT))
            self._fanfare_ends = self._now + max(note.start for note in notes) + FANFARE_GAP
        self._repeats[name] += 1
        self._last_played[name], self._close_at = self._now, self._now + IDLE_SECONDS
        self._output.play(notes, self._settings.volume / 100)

    def stop(self) -> None:
        """Close the device, and wait for that: it must be done before pygame quits."""
        if self._output:
            self._output.stop()
        self._output = None

    @property
    def _audible(self) -> bool:
        return not self._settings.muted and self._settings.volume > 0


class _Output:
    """The thread that owns the speaker. Every call but `stop` returns at once."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "sound")
        self._jobs: list[Future[None]] = []
        self._speaker: Speaker | None = None
        self._tried = False  # a missing device is looked for again only after `close`

    def open(self) -> None:
        self._jobs.append(self._thread.submit(self._open))

    def play(self, notes: list[Note], volume: float) -> None:
        self._jobs.append(self._thread.submit(self._play, notes, volume, time.monotonic()))
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()  # a fault on the thread is raised here, to be logged

    def close(self) -> None:
        self._jobs.append(self._thread.submit(self._close))

    def stop(self) -> None:
        self._thread.submit(self._close)
        self._thread.shutdown()

    def _open(self) -> None:
        if self._speaker and not self._speaker.connected:
            self._close()
        if not self._tried:
            self._tried = True
            with contextlib.suppress(OSError):
                self._speaker = Speaker()

    def _play(self, notes: list[Note], volume: float, asked_at: float) -> None:
        self._open()
        if self._speaker and time.monotonic() - asked_at < LATE_SECONDS:
            self._speaker.play(render(notes) * volume)

    def _close(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._speaker, self._tried = None, False
