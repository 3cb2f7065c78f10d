"""The sounds by measurement, and the audio device as the player's computer meets it."""

import json
import threading
import time

import numpy as np
import pytest

from lifesweeper import Board, Flag, Game, Rules, Wait
from lifesweeper.coach.scene import plain_scene
from lifesweeper.core.grid import whole_field
from lifesweeper.formats.assets import asset
from lifesweeper.modes.kit import events
from lifesweeper.ui.platform import sdl, sounds
from lifesweeper.ui.platform.speaker import CEILING, Speaker, mix
from lifesweeper.ui.platform.synth import RATE, notes_of, render, starving_notes

BLOCK = "........\n.**.....\n.**.....\n........\n.....**.\n.....**.\n........"
NAMES = [
    name
    for name in json.loads(asset("sounds.json").read_text(encoding="utf-8"))["sounds"]
    if not name.startswith("starve")
]
# Each sound at every pitch that it moves to.
VARIANTS = {name: {tuple(notes_of(name, repeat)) for repeat in range(20)} for name in NAMES} | {
    f"starve {mines}": {tuple(starving_notes(mines, repeat)) for repeat in range(20)} for mines in (1, 4, 99)
}


def spectrum(samples):
    return np.fft.rfftfreq(2**17, 1 / RATE), np.abs(np.fft.rfft(samples, 2**17)) ** 2


