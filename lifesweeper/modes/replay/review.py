"""The review: a replay that stops at each slip, shows it, and lets the player try again."""

from collections.abc import Sequence
from functools import partial

from lifesweeper.assist import BestMoment, Review, Slip, SlipKind
from lifesweeper.assist.hindsight.standpoint import Standpoint, standpoints_of
from lifesweeper.coach.scene import Scene, plain_scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import around, cells_of
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Chord, Move, cells_named
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.clicks import Click, ClickSettings, meaning_of
from lifesweeper.modes.kit.events import Changed, LookAt, Notice, Origin, PlayAgain, Starred, events_of
from lifesweeper.modes.kit.figures import game_figures, par_figure
from lifesweeper.modes.kit.mode import turn_offers
from lifesweeper.modes.kit.par import watch_par_offer
from lifesweeper.modes.kit.showing import Card, Figure, Offer, Pointing, Table, Timeline, TimelineMark
from lifesweeper.modes.replay.demonstration import Demonstration
from lifesweeper.modes.replay.mode import ReplayMode
from lifesweeper.modes.replay.trial import Trial
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line, Tone
from lifesweeper.words.rounds import signed

MUCH_UNEXPLAINED = 3  # moves


class ReviewMode(ReplayMode):
    """It shows the field as the player saw it. At a stop, a demonstration or a trial stands in for `game`."""

    def __init__(self, whole: Game, review: Review, name: str, origin: Origin) -> None:
        super().__init__(whole, name, origin=origin)
        self.review, self.running, self.show_mines = review, False, False
        moments: list[Slip | BestMoment] = [*filter(None, [review.best]), *review.slips]
        self._stops = dict(sorted({moment.at: moment for moment in moments}.items()))
        if first := review.highlight:  # it leads, and the others follow in the order of the game
            self._stops = {first.at: first} | self._stops
        self._moves = [entry.move for entry in whole.log if isinstance(entry, Played)]
        self._demonstration: Demonstration | None = None
        self._trial: Trial | None = None
        self._solved: set[int] = set()
        self._go_to(first.at if first else whole.moves)

    def touch(self, click: Click) -> None:
        """A click on the field at a slip starts the trial."""
        if self._trial is None:
            self._try_it()
        elif not self._trial.solved:
            view, scene = self.view(), self.scene()
            block = around(click.cell, view.rules.shape)
            meaning = meaning_of(view, cells_of(scene.mines[block], block), ClickSettings("nothing"), click)
            self.emit(*([Notice(meaning.refusal, "gold")] if meaning.refusal else []))
            self._submit(meaning.moves)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._demonstration and self._is_demonstrating and self._demonstration.update(seconds):
            self.emit(Changed(), *(events_of(self.scene()) if self._demonstration.just_moved else []))

    @property
    def lively(self) -> bool:
        return super().lively or self._is_demonstrating

    def view(self) -> View:
        return self._on_show.view()

    def scene(self) -> Scene:
        return plain_scene(self._on_show, self.sight)

    def figures(self) -> list[Figure]:
        game = self._on_show
        return game_figures(self.scene(), game, par_figure(game, self.review.par, awaited=False))[:-1]

    def status(self) -> Line:
        if self._trial:
            return self._trial.said
        if self._demonstration is None:
            return super().status()
        if way := self._demonstration.way:
            return Line(way.title, way.tone)
        is_slip = isinstance(self._demonstration.moment, Slip)
        return Line(
            tr("The move that was played has the cross, and a better one the tick.") if is_slip else ""
        )

    def pointing(self) -> Pointing:
        stop = self._trial or self._demonstration
        if stop is None:
            return super().pointing()
        return Pointing(tries_flags=not self._is_demonstrating, staging=stop.staging())

    def cards(self) -> list[Card]:
        stop = [self._stop_card(self._demonstration)] if self._demonstration else []
        return [*self._next_card(), *stop, self._score_card()]

    def offers(self) -> list[Offer]:
        if self._trial:
            waits = turn_offers(self.view(), self._submit, playing=not self._trial.solved)
            return [offer._replace(primary=False) for offer in waits if offer.id == "wait"]
        return [*super().offers(), Offer("last-slip", partial(self._next_stop, -1), bool(self._stops))]

    def timeline(self) -> Timeline | None:
        timeline, marks = super().timeline(), []
        for at, moment in self._stops.items():
            tone: Tone = (
                "gold" if isinstance(moment, BestMoment) else "good" if at in self._solved else "danger"
            )
            weight = moment.cost if isinstance(moment, Slip) else 1
            marks.append(TimelineMark(at / max(self.whole.moves, 1), tone, weight))
        return None if self._trial or not timeline else timeline._replace(marks=marks)

    def way_out(self) -> Offer | None:
        return Offer("back", lambda: self._show(self.game)) if self._trial else super().way_out()

    @property
    def _on_show(self) -> Game:
        stop = self._trial or self._demonstration
        return stop.game if stop else self.game

    @property
    def _is_demonstrating(self) -> bool:
        return bool(self._demonstration and self._demonstration.way and self.watched and not self._trial)

    def _show(self, game: Game) -> None:
        super()._show(game)
        self._trial = self._demonstration = None
        self.takes_clicks = False
        if moment := self._stops.get(game.moves):
            self.running = False
            played = self._moves[game.moves :]
            if self.whole.board.status is Status.LOST:  # the fatal click has a stop of its own
                played = played[:-1] or played
            self._demonstration = Demonstration(game, moment, played)
            cells = cells_named(self._moves[game.moves]) or cells_named(moment.line[0])
            self.emit(*(LookAt(cell, to_read=False) for cell in cells))

    def _toggle_running(self) -> None:
        self._demonstration = None
        super()._toggle_running()

    def _go_to(self, moves: int) -> None:
        if moves == self.game.moves:
            self._show(self.game)
        else:
            self.seek(moves)

    def _next_stop(self, step: int) -> None:
        """After the last comes the first again. From between stops, it is the nearest that way."""
        stops, now = list(self._stops), self.game.moves
        if now in stops:
            self._go_to(stops[(stops.index(now) + step) % len(stops)])
        else:
            self._go_to(min(stops, key=lambda at: (at - now) * step % (self.whole.moves + 1)))

    def _try_it(self) -> None:
        slip = self._stops.get(self.game.moves)

        def begin(slip: Slip, points: Sequence[Standpoint]) -> None:
            self._trial, self.takes_clicks = Trial(self.game, points[-1], slip, self._moves[slip.at]), True
            self.emit(Changed())

        if self._demonstration and isinstance(slip, Slip):
            work = standpoints_of(self.game.first, self.game.log)
            self.jobs.start("try", work, partial(begin, slip), tr("Seeking"))

    def _submit(self, moves: Sequence[Move]) -> None:
        def judged(trial: Trial, was_made: bool) -> None:
            self.emit(Changed(), *(events_of(self.scene()) if was_made else []))
            if trial.solved:
                self._solved.add(self.game.moves)
                self.emit(Starred())

        if self._trial and moves and self._trial.game.board.allows(moves[0]):
            self.jobs.start("try", self._trial.trying(moves[0]), partial(judged, self._trial), tr("Seeking"))

    def _stop_card(self, demonstration: Demonstration) -> Card:
        moment, trial = demonstration.moment, self._trial
        if isinstance(moment, BestMoment):
            return Card("slip", tr("Best moment"), [moment.reason], [], "gold", takes=demonstration.takes())
        cost = "" if moment.kind is SlipKind.FATAL else signed(moment.cost)
        title = side_by_side(moment.kind.title, cost)
        if trial:
            offers = [Offer("show-me", lambda: self._show(self.game))]
            lines = [trial.said, Line(moment.kind.advice, "dim")]
            return Card("slip", title, lines, offers, "good" if trial.solved else "danger")
        offers = [Offer("try-it", self._try_it, primary=True, default=True)]
        lines = [Line(moment.reason)]
        if isinstance(moment.line[0], Chord):
            lines.append(
                Line(
                    tr("The ticked number has no unflagged mine, so a click on it opens all round it."), "dim"
                )
            )
        return Card("slip", title, lines, offers, "danger", takes=demonstration.takes())

    def _next_card(self) -> list[Card]:
        """It stands first, so that its button stays under the pointer. None if there is no other stop."""
        stops, at = list(self._stops), self.game.moves
        if not set(stops) - {at}:
            return []
        place = tr("{place} of {places}", place=stops.index(at) + 1, places=len(stops)) if at in stops else ""
        is_at_a_slip = self._demonstration is not None and isinstance(self._demonstration.moment, Slip)
        is_done = self._trial.solved if self._trial else not is_at_a_slip
        label = side_by_side(place, tr("Next"))
        offer = Offer("next-slip", partial(self._next_stop, 1), primary=is_done, default=is_done, label=label)
        return [Card("stops", "", [], [offer])]

    def _score_card(self) -> Card:
        review, whole = self.review, self.whole
        offers = [Offer("field-again", partial(self.emit, PlayAgain(whole, review.par)))]
        offers += watch_par_offer(whole, self.name, self.jobs, self.emit)
        lines = [] if review.slips else [Line(tr("No slips."), "good")]
        if review.remainder is None:
            lost = whole.board.status is Status.LOST
            ending = (
                tr("Lost at move {move}.", move=whole.moves)
                if lost
                else tr("Given up after move {move}.", move=whole.moves)
            )
            return Card("review", tr("Review"), [ending, *lines], offers)
        if review.remainder >= MUCH_UNEXPLAINED and review.unjudged_flags >= MUCH_UNEXPLAINED:
            habit = tr_plural(
                "One flag went on a partly unseen colony. Par opens the ground round it first.",
                "{count} flags went on partly unseen colonies. Par opens the ground round them first.",
                review.unjudged_flags,
            )
            lines.append(Line(habit, "gold"))
        rows: list[tuple[Sequence[str], Tone]] = [
            ([tr("Par"), number(review.par)], "text"),
            (
                [tr("Slips"), signed(sum(slip.cost for slip in review.slips))],
                "danger" if review.slips else "dim",
            ),
            ([tr("Luck and small things"), signed(review.remainder)], "dim"),
            ([tr("This game"), number(whole.moves)], "gold"),
        ]
        return Card("review", tr("Review"), lines, offers, table=Table([tr("Moves"), ""], rows))
