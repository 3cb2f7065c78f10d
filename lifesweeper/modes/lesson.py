"""A lesson on the field screen."""

from collections.abc import Sequence
from functools import partial

from lifesweeper import assist
from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.moves import Move, Wait, cells_named
from lifesweeper.formats.lessons import Lesson, Step, lessons
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click, ClickSettings, Touch, meaning_of
from lifesweeper.modes.kit.events import Changed, PlayStandardGame, ShowRounds, Starred, Watch, events_of
from lifesweeper.modes.kit.figures import CLOCK, game_figures, par_figure
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Figure, Offer, Pointing
from lifesweeper.modes.kit.sketchpad import Sketchpad
from lifesweeper.modes.settings import Settings
from lifesweeper.scoring.stars import MOST_STARS, stars
from lifesweeper.words import scores, states
from lifesweeper.words.line import Line


class LessonMode(Mode):
    """One lesson after another. Nothing is stored but which of them are done."""

    takes_clicks = True

    def __init__(self, index: int, settings: Settings) -> None:
        super().__init__(Game(lessons()[index].board))
        self.settings = settings
        self.sketchpad = Sketchpad(lambda: self.game)
        self._hint: assist.Hint | None = None
        self._remark = ""
        self._begin(index)
        settings.lessons_offered = True

    @property
    def lesson(self) -> Lesson:
        return lessons()[self._index]

    @property
    def step(self) -> Step:
        """Each but the last is one move, so an undo goes back a step."""
        steps = self.lesson.steps
        return steps[min(self.game.moves, len(steps) - 1)]

    @property
    def playing(self) -> bool:
        return self.game.board.status is Status.PLAYING

    @property
    def name(self) -> str:
        return tr("Lesson {number} of {lessons}", number=self._index + 1, lessons=len(lessons()))

    @property
    def looks_back(self) -> bool:
        return True

    def scene(self) -> Scene:
        return self.sketchpad.scene(self.sight)

    def scene_before(self) -> Scene | None:
        return self.sketchpad.scene_before(self.sight)

    def touch(self, click: Click) -> None:
        click = click._replace(chords=click.chords or click.touch is Touch.OPEN)  # whatever the settings
        meaning = meaning_of(self.view(), self.sketchpad.mines_round(click.cell), ClickSettings(), click)
        if self.step.move is None:
            self.emit(*self.sketchpad.write(meaning))
        elif self.playing and not meaning.moves:
            self._say(tr(self.step.nudge))
        self.submit(meaning.moves)

    def submit(self, moves: Sequence[Move]) -> None:
        for move in moves:
            board, wanted = self.game.board, self.step.move
            if wanted and board.play(move) != board.play(wanted):  # a click on the next 0 may do as well
                self._say(tr(self.step.nudge))
            elif self.game.play(move):
                self._moved()

    def status(self) -> Line:
        """Only a warning, as other advice could differ from the card's."""
        line = super().status()
        return line if line.tone == "danger" else Line("", "dim")

    def figures(self) -> list[Figure]:
        """There is no hurry, so there is no clock."""
        par = par_figure(self.game, self._par.moves, awaited=False) if self._par else None
        return [figure for figure in game_figures(self.scene(), self.game, par) if figure.id != CLOCK]

    def offers(self) -> list[Offer]:
        step, hint_tip = self.step, tr("Make the hinted move") if self._hint else tr("Point at the answer")
        can_hint = self.playing and (step.move is None or step.hides_answer)
        return [
            Offer("retry", partial(self._begin, self._index), tip=tr("Start this lesson again")),
            Offer("undo", self._undo, self.game.moves > 0, tip=tr("Take back a move")),
            Offer("wait", lambda: self.submit([Wait()]), self.playing, primary=step.move in (None, Wait())),
            Offer("hint", self._give_hint, can_hint, on=bool(self._hint), tip=hint_tip),
        ]

    def pointing(self) -> Pointing:
        step = self.step
        plain = super().pointing()._replace(tries_flags=True, only_life=self.lesson.hides_numbers)
        if self._hint:
            return plain._replace(evidence=self._hint.evidence, targets=cells_named(self._hint.move))
        targets = cells_named(step.move) if step.move and not step.hides_answer else ()
        return plain._replace(evidence=[*plain.evidence, *step.point], targets=targets)

    def cards(self) -> list[Card]:
        if self.game.board.status is Status.WON:
            return [self._done_card()]
        if self.game.board.status is Status.LOST:
            lines = [states.how_it_ended(self.view()), tr("No harm done: go by the numbers as they are now.")]
            undo = Offer("undo-move", self._undo, primary=True, default=True)
            return [Card("lesson", tr("A mine was hit"), lines, [undo], "danger")]
        words = [Line(tr(self.step.say)), Line(tr(self.step.ask), "gold")]
        card = Card("lesson", tr(self.lesson.title), words, tone="good")
        return [card, Card("remark", "", [self._remark], tone="gold")] if self._remark else [card]

    def _done_card(self) -> Card:
        lines: list[str | Line] = [tr(self.lesson.done)]
        offers = [Offer("play-a-game", partial(self.emit, PlayStandardGame()))]
        if self._index + 1 < len(lessons()):
            offers.insert(0, Offer("next-lesson", partial(self._begin, self._index + 1)))
        else:
            offers.insert(0, Offer("todays-round", partial(self.emit, ShowRounds())))
        if self._par:
            lines.insert(0, Line(scores.against_par(self.game.moves, self._par.moves), "gold"))
            offers.append(
                Offer("watch-par", partial(self.emit, Watch(self._par, tr("Par"), can_play_on=False)))
            )
        offers[0] = offers[0]._replace(primary=True, default=True)
        return Card("lesson", tr("Lesson done"), lines, offers, "good", stars=self._stars, ends_game=True)

    @property
    def _stars(self) -> int | None:
        return stars(self.game.moves, self._par.moves, ranks=True) if self._par else None

    def _begin(self, index: int) -> None:
        self._index = index
        self.show_game(Game(self.lesson.board))
        self._par = assist.par(self.game) if self.lesson.has_par else None
        self.has_legend = self.lesson.has_par  # by then the player has met all its signs
        self.sketchpad.turn_page()
        self._say("")

    def _moved(self) -> None:
        self.emit(*events_of(self.scene()))
        self._say("")
        if self.game.board.status is not Status.WON:
            return
        if self._stars == MOST_STARS:
            self.emit(Starred())
        if self.lesson.name not in self.settings.lessons_done:
            self.settings.lessons_done = [*self.settings.lessons_done, self.lesson.name]

    def _undo(self) -> None:
        self.game.undo()
        self._say("")

    def _give_hint(self) -> None:
        if self._hint:
            self.submit([self._hint.move])
        elif move := self.step.move:
            self._say("", assist.Hint(move, "", free=False))
        else:
            hint = assist.find_hint(self.game, thrifty=True)
            self._say(hint.reason, hint)

    def _say(self, remark: str, hint: assist.Hint | None = None) -> None:
        self._remark, self._hint = remark, hint
        self.emit(Changed())
