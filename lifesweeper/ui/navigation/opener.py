"""Opening a game, whether it comes from the command line, a file, the clipboard or a dialog."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from lifesweeper.formats.code import GameCode
from lifesweeper.formats.daily import daily_code, today
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes import starts
from lifesweeper.modes.kit.events import Notice, Question, Setup
from lifesweeper.modes.kit.jobs import later, on_thread
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.lesson import LessonMode
from lifesweeper.modes.puzzle import shelf
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.modes.puzzle.posed import Posed, of_code
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.modes.solo.mode import SoloMode
from lifesweeper.modes.starts import start_in_file, start_in_text
from lifesweeper.modes.workshop.mode import WorkshopMode
from lifesweeper.puzzles import Chapter, Puzzle
from lifesweeper.storage import Store, Summary
from lifesweeper.ui.navigation.patterns import Patterns
from lifesweeper.ui.navigation.replays import Replays, entries_in
from lifesweeper.ui.navigation.rounds import Rounds
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.platform.clipboard import pasted_text
from lifesweeper.ui.screens.puzzle_map import PuzzleMap

T = TypeVar("T")


class Opener:
    """A solo game goes to the mode at the bottom of the stack. Any other mode is shown over it."""

    def __init__(self, stack: Stack, show: Callable[[Mode], None], store: Store, settings: Settings) -> None:
        self.solo = SoloMode(store, settings, partial(self.lesson, 0))
        self._stack, self._show, self._store, self._settings = stack, show, store, settings
        self.replays = Replays(stack, show, self.solo, store)
        self.rounds = Rounds(stack, self.solo, self.replays, self._paste)
        self.patterns = Patterns(stack, show, self.begin, self.open, self._paste, settings)

    def open(self, start: starts.Start) -> None:
        if isinstance(start, Puzzle):  # it is shown over any other mode, and Back leads there
            self._ask_before_closing(partial(self._open, start), only=PuzzleMode)
        elif isinstance(start, starts.Hunt) and isinstance(self._stack.fields[-1].mode, WorkshopMode):
            self._open(start)
        else:
            self._ask_before_closing(partial(self._open, start))

    def _ask_before_closing(self, go_on: Callable[[], object], only: type[Mode] = Mode) -> None:
        """A paste or a drop can come by a slip of the hand, in the middle of some work."""

        def leave() -> None:
            self._stack.close_done()
            go_on()

        modes = [screen.mode for screen in self._stack.fields if isinstance(screen.mode, only)]
        if text := " ".join(filter(None, map(_warning_of_closing, modes))):
            self._stack.top.emit(Question(tr("Leave?"), text, Offer("leave-anyway", leave)))
        else:
            go_on()

    def _open(self, start: starts.Start) -> None:
        store = self._store
        match start:
            case starts.WelcomeBack():
                if summary := store.unfinished():
                    self.solo.resume(summary.id, tr("Welcome back"))
                else:
                    self.rounds.go_on_if_last_played()
            case starts.NewGame(board, fair_play, guess_free=True):
                setup = Setup(board.rules, board.seed, fair_play, guess_free=True)
                self.begin(deals.of_setup(store, setup))
            case starts.NewGame(board, fair_play):
                deal = deals.of_game(store, Game(board, fair_play=fair_play))
                self.begin(deal._replace(is_fresh=start.is_random))
            case starts.SentRound(played, rival, others):
                self.rounds.open(played, rival, *others)
            case starts.RoundFile(loading_card):
                self.rounds.open_file(loading_card)
            case GameCode() if start == daily_code(today()):
                self._daily_field()
            case GameCode():
                self.begin(deals.of_code(store, start))
            case starts.Hunt():
                self.patterns.receive(start)
            case starts.ReplayFile(loading):
                loaded = partial(self.replays.open_file, alone=True)
                self._stack.top.jobs.start("load", loading, loaded, tr("Loading the game"))
            case starts.Hosting() | starts.Joining():
                self._play_together(start)
            case Chapter():
                shelf.keep_pack(store, start)
                self._stack.close_over_bottom()
                self._stack.push(PuzzleMap(store, self.puzzle, self.patterns.look, start))
            case puzzle:
                self.puzzle(of_code(puzzle))

    def open_files(self, paths: tuple[str, ...]) -> None:
        if self._stack.has_shared_game:
            self._stack.top.emit(
                Notice(tr("Leave the game with your friends first, and then drop the file again."))
            )
        elif len(paths) == 1 and not entries_in(paths[0]):
            self.replays.drop(paths, partial(self._read_file, self.open))
        else:
            self._ask_before_closing(lambda: self.replays.drop(paths, partial(self._read_file, self._open)))

    def _paste(self) -> None:
        self.read(partial(start_in_text, pasted_text()), self.open)

    def read(self, reader: Callable[[], T], then: Callable[[T], object]) -> None:
        """A large file or paste can take seconds to read, or to refuse."""
        self._stack.top.jobs.start("read", on_thread(reader), then, tr("Reading"))

    def _read_file(self, then: Callable[[starts.Start], object], path: str) -> None:
        self.read(partial(start_in_file, path), then)

    def begin(self, deal: Deal) -> None:
        self.solo.begin(deal)
        self._stack.uncover_bottom()

    def begin_chosen(self, setup: Setup) -> None:
        self.begin(self.solo.choose(setup))

    def resume(self, summary: Summary) -> None:
        self._stack.uncover_bottom()
        self.solo.resume(summary.id)

    def _daily_field(self) -> None:
        """Earlier versions had it in the menu, and their players still send its code."""
        day = today()
        first_try = self._store.daily(day)
        if first_try and first_try.resumable:
            self.resume(first_try)
        else:
            self.begin(deals.of_day(self._store, day))

    def lesson(self, index: int) -> None:
        preparing = later(partial(LessonMode, index, self._settings))
        self._stack.top.jobs.start("load", preparing, self._show_alone, tr("Opening the lesson"))

    def puzzle(self, posed: Posed) -> None:
        preparing = later(partial(PuzzleMode, posed, self._store, self._settings))
        self._stack.top.jobs.start("load", preparing, self._show_puzzle, tr("Opening the puzzle"))

    def _show_puzzle(self, mode: Mode) -> None:
        """Over the map or the mode that led to it, so that Back leads there. It replaces any other puzzle."""
        top = self._stack.top
        if not (top.opaque or isinstance(top, PuzzleMap)):
            top.close()
        for screen in self._stack.fields:
            if isinstance(screen.mode, PuzzleMode):
                screen.close()
        self._show(mode)

    def _play_together(self, start: starts.Hosting | starts.Joining) -> None:
        from lifesweeper.modes.coop import CoopMode, open_session  # co-op is slow to import

        self._show_alone(CoopMode(open_session(start, self._settings), self._store, self._settings))

    def _show_alone(self, mode: Mode) -> None:
        """Straight over the solo game, in place of whatever else was."""
        self._stack.close_over_bottom()
        self._show(mode)


def _warning_of_closing(mode: Mode) -> str:
    """Empty for a mode that holds no work."""
    match mode:
        case LessonMode():
            return tr("Opening this ends the lesson. You can start it again from Menu.")
        case PuzzleMode() if mode.is_under_way:
            return tr("Opening this closes the puzzle. Your try is kept.")
        case WorkshopMode() if mode.bench.shows_own and not mode.stage.is_empty:
            return tr("Opening this closes the workshop. Your drawing is kept.")
    return ""
