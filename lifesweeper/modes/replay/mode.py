"""Watching a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lifesweeper.coach.scene import Scene, plain_scene
from lifesweeper.core.board import Status
from lifesweeper.core.log import NoteKind, Played
from lifesweeper.core.moves import Chord, Flag, Open, Wait, cells_named
from lifesweeper.core.view import View
from lifesweeper.core.work import Work
from lifesweeper.game import Game
from lifesweeper.language import number, tr
from lifesweeper.modes.kit.events import NOBODYS, Changed, LookAt, Origin, PlayOn, Question, events_of
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.par import watch_par_offer
from lifesweeper.modes.kit.reviews import review_offer
from lifesweeper.modes.kit.sharing import mine_offers, save_replay_offer
from lifesweeper.modes.kit.showing import Card, Offer, Pointing, Timeline
from lifesweeper.words import figures, scores, states
from lifesweeper.words.line import Line

SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)
# A replay keeps the player's own pace, within these bounds in seconds.
SHORTEST_FLAG, SHORTEST_TURN, LONGEST_GAP = 0.03, 0.9, 1.5


class ReplayMode(Mode):
    """`game` is the position on show, and `whole` all that was played."""

    def __init__(
        self,
        whole: Game,
        name: str,
        *,
        can_play_on: bool = True,
        origin: Origin = NOBODYS,
        give_up: Callable[[], object] | None = None,
        result: str = "",
    ) -> None:
        """`give_up` is the price of seeing the mines of a game that could still be won.

        `result` is how a stored game stands in the history, which its board alone can't tell.
        """
        super().__init__(Game(whole.first, fair_play=whole.fair_play))
        self.whole = whole.copy()
        self.running, self.speed = True, SPEEDS[0]
        # Par saw no more than a player does, so its game starts with the mines hidden.
        self.show_mines = whole.board.status.over and origin is not NOBODYS
        self._name, self._can_play_on = name, can_play_on
        self._can_review = origin is not NOBODYS  # par's own game has nothing to review
        self._origin, self._give_up = origin, give_up
        endings = {Status.WON: tr("won"), Status.LOST: tr("lost")}
        self._result = result or endings.get(whole.board.status, tr("unfinished"))
        self._places = [place for place, entry in enumerate(whole.log) if isinstance(entry, Played)]
        self._wanted = 0  # the move on screen, or the one that is being sought
        self._waited = 0.0
        self._view = self.game.view(show_mines=self.show_mines)
        self._ending = ""

    def seek(self, moves: int) -> None:
        self.running = False
        moves = min(max(moves, 0), self.whole.moves)
        if moves == self._wanted:
            return
        self._wanted = moves
        if moves == self.game.moves + 1:
            self._step_to(moves)
        else:
            self.jobs.start("seek", self.whole.rewinding(moves), self._show, tr("Seeking"), Manner.ALONGSIDE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not (self.watched and self.running) or "seek" in self.jobs:
            return
        self._waited += seconds * self.speed
        if self.game.moves == self.whole.moves:
            self.running = False
            self.emit(Changed())
        elif self._waited >= self._gap():
            self._step_to(self._end_of_gesture())

    @property
    def lively(self) -> bool:
        return super().lively or (self.running and self.watched)

    @property
    def name(self) -> str:
        return self._name

    def view(self) -> View:
        return self._view

    def scene(self) -> Scene:
        seen = plain_scene(self.game, self.sight)
        return replace(super().scene(), explored=seen.explored, died=seen.died) if self.show_mines else seen

    def status(self) -> Line:
        where = tr("Move {move} of {moves}", move=self.game.moves, moves=self.whole.moves)
        if not self.game.moves:
            return Line(where)
        entry = self._entry(self.game.moves - 1)
        kinds = {
            Open: tr("a cell is opened"),
            Flag: tr("a flag"),
            Chord: tr("a number is clicked"),
            Wait: tr("a wait"),
        }
        return Line(figures.side_by_side(where, kinds[type(entry.move)], entry.by))

    def pointing(self) -> Pointing:
        evidence = [*super().pointing().evidence, *cells_named(self._view.last_move)]
        return Pointing(evidence, tries_flags=not self.running)

    def cards(self) -> list[Card]:
        whole = self.whole
        result = figures.capitalised(self._result)
        lines = [
            Line(
                figures.side_by_side(
                    result, figures.moves(whole.moves), scores.time_of(whole.seconds, whole.first.rules.life)
                ),
                "dim",
            )
        ]
        toggle_mines = partial(self._after_giving_up, self._toggle_mines)
        offers = [Offer("hide-mines" if self.show_mines else "show-mines", toggle_mines)]
        if self._can_review:
            looks_back = review_offer(whole, self._name, self._origin, self.emit)
            looks_back += watch_par_offer(whole, self._name, self.jobs, self.emit)
            offers[:0] = [
                offer._replace(run=partial(self._after_giving_up, offer.run)) for offer in looks_back
            ]
        if self._can_play_on:
            play_on = partial(self._after_giving_up, self._play_on)
            offers.append(Offer("play-on", play_on, enabled=not self._view.status.over))
        offers += mine_offers(self._view if self._give_up else self.game.view(show_mines=True), self.emit)
        offers.append(save_replay_offer(whole, self._origin, self.emit))
        cards = [Card("replay", tr("Replay"), lines, offers)]
        if self._ending:
            cards.append(Card("ending", "", [self._ending]))
        return cards

    def offers(self) -> list[Offer]:
        speed = tr("{times}×", times=number(self.speed, 0 if self.speed >= 1 else 1))
        return [
            Offer("step-back", partial(self._step_by, -1)),
            Offer("run", self._toggle_running, on=self.running, primary=True),
            Offer("step", partial(self._step_by, 1)),
            Offer("speed", self._next_speed, label=speed),
        ]

    def timeline(self) -> Timeline | None:
        last = self.whole.moves
        return Timeline(
            self._wanted / max(last, 1), lambda share: self.seek(round(share * last)), self._step_by
        )

    def _entry(self, index: int) -> Played:
        entry = self.whole.log[self._places[index]]
        assert isinstance(entry, Played)
        return entry

    def _gap(self) -> float:
        entry = self._entry(self.game.moves)
        shortest = SHORTEST_FLAG if isinstance(entry.move, Flag) else SHORTEST_TURN
        return min(max(entry.at - self.game.seconds, shortest), LONGEST_GAP)

    def _end_of_gesture(self) -> int:
        """Flags that one click or key put down show together. Any other move shows alone."""
        end = self.game.moves + 1
        while end < self.whole.moves:
            last, entry = self._entry(end - 1), self._entry(end)
            both_flags = isinstance(last.move, Flag) and isinstance(entry.move, Flag)
            if not both_flags or entry.at - last.at >= SHORTEST_FLAG:
                break
            end += 1
        return end

    def _step_to(self, moves: int) -> None:
        self.jobs.start("seek", self._stepping(moves), self._stepped, tr("Seeking"), Manner.ALONGSIDE)

    def _stepping(self, moves: int) -> Work[Game]:
        end = self._places[moves] if moves < len(self._places) else len(self.whole.log)
        game = self.game.copy()
        yield from game.following(self.whole.log[len(game.log) : end])
        return game

    def _stepped(self, game: Game) -> None:
        self._show(game)
        self.emit(*events_of(self.scene()))
        self.emit(*(LookAt(cell, to_read=False) for cell in cells_named(game.view().last_move)))

    def _show(self, game: Game) -> None:
        self.game, self._wanted, self._waited = game, game.moves, 0.0
        self._view = game.view(show_mines=self.show_mines)
        self._ending = states.how_it_ended(self._view) if self._view.status.over else ""
        self.emit(Changed())

    def _step_by(self, moves: int) -> None:
        self.seek(self._wanted + moves)

    def _toggle_running(self) -> None:
        running = not self.running
        if running and self._wanted == self.whole.moves:
            self.seek(0)
        self.running = running

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _toggle_mines(self) -> None:
        self.show_mines = not self.show_mines
        self._view = self.game.view(show_mines=self.show_mines)

    def _play_on(self) -> None:
        game = self.game.copy()
        game.note(NoteKind.REPLAY)
        self.emit(PlayOn(game))

    def _after_giving_up(self, then: Callable[[], object]) -> None:
        pay = self._give_up
        if pay is None:
            then()
            return

        def give_up() -> None:
            pay()
            self._give_up, self._result = None, tr("given up")
            then()

        text = tr("That would show the mines of an unfinished game. If it is yours, it ends as a loss.")
        self.emit(Question(tr("Give this game up?"), text, Offer("give-up", give_up)))
