"""The ways into a round, and out of it as a file."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path

from lifesweeper.contest.entries import scoring_card
from lifesweeper.core.work import Work
from lifesweeper.formats.daily import today
from lifesweeper.formats.files import write_text
from lifesweeper.formats.replay import Replay
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import Result, Scorecard, result_line, result_words, scorecard_to_text
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy, Notice, Question, Save
from lifesweeper.modes.kit.jobs import Jobs, Manner
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.dealer import Dealer
from lifesweeper.modes.solo.mode import SoloMode
from lifesweeper.scoring.rounds import WORST
from lifesweeper.storage import RoundRecord
from lifesweeper.ui.navigation.replays import Replays
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.screens.rounds import RoundActions, RoundsDialog
from lifesweeper.ui.screens.signing import Signing, file_stem, signature
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.rounds import round_name, signed


class Rounds:
    """A round's fields are played in the solo mode."""

    def __init__(self, stack: Stack, solo: SoloMode, replays: Replays, paste: Callable[[], object]) -> None:
        self._stack, self._solo, self._settings, self._store = stack, solo, solo.settings, solo.settings.store
        self._dealer = Dealer(self._settings)
        self._has_asked_name = False
        self._actions = RoundActions(self.play, self._save, paste, replays.open_standings)

    def show(self, record: RoundRecord | None = None) -> None:
        self._stack.close_over_bottom()
        self._stack.push(RoundsDialog(self._settings, self._dealer, self._actions, record))

    def menu_offer(self) -> Offer:
        day = today()
        record = self._store.daily_rounds(day, day).get(day)
        tip = tr("Played today: {score}", score=signed(record.score)) if record and record.ended else ""
        return Offer("rounds", self.show, tip=tip)

    def deal_ahead(self, jobs: Jobs) -> None:
        """For a screen from which today's round is a click away."""
        jobs.start("deal", self._dealer.dealing(today()), lambda _: None, manner=Manner.QUIET)

    def open(self, played: Round, *sent: Result | None) -> None:
        """Play a round that was sent, against the best of the results that came with it."""
        results = sorted(
            filter(None, sent), key=lambda each: (not each.ranked, each.score, each.seconds or inf)
        )
        tries = self._store.tries_at(played)
        rival = next((each for each in results if not self._is_own(each, tries)), None)
        if rival and len(results) > 1:
            lines = [side_by_side(each.player, result_words(each._replace(player=""))) for each in results]
            text = tr("Your round is set beside the best of your friends' results.")
            go_on = Offer(
                "open-round", partial(self._open, played, rival), primary=True, label=tr("Open the round")
            )
            self._stack.top.emit(Question(round_name(played.day), "\n".join([*lines, "", text]), go_on))
            return
        self._open(played, rival)
        if results and not rival:
            self._stack.top.emit(Notice(tr("That is your own result.")))

    def _is_own(self, result: Result, tries: Sequence[RoundRecord]) -> bool:
        """The name counts too, as a friend may have the very same scores and time."""
        return result.player in ("", signature(self._settings)) and any(
            (own.scores, int(own.seconds)) == (result.scores, result.seconds) for own in tries
        )

    def _open(self, played: Round, rival: Result | None) -> None:
        """If the player has finished it already, show how the two compare."""
        tries = self._store.tries_at(played)
        if tries and rival:
            for record in {tries[0].id, tries[-1].id}:
                self._store.set_round_rival(record, rival)
        if tries and tries[-1].ended:
            self.show(self._store.round(tries[0].id))
        else:
            self.play(played, rival)

    def open_file(self, loading: Work[Scorecard]) -> None:
        def reading() -> Work[tuple[Round, Result | None]]:
            card = yield from loading
            return card.round, (yield from scoring_card(card))

        self._stack.top.jobs.start(
            "load", reading(), lambda found: self.open(*found), tr("Checking the moves")
        )

    def play(self, played: Round, rival: Result | None = None) -> None:
        """Go on with a round, or begin it in place of the one in progress."""

        def begin() -> None:
            self._stack.close_done()
            finding = self._dealer.finding_pars(played)
            self._stack.top.jobs.start(
                "load", finding, partial(self._begin, played, rival), tr("Working out par")
            )

        old = self._store.round_in_progress()
        if old and old.round == played:
            self.go_on(old)
        elif old and self._store.is_under_way(old):
            text = tr(
                "You are in the middle of another. Each field that is left would score {score}.",
                score=signed(WORST),
            )
            back = Offer("go-back-to-round", partial(self.go_on, old))
            self._stack.top.emit(Question(tr("Give up your round?"), text, Offer("give-up", begin), back))
        else:
            begin()

    def go_on(self, record: RoundRecord) -> None:
        self._stack.uncover_bottom()
        game = self._store.summary(record.game_in_play) if record.game_in_play else None
        if game and game.resumable:
            self._solo.resume(game.id)
        else:
            self._solo.begin(deals.of_round(self._store, record))

    def go_on_if_last_played(self) -> None:
        """For a player who left between two fields."""
        record = self._store.round_in_progress()
        if record and any(game.id in record.games for game in self._store.history(1)):
            self.go_on(record)

    def copy_result(self, record: RoundRecord) -> None:
        def copy() -> None:
            line = result_line(record.round, record.result(signature(self._settings)))
            self._stack.top.emit(
                Copy(line, tr("Copied your result. A friend who pastes it plays against you."))
            )

        self._with_name("copy-result", copy)

    def _with_name(self, command: str, share: Callable[[], object]) -> None:
        """A player who chooses to give no name is not asked again."""

        def go_on() -> None:
            self._has_asked_name = True
            self._stack.close_done()  # so that the notice does not belong to a dialog that is closing
            share()

        if signature(self._settings) or self._has_asked_name:
            share()
        else:
            self._stack.push(Signing(self._settings, Offer(command, go_on)))

    def _begin(self, played: Round, rival: Result | None, pars: Sequence[int]) -> None:
        if (old := self._store.round_in_progress()) and old.game_in_play:
            self._solo.abandon(old.game_in_play)
        rival = rival or next((own.rival for own in self._store.tries_at(played)), None)
        self.go_on(self._store.begin_round(played, pars, rival))

    def _save(self, record: RoundRecord) -> None:
        def writing(path: Path) -> Work[None]:
            replays = []
            for game_id in filter(self._store.summary, record.games):
                game = yield from self._store.load(game_id, shown=False)
                replays.append(Replay(game, self._store.provenance(game_id, signature(self._settings))))
            write_text(path, scorecard_to_text(Scorecard(record.round, replays)))

        def save() -> None:
            self._stack.top.emit(
                Save(file_stem(signature(self._settings), record.round.code), ".lifesweeper", writing)
            )

        self._with_name("save-round", save)
