"""The puzzles that a drawing makes, and what to tell its maker about them."""

from dataclasses import dataclass

from lifesweeper import puzzles
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import bounds
from lifesweeper.core.work import Work, reporting
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.workshop.stage import Stage
from lifesweeper.puzzles.deductions import deducing_drawing
from lifesweeper.puzzles.search import TooMuchWorkError, plans_of

MOST_TURNS = 4
MOST_COUNTED = 100  # solutions
LONGEST_SIDE = 200  # of the drawing; one step of the search on a larger one would freeze the window


@dataclass(frozen=True)
class Draft:
    """The puzzle for one number of turns."""

    offer: puzzles.Offer
    solutions: int | None = None  # if there are several, and the search could count them

    @property
    def verdict(self) -> str:
        if self.solutions is None:
            return self.offer.verdict
        if self.solutions > MOST_COUNTED:
            return tr_plural("More than {count} solution.", "More than {count} solutions.", MOST_COUNTED)
        return tr_plural("{count} solution.", "{count} solutions.", self.solutions)


@dataclass(frozen=True)
class Drafts:
    """A number of turns that saves no flag has no row: it would be an earlier puzzle with time to spare."""

    rows: list[Draft]
    had_flags: bool
    deductions: list[tuple[puzzles.Puzzle, puzzles.Grade]]
    why_no_deduction: str = ""

    def notes(self) -> list[str]:
        notes = []
        if len(self.rows) < MOST_TURNS:
            notes.append(tr("Other numbers of turns, up to {most}, save no flag.", most=MOST_TURNS))
        if self.had_flags:
            notes.append(tr("Your flags are left out of the puzzle."))
        return notes

    def advice(self) -> str:
        """Empty if one of the puzzles is tight already."""
        if any(row.offer.tight for row in self.rows):
            return ""
        if any(row.offer.puzzle is None for row in self.rows):
            return tr("Draw fewer mines: about a dozen, close together, are enough for a puzzle.")
        return tr("For one solution, draw fewer mines, or break a symmetry with a stray mine or an edge.")


def drafting(stage: Stage) -> Work[Drafts]:
    if max(stage.mines[bounds(stage.mines) or ()].shape) > LONGEST_SIDE:
        raise LifeSweeperError(
            tr("A puzzle's mines must lie within {side} × {side} cells.", side=LONGEST_SIDE)
        )
    offers = yield from puzzles.finding_offers(stage.mines, stage.rules, MOST_TURNS)
    rows: list[Draft] = []
    for offer in offers:
        if not any(row.offer.puzzle and row.offer.flags <= offer.flags for row in rows):
            solutions = yield from reporting(1.0, _counting(offer))
            rows.append(Draft(offer, solutions))
    try:
        deductions = yield from deducing_drawing(stage.mines, stage.rules.life_rule)
    except puzzles.PuzzleError as error:
        return Drafts(rows, bool(stage.flags.any()), [], str(error))
    why_none = tr("This colony makes no deduction: one field alone would give it away. Try a denser one.")
    return Drafts(rows, bool(stage.flags.any()), deductions, "" if deductions else why_none)


def _counting(offer: puzzles.Offer) -> Work[int | None]:
    if offer.puzzle is None or offer.unique:
        return None
    try:
        plans = yield from plans_of(offer.puzzle, enough=MOST_COUNTED + 1)
    except TooMuchWorkError:
        return None
    return len(plans)
