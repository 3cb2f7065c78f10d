"""One puzzle after another."""

from dataclasses import replace
from functools import partial

from lifesweeper.coach.scene import Scene
from lifesweeper.core.moves import Move, Wait
from lifesweeper.core.view import View
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click, ClickSettings, meaning_of
from lifesweeper.modes.kit.events import Changed, Leave, Marked, Notice, events_of
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Earlier, Figure, Offer, Pointing
from lifesweeper.modes.puzzle import telling
from lifesweeper.modes.puzzle.help import Help
from lifesweeper.modes.puzzle.journey import Journey, copy_of
from lifesweeper.modes.puzzle.notebook import Notebook
from lifesweeper.modes.puzzle.posed import Posed, making_endless, of_level
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.modes.settings import Settings
from lifesweeper.puzzles import PuzzleHint
from lifesweeper.storage import Store
from lifesweeper.words.line import Line


class PuzzleMode(Mode):
    """Any click places a flag. It needs scipy from the start, so it is made in a job."""

    takes_clicks, opens_cells = True, False

    def __init__(self, posed: Posed, store: Store, settings: Settings) -> None:
        self.sitting = Sitting(posed, store)
        super().__init__(self.sitting.attempt.game)
        self._store, self._settings = store, settings
        self._journey = self._read_journey()
        self._help = Help(self.sitting)
        self._refused = ""
        self._notebook = Notebook(self.sitting)
        self.sketchpad = self._notebook.page(None)

    @property
    def name(self) -> str:
        return self.sitting.posed.origin

    def view(self) -> View:
        return self.sitting.screens()[-1]

    def scene(self) -> Scene:
        scene = self.sketchpad.scene(self.sight) if self.view().mines is None else super().scene()
        return replace(scene, moves_on=self.sitting.seen.turns_left > 0)

    def touch(self, click: Click) -> None:
        meaning = meaning_of(self.view(), self.sketchpad.mines_round(click.cell), self._click_settings, click)
        self.emit(*self.sketchpad.write(meaning))
        for move in meaning.moves:
            self.play(move)

    def touch_earlier(self, click: Click) -> None:
        pencil = self._notebook.page(self.sitting.shown_turn - 1).pencil
        if pencil.toggle(click.cell):
            self.emit(Marked())

    def play(self, move: Move) -> None:
        if refusal := self.sitting.refusal(move):
            self._refused = refusal
            self.emit(Changed())
            return
        if isinstance(move, Wait):
            self._notebook.copy_marks()
        self.sitting.play(move)
        if self.sitting.attempt.won:
            self._journey = self._read_journey()
        self._changed()
        self.emit(*events_of(self.scene()))

    def status(self) -> Line:
        if self._refused:
            return Line(self._refused, "danger")
        return telling.status(
            self.sitting, tries_pins=self._help.tries_pins, marking=self._click_settings.pencil_in_hand
        )

    def figures(self) -> list[Figure]:
        return telling.figures(self.sitting)

    def pointing(self) -> Pointing:
        pointing, seen = Pointing(tries_flags=self._help.tries_pins), self.sitting.seen
        hinted = self._help.hint.cells if self._help.hint and self.sitting.turn is None else ()
        return pointing._replace(targets=hinted or seen.survivors, in_plain_sight=not self.view().status.over)

    def earlier(self) -> Earlier | None:
        if not self.sitting.compares:
            return None
        before, now = self.sitting.screens()[-2:]
        scene = self._notebook.page(before.turns).scene(self.sight)
        return Earlier(scene, Pointing(), (telling.caption(before), telling.caption(now)))

    def cards(self) -> list[Card]:
        return [telling.rule_card(self.view().rules), self._card()]

    def _whole_puzzle_offers(self) -> list[Offer]:
        sitting, attempt = self.sitting, self.sitting.attempt
        moved, unsolved = bool(attempt.moves), not attempt.won
        return [
            Offer(
                "hint", self._ask_hint, unsolved, tip=tr("Each hint tells more. A solve then earns one star")
            ),
            Offer(
                "undo", self._undo, moved and unsolved, tip=tr("Take back a move. It costs the third star")
            ),
            Offer("retry", self._retry, moved),
            Offer("copy-code", partial(self.emit, copy_of(sitting.posed)), tip=tr("Copy this puzzle's code")),
        ]

    def offers(self) -> list[Offer]:
        sitting = self.sitting
        turn = sitting.shown_turn
        wait = Offer(
            "wait",
            partial(self.play, Wait()),
            enabled=not sitting.refusal(Wait()),
            primary=not sitting.seen.flags_left,
            tip=tr("Let one generation pass. It costs a turn"),
        )
        return [
            *([self.sketchpad.offer(enabled=True)] if sitting.posed.puzzle.hidden else []),
            *self._whole_puzzle_offers(),
            wait,
            Offer("look-back", partial(self._look_at, turn - 1), turn > sitting.first_turn),
            Offer("look-on", partial(self._look_at, turn + 1), sitting.turn is not None),
        ]

    @property
    def _click_settings(self) -> ClickSettings:
        in_hand = self.sketchpad.in_hand and self.view().mines is None
        return ClickSettings(self._settings.number_click, in_hand, opens_cells=False)

    def _card(self) -> Card:
        sitting, hint = self.sitting, self._help.hint
        if sitting.attempt.won:
            return telling.success_card(sitting, self._journey, self._ways_on())
        if hint:
            return telling.hint_card(hint, [self._way_from(hint), *self._pin_help()], self._changed)
        if sitting.attempt.failed:
            again = Offer("try-again", self._retry, primary=True, default=True)
            return telling.failure_card(sitting, [again, *self._ways_round()])
        offers = [*self._ways_round(), *self._pin_help()]
        return telling.task_card(sitting, offers, offers_pins=self._help.offers_pins)

    def _way_from(self, hint: PuzzleHint) -> Offer:
        """A spent button stays, so that one click too many lands on no other."""
        if hint.go_back:
            return Offer("take-back", partial(self._undo, hint.go_back))
        return Offer("tell-more", self._ask_hint, self._help.has_more_to_tell)

    def _ways_round(self) -> list[Offer]:
        """For a player who doesn't want to work this one out."""
        if self.sitting.progress.solved:
            return [Offer("see-solution", self._show_solution, bool(self.sitting.progress.solution))]
        posed = self.sitting.posed
        return [Offer("skip-puzzle", self._skip)] if posed.level or posed.grade else []

    def _pin_help(self) -> list[Offer]:
        of_use = self.sitting.seen.turns_left > 0 and not self._help.tries_pins
        return [Offer("try-pins", self._try_pins, of_use)] if self._help.offers_pins else []

    def _ways_on(self) -> list[Offer]:
        posed = self.sitting.posed
        if posed.day:
            copy = partial(self.emit, self._journey.daily_result())
            return [Offer("copy-result", copy, primary=True, default=True)]
        if posed.grade or (posed.level and self._journey.next_level(posed.level)):
            return [Offer("next-puzzle", self._go_on, primary=True, default=True)]
        return [Offer("puzzle-done", partial(self.emit, Leave()), primary=True, default=True)]

    def _go_on(self) -> None:
        posed = self.sitting.posed
        if posed.grade:
            self.jobs.start("next", making_endless(posed.grade), self._pose, tr("Making a puzzle"))
        elif level := self._journey.next_level(posed.level):
            self._pose(of_level(level))
        else:
            self.emit(Leave())

    def _pose(self, posed: Posed) -> None:
        self.sitting = Sitting(posed, self._store)
        self._notebook, self._help = Notebook(self.sitting), Help(self.sitting)
        self._changed()
        self.show_game(self.sitting.attempt.game)
        self.sketchpad.turn_page()

    def _skip(self) -> None:
        self.sitting.skip()
        self._journey = self._read_journey()
        self._go_on()

    def _undo(self, moves: int = 1) -> None:
        self.sitting.undo(moves)
        self._changed()

    def _retry(self) -> None:
        self.sitting.retry()
        self._changed()

    def _show_solution(self) -> None:
        self.sitting.show_solution()
        self.game = self.sitting.attempt.game
        self._changed()

    def _look_at(self, turn: int | None) -> None:
        self.sitting.look_at(turn)
        page = self._notebook.page(self.sitting.turn)
        page.in_hand = self.sketchpad.in_hand
        self.sketchpad, self._refused = page, ""
        self.emit(Changed())

    def _try_pins(self) -> None:
        self._help.try_pins()
        self.emit(Notice(tr("Point at a mine to see what pinning it would change.")))

    def _ask_hint(self) -> None:
        self._look_at(None)
        work = self._help.finding_hint()
        self.jobs.start("hint", work, self._give_hint, tr("Looking for a hint"), Manner.BLOCKING)

    def _give_hint(self, hint: PuzzleHint) -> None:
        self._help.hint = hint
        self.sitting.keep()
        self.emit(Changed())

    def _changed(self) -> None:
        """What was said of the last position no longer holds."""
        self._help.hint = None
        self._look_at(self.sitting.turn)

    def _read_journey(self) -> Journey:
        return Journey(self._store, self.sitting.posed.day or utc_day())
