"""What becomes of a pattern: a hunt, or a look in the workshop."""

from collections.abc import Callable
from functools import cached_property, partial

from lifesweeper.core.grid import bounds
from lifesweeper.formats.patterns import Pattern, gallery
from lifesweeper.language import joined, tr
from lifesweeper.modes import starts
from lifesweeper.modes.kit.events import Notice
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import deals
from lifesweeper.modes.workshop.bench import Bench
from lifesweeper.modes.workshop.mode import WindowActions, WorkshopMode
from lifesweeper.modes.workshop.puzzling import Drafts, drafting
from lifesweeper.modes.workshop.stage import Stage
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.screens.gallery import Gallery, Stamps
from lifesweeper.ui.screens.workshop_field import WorkshopField
from lifesweeper.ui.screens.workshop_puzzles import WorkshopPuzzles


class Patterns:
    """Opens the gallery, the workshop and the workshop's dialogs."""

    def __init__(
        self,
        stack: Stack,
        show: Callable[[Mode], None],
        begin: Callable[[deals.Deal], object],
        open_start: Callable[[starts.Start], object],
        paste: Callable[[], object],
        settings: Settings,
    ) -> None:
        self._stack, self._show, self._begin, self._open = stack, show, begin, open_start
        self._paste, self._settings = paste, settings

    def show_gallery(self, paste: Callable[[], object]) -> None:
        store = self._settings.store
        hunted = [exhibit for exhibit in gallery() if store.has_hunted(exhibit.pattern.cells)]
        self._stack.push(Gallery(hunted, lambda pattern: self._hunt(starts.Hunt(pattern)), self.look, paste))

    def receive(self, hunt: starts.Hunt) -> None:
        """A pattern from a file or the clipboard goes to the workshop if that is open. Else it is hunted."""
        if isinstance(self._stack.fields[-1].mode, WorkshopMode):
            self._close_dialog()
            self._workshop.take(hunt.pattern)
            return
        self._hunt(hunt)
        notes = hunt.pattern.notes
        text = joined([tr("You can also watch this pattern run."), *notes])
        look = Offer("look-at-it", partial(self.look, hunt.pattern))
        self._stack.bottom.emit(Notice(text, "gold" if notes else "text", look))

    def _hunt(self, hunt: starts.Hunt) -> None:
        self._begin(deals.of_hunt(self._settings.store, self._settings, hunt))

    @cached_property
    def _workshop(self) -> WorkshopMode:
        """Made on the first visit, and kept between visits."""
        follow = self._stack.fields[-1].pane.camera.follow
        window = WindowActions(
            self._paste, self._choose_stamp, self._choose_field, self._make_puzzle, self._hunt_it, follow
        )
        return WorkshopMode(Bench(self._settings), window)

    def look(self, pattern: Pattern | None = None) -> None:
        """At a pattern, or else at the player's own drawing."""
        self._workshop.bench.uncover_drawing()
        self._enter_workshop()
        if pattern:
            self._workshop.look_at(pattern)

    def _enter_workshop(self) -> None:
        self._stack.uncover_bottom()
        self._show(self._workshop)
        self._workshop.show_anew(close_up=True)

    def _close_dialog(self) -> None:
        if self._stack.top is not self._stack.fields[-1]:
            self._stack.top.close()

    def _choose_stamp(self) -> None:
        def pick_up(pattern: Pattern) -> None:
            self._close_dialog()
            self._workshop.pick_up(pattern)

        self._stack.push(Stamps(pick_up))

    def _choose_field(self) -> None:
        self._stack.push(WorkshopField(self._workshop.stage.rules, self._workshop.change_field))

    def _make_puzzle(self) -> None:
        def offer(found: Drafts) -> None:
            self._stack.push(WorkshopPuzzles(found, self._open, self._settings))

        mode = self._workshop
        mode.runner.stop()
        mode.jobs.start("puzzles", drafting(mode.stage), offer, tr("Looking for the fewest flags"))

    def _hunt_it(self, stage: Stage, title: str) -> None:
        rules = stage.rules
        pattern = Pattern(stage.mines[bounds(stage.mines)], rules.life_rule, name=title)
        self._hunt(starts.Hunt(pattern, changes={"pin": rules.pin, "exclude": rules.exclude}))
        back = Offer("workshop", self._enter_workshop)
        self._stack.bottom.emit(Notice(tr("The workshop stays as you left it."), offer=back))
