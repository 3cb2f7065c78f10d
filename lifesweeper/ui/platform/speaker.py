"""The audio device, through SDL's own queue of samples.

`pygame.mixer.init` holds Python's lock until the device answers, so it freezes the window even from another
thread. These calls don't. Use a speaker from one thread only, as SDL on Windows needs.
"""

import ctypes
import sys

import numpy as np

from lifesweeper.ui.platform import sdl
from lifesweeper.ui.platform.synth import RATE, Samples

BUFFER = 512  # samples: 11 ms
CEILING = 0.9  # of full scale, which leaves room for the system to resample
_INIT_AUDIO, _PLAYING = 0x10, 1
_FLOAT32 = 0x8120 if sys.byteorder == "little" else 0x9120


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


class Speaker:
    """An open audio device. Without one, making it raises `OSError`."""

    def __init__(self) -> None:
        library = sdl.loaded()
        if library is None or library.SDL_InitSubSystem(_INIT_AUDIO) != 0:
            raise OSError("SDL has no audio driver")
        spec = _AudioSpec(freq=RATE, format=_FLOAT32, channels=1, samples=BUFFER)
        self._device = library.SDL_OpenAudioDevice(None, 0, ctypes.byref(spec), None, 0)
        if not self._device:
            library.SDL_QuitSubSystem(_INIT_AUDIO)
            raise OSError("SDL has no audio device")
        library.SDL_PauseAudioDevice(self._device, 0)
        self._sdl = library
        # Calls through this keep Python's lock, so the device never waits for another thread's Python.
        self._quick_sdl = ctypes.PyDLL(library._name, handle=library._handle)
        self._queued: Samples = np.zeros(0, np.float32)

    @property
    def connected(self) -> bool:
        """False once the device has gone, as when headphones are unplugged."""
        return bool(self._quick_sdl.SDL_GetAudioDeviceStatus(self._device) == _PLAYING)

    def play(self, sound: Samples) -> None:
        """Start a sound now, on top of what is still playing."""
        while True:  # again if the device took more samples while they were being mixed
            left = self._samples_left()
            if self._replace(left, mix(self._queued[len(self._queued) - left :], sound)):
                return

    def close(self) -> None:
        self._sdl.SDL_CloseAudioDevice(self._device)
        self._sdl.SDL_QuitSubSystem(_INIT_AUDIO)

    def _samples_left(self) -> int:
        return int(self._quick_sdl.SDL_GetQueuedAudioSize(self._device)) // self._queued.itemsize

    def _replace(self, left: int, samples: Samples) -> bool:
        """Put these in place of the queue, if it still has `left` samples."""
        library, address = self._quick_sdl, ctypes.c_void_p(samples.ctypes.data)
        library.SDL_LockAudioDevice(self._device)
        if unmoved := self._samples_left() == left:
            library.SDL_ClearQueuedAudio(self._device)
            library.SDL_QueueAudio(self._device, address, samples.nbytes)
            self._queued = samples
        library.SDL_UnlockAudioDevice(self._device)
        return unmoved


def mix(playing: Samples, sound: Samples) -> Samples:
    """Both together. The new sound is turned down as far as it takes to stay under the ceiling."""
    both = np.zeros(max(len(playing), len(sound)), np.float32)
    both[: len(playing)] = playing
    room = CEILING - both[: len(sound)] * np.sign(sound)
    excess = (np.abs(sound) / np.maximum(room, 1e-6)).max()
    both[: len(sound)] += sound / max(excess, 1)
    return both
