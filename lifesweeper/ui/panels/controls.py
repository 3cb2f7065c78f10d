"""The Controls page of the settings: the mouse, and every key."""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import Rect

from lifesweeper.language import all_of, tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.commands import COMMANDS, KEYED, Command
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.keymap import MOST_KEYS, Keymap
from lifesweeper.ui.platform.events import Key
from lifesweeper.ui.platform.keys import key_cap
from lifesweeper.ui.widgets.buttons import Button, Switch
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.layout import columns, cut_heading, cut_right, cut_text, cut_top, go_below
from lifesweeper.ui.widgets.widget import Paragraph, Widget

KEY_WIDTH, KEY_HEIGHT = 130, 28
CONTROLS = (
    "left_drag_pans",
    "opens_on_released_cell",
    "left_chords",
    "middle_chords",
    "right_chords",
    "both_chord",
    "number_click",
    "wheel_scrolls",
    "keys",
)


def cut_setting(
    painter: Painter, room: Rect, settings: Settings, name: str, label: str, note: str = ""
) -> Iterator[Widget]:
    """The switch for a setting that is on or off."""
    yield Switch.cut(
        painter, room, Offer(name, partial(settings.toggle, name), on=getattr(settings, name), label=label)
    )
    if note:
        yield cut_text(painter, room, note, 12, "dim", gap=0)
    cut_top(room, 6)


class ControlsPage:
    """A click on a key's button waits for the key that is to take its place."""

    def __init__(self, settings: Settings, keymap: Keymap) -> None:
        self._settings, self._keymap = settings, keymap
        self._waiting: tuple[str, int] | None = None  # a command's id, and which of its keys

    def take_key(self, key: Key) -> bool:
        """Says whether a key was being waited for. Esc cancels, unless the command can have it back."""
        if self._waiting is None:
            return False
        command_id = self._waiting[0]
        lost = set(COMMANDS[command_id].keys) - set(self._keymap.keys(command_id))
        if key.name == "escape" and key.name not in lost:
            self.stop_waiting()
        elif not key.repeat:
            self._bind(key.place if key.place in lost else key.name)
        return True

    def stop_waiting(self) -> None:
        self._waiting = None

    def warning(self) -> str:
        """It shows wherever the page is scrolled to."""
        keys = {key_cap(key) for _, key in self._keymap.clashes()}
        return (
            tr("These keys clash, as each is given to two commands: {keys}.", keys=all_of(sorted(keys)))
            if keys
            else ""
        )

    def offers(self) -> list[Offer]:
        reset = Offer("reset-controls", partial(self._settings.reset, *CONTROLS))
        return [Offer("no-key", partial(self._bind, None)), reset] if self._waiting else [reset]

    def widgets(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield from self._mouse(painter, room)
        yield cut_heading(painter, room, tr("Keys"))
        yield cut_text(
            painter,
            room,
            tr("Click a key, and then press the one that you want. Esc leaves it as it is."),
            13,
            "dim",
        )
        clashes = self._keymap.clashes()
        for heading, commands in KEYED.items():
            yield cut_text(painter, room, tr(heading).upper(), 11, "dim", gap=4)
            for command in commands:
                yield from self._command(painter, room, command, clashes)
            cut_top(room, 8)

    def _mouse(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        settings = self._settings
        yield cut_heading(painter, room, tr("Mouse"))
        note = tr("Only a field that outgrows the window. The middle button always pans.")
        yield from cut_setting(painter, room, settings, "left_drag_pans", tr("A left drag pans"), note)
        yield cut_text(
            painter, room, tr("A click on a number whose closed neighbours must be mines"), gap=6, bold=True
        )
        does = {
            "mark": tr("Marks them (flags them in classic)"),
            "flag": tr("Flags them"),
            "nothing": tr("Does nothing"),
        }
        yield Choice.cut(
            painter,
            room,
            "number_click",
            does,
            settings.number_click,
            partial(setattr, settings, "number_click"),
        )
        yield cut_text(painter, room, tr("When the mouse slides during a click"), gap=6, bold=True)
        labels = tr("Open the cell pressed"), tr("Open the cell released")
        yield self._either(painter, room, "opens_on_released_cell", *labels)
        yield cut_text(painter, room, tr("The wheel"), gap=6, bold=True)
        yield self._either(painter, room, "wheel_scrolls", tr("Zooms"), tr("Scrolls, and zooms with Ctrl"))
        yield cut_text(painter, room, tr("Buttons that chord on a number"), gap=2, bold=True)
        left, right = columns(room, 2, 40)
        yield from cut_setting(painter, left, settings, "left_chords", tr("Left button"))
        yield from cut_setting(painter, left, settings, "right_chords", tr("Right button"))
        yield from cut_setting(painter, right, settings, "middle_chords", tr("Middle button"))
        yield from cut_setting(painter, right, settings, "both_chord", tr("Left and right together"))
        go_below(room, left, right)
        cut_top(room, 8)

    def _either(self, painter: Painter, room: Rect, name: str, when_off: str, when_on: str) -> Choice:
        def choose(value: str) -> None:
            setattr(self._settings, name, value == "on")

        chosen = "on" if getattr(self._settings, name) else "off"
        return Choice.cut(painter, room, name, {"off": when_off, "on": when_on}, chosen, choose)

    def _command(
        self, painter: Painter, room: Rect, command: Command, clashes: Mapping[tuple[str, str], list[Command]]
    ) -> Iterator[Widget]:
        row, keys = cut_top(room, KEY_HEIGHT, 4), self._keymap.keys(command.id)
        slots = columns(cut_right(row, MOST_KEYS * KEY_WIDTH, 8), MOST_KEYS, 6)
        yield Paragraph.fitted(painter, tr(command.label), row, 14, "text")
        for slot, key in enumerate([*keys, ""][:MOST_KEYS]):
            waiting, clashing = self._waiting == (command.id, slot), (command.id, key) in clashes
            label = tr("Press a key") if waiting else key_cap(key) or tr("Add a key")
            wait = partial(self._wait_for, command.id, slot)
            offer = Offer(
                f"key:{command.id}:{slot}", wait, on=waiting, grave=clashing and not waiting, label=label
            )
            yield Button(slots[slot], offer._replace(tip=tr(command.tip)), size=13)
        for key in keys:
            if others := clashes.get((command.id, key)):
                names = all_of([tr(other.label) for other in others])
                text = tr("{key} is also the key for: {commands}.", key=key_cap(key), commands=names)
                yield cut_text(painter, room, text, 12, "danger", gap=6)

    def _wait_for(self, command_id: str, slot: int) -> None:
        self._waiting = command_id, slot

    def _bind(self, key: str | None) -> None:
        if self._waiting:
            self._keymap.bind(*self._waiting, key)
        self._waiting = None
