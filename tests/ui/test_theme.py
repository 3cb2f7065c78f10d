import itertools

import numpy as np
import pytest

from lifesweeper.ui.drawing.theme import THEMES

# Linear RGB to linear RGB at full severity, from Machado, Oliveira and Fernandes (2009).
SIGHTS = {
    "full colour": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
PLAINLY_DIFFERENT = 15  # in CIELAB, where about 2 is just noticeable


def linear(colour):
    value = np.array(colour) / 255
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def lab(colour, sight):
    xyz = TO_XYZ @ np.clip(np.array(sight) @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(one, other):
    dark, light = sorted(TO_XYZ[1] @ linear(colour) + 0.05 for colour in (one, other))
    return light / dark


@pytest.mark.parametrize("sight", SIGHTS.values(), ids=SIGHTS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_colour_blind_players_can_tell_the_numbers_apart(theme, sight):
    for one, other in itertools.combinations(theme.numbers, 2):
        assert np.linalg.norm(lab(one, sight) - lab(other, sight)) >= PLAINLY_DIFFERENT, (one, other)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_numbers_and_words_stand_out(theme):
    pairs = [
        *itertools.product([*theme.numbers, theme.text, theme.good, theme.settled], [theme.open]),
        *itertools.product(
            [theme.text, theme.dim, theme.good, theme.danger, theme.gold], [theme.ground, theme.panel]
        ),
        (theme.on_accent, theme.accent),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
