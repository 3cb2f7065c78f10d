"""The colours. A test checks the numbers for contrast, and under simulated colour blindness."""

from typing import NamedTuple

from lifesweeper.language import tr_later
from lifesweeper.words.line import Tone

Colour = tuple[int, int, int]

INK: Colour = (22, 16, 40)
WHITE: Colour = (255, 255, 255)


def _rgb(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _row(digits: str) -> tuple[Colour, ...]:
    return tuple(map(_rgb, digits.split()))


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a share of `other` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


class Theme(NamedTuple):
    name: str  # stored in the settings
    title: str
    ground: Colour
    panel: Colour
    control: Colour
    line: Colour
    text: Colour
    dim: Colour
    # One colour means one thing. Green is safe or well done, violet a living mine, red a flag or a mistake,
    # and gold is worth a look: a hint, a star.
    accent: Colour  # the main button, behind `on_accent`
    on_accent: Colour
    good: Colour
    mine: Colour  # for words and lines about mines
    creature: Colour
    starved: Colour  # a creature that dies next turn
    sleeper: Colour  # a flagged one
    danger: Colour
    gold: Colour  # dark enough to read
    glint: Colour  # fills a gold shape, inside an edge of `gold`
    closed: Colour
    open: Colour
    settled: Colour  # a number that has nothing more to say
    flag: Colour
    numbers: tuple[Colour, ...]  # for 1 to 8
    players: tuple[Colour, ...]

    def tone(self, tone: Tone) -> Colour:
        colour: Colour = getattr(self, tone)
        return colour


DARK = Theme(
    name="Dark",
    title=tr_later("Dark"),
    ground=_rgb("10121b"),
    panel=_rgb("191d2b"),
    control=_rgb("282e44"),
    line=_rgb("5b668a"),
    text=_rgb("eef2fa"),
    dim=_rgb("9ba5c0"),
    accent=_rgb("6547c2"),
    on_accent=_rgb("ffffff"),
    good=_rgb("5fe3a4"),
    mine=_rgb("bf9bff"),
    creature=_rgb("b184ff"),
    starved=_rgb("7d7098"),
    sleeper=_rgb("a3adc2"),
    danger=_rgb("ff8578"),
    gold=_rgb("ffd166"),
    glint=_rgb("ffd166"),
    closed=_rgb("3d4765"),
    open=_rgb("1a1e2d"),
    settled=_rgb("7d87a6"),
    flag=_rgb("ff6b6b"),
    numbers=_row("8baff5 99ed93 f67962 e1cbff ffd93d 24bebf effeff beaa97"),
    players=_row("ff8578 6cd0ff ffd93d 8fe388 d9a8ff ffa94d 5eead4 ff9ed2 ffffff"),
)
LIGHT = Theme(
    name="Light",
    title=tr_later("Light"),
    ground=_rgb("e6e9f2"),
    panel=_rgb("f9fafd"),
    control=_rgb("c9d3e6"),
    line=_rgb("7f8ca8"),
    text=_rgb("182033"),
    dim=_rgb("525f7a"),
    accent=_rgb("6140c4"),
    on_accent=_rgb("ffffff"),
    good=_rgb("0d7547"),
    mine=_rgb("6a35cf"),
    creature=_rgb("9259f2"),
    starved=_rgb("c2b7d6"),
    sleeper=_rgb("8b98b3"),
    danger=_rgb("bd2a1e"),
    gold=_rgb("806200"),
    glint=_rgb("ffc61a"),
    closed=_rgb("aab7d6"),
    open=_rgb("fcfdff"),
    settled=_rgb("6b7592"),
    flag=_rgb("d0281b"),
    numbers=_row("0e60d8 277a2a c31c1a 3c1a8c 571f00 054b52 111111 756486"),
    players=_row("d0281b 0b57d0 8f6a00 1a7a2e 7b2fbf c25400 00786f c2187a 20242e"),
)
HIGH_CONTRAST = DARK._replace(
    name="High contrast",
    title=tr_later("High contrast"),
    ground=_rgb("000000"),
    panel=_rgb("0e0e0e"),
    control=_rgb("383838"),
    line=_rgb("ffffff"),
    text=_rgb("ffffff"),
    dim=_rgb("dcdcdc"),
    accent=_rgb("6a2fd6"),
    on_accent=_rgb("ffffff"),
    good=_rgb("4dff9f"),
    mine=_rgb("e0b8ff"),
    creature=_rgb("d39bff"),
    starved=_rgb("948aa3"),
    sleeper=_rgb("e4e4e4"),
    danger=_rgb("ff9a8f"),
    gold=_rgb("ffe600"),
    glint=_rgb("ffe600"),
    closed=_rgb("6a6a6a"),
    open=_rgb("101010"),
    settled=_rgb("a8a8a8"),
    flag=_rgb("ffe600"),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT, HIGH_CONTRAST)}
