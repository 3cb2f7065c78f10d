"""Language, look, sound and controls. A change holds at once."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from lifesweeper.language import tr, tr_context
from lifesweeper.modes.settings import INTERFACE_SIZES, Settings
from lifesweeper.translation import LANGUAGES, SYSTEM, choose
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import THEMES
from lifesweeper.ui.field.tiles import Tile
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.panels.controls import ControlsPage, cut_setting
from lifesweeper.ui.panels.legend import sample
from lifesweeper.ui.panels.signs import Figurine, Sign
from lifesweeper.ui.platform.display import Display, desktop_languages, zoom_for
from lifesweeper.ui.platform.events import Input, Key, Press
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import cut_button_rows
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.entry import Slider
from lifesweeper.ui.widgets.layout import columns, cut_left, cut_right, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Widget
from lifesweeper.words.figures import percentage

VOLUME_STEP = 5
SAMPLES: list[Sign] = [*range(1, 9), Tile.CLOSED, Tile.FLAG, Figurine.LIVES]


class SettingsDialog(Dialog):
    width, least_height = 600, 584

    def __init__(
        self,
        settings: Settings,
        keymap: Keymap,
        display: Display,
        try_sound: Callable[[], object],
        page: str = "look",
    ) -> None:
        super().__init__(tr("Settings"))
        self.page = page
        self._settings, self._display, self._try_sound = settings, display, try_sound
        self._controls = ControlsPage(settings, keymap)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and self._controls.take_key(event):
            return True
        used = super().handle(event)
        if isinstance(event, Press) and self.focus != "no-key":
            self._controls.stop_waiting()
        return used

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        pages = {"look": tr("Look and sound"), "controls": tr("Controls")}
        yield Choice.cut(painter, room, "page", pages, self.page, self._turn_to, wide=False, gap=14)

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        return (
            self._look_page(painter, room) if self.page == "look" else self._controls.widgets(painter, room)
        )

    def foot(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        if self.page != "controls":
            return
        if warning := self._controls.warning():
            yield cut_text(painter, room, warning, 13, "danger")
        yield from cut_button_rows(painter, room, self._controls.offers(), right=True)

    def _turn_to(self, page: str) -> None:
        self.page, self.scroll.offset = page, 0

    def _look_page(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        settings = self._settings
        themes = {name: tr(theme.title) for name, theme in THEMES.items()}
        yield cut_text(painter, room, tr("Language"), gap=6, bold=True)
        languages = {SYSTEM: tr_context("language", "System"), **LANGUAGES}
        yield Choice.cut(
            painter,
            room,
            "language",
            languages,
            settings.language,
            self._set_language,
        )
        yield cut_text(painter, room, tr("Theme"), gap=6, bold=True)
        yield Choice.cut(
            painter, room, "theme", themes, settings.theme_name, partial(setattr, settings, "theme_name")
        )
        yield from map(sample, columns(cut_top(room, 46, 14), len(SAMPLES), 6), SAMPLES)
        yield from self._interface_size(painter, room)
        yield cut_rule(room)
        yield from self._volume(painter, cut_top(room, 30, 10))
        yield from cut_setting(painter, room, settings, "muted", tr("Mute"))
        note = tr("Turns and zooms show at once, with no animation.")
        yield from cut_setting(painter, room, settings, "reduced_motion", tr("Reduced motion"), note)
        note = tr("The game draws only new mines on open ground. You mark the rest.")
        yield from cut_setting(painter, room, settings, "finds_mines_by_hand", tr("Find mines by hand"), note)
        yield from cut_setting(
            painter, room, settings, "legend", tr("Legend"), tr("What the signs on the field mean.")
        )

    def _interface_size(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        def set_size(percent: str) -> None:
            self._settings.interface_size = int(percent)

        wanted, window = self._settings.interface_size, self._display.window.size
        sizes = {str(percent): percentage(percent / 100) for percent in INTERFACE_SIZES}
        yield cut_text(painter, room, tr("Size of the interface"), gap=6, bold=True)
        yield Choice.cut(painter, room, "interface-size", sizes, str(wanted), set_size)
        reached = zoom_for(window, wanted) / zoom_for(window)
        if round(100 * reached) < wanted:
            text = tr("This window has room for {size}.", size=percentage(reached))
            yield cut_text(painter, room, text, 13, "dim")

    def _set_language(self, code: str) -> None:
        self._settings.language = code
        choose(code, desktop_languages())
        self.title = tr("Settings")

    def _volume(self, painter: Painter, row: Rect) -> Iterator[Widget]:
        volume, label = self._settings.volume, tr("Volume")
        yield Label(cut_left(row, painter.width(label, 14, bold=True), 24), label, bold=True)
        yield Label(cut_right(row, 60), percentage(volume / 100), anchor="midright")
        yield Slider(
            row,
            volume / 100,
            lambda share: self._set_volume(round(share * 100 / VOLUME_STEP) * VOLUME_STEP),
            lambda steps: self._set_volume(volume + steps * VOLUME_STEP),
            name="volume",
        )

    def _set_volume(self, volume: int) -> None:
        volume = min(max(volume, 0), 100)
        if volume != self._settings.volume:
            self._settings.volume = volume
            self._try_sound()
