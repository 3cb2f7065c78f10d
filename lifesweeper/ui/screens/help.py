"""The rules and the controls."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Rect

from lifesweeper.core.rules import Rules
from lifesweeper.language import one_of, tr, tr_context
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.commands import COMMANDS, KEYED, ONLY_WITH_LIFE
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.keyboard import CURSOR_STEPS
from lifesweeper.ui.field.tiles import CONTRADICTED, TELLING, Tile
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.panels.legend import cut_row
from lifesweeper.ui.panels.signs import Figurine, Row, deduction_rows
from lifesweeper.ui.platform.keys import key_cap
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import cut_button_rows
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.layout import columns, cut_heading, cut_left, cut_text, cut_top, go_below
from lifesweeper.ui.widgets.widget import Widget
from lifesweeper.words.rules import departures, life_rule_in_words

KEYS_WIDTH = 120


class Help(Dialog):
    width, least_height = 784, 584
    opened_by = "help"

    def __init__(
        self,
        rules: Rules,
        settings: Settings,
        keymap: Keymap,
        change_controls: Callable[[], object],
        *,
        deduction: bool,
    ) -> None:
        super().__init__(tr("How to play"))
        self.page, self._deduction = "deduction" if deduction else "rules", deduction
        self._rules, self._settings, self._keymap, self._change_controls = (
            rules,
            settings,
            keymap,
            change_controls,
        )

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        pages = {"deduction": tr("Deductions")} if self._deduction else {"rules": tr("Rules")}
        pages["controls"] = tr("Controls")
        yield Choice.cut(painter, room, "page", pages, self.page, self._turn_to, wide=False, gap=14)

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        pages = {
            "rules": self._rules_page,
            "deduction": self._deduction_page,
            "controls": self._controls_page,
        }
        return pages[self.page](painter, room)

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        offers = [Offer("change-controls", self._change_controls)] if self.page == "controls" else []
        return cut_button_rows(painter, room, offers, right=True)

    def _turn_to(self, page: str) -> None:
        self.page, self.scroll.offset = page, 0

    def _rules_page(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        for row in _life_rules() if self._rules.life else _classic_rules():
            yield from cut_row(painter, room, row, 42, 15)
            cut_top(room, 14)
        if self._rules.life and (sentences := departures(self._rules)):
            text = " ".join([tr("Those are the standard rules, from which this game departs."), *sentences])
            yield cut_text(painter, room, text, 13, "gold", bold=True)

    def _deduction_page(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        left, right = columns(room, 2, 24)
        for column, rows in ((left, _deduction_rules(self._rules)), (right, deduction_rows(two_fields=True))):
            for row in rows:
                yield from cut_row(painter, column, row, 36, 15)
                cut_top(column, 10)

    def _controls_page(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        groups = [(tr("Mouse"), _marking_rows() if self._deduction else _mouse_rows(self._settings))]
        for heading, effects in (_marking_keys() if self._deduction else _game_keys(self._rules)).items():
            bound = [(self._keymap.keys(command), effect) for command, effect in effects.items()]
            groups.append(
                (heading, [(one_of([*map(key_cap, keys)]), effect) for keys, effect in bound if keys])
            )
        left, right = columns(room, 2, 24)
        for index, (heading, rows) in enumerate(groups):
            column = left if index < 2 else right
            yield cut_heading(painter, column, heading)
            for keys, effect in rows:
                rest = column.copy()
                first = cut_left(rest, KEYS_WIDTH, 8)
                yield cut_text(painter, first, keys, 13, gap=3, bold=True)
                yield cut_text(painter, rest, effect, 13, "dim", gap=3)
                go_below(column, first, rest)
            cut_top(column, 10)


def _effects(*commands: str) -> dict[str, str]:
    return {command: tr(COMMANDS[command].tip or COMMANDS[command].label) for command in commands}


def _game_keys(rules: Rules) -> dict[str, dict[str, str]]:
    """Under each heading, what each command does."""
    return {
        tr(heading): _effects(*(each.id for each in commands if rules.life or each.id not in ONLY_WITH_LIFE))
        for heading, commands in KEYED.items()
    }


def _marking_keys() -> dict[str, dict[str, str]]:
    """Few commands work in a deduction, and some do another thing there."""
    return {
        tr_context("heading of keys", "Playing"): {
            "open": tr("Mark a cell as empty, or what a number settles"),
            "flag": tr("Mark a mine"),
            "mark": tr("Mark a mine"),
            "hint": tr("Each hint tells more. A solve then earns one star"),
            "undo": tr("Take back a mark, for free"),
            **_effects("redo", "bookmark", "flag-marks", "confirm"),
        },
        tr_context("heading of keys", "Looking"): _effects(*CURSOR_STEPS),
        tr_context("heading of keys", "More"): {
            "copy-code": tr("Copy this puzzle's code"),
            **_effects("paste", "close-hint", "back", "mute", "full-screen", "next-control", "help"),
        },
    }


def _mouse_rows(settings: Settings) -> list[tuple[str, str]]:
    rows = [
        (tr("Left click"), tr("Open a cell, or flag a mine that is drawn")),
        (tr("Right click, or Ctrl + click"), tr("Flag on or off")),
        (tr("Shift + click"), tr("Mark on or off")),
        (tr("Click a number"), tr("Open round it, if it has enough flags")),
        (tr("Middle drag"), tr("Pan")),
    ]
    if settings.left_drag_pans:
        rows.append((tr("Left drag"), tr("Pan a field that outgrows the window")))
    rows.append((tr("Wheel"), tr("Scroll; with Ctrl, zoom") if settings.wheel_scrolls else tr("Zoom")))
    return [*rows, (tr("Drop a file"), tr("Open a replay or a pattern"))]


def _marking_rows() -> list[tuple[str, str]]:
    return [
        (tr("Left click"), tr("Mark a cell as empty")),
        (tr("Right click, or Shift + click"), tr("Mark a mine")),
        (tr("Click a number"), tr("Mark what it settles")),
        (tr("Left drag"), tr("Mark many cells")),
    ]


def _deduction_rules(rules: Rules) -> list[Row]:
    return [
        Row(
            2 | TELLING,
            tr("Find the mines"),
            tr(
                "A number counts the mines on the eight cells round it, on its own field. The total is "
                "above the field."
            ),
        ),
        Row(
            Figurine.LIVES,
            tr("One turn of Life lies between the fields"),
            life_rule_in_words(rules.life_rule),
        ),
        Row(
            Figurine.BUD,
            tr("Reason both ways"),
            tr(
                "What was born, what lived on and what didn't are all clues. Point at a cell to see the "
                "nine of the other field that bear on it."
            ),
        ),
        Row(
            1 | TELLING | CONTRADICTED,
            tr("Marks are free"),
            tr("So is their undo. Red shows what they contradict. No guess is needed."),
        ),
        Row(
            Figurine.FLAGGED,
            tr("Flag them all to finish"),
            tr("Mark every mine on the right first. A wrong answer costs one star, and a hint two."),
        ),
    ]


def _classic_rules() -> list[Row]:
    return [
        Row(
            2,
            tr("Read the numbers"),
            tr("A number counts the mines on the eight cells round it. Open a mine and you lose."),
        ),
        Row(
            Tile.FLAG,
            tr("Flag the mines"),
            tr("A flag keeps a cell closed, and lets you click the numbers beside it."),
        ),
        Row(
            1,
            tr("Click a number to chord"),
            tr("If it has enough flags round it, its other neighbours open at once."),
        ),
        Row(
            3,
            tr("A click on a number can flag"),
            tr(
                "If its closed neighbours must all be mines, they get flags, which costs a best with no "
                "flag. To stop that, choose “Does nothing” for a click on a number in Settings, "
                "under Controls."
            ),
        ),
        Row(Tile.RIGHT_FLAG, tr("Open every safe cell to win"), tr("You needn't flag any mine.")),
    ]


def _life_rules() -> list[Row]:
    return [
        Row(
            2 | TELLING,
            tr("It starts as Minesweeper"),
            tr(
                "A number counts the mines on the eight cells round it, as they are now. Open a mine and "
                "you lose."
            ),
        ),
        Row(
            Figurine.LIVES,
            tr("But the mines are alive"),
            tr(
                "Each opening or wait is a turn. A mine with 2 or 3 links lives on, any other dies, and one"
                " is born on each empty cell beside exactly 3. The game draws every mine that is plain to "
                "see."
            ),
        ),
        Row(
            Figurine.FLAGGED,
            tr("A flag cuts a mine's links"),
            tr(
                "Flag one or two of a colony, and the rest starve. Point at a mine to see what its flag "
                "would do. A flag is no turn, but it is a move."
            ),
        ),
        Row(
            TELLING,
            tr("Open new ground"),
            tr(
                "A click on a 0 spreads far, for one move. A dim number has all its mines found, so the "
                "closed cells beside it are safe."
            ),
        ),
        Row(
            Figurine.MARK,
            tr("A mark is free"),
            tr("Shift + click a mine that you have worked out yourself. It lives and dies like the others."),
        ),
        Row(
            Tile.DIED,
            tr("Win in few moves"),
            tr(
                "You win when every living mine has a flag, and no flag is spare. Par is the moves that a "
                "good player needs. Match it for three stars."
            ),
        ),
    ]
