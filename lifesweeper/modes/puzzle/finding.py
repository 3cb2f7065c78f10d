"""The first part of a hidden puzzle: finding the colony, with marks on the fields before and after a turn."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from lifesweeper.coach.knowledge import Known, next_generation, only_these
from lifesweeper.coach.scene import Scene
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.modes.puzzle.telling import hint_offer
from lifesweeper.puzzles import Puzzle, Spot, StepHint, Worksheet, step_hint
from lifesweeper.puzzles.explaining import about_life, rings_of, what_is_wrong
from lifesweeper.puzzles.steps import answer_to
from lifesweeper.storage import Store
from lifesweeper.storage.puzzle_shelf import PuzzleNotes
from lifesweeper.words.line import Line

LONGEST_SIDE = 32  # of a field that can be marked; two larger ones could not be read side by side
MOST_CELLS = 4_096  # in all its turns, so that a hint is quick


def can_be_marked(puzzle: Puzzle) -> bool:
    height, width = puzzle.bit_field.shape
    return (
        puzzle.hidden
        and max(height, width) <= LONGEST_SIDE
        and height * width * (puzzle.watch + 1) <= MOST_CELLS
    )


class Finding:
    """The worksheet, which is stored at each change, and the hint on show."""

    def __init__(self, sitting: Sitting, store: Store) -> None:
        self._sitting, self._store = sitting, store
        notes = store.puzzle_notes().get(sitting.progress.code, PuzzleNotes())
        self.sheet = Worksheet(sitting.posed.puzzle, notes.marks)
        self.last_turn = len(self.sheet.screens.totals) - 1
        self.turn = self.last_turn  # of the field on the right
        self.hint: StepHint | None = None
        self.stage = 0
        self._is_confirmed = False  # a hint was asked for, and the marks needed none
        self._stroke: bool | None = None  # what a drag marks
        self._stored = self.sheet.to_text()

    @property
    def turns(self) -> range:
        """Those on show."""
        return range(max(self.turn - 1, 0), self.turn + 1)

    @property
    def known(self) -> Known:
        if self._sitting.attempt.won:
            return only_these(answer_to(self.sheet.puzzle))
        return self.sheet.known

    @property
    def has_more_to_tell(self) -> bool:
        return self.hint is not None and self.stage + 1 < len(self.hint.texts)

    def touch(self, spot: Spot, *, mine: bool) -> None:
        """Mark a closed cell, or take the same mark away. A number marks what it settles."""
        sheet, self._stroke = self.sheet, None
        if self._sitting.attempt.won:
            return
        if sheet.screens.numbers[spot] >= 0:
            self._mark(sheet.settled_by(spot))
        elif sheet.marks.get(spot) == mine:
            self._mark({spot: None})
        elif sheet.can_mark(spot):
            self._mark({spot: mine})
            self._stroke = mine

    def drag_to(self, spot: Spot) -> None:
        """It passes over cells that are already decided."""
        if self._stroke is not None and self.sheet.known.unknown[spot]:
            self._mark({spot: self._stroke}, same_stroke=True)

    def ask_hint(self) -> None:
        """Each press tells more. After the last stage it makes the marks, and goes on to the next step."""
        if self.has_more_to_tell:
            self.stage += 1
            return
        if self.hint:
            self._mark(self.hint.marks)
        self.hint, self.stage = step_hint(self.sheet), 0
        if self.hint:
            self.turn = min(
                min(spot.turn for spot in (*self.hint.at, *self.hint.evidence)) + 1, self.last_turn
            )
        self._is_confirmed = self.hint is None
        self._sitting.attempt.note_hint()
        self._sitting.keep()

    def offers(self) -> list[Offer]:
        sheet, unsolved = self.sheet, not self._sitting.attempt.won
        offers = [
            Offer(
                "undo",
                lambda: self._do(sheet.undo),
                unsolved and sheet.can_undo,
                tip=tr("Take back a mark, for free"),
            ),
            Offer("redo", lambda: self._do(sheet.redo), unsolved and sheet.can_redo),
            hint_offer(self._sitting, self.ask_hint),
            Offer("clear-marks", lambda: self._do(sheet.clear), unsolved and bool(sheet.marks)),
        ]
        if sheet.bookmark is None:
            offers.append(Offer("bookmark", lambda: self._do(sheet.set_bookmark), unsolved))
        else:
            tip = tr("Take back the marks of this idea")
            offers.append(
                Offer(
                    "bookmark",
                    lambda: self._do(sheet.back_to_bookmark),
                    unsolved,
                    on=True,
                    label=tr("Undo the idea"),
                    tip=tip,
                )
            )
        if self.last_turn > 1:
            offers.append(Offer("look-back", lambda: self._look(-1), self.turn > 1))
            offers.append(Offer("look-on", lambda: self._look(1), self.turn < self.last_turn))
        return offers

    def card(self) -> Card | None:
        """The hint, or else a word on the bookmark."""
        hint, sheet = self.hint, self.sheet
        if hint is None and sheet.bookmark is not None and sheet.answer is None:
            text = tr("Try an idea. Its marks are drawn in outline, and one press takes them all back.")
            return Card("bookmark", "", [text], [Offer("keep-marks", lambda: self._do(sheet.drop_bookmark))])
        if hint is None:
            return None
        if self.has_more_to_tell:
            way_on = Offer("tell-more", self.ask_hint)
        else:
            way_on = Offer(
                "unmark-it" if None in hint.marks.values() else "mark-it", lambda: self._mark(hint.marks)
            )
        lines = [hint.texts[0]] if not self.stage else list(hint.texts[1 : self.stage + 1])
        return Card("hint", tr("Hint"), lines, [way_on], "gold", self._drop_hint)

    def what_is_missing(self) -> str:
        """Why the marks are no answer yet."""
        sheet = self.sheet
        if sheet.contradictions:
            return tr("Your marks don't fit yet. First mend what is red.")
        missing = sheet.screens.totals[-1] - int(sheet.known.mines[:, :, -1].sum())
        return tr_plural(
            "{count} mine is still to be marked.", "{count} mines are still to be marked.", missing
        )

    def status(self, aim: Spot | None) -> Line:
        """A contradiction, or else what Life says of the cell that is pointed at."""
        sheet = self.sheet
        if self._sitting.attempt.won:
            return Line("")
        if sheet.contradictions:
            red = [broken for broken in sheet.contradictions if rings_of(broken)]
            aimed_at = [broken for broken in red if aim in rings_of(broken)]
            if len(red) > 1 and not aimed_at:
                return Line(tr("Your marks don't fit the red cells. Point at one to see why."), "danger")
            return Line(
                what_is_wrong(sheet.screens, sheet.known, (aimed_at or sheet.contradictions)[0]), "danger"
            )
        if self._is_confirmed:
            return Line(tr("All your marks are right."), "good")
        before = aim and aim._replace(turn=self.turns[0])
        if before and self.last_turn and not self.hint and sheet.screens.numbers[before] < 0:
            return Line(about_life(sheet.screens, sheet.known, before), "dim")
        return Line("")

    def drawn_on(self, scene: Scene) -> Scene:
        """The marks, carried through the turns played since. A whole answer is drawn as real mines."""
        sheet, views = self.sheet, self._sitting.screens()
        start = min(self.last_turn, len(views) - 1)
        known = Known(sheet.known.mines[:, :, start], sheet.known.empty[:, :, start])
        for before, after in zip(views[start:], views[start + 1 :], strict=False):
            known = next_generation(known, before.numbers, before.flags, before.rules)
            known = Known(
                (known.mines | after.grown) & ~after.revealed, (known.empty | after.revealed) & ~after.grown
            )
        mines = known.mines[scene.region]
        if sheet.answer is not None:
            explored = ~mines & ~scene.view.revealed[scene.region]
            return replace(scene, mines=mines, empty=~mines, explored=explored)
        return replace(scene, by_hand=True).with_marks(mines)

    def _mark(self, changes: Mapping[Spot, bool | None], *, same_stroke: bool = False) -> None:
        self._do(lambda: self.sheet.mark(changes, same_stroke=same_stroke))

    def _do(self, change: Callable[[], None]) -> None:
        change()
        if (text := self.sheet.to_text()) != self._stored:
            self._stored, self.hint, self._is_confirmed = text, None, False
            self._store.save_puzzle_marks(self._sitting.progress.code, text)

    def _look(self, step: int) -> None:
        self.turn += step

    def _drop_hint(self) -> None:
        self.hint = None
