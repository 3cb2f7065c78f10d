"""The menus, and the dialogs that they open."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.core.rules import Rules
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Notice
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.starts import round_in, start_in_text
from lifesweeper.puzzles import find_puzzle
from lifesweeper.storage import Store
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.navigation.opener import Opener
from lifesweeper.ui.navigation.replays import entries_in
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.platform.clipboard import pasted_text
from lifesweeper.ui.platform.display import Display
from lifesweeper.ui.screens.field_screen import WindowOffers
from lifesweeper.ui.screens.handout import Handout
from lifesweeper.ui.screens.help import Help
from lifesweeper.ui.screens.lessons import LessonList
from lifesweeper.ui.screens.menu import Menu, MoreMenu
from lifesweeper.ui.screens.play import PlayPlace
from lifesweeper.ui.screens.puzzle_map import PuzzleMap
from lifesweeper.ui.screens.records import Records
from lifesweeper.ui.screens.settings import SettingsDialog
from lifesweeper.ui.screens.share import Share

RECENT_GAMES = 100


class Places:
    """Makes each dialog, and hands it the few things that it uses."""

    def __init__(
        self,
        stack: Stack,
        opener: Opener,
        store: Store,
        settings: Settings,
        keymap: Keymap,
        try_sound: Callable[[], object],
        display: Display,
    ) -> None:
        self._stack, self._opener, self._store = stack, opener, store
        self._settings, self._keymap, self._try_sound = settings, keymap, try_sound
        self._display = display

    def window_offers(self) -> WindowOffers:
        return WindowOffers(Offer("menu", self._menu), self._aids(), self._show_more)

    def on_every_screen(self) -> list[Offer]:
        """For a key that the screen on top has no use for."""
        return [*self._switches(), Offer("paste", self.paste)]

    def _switches(self) -> list[Offer]:
        return [
            Offer("mute", partial(self._settings.toggle, "muted"), on=self._settings.muted),
            Offer("full-screen", self._display.toggle_full_screen),
        ]

    def paste(self) -> None:
        if self._stack.has_shared_game:
            self._stack.top.emit(Notice(tr("Leave the game with your friends first, and then paste again.")))
        else:
            self._opener.read(partial(self._way_to_open, pasted_text()), lambda go: go())

    def open_text(self, text: str) -> None:
        self._way_to_open(text)()

    def _way_to_open(self, text: str) -> Callable[[], object]:
        from lifesweeper.coop import holds_invite, parse_invite  # co-op is slow to import

        if entries := entries_in(text):
            return partial(self._opener.open_files, tuple(entries))
        if not (round_in(text) or find_puzzle(text)) and holds_invite(text):
            return partial(self._together, str(parse_invite(text)))
        return partial(self._opener.open, start_in_text(text))

    def _menu(self) -> None:
        """To add a way to play, give it a line here, a row in `commands.py` and a picture."""
        choices = [
            self._opener.rounds.menu_offer(),
            Offer("play", self._play),
            Offer("puzzles", self._puzzles),
            Offer("lessons", self._lessons),
            Offer("patterns", self._patterns),
            Offer("together", self._together),
        ]
        small_things = [Offer("records", self._records), Offer("share", self._share)]
        menu = Menu(choices, lambda: [*small_things, *self._aids()])
        self._opener.rounds.deal_ahead(menu.jobs)
        self._stack.push(menu)

    def _show_more(self, offers: Callable[[], Sequence[Offer]]) -> None:
        self._stack.push(MoreMenu(offers, self._keymap.cap))

    def _aids(self) -> list[Offer]:
        return [Offer("settings", self._settings_at), Offer("help", self._help), *self._switches()]

    def _play(self) -> None:

        def own_rules() -> None:
            self._stack.top.close()
            solo.open_options()

        solo = self._opener.solo
        games = [game for game in self._store.history(RECENT_GAMES) if game.resumable]
        games.sort(key=lambda game: game.id != solo.recorder.id)
        self._stack.push(
            PlayPlace(
                self._settings,
                games,
                self._opener.resume,
                self._opener.begin_chosen,
                own_rules,
            )
        )

    def _lessons(self) -> None:
        self._stack.push(LessonList(self._settings.lessons_done, self._opener.lesson))

    def _puzzles(self) -> None:
        self._stack.push(PuzzleMap(self._store, self._opener.puzzle, self._opener.patterns.look))

    def _patterns(self) -> None:
        self._opener.patterns.show_gallery(self.paste)

    def _together(self, invite: str = "") -> None:
        from lifesweeper.ui.screens.together import Together  # co-op is slow to import

        self._stack.push(Together(self._settings, self._rules_to_share(), self._opener.open, invite))

    def _share(self) -> None:
        solo = self._opener.solo
        contest = [Offer("hand-out", self._hand_out), Offer("standings", self._opener.replays.open_standings)]
        self._stack.push(Share(solo.recorder, solo.name, self._settings, self.open_text, contest))

    def _hand_out(self) -> None:
        self._stack.top.close()
        self._stack.push(Handout(self._store, self._rules_to_share()))

    def _rules_to_share(self) -> Rules:
        first = self._opener.solo.game.first
        return first.rules if first.pattern is None else self._settings.rules

    def _records(self) -> None:
        self._stack.push(Records(self._store, self._opener.replays.watch_stored, self._opener.resume))

    def _settings_at(self, page: str = "look") -> None:
        self._stack.push(SettingsDialog(self._settings, self._keymap, self._display, self._try_sound, page))

    def _help(self) -> None:
        mode, change = self._stack.fields[-1].mode, partial(self._settings_at, "controls")
        deduction = isinstance(mode, PuzzleMode) and mode.is_finding
        self._stack.push(Help(mode.view().rules, self._settings, self._keymap, change, deduction=deduction))
