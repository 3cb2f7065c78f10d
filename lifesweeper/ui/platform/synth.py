"""The game's sounds, made from the timbres and notes in `assets/sounds.json`.

Every note is on one pentatonic scale, so any sounds that overlap are in harmony.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.formats.assets import asset

Samples = NDArray[np.float32]  # full scale is 1

RATE = 48_000
SCALE = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}  # semitones above C
C0_HERTZ = 16.3516
DECAYS_HEARD = 5  # a tone is faded out after so many of its longest decay, at under 1% of its peak
FADE_SECONDS = 0.02
GLIDE_SECONDS = 0.012
BREATH_SECONDS = 0.025

# A starving colony has one note more than it had mines, up to 7 mines, and then two more for a large one.
MINES_FOR_ANOTHER_NOTE = (2, 3, 4, 5, 6, 7, 12, 24)
MINES_FOR_A_BELL, MINES_FOR_A_CHORD = 2, 4


class Note(NamedTuple):
    start: float  # seconds
    timbre: str
    step: int  # of the scale, from C0
    loudness: float  # its peak


def notes_of(name: str, repeat: int = 0) -> list[Note]:
    """A sound that is heard often moves along the scale at each repeat, so that it doesn't tire the ear."""
    shifts = _scores()["shifts"].get(name, [0])
    shift = shifts[repeat % len(shifts)]
    return [
        Note(start, timbre, int(pitch[1]) * len(SCALE) + list(SCALE).index(pitch[0]) + shift, loudness)
        for start, timbre, pitch, loudness in _scores()["sounds"][name]
    ]


def starving_notes(mines: int, repeat: int = 0) -> list[Note]:
    """A run up the scale. More mines make it longer, end it on a bell, and put a chord under the bell."""
    length = 2 + sum(mines >= least for least in MINES_FOR_ANOTHER_NOTE)
    *run, top = notes_of("starve", repeat)[:length]
    if mines >= MINES_FOR_A_BELL:
        top = top._replace(timbre="bell")
    chord = notes_of("starve-chord") if mines >= MINES_FOR_A_CHORD else []
    return [*run, top, *delayed(chord, top.start)]


def delayed(notes: Sequence[Note], seconds: float) -> list[Note]:
    return [note._replace(start=note.start + seconds) for note in notes]


def render(notes: Sequence[Note]) -> Samples:
    tones = [(round(note.start * RATE), _tone(note.timbre, note.step) * note.loudness) for note in notes]
    samples = np.zeros(max(start + len(tone) for start, tone in tones), np.float32)
    for start, tone in tones:
        samples[start : start + len(tone)] += tone
    return samples


@cache
def _tone(name: str, step: int) -> Samples:
    """One note with a peak of 1. It starts and ends at 0, so it can't click."""
    timbre = _scores()["timbres"][name]
    octave, degree = divmod(step, len(SCALE))
    hertz = C0_HERTZ * 2 ** (octave + list(SCALE.values())[degree] / 12)
    seconds = DECAYS_HEARD * max(decay for _, _, decay in timbre["partials"])
    time = np.arange(round(seconds * RATE), dtype=np.float32) / RATE

    # The pitch starts off by the share `glide`, and settles on the note.
    bent_time = time + timbre["glide"] * GLIDE_SECONDS * (1 - np.exp(-time / GLIDE_SECONDS))
    wave: Samples = np.zeros(len(time), np.float32)
    for ratio, level, decay in timbre["partials"]:
        wave += level * np.exp(-time / decay) * np.sin(2 * np.pi * hertz * ratio * bent_time)
    if timbre["breath"]:
        wave += timbre["breath"] * np.exp(-time / BREATH_SECONDS) * _breath(len(time), 2 * hertz)

    rise, fall = np.minimum(time / timbre["attack"], 1), np.minimum(time[::-1] / FADE_SECONDS, 1)
    wave *= np.sin(np.pi / 2 * rise * fall) ** 2
    wave /= np.abs(wave).max()
    return wave


def _breath(length: int, hertz: float) -> Samples:
    """Noise in a band round a pitch."""
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(length))
    band = np.exp(-((np.fft.rfftfreq(length, 1 / RATE) / hertz - 1) ** 2) * 4)
    noise = np.fft.irfft(spectrum * band, length)
    return np.asarray(noise / noise.std(), np.float32)


@cache
def _scores() -> Any:
    return json.loads(asset("sounds.json").read_text(encoding="utf-8"))
