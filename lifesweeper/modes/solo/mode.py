"""The game in hand: stored as it goes, with pause, restart, undo and hints."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask
from lifesweeper.core.moves import Flag, Move, Open
from lifesweeper.core.view import View
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.round import Round
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click, ClickSettings, Meaning, Touch, meaning_of
from lifesweeper.modes.kit.events import (
    Changed,
    ChooseSetup,
    Copy,
    LookAt,
    Marked,
    Notice,
    Question,
    Setup,
    events_of,
)
from lifesweeper.modes.kit.figures import name_with_state
from lifesweeper.modes.kit.jobs import Manner, later
from lifesweeper.modes.kit.mode import Mode, turn_offers
from lifesweeper.modes.kit.par import filling_in_par
from lifesweeper.modes.kit.recording import Recording
from lifesweeper.modes.kit.showing import Card, Curtain, Figure, Offer, Pointing
from lifesweeper.modes.kit.sketchpad import Sketchpad
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import cards, deals, ending
from lifesweeper.modes.solo.coaching import Coaching
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.modes.solo.left_behind import LeftBehind
from lifesweeper.modes.solo.pausing import Pausing
from lifesweeper.modes.solo.ranking import Rank, after_warning
from lifesweeper.modes.solo.round_play import RoundPlay
from lifesweeper.modes.solo.undoing import Deed, Deeds
from lifesweeper.storage import Recorder, Store
from lifesweeper.words import figures
from lifesweeper.words.line import Line


class SoloMode(Mode):
    """The mode that the window rests on. One game follows another in it."""

    takes_clicks = True

    def __init__(self, store: Store, settings: Settings, start_lessons: Callable[[], object]) -> None:
        self._deal = deals.of_own_rules(store, settings)
        super().__init__(self._deal.recorder.game)
        self.settings = settings
        self.sketchpad = Sketchpad(lambda: self.game, settings)
        self.recording = Recording(self.jobs, self.emit, self._new_end_card)
        self.coaching, self._deeds = Coaching(self.game), Deeds(self.game)
        self._store, self._start_lessons = store, start_lessons
        self._left, self._rank = LeftBehind(), Rank()
        self._pausing = Pausing(self.recorder, self.emit)
        self._start_card: Card | None = None
        self._round: RoundPlay | None = None
        self._marks_stored: Mask | None = None
        self.recording.follow(self.recorder)
        self.jobs.start("old pars", filling_in_par(store), lambda _: None, manner=Manner.QUIET)

    @property
    def recorder(self) -> Recorder:
        return self._deal.recorder

    def begin(self, deal: Deal, pause_title: str = "") -> None:
        """Take another game in hand. One in progress is set aside, unless a random field replaces it."""
        replaced = deals.replaced_by(self._store, deal) if deal.is_fresh else None
        if replaced == self.recorder.id:
            self.give_up_for(deal)
            return
        self._left.set_aside(self.recorder, self._plain_name)
        self._take(deal, pause_title)
        if replaced:
            self.jobs.start("replace", self._store.resume(replaced), self._give_up_waiting, tr("Starting"))

    def give_up_for(self, deal: Deal) -> None:
        """Take another game in hand. One in progress counts as a loss, unless that is taken back."""
        if self._round:  # its field can't be dealt again, so it waits
            self.begin(deal)
            return
        self.game.pause()
        self._left.give_up(self.recorder)
        self._take(deal)

    def choose(self, setup: Setup) -> Deal:
        """A game under the rules that the player has chosen, which become their own."""
        if setup.pattern is None:
            self.settings.rule_differences = setup.rules.differences()
        self.settings.fair_play = bool(setup.fair_play)
        if not setup.rules.life:
            self.settings.guess_free = setup.guess_free
        return deals.of_setup(self._store, setup, self.recorder.title)

    def resume(self, game_id: str, pause_title: str = "") -> None:
        """Go on with a stored game."""
        if game_id != self.recorder.id:
            go_on = partial(self._go_on_with, pause_title=pause_title)
            self.jobs.start("resume", self._store.resume(game_id), go_on, tr("Resuming your game"))
            return
        self._pausing.go_on()
        if self._round:
            self._round.read_again()

    def abandon(self, game_id: str) -> None:
        """Give a stored game up for good, so that its mines may be shown."""
        if game_id == self.recorder.id:
            self.recorder.give_up()
            self._take(self._next_deal())
        self._left.forget(game_id)
        self._store.give_up(game_id)

    def restart(self) -> None:
        self.give_up_for(self._next_deal())

    def open_options(self) -> None:
        self.emit(ChooseSetup(self.name, deals.setup_of(self.recorder, self.settings), self._start_chosen))

    def undo(self) -> None:
        if self._deeds.last_is_a_mark:
            self.emit(*self.sketchpad.write(Meaning(marks=self._deeds.take_mark())))
            self.keep()
        elif self._left.given_up and not self.game.moves:
            self._take_back()
        elif self.game.board.status is Status.WON and not self.game.assisted:
            text = tr("The game becomes assisted, so this win will no longer rank.")
            self.emit(Question(tr("Undo the winning move?"), text, Offer("undo-anyway", self._undo_move)))
        else:
            self._rank.before_help(self._deal, self.emit, self._undo_move)

    def redo(self) -> None:
        deed = self._deeds.undone[-1]
        self._carry_out(Meaning(deed.moves, deed.marks))
        if deed.page and self.game.board.status is Status.PLAYING:
            self.sketchpad.turn_page(deed.page)
            self.keep()

    def touch(self, click: Click) -> None:
        if first_cell := self._deal.awaited_cell:
            if click.touch is Touch.OPEN and click.cell == first_cell:
                self._open_first_cell()
            elif click.touch is Touch.OPEN:
                self.emit(Notice(tr("To begin, click the outlined cell or press Start."), "gold"))
            return
        if not self.game.board.status.over:
            self.recorder.clicks += 1
        mines = [*self.sketchpad.mines_round(click.cell), *self.coaching.proved_round(click.cell)]
        self._carry_out(meaning_of(self.view(), mines, self._click_settings, click))

    def submit(self, moves: Sequence[Move]) -> None:
        """Play what one click or key means: one move, or several flags."""
        match moves:
            case [Open() as move] if self._deal.seeks_guess_free:
                seeking = deals.seeking_guess_free(self._store, self.recorder, move.cell, self._start_chosen)
                then = partial(self._play_guess_free, move)
                self.jobs.start("guess-free", seeking, then, tr("Looking for a guess-free field"))
            case [Open() as move]:
                self._warn_before(partial(self._play, move))
            case [move]:
                self._play(move)
            case [_, *_]:
                flagging = self.game.flagging([move.cell for move in moves if isinstance(move, Flag)])
                self.jobs.start(
                    "flag", flagging, lambda _: self._moved(moves), tr("Flagging"), Manner.COMMITTED
                )

    def interrupt(self) -> None:
        self.recording.skip_finale()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.recording.update(seconds)
        hint = self.coaching.hint
        if not self.jobs.blocking and self.coaching.update(self.attention.middle):
            self.recorder.sync()
            self.emit(Changed())
            if self.coaching.hint is not hint:
                self.emit(*map(LookAt, self.coaching.pointing().targets))
        self._pausing.update(seconds)
        self._left.update(seconds)
        if self._round and self._round.has_seen_midnight():
            self.recording.renew_end_card()
        if self._rank.follow(self._deal):
            self.emit(Changed())

    def set_watched(self, watched: bool) -> None:
        super().set_watched(watched)
        self._pausing.set_watched(watched)

    def keep(self) -> None:
        if self.sketchpad.marks is not self._marks_stored:
            self._marks_stored, self.recorder.marks = self.sketchpad.marks, self.sketchpad.pencil.to_bytes()
        self.recorder.sync()

    @property
    def lively(self) -> bool:
        return super().lively or self.coaching.thinking or self.recording.finale.on

    @property
    def name(self) -> str:
        return name_with_state(self._plain_name, self.game, self.recorder.day, ranks=self._rank.is_open)

    @property
    def playing(self) -> bool:
        return self.game.board.status is Status.PLAYING and self.curtain() is None

    def view(self) -> View:
        return self.recording.finale.view or self.game.view()

    def scene(self) -> Scene:
        return super().scene() if self.recording.finale.view else self.sketchpad.scene(self.sight)

    def scene_before(self) -> Scene | None:
        return self.sketchpad.scene_before(self.sight)

    @property
    def looks_back(self) -> bool:
        return self.game.first.rules.life

    def figures(self) -> list[Figure]:
        if self._is_resuming:
            return [Figure("resuming", "")]
        shown = self.recording.figures(self.sketchpad.scene(self.sight), self.game)
        if moves := self._deal.moves_to_beat:
            shown.insert(-1, Figure("to-beat", tr("To beat {moves}", moves=moves), tone="gold"))
        return shown

    def status(self) -> Line:
        if self._deal.awaited_cell:
            return Line(tr("Everybody starts this field at the outlined cell."))
        if self.curtain():
            return Line(tr("The clock is stopped."), "dim")
        if self.recording.finale.on:
            return Line(self.recording.finale.caption, "good")
        line = super().status()
        return line if line.tone == "danger" else self.sketchpad.status(self.scene()) or line

    def about(self, cell: Cell) -> str:
        odds = self.coaching.odds
        percent = odds.at(cell) if odds and not self.view().revealed[cell] else None
        if percent is None:
            return super().about(cell)
        return tr("Chance of a mine: {chance}", chance=figures.percentage(percent / 100))

    def pointing(self) -> Pointing:
        plain, coach = super().pointing(), self.coaching.pointing()
        targets = [self._deal.awaited_cell] if self._deal.awaited_cell else coach.targets
        return Pointing(
            [*coach.evidence, *plain.evidence],
            targets,
            odds=coach.odds,
            tries_flags=True,
            only_life=self.recording.finale.view is not None,
        )

    def curtain(self) -> Curtain | None:
        return Curtain("") if self._is_resuming else self._pausing.curtain()

    def cards(self) -> list[Card]:
        if self._is_resuming:
            return []
        shown = [card for card in (self._start_card, self.recording.end_card) if card]
        if self._round and not self.game.board.status.over:
            shown.append(self._round.card(self._start_offer))
        is_new_here = self.game.board.status is Status.READY and not self.settings.lessons_offered
        if is_new_here and self.game.first.rules.life:  # the lessons are about Life
            shown.append(cards.welcome_card(self._start_lessons, self.settings))
        if self.curtain() is None:
            shown += self.coaching.cards(self._hint, lambda cell: self.emit(LookAt(cell)))
        return shown + self._left.cards(self._take_back, self.resume, self.emit)

    def offers(self) -> list[Offer]:
        coaching, status = self.coaching, self.game.board.status
        code: GameCode | Round | None = self._deal.code
        picks_first_cell = status is Status.READY and not self._deal.awaited_cell
        can_hint = self.playing or (picks_first_cell and not self._deal.seeks_guess_free)
        can_undo = bool(self.game.moves or self._left.given_up or self._deeds.last_is_a_mark)
        restart = Offer("restart", self.restart)
        if self._round:  # a field that has ended has its score for good
            can_undo, code = can_undo and not status.over, self._round.record.round
            restart = restart if self._round.record.ended else self._round.give_up_offer()
        hint_tip = tr("Make the hinted move") if coaching.hint else ""
        return [
            restart,
            Offer("options", self.open_options),
            self.sketchpad.offer(enabled=self.curtain() is None),
            *turn_offers(self.view(), self.submit, playing=self.playing),
            Offer("hint", self._hint, can_hint, on=bool(coaching.hint), tip=hint_tip),
            Offer(
                "odds",
                partial(self._rank.before_help, self._deal, self.emit, self._odds),
                self.playing,
                on=coaching.odds_on,
            ),
            Offer("undo", self.undo, can_undo and self.curtain() is None),
            Offer("redo", self.redo, bool(self._deeds.undone) and self.curtain() is None),
            Offer("pause", self._pausing.toggle, status is Status.PLAYING),
            Offer("copy-code", lambda: self.emit(Copy(str(code), tr("Copied the code."))), bool(code)),
        ]

    def way_out(self) -> None:
        return None

    @property
    def _plain_name(self) -> str:
        return self._round.name if self._round else self.recorder.name

    @property
    def _is_resuming(self) -> bool:
        """Then the game in hand is about to go, and nothing of it is shown."""
        return "resume" in self.jobs

    @property
    def _click_settings(self) -> ClickSettings:
        return ClickSettings(self.settings.number_click, self.sketchpad.in_hand)

    @property
    def _start_offer(self) -> Offer:
        return Offer("start", self._open_first_cell, primary=True, default=True)

    def _carry_out(self, meaning: Meaning) -> None:
        for event in self.sketchpad.write(meaning):
            self.emit(event)
            if isinstance(event, Marked):
                self._deeds.note(Deed(marks=event.cells))
                self.keep()
        self.submit(meaning.moves)

    def _play(self, move: Move) -> None:
        if self.game.play(move):
            self._moved([move])

    def _moved(self, moves: Sequence[Move]) -> None:
        self._deeds.note(Deed(moves))
        self.emit(*events_of(self.scene()))
        if self.game.board.status is Status.WON:
            self.settings.lessons_offered = True  # no longer new here
            if not self.settings.reduced_motion:
                self.recording.finale.start(self.game)
        self._changed()

    def _new_end_card(self) -> Card:
        if self._round:
            return self._round.end_card(ending.looks_back(self.recorder, self))
        ways_on = [Offer("play-again", self.restart, primary=True)]
        if self.game.board.status is Status.LOST:
            ways_on.append(Offer("undo-move", self.undo))
        card = ending.end_card(self._store, self._deal, self, ways_on)
        if self.recorder.day:
            return card
        return ending.with_harder_preset(card, self.game.first, self._start_chosen)

    def _take(self, deal: Deal, pause_title: str = "") -> None:
        self.game.pause()
        self.recorder.put_away()
        self._deal, self.coaching = deal, Coaching(deal.recorder.game)
        self._deeds = Deeds(deal.recorder.game)
        self._round = RoundPlay(self.settings, deal, self.emit, self._take) if deal.round else None
        self._left.forget(deal.recorder.id)
        self.show_game(deal.recorder.game)
        self.sketchpad.turn_page(deal.recorder.marks)
        self._pausing.follow(deal.recorder, pause_title)
        self._changed()

    def _start_chosen(self, setup: Setup) -> None:
        start = self.give_up_for if self.game.board.status is Status.PLAYING else self.begin
        start(self.choose(setup))

    def _next_deal(self) -> Deal:
        if self._round:
            return deals.of_own_rules(self._store, self.settings)
        return deals.after(self._store, self.settings, self.recorder)

    def _go_on_with(self, recorder: Recorder, pause_title: str = "") -> None:
        begin = partial(self.begin, pause_title=pause_title)
        self.jobs.start("resume", deals.going_on(self._store, recorder), begin, tr("Resuming your game"))

    def _give_up_waiting(self, recorder: Recorder) -> None:
        if not recorder.showing_costs_rank():  # or another window is playing it
            self._left.forget(recorder.id)
            self._left.give_up(recorder)
            self.emit(Changed())

    def _changed(self) -> None:
        self.coaching.moved()
        self.keep()
        self._left.follow(self.game)
        if self._round:
            self._round.follow()
        self.recording.follow(self.recorder)
        self._start_card = None
        if self.game.board.status is Status.READY and not self._round:
            copy_result = partial(cards.copy_stored_result, self._store, self)
            self._start_card = cards.opening_card(self._store, self._deal, self._start_offer, copy_result)

    def _open_first_cell(self) -> None:
        if cell := self._deal.awaited_cell:
            self.recorder.clicks += 1
            self.sketchpad.in_hand = False
            self.jobs.start("start", later(lambda: [Open(*cell)]), self.submit, tr("Starting"))

    def _warn_before(self, show: Callable[[], object]) -> None:
        """For the first cell, or help before it. On the field of another game, that costs both their rank."""
        if self._deal.is_fresh or self.game.board.status is not Status.READY:
            show()
        else:
            after_warning(self.recorder, self.emit, show)

    def _play_guess_free(self, move: Open, found: Deal | Question) -> None:
        if isinstance(found, Question):
            self.emit(found)
            return
        self._deal, self.game, self._marks_stored = found, found.recorder.game, None
        self.coaching, self._deeds = Coaching(self.game), Deeds(self.game)
        self._pausing.follow(found.recorder)
        self.submit([move])

    def _undo_move(self) -> None:
        deed = Deed(self._deeds.last_moves(), page=self.sketchpad.pencil.to_bytes())
        undoing = self.game.undoing(len(deed.moves))
        self.jobs.start("undo", undoing, lambda _: self._undone(deed), tr("Taking the move back"))

    def _undone(self, deed: Deed) -> None:
        self._deeds.undone.append(deed)
        self._pausing.run_or_stop()
        self._changed()

    def _take_back(self) -> None:
        self._left.take_back(self.emit, self._go_on_with)

    def _hint(self) -> None:
        if self.coaching.hint:
            self.submit([self.coaching.hint.move])
        else:
            self._rank.before_help(self._deal, self.emit, partial(self._warn_before, self.coaching.want_hint))

    def _odds(self) -> None:
        self.coaching.toggle_odds()
        self.recorder.sync()
