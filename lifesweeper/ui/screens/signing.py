"""The name that goes into the player's replays."""

import unicodedata
from collections.abc import Iterator, Sequence

from pygame import Rect

from lifesweeper.formats.provenance import LONGEST_NAME, plain_name
from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, cut_button_rows
from lifesweeper.ui.widgets.entry import Entry, TextBox
from lifesweeper.ui.widgets.layout import cut_text, cut_top
from lifesweeper.ui.widgets.widget import Widget

LONGEST_IN_A_FILE_NAME = 30  # characters, of up to four bytes each, in a name of at most 255


def signature(settings: Settings) -> str:
    """Empty if the player has given no name. Standings would take all who are "Player" for one person."""

    from lifesweeper.coop.names import NAMELESS  # co-op is slow to import

    name = plain_name(settings.player_name)
    return "" if name == NAMELESS else name


def file_stem(player: str, code: str) -> str:
    """Who played what. Of the name it keeps letters and digits, which every file system takes."""
    kept = [
        char if unicodedata.category(char)[0] in "LMN" else " " for char in player[:LONGEST_IN_A_FILE_NAME]
    ]
    return "-".join([*("".join(kept).split() or ["game"]), *code.split()])


def name_entry(settings: Settings) -> Entry:
    entry = Entry(longest=LONGEST_NAME)
    entry.set(signature(settings))
    return entry


class Signing(Dialog):
    """Asks for the name when a game or a result is about to be shared without one."""

    width = 460

    def __init__(self, settings: Settings, share: Offer) -> None:
        super().__init__(tr("Who played?"))
        self.focus = "name"
        self._settings, self._share, self._name = settings, share, name_entry(settings)

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        text = tr("Friends and standings will see this name. You can change it in Share.")
        yield cut_text(painter, room, text)
        yield TextBox(cut_top(room, BUTTON_HEIGHT), self._name, tr("No name"), submit=self._sign, name="name")

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        offers = [Offer("cancel", self.close), self._share._replace(run=self._sign, primary=True)]
        return cut_button_rows(painter, room, offers, right=True)

    def _sign(self) -> None:
        self._settings.player_name = plain_name(self._name.text)
        self.close()
        self._share.run()