def pitch(note):
    """In semitones above middle C."""
    hertz, power = spectrum(render([note._replace(start=0)])[RATE // 25 :])  # once a glide has settled
    return 12 * np.log2(hertz[power.argmax()] / 261.626)


def decibels(notes):
    """Of the loudest fifth of a second, below full scale."""
    span = RATE // 5
    energy = np.cumsum(np.pad(render(notes), span).astype(float) ** 2)
    return 10 * np.log10((energy[span:] - energy[:-span]).max() / span)


def test_every_note_is_in_c_major_pentatonic():
    tones = {note[1:3]: note for variants in VARIANTS.values() for notes in variants for note in notes}
    for note in tones.values():
        semitones = pitch(note)
        assert abs(semitones - round(semitones)) < 0.1, note
        assert round(semitones) % 12 in (0, 2, 4, 7, 9), note


@pytest.mark.parametrize("name", VARIANTS)
def test_a_sound_is_clean_and_fits_a_small_speaker(name):
    for notes in VARIANTS[name]:
        samples = render(notes)
        hertz, power = spectrum(samples)
        assert np.abs(samples).max() < CEILING
        assert samples[0] == samples[-1] == 0
        assert power[hertz > 14_000].sum() < 1e-8 * power.sum(), "a click"
        assert power[hertz > 4_000].sum() < 0.02 * power.sum(), "shrill"
        assert power[hertz > 300].sum() > 0.85 * power.sum(), "too low for a laptop"
        assert -31 < decibels(notes) < -12


def test_births_and_deaths_are_as_loud_as_a_click_and_a_loss_is_louder():
    click = decibels(notes_of("open"))
    assert abs(decibels(notes_of("grow")) - click) < 2
    assert abs(decibels(notes_of("die")) - click) < 2
    assert decibels(notes_of("loss")) > click + 4


@pytest.mark.parametrize("name", ["open", "spread", "wait", "flag", "mark", "grow", "die"])
def test_a_frequent_sound_is_short_and_never_the_same_twice_running(name):
    assert all(notes_of(name, repeat) != notes_of(name, repeat + 1) for repeat in range(500))
    assert np.abs(render(notes_of(name))[RATE // 2 :]).max(initial=0) < 0.01


def test_a_starving_colony_rises_and_grows_with_its_mines_to_be_the_grandest_sound():
    runs = [starving_notes(mines) for mines in (1, 2, 3, 4, 5, 6, 7, 12, 24)]
    assert (np.diff([len(run) for run in runs]) > 0).all()
    assert (np.diff([pitch(note) for note in runs[-1][:10]]) > 1).all()
    assert decibels(runs[0]) < decibels(runs[2]) < decibels(runs[-1])
    assert decibels(runs[-1]) > max(decibels(notes_of(name)) for name in NAMES)
    assert starving_notes(1_000_000) == runs[-1]


def test_sounds_add_up_unchanged_until_they_would_clip():
    click, loss = render(notes_of("open")), render(notes_of("loss"))
    assert np.array_equal(mix(click, click), 2 * click)
    pile = click
    for _ in range(10):
        pile = mix(pile, loss)
    assert np.abs(pile).max() == pytest.approx(CEILING, abs=1e-4)
    hertz, power = spectrum(pile)
    assert power[hertz > 14_000].sum() < 1e-8 * power.sum()


def events_after(text, *moves, rules=None):
    game = Game(Board.from_text(text, rules or Rules()))
    for move in moves:
        game.play(move)
    return events.events_of(plain_scene(game, whole_field(game.board.rules.shape)))


def test_mines_starve_only_where_a_flag_can_starve_them():
    seen = "00000000\n0**00000\n0**00000\n00000000\n.....**.\n.....**."
    moves = Flag(1, 1), Flag(1, 2), Wait()
    assert events_after(seen, *moves) == [events.Waited(), events.Starved(2)]
    assert events_after(seen, *moves, Wait()) == [events.Waited()]
    lonely = seen.replace("0**00000", "0**000*0", 1)
    assert events_after(lonely, Wait()) == [events.Waited(), events.Died(1)]
    assert events_after(lonely, Flag(1, 1), Wait(), rules=Rules(exclude=False))[-1] == events.Died(1)


def device_is_held():
    return bool(sdl.loaded().SDL_WasInit(0x10))


def soon(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def heard(monkeypatch):
    """The samples of each sound that reaches the device."""
    played, play = [], Speaker.play
    monkeypatch.setattr(sounds, "LATE_SECONDS", 10)
    monkeypatch.setattr(Speaker, "play", lambda self, sound: (play(self, sound), played.append(sound)))
    return played


def test_the_device_gets_the_very_samples_of_overlapping_sounds(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file := tmp_path / "out.raw"))
    first, second = render(notes_of("flag")), render(notes_of("mark"))
    speaker = Speaker()
    speaker.play(first)
    time.sleep(0.05)
    speaker.play(second)
    size = file.stat().st_size
    soon(lambda: file.stat().st_size > size + first.nbytes + 2**14)
    speaker.close()
    rest = np.fromfile(file, np.float32)
    for sound in (first, second):
        start = (np.abs(rest) > 1e-5).argmax() - (np.abs(sound) > 1e-5).argmax()
        rest[start : start + len(sound)] -= sound
    assert np.abs(rest).max() < 1e-6


def test_a_win_waits_for_the_colony_that_starved(player, heard):
    player.app.sounds.start()
    player.start("....\n.FF.\n.**.\n....")
    player.key("space")
    soon(lambda: len(heard) >= 3)
    _, starve, win = heard[:3]
    assert np.array_equal(starve, render(starving_notes(2)) * 0.5)
    assert win.nonzero()[0][0] > starving_notes(2)[-1].start * RATE


def test_the_same_sound_many_times_at_once_plays_once(player, heard):
    player.app.sounds.start()
    for _ in range(50):
        player.app.sounds.hear(events.Flagged(on=True))
    player.app.sounds.stop()
    assert len(heard) == 1


def test_no_device_is_held_while_muted(player, heard):
    player.app.sounds.start()
    player.start(BLOCK)
    soon(device_is_held)
    player.key("m", "space")
    soon(lambda: not device_is_held())
    assert heard == []
    player.key("m")
    player.wait(1)
    player.key("space")
    soon(lambda: heard)


def test_a_minute_of_silence_frees_the_device_and_the_next_sound_takes_it_again(player, heard):
    player.app.sounds.start()
    player.start(BLOCK)
    player.app.step([], 50)
    player.key("space")
    player.app.step([], 50)
    soon(lambda: heard)
    time.sleep(0.05)
    assert device_is_held()
    player.app.step([], 11)
    soon(lambda: not device_is_held())
    player.key("space")
    soon(lambda: len(heard) == 2)


def test_a_slow_device_delays_no_move_and_its_stale_sounds_are_dropped(player, heard, monkeypatch):
    answers = threading.Event()
    monkeypatch.setattr(sounds, "LATE_SECONDS", 0.01)
    monkeypatch.setattr(sounds, "Speaker", lambda: answers.wait(10) and Speaker())
    player.app.sounds.start()
    player.start(BLOCK)
    player.key("space")
    assert (player.board.turns, device_is_held()) == (1, False)
    time.sleep(0.02)
    answers.set()
    player.app.sounds.stop()
    assert heard == []


def test_with_no_audio_device_the_game_plays_on(player, heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player.app.sounds.start()
    player.start(BLOCK)
    player.key("space")
    player.app.sounds.stop()
    assert (player.board.turns, heard, player.app.notices.texts) == (1, [], [])


def test_a_device_that_has_gone_is_replaced(player, heard, monkeypatch):
    opened = []
    monkeypatch.setattr(sounds, "Speaker", lambda: opened.append(Speaker()) or opened[-1])
    player.app.sounds.start()
    player.start(BLOCK)
    soon(lambda: opened)
    monkeypatch.setattr(Speaker, "connected", False)
    player.key("space")
    soon(lambda: heard)
    assert len(opened) == 2
