"""The puzzles that a drawn field makes: the fewest flags for each number of turns."""

from dataclasses import dataclass, replace

from lifesweeper.core.grid import Mask, bounds, widened
from lifesweeper.core.rules import MIN_SIDE, Rules, whole_number
from lifesweeper.core.work import Work, finish, reporting
from lifesweeper.language import tr, tr_plural
from lifesweeper.puzzles.puzzle import LONGEST_CODE, Puzzle, PuzzleError, picture
from lifesweeper.puzzles.search import TooMuchWorkError, length_of, plans_of

MOST_TURNS = 20
_KEPT_WHOLE = 16  # a field with a longer side than this loses the ground that Life can't reach


@dataclass(frozen=True)
class Offer:
    """The fewest flags that win a field in so many turns."""

    turns: int
    flags: int  # with no puzzle: the search passed its bound here, and fewer don't win
    puzzle: Puzzle | None = None
    unique: bool = False  # exactly one plan wins
    tight: bool = False  # and it needs every turn

    @property
    def verdict(self) -> str:
        if self.puzzle is None:
            return tr_plural(
                "Too large to search with {count} flag or more.",
                "Too large to search with {count} flags or more.",
                self.flags,
            )
        if self.tight:
            return tr("One solution.")
        return tr("One solution, with a turn to spare.") if self.unique else tr("More than one solution.")


def offers(mines: Mask, rules: Rules | None = None, most_turns: int = 4) -> list[Offer]:
    """An offer for each number of turns from 1 to `most_turns`, with the mines on show."""
    return finish(finding_offers(mines, rules, most_turns))


def finding_offers(mines: Mask, rules: Rules | None = None, most_turns: int = 4) -> Work[list[Offer]]:
    """`offers` in steps."""
    rules = rules or Rules()
    most_turns = whole_number("most_turns", most_turns, 1, MOST_TURNS)
    if not rules.life:
        raise PuzzleError(tr("With Life off, no puzzle can be won."))
    found = []
    for turns in range(1, most_turns + 1):
        flagless = Puzzle(picture(_within_reach(mines, turns)), 0, turns, rules=rules)
        if len(flagless.code) > LONGEST_CODE:
            raise PuzzleError(
                tr(
                    "This field is too large for a puzzle: its code would have over {most} signs.",
                    most=LONGEST_CODE,
                )
            )
        found.append((yield from reporting((turns - 1) / most_turns, _finding_offer(flagless))))
    return found


def _finding_offer(puzzle: Puzzle) -> Work[Offer]:
    """Add flags until a plan wins. One for every mine always does."""
    while True:
        yield 0.0
        try:
            plans = yield from plans_of(puzzle, enough=2)
        except TooMuchWorkError:
            return Offer(puzzle.turns, puzzle.flags)
        if plans:
            unique = len(plans) == 1
            tight = unique and length_of(plans[0]) == puzzle.flags + puzzle.turns
            return Offer(puzzle.turns, puzzle.flags, puzzle, unique, tight)
        puzzle = replace(puzzle, flags=puzzle.flags + 1)


def _within_reach(mines: Mask, turns: int) -> Mask:
    box = bounds(mines)
    if box is None or max(mines.shape) <= _KEPT_WHOLE:
        return mines
    # Even a lone mine in a corner keeps a field of the smallest size.
    return mines[widened(box, max(turns, MIN_SIDE - 1), mines.shape)]
