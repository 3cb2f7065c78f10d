"""A mode in which the player moves: clicks become moves and marks."""

from collections.abc import Sequence

from lifesweeper.coach.pencil import forced_mines
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Chord, Flag, Move, Open, Wait
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.background import scipy_ready
from lifesweeper.modes.kit.events import Changed, Marked, NewField, Notice, events_of
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.mode import Attention, Click, Mode, Touch
from lifesweeper.modes.kit.showing import Offer, Pointing
from lifesweeper.modes.kit.sketchpad import Sketchpad
from lifesweeper.modes.settings import Settings
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line

DOUBLE_CLICK_SECONDS = 0.3


class Playable(Mode):
    """Moves go straight to the game, unless a subclass sends them elsewhere in `play` and `flag_all`."""

    takes_clicks = True

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game)
        self.settings = settings
        self.sketchpad = Sketchpad(self.pencil_view, self.views)
        self.pencil_in_hand = False  # a plain click marks
        self._just_marked: Cell | None = None
        self._last_turn: Click | None = None
        self._early: list[Click] = []  # clicks that came before scipy had loaded

    @property
    def playing(self) -> bool:
        return self.game.view().status is Status.PLAYING and self.curtain() is None

    @property
    def lively(self) -> bool:
        return super().lively or bool(self._early)

    @property
    def tries_pins(self) -> bool:
        """Whether pointing at a mark shows what pinning it would change."""
        return True

    @property
    def number_click(self) -> str:
        """What a click does on a number whose closed neighbours must be mines."""
        return self.settings.number_click

    def pencil_view(self) -> View:
        """The View that the marks are on."""
        return self.view()

    def views(self) -> Sequence[View]:
        """That View, after those of the turns just before it."""
        view = self.pencil_view()
        return self.game.views() if view is self.game.view() else [view]

    def show_game(self, game: Game, marks: bytes = b"") -> None:
        """Go on to another game, with the marks that were saved with it."""
        self.game, self._last_turn, self._early = game, None, []
        self.attention = Attention()  # it was on the last field
        self.pencil_in_hand = False
        self.sketchpad.turn_page(marks)
        moves = (entry.move for entry in reversed(game.log) if isinstance(entry, Played))
        self.emit(NewField(next((move.cell for move in moves if isinstance(move, Open | Chord)), None)))

    def touch(self, click: Click) -> None:
        if self._repeats_a_turn(click) or self.view().status.over:
            return
        closed = not self.view().revealed[click.cell]
        if closed and (click.touch is Touch.MARK or (click.touch is Touch.OPEN and self._marks_by_click)):
            self._toggle_mark(click.cell)
        elif not closed and (mines := self.marks_at_number(click)):
            self.sketchpad.pencil.add(mines)
            self.marked()
        elif not closed and self._chords_a_mark(click):
            self.emit(
                Notice(tr("That chord would open a marked cell. Flag it, or rub its mark out."), "gold")
            )
        else:
            self._move_by(click)

    def marks_at_number(self, click: Click) -> list[Cell]:
        """The cells that a click on a number would mark: its closed neighbours, if they must be mines."""
        view = self.view()
        if not (view.rules.life and self.number_click == "mark" and _is_for_numbers(click)):
            return []
        marks = self.sketchpad.marks
        return [cell for cell in forced_mines(view, click.cell) if not (marks[cell] or view.flags[cell])]

    def moves_for(self, click: Click) -> list[Move]:
        view = self.view()
        if view.status.over:
            return []
        if view.revealed[click.cell]:
            return self._moves_at_number(click)
        if click.touch is Touch.FLAG:
            return [Flag(*click.cell)]
        if click.touch is not Touch.OPEN or view.flags[click.cell]:
            return []
        return [Flag(*click.cell)] if self.shows_mine(click.cell) else [Open(*click.cell)]

    def shows_mine(self, cell: Cell) -> bool:
        """Whether the player can see a mine there, or has marked one. No click opens such a cell."""
        view = self.view()
        if view.mines is not None:
            return bool(view.mines[cell])
        return view.rules.life and bool(self.sketchpad.marks[cell])

    def submit(self, moves: Sequence[Move]) -> None:
        """Play what one click or key means: one move, or flags for cells that have none."""
        if len(moves) == 1:
            self.play(moves[0])
        elif moves:
            self.flag_all([move.cell for move in moves if isinstance(move, Flag)])

    def play(self, move: Move) -> None:
        if self.game.play(move):
            self.moved()

    def flag_all(self, cells: Sequence[Cell]) -> None:
        work = self.game.flagging(cells)
        self.jobs.start("flag", work, lambda _: self.moved(), tr("Flagging"), Manner.COMMITTED)

    def moved(self) -> None:
        """The game has a new move."""
        self.emit(*events_of(self.game.view(), self.sketchpad.pencil.died))

    def marked(self) -> None:
        """The player has changed the marks."""
        self.emit(Marked())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.attention.aim != self._just_marked:
            self._just_marked = None
        if self._early and scipy_ready():
            early, self._early = self._early, []
            self.emit(Changed())
            for click in early:
                self._move_by(click)

    def status(self) -> Line:
        line = super().status()
        if line.tone == "danger":
            return line
        if self._marks_by_click and not self.view().status.over:
            return Line(tr("The pencil is in hand: a click marks a closed cell, and opens none."), "mine")
        return self.sketchpad.status(self.attention.legible) or line

    def about(self, cell: Cell) -> str:
        view = self.view()
        if view.status is not Status.PLAYING:
            return super().about(cell)
        if view.revealed[cell]:
            return side_by_side(super().about(cell), self._about_number(cell))
        return super().about(cell)

    def pointing(self) -> Pointing:
        waiting = [click.cell for click in self._early if click.touch is Touch.OPEN]
        legible = self.attention.legible
        sketch = self.sketchpad.sketch(legible, self._trying) if legible else None
        return super().pointing()._replace(waiting=waiting, sketch=sketch)

    def offers(self) -> list[Offer]:
        view, offers = self.view(), []
        if view.mines is None or view.status.over:
            can_mark = not view.status.over and self.curtain() is None
            offers.append(Offer("pencil", self._take_or_drop_pencil, can_mark, on=self.pencil_in_hand))
        if view.rules.life:
            offers.append(Offer("wait", lambda: self.submit([Wait()]), self.playing, primary=True))
        if view.rules.life and view.rules.regrow:
            offers.append(Offer("flag-grown", self._flag_grown, self.playing and view.grown_unflagged > 0))
        return offers

    @property
    def _marks_by_click(self) -> bool:
        return self.pencil_in_hand and self.view().mines is None

    @property
    def _trying(self) -> Cell | None:
        """Not a mark that has just been made, or making it would look like pinning it."""
        aim = self.attention.aim
        return (
            aim
            if aim and aim != self._just_marked and self.tries_pins and self.sketchpad.can_try(aim)
            else None
        )

    def _move_by(self, click: Click) -> None:
        moves = self.moves_for(click)
        is_turn = any(not isinstance(move, Flag) for move in moves)
        if (is_turn or self._early) and not scipy_ready():
            if not is_turn or all(early.cell != click.cell for early in self._early):
                self._early.append(click)
            return
        self._last_turn = click if is_turn else None
        self.submit(moves)

    def _toggle_mark(self, cell: Cell) -> None:
        if not self.view().flags[cell] and self.sketchpad.pencil.toggle(cell):
            self._just_marked = cell
            self.marked()

    def _take_or_drop_pencil(self) -> None:
        self.pencil_in_hand = not self.pencil_in_hand

    def _chords_a_mark(self, click: Click) -> bool:
        return click.chords and any(map(self.shows_mine, self.view().chord_targets(click.cell)))

    def _about_number(self, cell: Cell) -> str:
        click = Click(Touch.OPEN, cell)
        if self.marks_at_number(click):
            return tr("Click to mark its mines")
        moves = self._moves_at_number(click)
        if not moves or self._chords_a_mark(click):
            return self.sketchpad.about_number(cell)
        return tr("Click to open round it") if isinstance(moves[0], Chord) else tr("Click to flag round it")

    def _repeats_a_turn(self, click: Click) -> bool:
        """With Life on, the second half of a double click would land on a number not yet seen."""
        last = self._last_turn
        if last is None or not self.view().rules.life:
            return False
        return last.cell == click.cell and click.at - last.at < DOUBLE_CLICK_SECONDS

    def _moves_at_number(self, click: Click) -> list[Move]:
        moves = self.view().moves_at_number(click.cell)
        if moves == [Chord(*click.cell)]:
            return moves if click.chords else []
        does = self.number_click
        flags = does == "flag" or (does == "mark" and not self.view().rules.life)
        return moves if flags and _is_for_numbers(click) else []

    def _flag_grown(self) -> None:
        view = self.view()
        self.flag_all(cells_of(view.grown & ~view.flags))


def _is_for_numbers(click: Click) -> bool:
    return click.chords or click.touch in (Touch.OPEN, Touch.MARK)
