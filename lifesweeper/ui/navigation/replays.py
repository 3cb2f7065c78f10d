"""The ways to a replay. Watching shows a field, so the player is first told what that would cost."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from lifesweeper.assist import Review, reviewing
from lifesweeper.contest import Row, doubts_about, files_at
from lifesweeper.core.board import Status
from lifesweeper.formats.code import find_code
from lifesweeper.formats.openable import path_in
from lifesweeper.formats.replay import Replay
from lifesweeper.formats.round import find_round
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Notice, OpenReview, Origin, PlayRound, Question
from lifesweeper.modes.kit.figures import name_of_game, name_with_state
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.replay import ReplayMode, ReviewMode
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.mode import SoloMode
from lifesweeper.modes.starts import SentRound
from lifesweeper.storage import Store, Summary
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.platform.clipboard import pasted_text
from lifesweeper.ui.screens.standings import StandingsDialog
from lifesweeper.words.figures import side_by_side


class Replays:
    """Stored games, files, and the standings of several files."""

    def __init__(self, stack: Stack, show: Callable[[Mode], None], solo: SoloMode, store: Store) -> None:
        self._stack, self._show, self._solo, self._store = stack, show, solo, store

    def watch_stored(self, summary: Summary, *, review: bool = False) -> None:
        def load() -> None:
            self._stack.close_done()
            self._stack.top.jobs.start("load", self._store.load(summary.id), loaded, tr("Loading the game"))

        def loaded(game: Game) -> None:
            give_up = partial(self._solo.abandon, summary.id) if summary.resumable else None
            name = name_with_state(summary.shown_name, game, summary.day)
            origin = Origin(self._store.provenance(summary.id), own=True)
            if review and not give_up:
                self.review(OpenReview(game, name, origin))
            else:
                self._show(ReplayMode(game, name, origin=origin, give_up=give_up, result=summary.result))

        self._after_warning(self._store.rank_at_stake(summary.id), load)

    def review(self, wanted: OpenReview) -> None:
        """For a game whose field the player may see. One that has no par gets its plain replay."""
        game, name, origin = wanted.game, wanted.name, wanted.origin

        def show(review: Review | None) -> None:
            self._show(
                ReviewMode(game, review, name, origin) if review else ReplayMode(game, name, origin=origin)
            )

        self._stack.close_done()
        if wanted.review:
            show(wanted.review)
        else:
            self._stack.top.jobs.start("load", reviewing(game, given_up=True), show, tr("Reviewing the game"))

    def open_file(self, replay: Replay, part_of: SentRound | None = None, *, alone: bool = False) -> None:
        """`alone` puts it straight over the solo game, in place of whatever else was."""
        game, watch = replay.game, partial(self._watch_file, replay, alone)
        if game.board.status.over and not self._store.has_met(game.first):
            self._stack.top.emit(self._play_or_watch(replay, part_of, watch))
        elif game.board.status is Status.READY:  # it shows no field
            watch()
        else:
            self._after_warning(self._store.rank_at_stake(game.first), watch)

    def drop(self, paths: Sequence[str], open_one: Callable[[str], object]) -> None:
        """Several files, a folder of them, or one more for the table on screen, give standings."""
        top, files = self._stack.top, [file for path in paths for file in files_at(path)]
        if not files:
            top.emit(Notice(tr("That folder holds no replay."), "gold"))
        elif isinstance(top, StandingsDialog):
            top.add(files)
        elif len(paths) == 1 and not _is_folder(paths[0]):
            open_one(paths[0])
        else:
            dialog = StandingsDialog(self.open_file, self._paste_entries)
            ranked = partial(self._show_or_open, dialog, partial(open_one, files[0]))
            top.jobs.start("load", dialog.adding(files), lambda _: ranked(), tr("Checking the moves"))

    def open_standings(self) -> None:
        self._stack.close_over_bottom()
        self._stack.push(StandingsDialog(self.open_file, self._paste_entries))

    def _show_or_open(self, dialog: StandingsDialog, open_first: Callable[[], object]) -> None:
        """Files that hold no game at all may be patterns."""
        if all(isinstance(row, Row) and not row.replay for row in dialog.standings.rows):
            open_first()
        else:
            self._stack.close_over_bottom()
            self._stack.push(dialog)

    def _paste_entries(self) -> None:
        top, text = self._stack.top, pasted_text()
        if paths := paths_in(text):
            self.drop(paths, lambda _: None)  # a table is on screen, so even one file goes into it
        elif isinstance(top, StandingsDialog) and (code := find_round(text) or find_code(text)):
            top.choose(code)
        else:
            top.emit(Notice(tr("First copy a code, or the path of a folder or of some files."), "gold"))

    def _play_or_watch(
        self, replay: Replay, part_of: SentRound | None, watch: Callable[[], object]
    ) -> Question:
        def play() -> None:
            self._stack.close_done()
            self._stack.top.jobs.start("load", doubts_about(replay), begin, tr("Checking the moves"))

        def begin(doubts: Sequence[Callable[[], str]]) -> None:
            self._solo.begin(deals.of_rival(self._store, replay)._replace(rival_doubts=doubts))
            self._stack.uncover_bottom()

        player = replay.provenance.player if replay.provenance else ""
        title = tr("A game by {name}", name=player) if player else tr("A friend's game")
        text = tr(
            "You haven't met this field. Play it first, and your game ranks and is set beside this one. "
            "Once you have watched, no game of yours on it can rank."
        )
        answer = Offer("play-it", play, primary=True)
        if part_of:  # to play the field alone would cost its round the rank
            text = tr(
                "You haven't met this field. Play its round first: once you have watched, it can't rank."
            )
            answer = Offer(
                "play-round",
                partial(self._stack.top.emit, PlayRound(part_of.round, part_of.rival)),
                primary=True,
            )
        rules = replay.game.first.rules
        name, size = name_of_game(self._store, replay.game), f"{rules.width} × {rules.height}"
        field = side_by_side(name, "" if size in name else size)
        return Question(title, f"{field}\n\n{text}", answer, other=Offer("watch", watch))

    def _after_warning(self, at_stake: Summary | None, watch: Callable[[], object]) -> None:
        if at_stake is None:
            watch()
            return
        text = tr(
            "Your game of {rules} on this field is unfinished. If you watch now, it will no longer rank.",
            rules=at_stake.shown_name,
        )
        self._stack.top.emit(Question(tr("Give up the rank?"), text, Offer("watch-anyway", watch)))

    def _watch_file(self, replay: Replay, alone: bool) -> None:
        game = replay.game
        self._store.meet(game)
        name = side_by_side(
            replay.provenance.player if replay.provenance else "", name_of_game(self._store, game)
        )
        give_up = None if game.board.status.over else partial(self._give_up_original, game)
        if alone:
            self._stack.close_over_bottom()
        self._show(ReplayMode(game, name, origin=Origin(replay.provenance), give_up=give_up))

    def _give_up_original(self, game: Game) -> None:
        if original := self._store.original_of(game):
            self._solo.abandon(original.id)


def paths_in(text: str) -> list[str]:
    """The paths in a pasted text, one to a line. Empty if it holds anything else."""

    paths = []
    for line in filter(str.strip, text.splitlines()):
        if (path := path_in(line)) is None:
            return []
        paths.append(str(path))
    return paths


def entries_in(text: str) -> list[str]:
    """The paths in a pasted text, if they are a folder or several files."""
    paths = paths_in(text)
    return paths if len(paths) > 1 or any(map(_is_folder, paths)) else []


def _is_folder(path: str) -> bool:
    try:
        return Path(path).is_dir()
    except OSError:  # reading it will say why
        return False
