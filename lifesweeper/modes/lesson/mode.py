"""A lesson on the field screen."""

from collections.abc import Sequence
from functools import partial

from lifesweeper.assist import Hint, find_hint
from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.core.moves import Move, cells_named
from lifesweeper.core.view import View
from lifesweeper.formats.lessons import Fate, lessons
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click, ClickSettings, Touch, meaning_of
from lifesweeper.modes.kit.events import Changed, Marked, PlayOwnGame, Watch, events_of
from lifesweeper.modes.kit.figures import CLOCK, game_figures, par_figure
from lifesweeper.modes.kit.mode import Mode, turn_offers
from lifesweeper.modes.kit.showing import Card, Figure, Offer, Pointing
from lifesweeper.modes.kit.sketchpad import Sketchpad
from lifesweeper.modes.lesson import remarks
from lifesweeper.modes.lesson.tutor import Tutor
from lifesweeper.modes.settings import Settings
from lifesweeper.scoring.stars import MOST_STARS, stars
from lifesweeper.words import states
from lifesweeper.words.line import Line


class LessonMode(Mode):
    """One lesson after another. Nothing is stored but which of them are done."""

    takes_clicks, has_legend = True, False

    def __init__(self, index: int, settings: Settings) -> None:
        self.tutor = Tutor(lessons()[index])
        super().__init__(self.tutor.game)
        self.settings = settings
        self.sketchpad = Sketchpad.of_game(lambda: self.game, settings)
        self._index = index
        self._hint: Hint | None = None
        self._remark: Line | None = None
        self._begin_step()
        settings.lessons_offered = True

    @property
    def playing(self) -> bool:
        return self.game.board.status is Status.PLAYING and not self.tutor.finished

    @property
    def name(self) -> str:
        return tr("Lesson {number} of {lessons}", number=self._index + 1, lessons=len(lessons()))

    def view(self) -> View:
        return self.tutor.view()

    def scene(self) -> Scene:
        return super().scene() if self.tutor.step.show_mines else self.sketchpad.scene(self.sight)

    def touch(self, click: Click) -> None:
        if not self.playing:
            return
        if fate := self.tutor.step.pick:
            self._pick(click.cell, fate)
            return
        click = click._replace(chords=click.chords or click.touch is Touch.OPEN)
        mines = self.sketchpad.mines_round(click.cell)
        meaning = meaning_of(self.view(), mines, ClickSettings(pencil_in_hand=self.sketchpad.in_hand), click)
        written = self.sketchpad.write(meaning)
        if meaning.marks:
            self._marked()
        else:
            self.emit(*written)
        self.submit(meaning.moves)

    def submit(self, moves: Sequence[Move]) -> None:
        if not all(map(self.tutor.allows, moves)):
            self._say(Line(tr(self.tutor.step.nudge), "gold"))
        elif [move for move in moves if self.game.play(move)]:
            self.emit(*events_of(self.scene()))
            self._hint = self._remark = None
            self._review()

    def _marked(self) -> None:
        """Until the player is free, the marks stay right, as the next steps rest on them."""
        pencil = self.sketchpad.pencil
        if not self.tutor.step.until_won:
            if wrong := cells_of(pencil.marks & ~self.game.board.mines):
                pencil.toggle(wrong[0])
                self._say(Line(tr("No number shows a mine there, so that mark is rubbed out."), "gold"))
                return
            if pencil.add(self._marked_at_start):
                self._say(Line(tr("That mark is right. Keep it for now."), "gold"))
                return
        self.emit(Marked())
        self._hint = self._remark = None
        self._review()

    def status(self) -> Line:
        line = self.sketchpad.status(self.scene()) or super().status()
        if self.view().status.over or (self.tutor.step.until_won and line.tone != "dim"):
            return line
        return Line(tr("Goal: {goal}", goal=tr(self.tutor.lesson.goal)))

    def about(self, cell: Cell) -> str:
        return "" if self.tutor.step.pick else super().about(cell)

    def figures(self) -> list[Figure]:
        """There is no hurry, so there is no clock."""
        coach = self.tutor.par
        par = par_figure(self.game, coach.moves, awaited=False) if coach else None
        return [figure for figure in game_figures(self.scene(), self.game, par) if figure.id != CLOCK]

    def offers(self) -> list[Offer]:
        wanted = ("pencil", "wait") if self.view().rules.life and self.playing else ()
        offers = turn_offers(self.view(), self.submit, playing=self.playing)
        if self.view().mines is None:
            offers.append(self.sketchpad.offer(enabled=True))
        return [offer for offer in offers if offer.id in wanted]

    def pointing(self) -> Pointing:
        tutor, step = self.tutor, self.tutor.step
        plain = super().pointing()._replace(tries_flags=step.tries_pins)
        if not self.playing:
            return plain
        if self._hint:
            return plain._replace(evidence=self._hint.evidence, targets=cells_named(self._hint.move))
        targets = [] if self._answer_hidden else step.click or tutor.answer(self.sketchpad.marks)
        return plain._replace(evidence=[*step.point, *cells_of(tutor.picked)], targets=targets)

    def cards(self) -> list[Card]:
        if self.tutor.finished:
            return [self._done_card()]
        if self.view().status is Status.LOST:
            lines = [states.how_it_ended(self.view()), tr("No harm done: go by the numbers as they are now.")]
            retry = Offer("try-again", self._retry, primary=True, default=True)
            return [Card("lesson", tr("A mine was hit"), lines, [retry], "danger")]
        return [self._step_card()]

    def _step_card(self) -> Card:
        tutor, step = self.tutor, self.tutor.step
        where = tr("Step {number} of {steps}", number=tutor.index + 1, steps=len(tutor.lesson.steps))
        lines = [Line(where, "dim"), *map(Line, tr(step.say).splitlines())]
        if self._remark:
            lines.append(self._remark)
        offers = []
        # The coach sees no mines, so with them on show its hints would be roundabout.
        if self._answer_hidden or (step.until_won and not step.show_mines):
            offers.append(
                Offer("hint", self._show_answer, label=tr("Show me"), tip=tr("Point at the answer"))
            )
        if step.until_won:
            offers.append(Offer("try-again", self._retry))
        return Card("lesson", tr(tutor.lesson.title), lines, offers, "good")

    def _done_card(self) -> Card:
        how = [states.how_it_ended(self.view())] if self.view().status.over else []
        offers = [Offer("play-a-game", partial(self.emit, PlayOwnGame()))]
        if self._index + 1 < len(lessons()):
            offers.insert(0, Offer("next-lesson", self._next_lesson))
        card = Card(
            "lesson", tr("Lesson done"), [*how, tr(self.tutor.lesson.done)], offers, "good", ends_game=True
        )
        if self.tutor.par:
            card = self._with_stars(card, self.tutor.par)
        first, *others = card.offers
        return card._replace(offers=[first._replace(primary=True, default=True), *others])

    def _with_stars(self, card: Card, coach: Game) -> Card:
        """With only one star, another try comes first."""
        earned = stars(self.game.moves, coach.moves, ranks=True)
        lines = [*remarks.against_par(self.game.moves, coach.moves), Line(tr(self.tutor.lesson.done))]
        retry = Offer("try-again", self._retry)
        watch = Offer("watch-par", partial(self.emit, Watch(coach, tr("Par"), can_play_on=False)))
        offers = (
            [retry, watch, *card.offers] if earned == 1 else [card.offers[0], retry, watch, *card.offers[1:]]
        )
        tone = "gold" if earned == MOST_STARS else card.tone
        return card._replace(lines=lines, offers=offers, tone=tone, stars=earned)

    def _pick(self, cell: Cell, fate: Fate) -> None:
        tutor = self.tutor
        if tutor.picked[cell]:
            return
        right = cell in tutor.answer(self.sketchpad.marks)
        if tutor.predicting:
            self._say(remarks.about_prediction(self.game.board, cell, fate, right=right))
        else:
            self._say(None if right else Line(tr(tutor.step.nudge), "gold"))
        if right:
            tutor.picked[cell] = True
            self.emit(Marked())
            self._review()

    def _say(self, remark: Line | None) -> None:
        self._remark = remark
        self.emit(Changed())

    def _review(self) -> None:
        tutor, done = self.tutor, self.settings.lessons_done
        while not tutor.finished and tutor.step_is_done(self.sketchpad.marks):
            tutor.go_on()
            if not tutor.finished:
                self._begin_step()
        if tutor.finished and tutor.lesson.name not in done:
            self.settings.lessons_done = [*done, tutor.lesson.name]

    def _begin_step(self) -> None:
        step = self.tutor.step
        self._hint = self._remark = None
        self._answer_hidden = step.hide_answer or step.pick is not None
        self._marked_at_start = cells_of(self.sketchpad.marks)
        self.sketchpad.in_hand = False

    def _next_lesson(self) -> None:
        self._index += 1
        self.tutor = Tutor(lessons()[self._index])
        self.show_game(self.tutor.game)
        self.sketchpad.turn_page()
        self._begin_step()

    def _retry(self) -> None:
        self.tutor.retry()
        self.show_game(self.tutor.game)
        self.sketchpad.turn_page()
        self.sketchpad.pencil.add(self._marked_at_start)
        self._begin_step()

    def _show_answer(self) -> None:
        self._answer_hidden = False
        if self.tutor.step.until_won and (hint := find_hint(self.game, thrifty=True)):
            self._hint, self._remark = hint, Line(hint.reason, "gold")
