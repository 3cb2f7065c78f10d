"""Carries out the events that a screen or a mode emits: notices, questions, files and other modes."""

import os
from collections.abc import Callable, Generator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

import platformdirs

from lifesweeper.formats.code import code_of
from lifesweeper.formats.files import FileError
from lifesweeper.formats.replay import save_game
from lifesweeper.language import tr
from lifesweeper.modes.kit import events
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.modes.replay import ReplayMode
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import deals
from lifesweeper.ui.navigation.opener import Opener
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.options_overlay import OptionsOverlay
from lifesweeper.ui.panels.notices import Notices
from lifesweeper.ui.platform.clipboard import copy_text
from lifesweeper.ui.screens.deduction import DeductionScreen
from lifesweeper.ui.screens.dialog import Confirm
from lifesweeper.ui.screens.field_screen import FieldScreen
from lifesweeper.ui.screens.screen import Screen
from lifesweeper.ui.screens.signing import Signing, file_stem, signature


class EventRouter:
    """Through it, one mode can open another without importing it."""

    def __init__(
        self,
        stack: Stack,
        show: Callable[[Mode], None],
        opener: Opener,
        options: OptionsOverlay,
        notices: Notices,
        settings: Settings,
    ) -> None:
        self._stack, self._show, self._opener = stack, show, opener
        self._options, self._notices, self._settings = options, notices, settings

    def route(self, event: events.Event, sender: Screen) -> None:
        stack, store = self._stack, self._settings.store
        match event:
            case events.Notice():
                self.notify(event)
            case events.NewField():
                self._notices.drop_passing()
            case events.Question():
                if isinstance(stack.top, Confirm):  # a paste can come while one is being asked
                    stack.top.close()
                stack.push(Confirm(event))
            case events.Copy():
                self.copy(event)
            case events.Save():
                self._save(event, sender)
            case events.SaveReplay():
                self._save_replay(event, sender)
            case events.ChooseSetup():
                stack.close_done()
                self._options.fill_in(event)
                stack.push(self._options)
            case events.Watch(game, name, can_play_on, origin):
                self._show(ReplayMode(game, name, can_play_on=can_play_on, origin=origin))
            case events.OpenReview():
                self._opener.replays.review(event)
            case events.ReviewStored(game_id) if summary := store.summary(game_id):
                self._opener.replays.watch_stored(summary, review=True)
            case events.PlayAgain(game, par):
                self._opener.begin(deals.of_same_field(store, game, par))
            case events.PlayOn(game):
                self._opener.begin(deals.of_game(store, game))
            case events.PlayStandardGame():
                self._opener.begin(deals.after_lessons(store, self._settings))
            case events.ShowRounds(record):
                self._opener.rounds.show(record)
            case events.PlayRound(played, rival):
                self._opener.rounds.open(played, rival)
            case events.CopyResult(record):
                self._opener.rounds.copy_result(record)
            case events.ShowMarks() if isinstance(sender, FieldScreen) and isinstance(
                sender.mode, PuzzleMode
            ):
                stack.push(DeductionScreen(sender, sender.mode))
            case events.Leave():
                sender.close()
                self._notices.drop_passing()

    def notify(self, notice: events.Notice) -> None:
        self._notices.tell(notice, over=self._stack.top)
        self._stack.top.stale = True

    def copy(self, wanted: events.Copy) -> None:
        copy_text(wanted.text)
        self.notify(events.Notice(wanted.said))

    def copy_path_offer(self, path: str) -> Offer:
        return Offer("copy-path", partial(self.copy, events.Copy(path, tr("Copied the path."))))

    def _save(self, wanted: events.Save, sender: Screen) -> None:
        def say_where(_: object = None) -> None:
            offer = self.copy_path_offer(str(path))
            self.notify(events.Notice(tr("Saved as {path}", path=path), offer=offer))

        path = _new_path(wanted, self._settings.store.folder)
        steps = wanted.write(path)
        if isinstance(steps, Generator):
            sender.jobs.start("save", steps, say_where, tr("Saving"))
        else:
            say_where()

    def _save_replay(self, wanted: events.SaveReplay, sender: Screen) -> None:
        provenance, name = wanted.origin.provenance, signature(self._settings)
        if provenance and wanted.origin.own:
            if wanted.asks_name and not name:
                save = Offer("save-replay", partial(sender.emit, replace(wanted, asks_name=False)))
                self._stack.push(Signing(self._settings, save))
                return
            provenance = replace(provenance, player=name)
        self._stack.close_done()  # so that the notice does not belong to a dialog that is closing
        write = partial(save_game, wanted.game, provenance=provenance)
        stem = file_stem(provenance.player if provenance else "", str(code_of(wanted.game) or ""))
        self.route(events.Save(stem, ".lifesweeper", write), sender)


def _new_path(wanted: events.Save, data_folder: Path) -> Path:
    """A name for a new file, where the player will find it."""
    if os.environ.get("LIFESWEEPER_HOME"):
        folder = data_folder / "saved"
    else:
        folder = platformdirs.user_documents_path() / "Life Sweeper"
    stem = f"{wanted.stem}-{datetime.now():%Y-%m-%d-%H%M%S}"
    path, copies = folder / f"{stem}{wanted.suffix}", 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while path.exists():
            copies += 1
            path = folder / f"{stem}-{copies}{wanted.suffix}"
    except OSError as error:
        cause = error.strerror or error
        raise FileError(tr("Can't save in {folder}: {cause}.", folder=folder, cause=cause)) from error
    return path
