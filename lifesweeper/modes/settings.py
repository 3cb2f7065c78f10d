"""The player's settings. Whatever is stored, each reads as a value that the game can use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.rules import Rules
from lifesweeper.storage import Store
from lifesweeper.translation import LANGUAGES, SYSTEM

T = TypeVar("T")

FARTHEST_PIXEL = 30_000
LONGEST_TEXT = 200
INTERFACE_SIZES = (100, 125, 150, 175, 200)  # percent


class _Setting(Generic[T]):
    """Stored under its attribute's name, which therefore never changes."""

    def __init__(self, default: T, is_sane: Callable[[Any], bool] = lambda value: True) -> None:
        self.default, self._is_sane = default, is_sane

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value: Any = settings.store.settings.get(self._name)
        return value if self.takes(value) else self.default

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings):
            settings.store.set(self._name, value)

    def takes(self, value: object) -> bool:
        return type(value) is type(self.default) and self._is_sane(value)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_TEXT


def _are_texts(values: object) -> bool:
    return isinstance(values, list) and all(map(_is_text, values))


def _pair_from(least: int) -> Callable[[list[Any]], bool]:
    def is_sane(pair: list[Any]) -> bool:
        return len(pair) in (0, 2) and all(type(n) is int and least <= n <= FARTHEST_PIXEL for n in pair)

    return is_sane


def _are_rules(differences: dict[str, Any]) -> bool:
    try:
        Rules.from_differences(differences)
    except LifeSweeperError:
        return False
    return True


class Settings:
    """Reading one never waits for the database, and setting one stores it."""

    language = _Setting(SYSTEM, lambda code: code == SYSTEM or code in LANGUAGES)
    theme_name = _Setting("Dark", _is_text)
    interface_size = _Setting(100, lambda percent: percent in INTERFACE_SIZES)
    volume = _Setting(50, lambda percent: 0 <= percent <= 100)
    muted = _Setting(False)
    reduced_motion = _Setting(False)
    legend = _Setting(True)
    finds_mines_by_hand = _Setting(False)

    rule_differences = _Setting[dict[str, Any]]({}, _are_rules)
    fair_play = _Setting(False)
    guess_free = _Setting(False)  # for classic games
    lessons_offered = _Setting(False)
    lessons_done = _Setting[list[str]]([], _are_texts)
    workshop = _Setting[dict[str, Any]]({})  # its drawing, which it checks as it reads
    endless_codes = _Setting[dict[str, str]]({}, lambda codes: all(map(_is_text, codes.values())))  # by level
    puzzles_first_open = _Setting[list[str]]([], _are_texts)  # ids, as this version first found them
    dealt_rounds = _Setting[list[str]]([], _are_texts)  # the codes of those that are still to be played
    hosts_locally = _Setting(False)
    player_name = _Setting("", _is_text)

    # The size and place are those of the window when it is neither maximised nor full screen.
    window = _Setting[list[int]]([], _pair_from(1))
    window_place = _Setting[list[int]]([], _pair_from(-FARTHEST_PIXEL))
    maximised = _Setting(False)
    full_screen = _Setting(False)

    left_drag_pans = _Setting(True)
    opens_on_released_cell = _Setting(False)
    left_chords = _Setting(True)
    middle_chords = _Setting(True)
    right_chords = _Setting(True)
    both_chord = _Setting(True)
    number_click = _Setting("mark", lambda does: does in ("mark", "flag", "nothing"))
    wheel_scrolls = _Setting(False)
    keys = _Setting[dict[str, list[str]]]({}, lambda keys: all(map(_are_texts, keys.values())))

    def __init__(self, store: Store) -> None:
        self.store = store

    @property
    def rules(self) -> Rules:
        """The player's own rules: those last chosen."""
        return Rules.from_differences(self.rule_differences)

    def toggle(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))

    def reset(self, *names: str) -> None:
        for name in names:
            self.store.set(name, vars(Settings)[name].default)

    def reset_spoiled(self) -> list[str]:
        """Put the default in place of each stored value that can't be used, and give their names."""
        spoiled = []
        for name, value in self.store.settings.items():
            setting = vars(Settings).get(name)
            if isinstance(setting, _Setting) and not setting.takes(value):
                spoiled.append(name)
        self.reset(*spoiled)
        return spoiled
