"""The workshop as a mode."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from lifesweeper.core.board import Board
from lifesweeper.core.grid import Cell, Region, bounds
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import View
from lifesweeper.formats.patterns import Pattern
from lifesweeper.formats.patterns.rule import EDGES_IGNORED
from lifesweeper.game import Game
from lifesweeper.language import number, tr
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.events import Changed, Flagged, NewField, Notice, Question
from lifesweeper.modes.kit.figures import mines_figure
from lifesweeper.modes.kit.jobs import later
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Figure, Offer, Pointing, Timeline
from lifesweeper.modes.workshop.bench import Bench
from lifesweeper.modes.workshop.cards import census_card, rle_offers, stamp_card, status_of
from lifesweeper.modes.workshop.running import SPEEDS, Runner
from lifesweeper.modes.workshop.stage import Stage
from lifesweeper.modes.workshop.survey import WIDE_SIDE, Survey, close_up_of, object_in, stage_for
from lifesweeper.modes.workshop.tools import Stamp, Stroke, with_flag_toggled
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line
from lifesweeper.words.patterns import pattern_name
from lifesweeper.words.rules import rules_name

KEEP_SECONDS = 0.1  # between the stores of a drawing that keeps changing


@dataclass(frozen=True)
class WindowActions:
    """What the window does for the workshop."""

    paste: Callable[[], object]
    choose_stamp: Callable[[], object]
    choose_field: Callable[[], object]
    make_puzzle: Callable[[], object]
    hunt: Callable[[Stage, str], object]  # with its title
    follow: Callable[[Region, Region], object]  # as `Camera.follow`


class WorkshopMode(Mode):
    """Shows the bench, and changes it. Its `game` is never played."""

    takes_strokes = True
    has_legend = False

    def __init__(self, bench: Bench, window: WindowActions) -> None:
        super().__init__(Game(Board.new()))
        self.bench, self.survey = bench, Survey()
        self.runner = Runner(bench, self.jobs, self._ran_from)
        self.stamp: Stamp | None = None
        self._window = window
        self._stroke: Stroke | None = None
        self._since_kept = 0.0

    @property
    def stage(self) -> Stage:
        return self.bench.stage

    def show_anew(self, *, close_up: bool = False) -> None:
        """The field is another one, or the player has just come in."""
        self.runner.stop()
        self.survey.forget()
        self.stamp = self._stroke = None
        self.emit(NewField(whole=True, close_up=close_up_of(self.stage) if close_up else None))

    def look_at(self, pattern: Pattern) -> None:
        """Put a pattern in place of the drawing, on a field that suits it."""

        def show(stage: Stage) -> None:
            had_drawing = not self.stage.is_empty and self.bench.shows_own
            self.bench.start_over(stage, pattern.name, own=False)
            self.show_anew(close_up=True)
            if had_drawing:
                self.emit(Notice(tr("Undo brings your drawing back.")))
            self.runner.speed = max(SPEEDS) if stage.rules.width >= WIDE_SIDE else SPEEDS[0]
            untrue = None if pattern.whole_field is None else tr(EDGES_IGNORED)
            self._tell(*(note for note in pattern.notes if note != untrue))

        self.jobs.start("look", later(partial(stage_for, pattern)), show, tr("Opening the pattern"))

    def take(self, pattern: Pattern) -> None:
        """A pasted or dropped pattern is a stamp if there is a drawing to add it to."""
        if self.stage.is_empty:
            self.look_at(pattern)
        else:
            self.pick_up(pattern)

    def pick_up(self, pattern: Pattern) -> None:
        stamp, rules = Stamp(pattern.cells, pattern), self.stage.rules
        fitting = [way for way in (stamp, stamp.rotated()) if way.fits(rules.shape)]
        notes = list(pattern.notes)
        if not fitting:
            larger = stamp.with_room(rules)
            self.change_field(larger)
            grown = tr(
                "The stamp didn't fit, so the field is now {width} × {height}.",
                width=larger.width,
                height=larger.height,
            )
            notes.insert(0, grown)
        self.runner.stop()
        self.stamp = fitting[0] if fitting else stamp
        if pattern.rule != rules.life_rule:
            notes.append(tr("It was made for {rule}, so it may behave differently here.", rule=pattern.rule))
        self._tell(*notes)
        self.emit(Changed())

    def change_field(self, rules: Rules) -> None:
        """The generation on show becomes the first."""
        if rules != self.stage.rules:
            title = "" if self.stage.generation else self.bench.title
            self.bench.start_over(self.stage.under(rules), title, own=self.bench.shows_own)
            self.show_anew()

    def touch(self, click: Click) -> None:
        if not click.dragged:
            self._stroke = None
        if self._stroke:
            self._edit(self._stroke.drawn_to(click.cell, self.stage), joins_last=True)
        elif click.dragged or click.touch is Touch.NOTHING:
            return
        elif self.stamp and click.touch is Touch.FLAG:
            self._hold(None)
        elif self.bench.hides_drawing:
            text = tr(
                "The workshop keeps one drawing. If you draw here, this takes the place of yours, "
                "and Undo can bring that back only until you quit."
            )
            answer = Offer("draw-anyway", partial(self._draw, click), label=tr("Draw here"))
            self.emit(Question(tr("Replace your drawing?"), text, answer))
        else:
            self._draw(click)

    def _draw(self, click: Click) -> None:
        if self.stamp:
            self._edit(self.stamp.pressed(click.cell, self.stage))
        elif click.touch is Touch.FLAG:
            self._edit(with_flag_toggled(self.stage, click.cell))
            self.emit(Flagged(on=bool(self.stage.flags[click.cell])))
        else:
            self._stroke = Stroke(draws=not self.stage.mines[click.cell], last=click.cell)
            self._edit(self._stroke.drawn_to(click.cell, self.stage))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_kept += seconds
        if self._since_kept >= KEEP_SECONDS:
            self.keep()
        if self.watched:
            self.runner.update(seconds)
        running = self.runner.running and self.watched
        if self.survey.update(seconds, self.stage, self.bench.history, running=running):
            self.emit(Changed())

    def keep(self) -> None:
        self._since_kept = 0.0
        self.bench.keep()

    def set_watched(self, watched: bool) -> None:
        super().set_watched(watched)
        if not watched:
            self.keep()

    @property
    def lively(self) -> bool:
        return super().lively or (self.runner.running and self.watched) or self.survey.is_behind(self.stage)

    @property
    def name(self) -> str:
        return side_by_side(pattern_name(self.bench.title), self._field_name)

    def view(self) -> View:
        return self.stage.view(self.bench.history.totals_to(self.stage.generation))

    def status(self) -> Line:
        if self.stamp:
            return Line(tr("Click to stamp it. Right click when you are done."))
        return status_of(self.stage, self.survey.ash, running=self.runner.running)

    def about(self, cell: Cell) -> str:
        if self.stamp:
            return ""
        if self.stage.pinned[cell]:
            return tr("Flagged mine")
        found = object_in(self.stage, cell)
        return found.species.name if found else ""

    def figures(self) -> list[Figure]:
        generation = Figure("generation", tr("Generation {count}", count=number(self.stage.generation)))
        return [mines_figure(self.view()), generation]

    def pointing(self) -> Pointing:
        aim = self.attention.aim
        ghost = self.stamp.ghost(aim, self.stage.rules.shape) if self.stamp and aim else None
        found = object_in(self.stage, aim) if aim and not self.stamp else None
        return Pointing(
            evidence=found.cells if found else (), ghost=ghost, only_life=True, in_plain_sight=True
        )

    def offers(self) -> list[Offer]:
        bench = self.bench
        return [
            Offer(
                "undo",
                partial(self._retrace, bench.undo),
                bench.can_undo,
                tip=tr("Take back the last change"),
            ),
            Offer("redo", partial(self._retrace, bench.redo), bench.can_redo),
            Offer("clear", self._clear, not self.stage.is_empty),
            Offer("choose-field", self._window.choose_field),
            *self.runner.offers(),
        ]

    def timeline(self) -> Timeline:
        return self.runner.timeline()

    def cards(self) -> list[Card]:
        stamp, shape = self.stamp, self.stage.rules.shape
        cards = [stamp_card(stamp, shape, self._hold, self.look_at) if stamp else self._main_card()]
        if self.survey.ash:
            cards.append(census_card(self.survey.ash))
        return cards

    @property
    def _field_name(self) -> str:
        """With no chance of a mine, the rules are never taken for a preset."""
        return rules_name(replace(self.stage.rules, mine_chance=0), with_mines=False)

    def _main_card(self) -> Card:
        stage, has_mines = self.stage, self.stage.alive > 0
        title = "" if stage.generation else self.bench.title
        offers = [
            Offer("choose-stamp", self._window.choose_stamp),
            Offer("paste", self._window.paste, tip=tr("Paste a pattern")),
            Offer("hunt-it", partial(self._window.hunt, stage, title), has_mines),
            Offer("make-puzzle", self._window.make_puzzle, has_mines),
            *rle_offers(stage, title, self.emit),
        ]
        return Card("workshop", tr("Workshop"), offers=offers)

    def _ran_from(self, before: Stage) -> None:
        """Another generation is on show."""
        old, new = bounds(before.mines), bounds(self.stage.mines)
        if old and new and self.watched:
            self._window.follow(old, new)
        self.emit(Changed())

    def _hold(self, stamp: Stamp | None) -> None:
        self.stamp = stamp

    def _tell(self, *notes: str) -> None:
        if notes:
            self.emit(Notice(" ".join(notes), "gold"))

    def _edit(self, stage: Stage, *, joins_last: bool = False) -> None:
        self.runner.stop()
        if not stage.looks_like(self.stage):
            self.bench.edit(stage, joins_last=joins_last)
        self.emit(Changed())

    def _retrace(self, step: Callable[[], None]) -> None:
        rules, self._stroke = self.stage.rules, None
        self.runner.stop()
        step()
        if self.stage.rules != rules:
            self.show_anew()

    def _clear(self) -> None:
        self.runner.stop()
        self.survey.forget()
        self.bench.start_over(Stage.empty(self.stage.rules), own=self.bench.shows_own)
