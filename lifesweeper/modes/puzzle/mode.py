"""One puzzle after another."""

from dataclasses import replace
from functools import partial

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.view import View
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.events import (
    Changed,
    Leave,
    Lost,
    NewField,
    Notice,
    Question,
    ShowMarks,
    Won,
    events_of,
)
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Figure, Offer, Pointing
from lifesweeper.modes.puzzle import telling
from lifesweeper.modes.puzzle.finding import Finding, can_be_marked
from lifesweeper.modes.puzzle.help import Help
from lifesweeper.modes.puzzle.journey import Journey, copy_of
from lifesweeper.modes.puzzle.posed import Posed, making_endless, of_level, of_pack
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.modes.settings import Settings
from lifesweeper.puzzles import PuzzleHint
from lifesweeper.storage import Store
from lifesweeper.words.line import Line

LONGEST_FRAME = 60  # seconds; after a longer one, the computer must have slept


class PuzzleMode(Mode):
    """A hidden colony is first found with marks. After that, any click places a flag.

    It needs scipy from the start, so it is made in a job.
    """

    takes_clicks, opens_cells = True, False

    def __init__(self, posed: Posed, store: Store, settings: Settings) -> None:
        self.sitting = Sitting(posed, store)
        super().__init__(self.sitting.attempt.game)
        self._store, self._settings = store, settings
        self._journey = self._read_journey()
        self._help = Help(self.sitting)
        self._refused = ""
        self.finding: Finding | None = None  # of a hidden puzzle
        self.is_finding = False
        self._start_finding()

    @property
    def name(self) -> str:
        return self.sitting.posed.origin

    @property
    def is_under_way(self) -> bool:
        has_marks = self.finding is not None and bool(self.finding.sheet.marks)
        return not self.sitting.attempt.won and (has_marks or bool(self.sitting.attempt.moves))

    def view(self) -> View:
        return self.sitting.screens()[-1]

    def scene(self) -> Scene:
        seen = self.sitting.seen
        scene = replace(super().scene(), moves_on=(seen.puzzle.turns if seen.won else seen.turns_left) > 0)
        return self.finding.drawn_on(scene) if self.finding and self.view().mines is None else scene

    def touch(self, click: Click) -> None:
        if click.touch in (Touch.OPEN, Touch.FLAG):
            self.play(Flag(*click.cell))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.watched:
            self.sitting.pass_time(min(seconds, LONGEST_FRAME))

    def keep(self) -> None:
        self.sitting.keep_time()

    def play(self, move: Move) -> None:
        if refusal := self.sitting.refusal(move):
            self._refused = refusal
            self.emit(Changed())
            return
        self.sitting.play(move)
        if self.sitting.attempt.won:
            self._journey = self._read_journey()
        self._changed()
        self.emit(*events_of(self.scene()))

    def status(self) -> Line:
        if self._refused:
            return Line(self._refused, "danger")
        return telling.status(self.sitting, tries_pins=self._help.tries_pins)

    def figures(self) -> list[Figure]:
        return telling.figures(self.sitting)

    def pointing(self) -> Pointing:
        pointing, seen = Pointing(tries_flags=self._help.tries_pins), self.sitting.seen
        hinted = self._help.hint.cells if self._help.hint and self.sitting.turn is None else ()
        in_plain_sight = not (seen.puzzle.hidden and self.view().status.over)
        return pointing._replace(targets=hinted or seen.survivors, in_plain_sight=in_plain_sight)

    def cards(self) -> list[Card]:
        return [telling.rule_card(self.view().rules), self._card()]

    def _whole_puzzle_offers(self) -> list[Offer]:
        attempt = self.sitting.attempt
        moved, unsolved = bool(attempt.moves), not attempt.won
        return [
            telling.hint_offer(self.sitting, self._ask_hint),
            Offer(
                "undo", self._undo, moved and unsolved, tip=tr("Take back a move. It costs the third star")
            ),
            Offer("retry", self._retry, moved),
            self._copy_offer(),
        ]

    def _copy_offer(self) -> Offer:
        copy = partial(self.emit, copy_of(self.sitting.posed))
        return Offer("copy-code", copy, tip=tr("Copy this puzzle's code"))

    def offers(self) -> list[Offer]:
        sitting, dismiss = self.sitting, self._card().dismiss
        close_hint = [Offer("close-hint", dismiss)] if dismiss else []
        if self.finding and self.is_finding:
            return [*self.finding.offers(), self._copy_offer(), *close_hint]
        turn = sitting.shown_turn
        wait = Offer(
            "wait",
            partial(self.play, Wait()),
            enabled=not sitting.refusal(Wait()),
            primary=not sitting.seen.flags_left,
            tip=tr("Let one generation pass. It costs a turn"),
        )
        return [
            *self._whole_puzzle_offers(),
            wait,
            Offer("look-back", partial(self._look_at, turn - 1), turn > 0),
            Offer("look-on", partial(self._look_at, turn + 1), sitting.turn is not None),
            *close_hint,
        ]

    def _card(self) -> Card:
        sitting, hint = self.sitting, self._help.hint
        if sitting.attempt.won:
            return telling.success_card(sitting, self._journey, self._ways_on())
        if hint:
            return telling.hint_card(hint, [self._way_from(hint), *self._pin_help()], self._changed)
        if sitting.attempt.failed:
            again = Offer("try-again", self._retry, primary=True, default=True)
            return telling.failure_card(sitting, [again, *self._ways_round()])
        if self.finding and self.is_finding:
            return self.finding.card() or self._finding_card(self.finding)
        offers = [*self._ways_round(), *self._pin_help()]
        if self.finding:
            offers.append(Offer("back-to-marks", partial(self._set_finding, True)))
        return telling.task_card(sitting, offers, offers_pins=self._help.offers_pins)

    def _finding_card(self, finding: Finding) -> Card:
        is_whole = finding.sheet.answer is not None
        offers = [] if is_whole else self._ways_round()
        if self.sitting.posed.puzzle.turns:
            offers.append(
                Offer("starve-it", partial(self._set_finding, False), primary=is_whole, default=is_whole)
            )
        elif is_whole:
            offers.append(Offer("flag-marks", self.use_marks, primary=True, default=True))
        return telling.finding_card(self.sitting, offers, has_answer=is_whole)

    def use_marks(self) -> None:
        """Go on with the marks as the answer, or say why they are none."""
        attempt = self.sitting.attempt
        if self.finding is None or attempt.won or attempt.failed:
            return
        if (answer := self.finding.sheet.answer) is None:
            self.emit(Notice(self.finding.what_is_missing(), "gold"))
        elif attempt.puzzle.turns:
            self._set_finding(False)
        else:
            self._flag(answer)

    def _start_finding(self) -> None:
        sitting, puzzle = self.sitting, self.sitting.posed.puzzle
        self.finding = Finding(sitting, self._store) if can_be_marked(puzzle) else None
        self._set_finding(self.finding is not None and not (sitting.attempt.moves and puzzle.turns))

    def _set_finding(self, on: bool) -> None:
        self.emit(ShowMarks() if on and not self.is_finding else NewField())
        self.is_finding = on

    def _flag(self, cells: list[Cell]) -> None:
        """Earlier versions placed them one by one, so a stored try may have some."""
        attempt = self.sitting.attempt
        for move in (Flag(*cell) for cell in cells):
            if not self.sitting.refusal(move):
                self.sitting.play(move)
        self._journey = self._read_journey()
        self.emit(Won() if attempt.won else Lost())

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
        return [Offer("skip-puzzle", self._ask_to_skip)] if posed.level or posed.grade else []

    def _pin_help(self) -> list[Offer]:
        of_use = self.sitting.seen.turns_left > 0 and not self._help.tries_pins
        return [Offer("try-pins", self._try_pins, of_use)] if self._help.offers_pins else []

    def _ways_on(self) -> list[Offer]:
        posed = self.sitting.posed
        if posed.day:
            copy = partial(self.emit, self._journey.daily_result(posed.kind))
            return [Offer("copy-result", copy, primary=True, default=True)]
        if posed.grade or self._next_in_order():
            return [Offer("next-puzzle", self._go_on, primary=True, default=True)]
        return [Offer("puzzle-done", partial(self.emit, Leave()), primary=True, default=True)]

    def _go_on(self) -> None:
        posed = self.sitting.posed
        if posed.grade:
            self.jobs.start(
                "next",
                making_endless(posed.grade, deduction=posed.is_deduction),
                self._pose,
                tr("Making a puzzle"),
            )
        elif following := self._next_in_order():
            self._pose(following)
        else:
            self.emit(Leave())

    def _next_in_order(self) -> Posed | None:
        pack, level = self.sitting.posed.pack, self.sitting.posed.level
        if pack and level:
            later = pack.levels[pack.levels.index(level) + 1 :]
            return of_pack(pack, later[0]) if later else None
        following = level and self._journey.next_level(level)
        return of_level(following) if following else None

    def _pose(self, posed: Posed) -> None:
        self.keep()
        self.sitting = Sitting(posed, self._store)
        self._help = Help(self.sitting)
        self._start_finding()
        self._changed()
        self.show_game(self.sitting.attempt.game)

    def _ask_to_skip(self) -> None:
        """Only an endless puzzle is lost by a skip: the others keep their tiles, marks and moves."""
        if self.sitting.posed.grade and self.is_under_way:
            text = tr("An endless puzzle doesn't come back, so your work on it will be lost.")
            self.emit(Question(tr("Skip this puzzle?"), text, Offer("skip-puzzle", self._skip)))
        else:
            self._skip()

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
        if self.is_finding and self.sitting.posed.puzzle.turns:
            self._set_finding(False)
        self._changed()

    def _look_at(self, turn: int | None) -> None:
        self.sitting.look_at(turn)
        self._refused = ""
        self.emit(Changed())

    def _try_pins(self) -> None:
        self._help.try_pins()
        self.emit(Notice(tr("Point at a mine to see what a flag on it would change.")))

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
