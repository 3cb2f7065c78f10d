"""The puzzles that the workshop's drawing makes."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from lifesweeper import puzzles
from lifesweeper.language import joined, tr, tr_plural
from lifesweeper.modes.kit.events import Copy, Notice
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.puzzle.shelf import keep_own
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.workshop.puzzling import Drafts
from lifesweeper.puzzles.packs import LONGEST_NAME
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.signing import name_entry
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, Button, cut_row
from lifesweeper.ui.widgets.entry import Entry, TextBox
from lifesweeper.ui.widgets.layout import columns, cut_heading, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Widget
from lifesweeper.words import figures
from lifesweeper.words.line import Line


class WorkshopPuzzles(Dialog):
    """A row for each level of deduction, and for each number of turns that saves a flag."""

    width = 680

    def __init__(self, found: Drafts, play: Callable[[puzzles.Puzzle], object], settings: Settings) -> None:
        super().__init__(tr("Make a puzzle"))
        self._found, self._play, self._store = found, play, settings.store
        self._title_entry, self._author = Entry(longest=LONGEST_NAME), name_entry(settings)

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        title, author = columns(cut_top(room, BUTTON_HEIGHT, 12), 2, 8)
        yield TextBox(title, self._title_entry, tr("Title"), name="title")
        yield TextBox(author, self._author, tr("Author"), name="author")

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield cut_heading(painter, room, tr("Deductions"))
        if self._found.why_no_deduction:
            yield cut_text(painter, room, self._found.why_no_deduction, 14, "dim", 12)
        for puzzle, grade in self._found.deductions:
            title = tr("Level {level} of 5", level=grade.level)
            steps = tr_plural(
                "The player has to work out a birth, a death or a survival at {count} cell.",
                "The player has to work out a birth, a death or a survival at {count} cells.",
                grade.forwards + grade.backwards,
            )
            verdict = joined([steps, tr("It needs two numbers together.")]) if grade.pairs else steps
            yield from _row(
                painter, room, title, Line(verdict), self._buttons(puzzle, f"deduction:{grade.level}")
            )
        yield cut_rule(room)
        yield cut_heading(painter, room, tr("Starving puzzles"))
        text = tr(
            "The fewest flags that win this field in so many turns. The best puzzles have one solution."
        )
        yield cut_text(painter, room, text, 14, "dim", 12)
        if advice := self._found.advice():
            yield cut_text(painter, room, advice, 14, "text", 12)
        for draft in self._found.rows:
            found, title, buttons = draft.offer, figures.turns(draft.offer.turns), []
            if found.puzzle:
                title = figures.side_by_side(title, tr_plural("{count} flag", "{count} flags", found.flags))
                buttons = self._buttons(found.puzzle, f"puzzle:{found.turns}", best=found.tight)
            yield from _row(
                painter, room, title, Line(draft.verdict, "good" if found.tight else "text"), buttons
            )
        for note in self._found.notes():
            yield cut_text(painter, room, note, 13, "dim", 4)

    def _buttons(self, puzzle: puzzles.Puzzle, name: str, *, best: bool = False) -> list[Button]:
        copy = partial(self.emit, Copy(puzzle.code, tr("Copied the puzzle's code.")))
        offers = [
            Offer(f"copy-{name}", copy, label=tr("Copy code")),
            Offer(
                f"keep-{name}", partial(self._keep, puzzle), label=tr("Keep"), tip=tr("Put it in My puzzles")
            ),
            Offer(f"play-{name}", partial(self._play, puzzle), primary=best, label=tr("Play it")),
        ]
        return [Button(Rect(), offer) for offer in offers]

    def _keep(self, puzzle: puzzles.Puzzle) -> None:
        keep_own(self._store, puzzle, self._title_entry.text, self._author.text)
        self.emit(Notice(tr("It is in My puzzles, under Puzzles.")))


def _row(painter: Painter, room: Rect, title: str, verdict: Line, buttons: list[Button]) -> Iterator[Widget]:
    inside, line = room.copy(), room.move_to(height=BUTTON_HEIGHT)
    yield from cut_row(painter, line, buttons, right=True)
    inside.width = line.width
    yield cut_text(painter, inside, title, 16, gap=0, bold=True)
    yield cut_text(painter, inside, verdict.text, 13, verdict.tone, gap=2)
    cut_top(room, inside.top - room.top, 10)
