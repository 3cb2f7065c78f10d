"""A puzzle: a small field, so many flags and so many turns."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from lifesweeper.core.board import Board
from lifesweeper.core.errors import LifeSweeperError, RulesError, quoted
from lifesweeper.core.grid import Mask, blank
from lifesweeper.core.moves import Wait
from lifesweeper.core.rules import Rules, whole_number
from lifesweeper.core.text import read_field, write_field
from lifesweeper.formats.pasted import LONGEST_MESSAGE
from lifesweeper.language import tr, tr_plural
from lifesweeper.puzzles.bits import BitBoard, BitField
from lifesweeper.puzzles.code import SWITCHES, Contents, puzzle_codes_in, read_code, write_code

MAX_BUDGET = 9_999
MAX_WATCH = 99
LONGEST_CODE = 60_000  # signs, in a text that is searched for one
MOST_WATCHED_CELLS = 500_000  # cells x watched turns
# A pattern's comment, a path or an invite: these may hold text that looks like a code.
_NO_PLACE_FOR_A_CODE = re.compile(r"^#[A-Z] .*|(?<!\S)\S*[/\\]\S*", re.MULTILINE)


class PuzzleError(LifeSweeperError):
    """A puzzle is malformed."""


@dataclass(frozen=True)
class Puzzle:
    """Win the field in `text` with at most `flags` flags and `turns` Waits, after `watch` free Waits.

    Puzzles that play alike are equal: the text is kept as a `Board` writes it, and the rules that only deal
    or open a field go back to their defaults.
    """

    text: str
    flags: int
    turns: int
    hidden: bool = False
    watch: int = 0
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        self._check_types()
        mines, flagged, revealed = read_field(self.text)
        _check_size(mines.size, _count("watch", self.watch, MAX_WATCH))
        if flagged.any():
            raise PuzzleError(tr("A puzzle's field can't start with a flag."))
        if revealed.any() and not self.hidden:
            raise PuzzleError(tr("A puzzle with its mines on show can't have an open cell."))
        kept = {name: getattr(self.rules, name) for name in (*SWITCHES, "life_rule")}
        tidied = {
            "text": picture(mines, revealed),
            "flags": _count("flags", self.flags, MAX_BUDGET),
            "turns": _count("turns", self.turns, MAX_BUDGET),
            "watch": _count("watch", self.watch, MAX_WATCH),
            "hidden": bool(self.hidden),
            "rules": Rules(**kept),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)
        self._check_not_won()

    @classmethod
    def from_code(cls, text: str) -> "Puzzle":
        """The inverse of `code`. It forgives case, spaces, dashes and look-alike signs."""
        found = read_code(text)
        _check_size(found.mines.size, found.watch)
        drawn = picture(found.mines, found.revealed)
        return cls(drawn, found.flags, found.turns, found.hidden, found.watch, found.rules)

    @cached_property
    def code(self) -> str:
        mines, _, revealed = read_field(self.text)
        return write_code(
            Contents(mines, revealed, self.flags, self.turns, self.hidden, self.watch, self.rules)
        )

    def __str__(self) -> str:
        return self.code

    def board(self) -> Board:
        """The board on which play starts, after the free Waits."""
        board = Board.from_text(self.text, self.rules)
        for _ in range(self.watch):
            board = board.play(Wait())
        return board

    @cached_property
    def bit_field(self) -> BitField:
        rows = self.text.split("\n")
        return BitField((len(rows), len(rows[0])), self.rules)

    @cached_property
    def watched(self) -> tuple[BitBoard, ...]:
        """The first position, and the one after each free Wait. Play starts from the last."""
        positions = [BitBoard(*map(self.bit_field.pack, read_field(self.text)))]
        for _ in range(self.watch):
            positions.append(self.bit_field.waited(positions[-1]))
        return tuple(positions)

    def _check_types(self) -> None:
        if not isinstance(self.text, str):
            raise PuzzleError(tr("A puzzle's field must be text, not {value}.", value=quoted(self.text)))
        if not isinstance(self.rules, Rules):
            raise PuzzleError(tr("A puzzle's rules must be a Rules, not {value}.", value=quoted(self.rules)))
        if self.hidden not in (True, False):
            raise PuzzleError(tr("hidden must be True or False, not {value}.", value=quoted(self.hidden)))

    def _check_not_won(self) -> None:
        for waits, position in enumerate(self.watched):
            if not self.bit_field.is_won(*position):
                continue
            if waits:
                raise PuzzleError(
                    tr_plural(
                        "This puzzle is already won after {count} watched turn.",
                        "This puzzle is already won after {count} watched turns.",
                        waits,
                    )
                )
            if position.mines:
                raise PuzzleError(tr("This puzzle is already won: every closed cell is a mine."))
            raise PuzzleError(tr("This puzzle is already won: it has no mine."))


def parse_puzzle(text: str) -> Puzzle:
    """The inverse of `str(puzzle)`."""
    return Puzzle.from_code(text)


def find_puzzle(text: str) -> Puzzle | None:
    """The puzzle whose code is in a message or a file. A typo is refused, and so are two codes."""
    codes = puzzle_codes_in(_NO_PLACE_FOR_A_CODE.sub("", text[:LONGEST_MESSAGE]))
    if len(text) > LONGEST_MESSAGE and codes and len(codes[-1]) > LONGEST_MESSAGE // 2:
        codes = puzzle_codes_in(text[: LONGEST_CODE + LONGEST_MESSAGE])  # it is a long code that was cut
    if len(codes) > 1:
        raise PuzzleError(tr("There is more than one puzzle code here. Copy only the one that you want."))
    return parse_puzzle(codes[0]) if codes else None


def picture(mines: Mask, revealed: Mask | None = None) -> str:
    """The text form of a field with no flags. Unlike `Board.to_text`, it doesn't wait for scipy to load."""
    none = blank((mines.shape[0], mines.shape[1]))
    bit_field = BitField((mines.shape[0], mines.shape[1]), Rules())
    numbers = bit_field.numbers(bit_field.pack(mines))
    return write_field(mines, none, none if revealed is None else revealed, numbers)


def _check_size(cells: int, watch: int) -> None:
    if cells * watch > MOST_WATCHED_CELLS:
        raise PuzzleError(
            tr(
                "This puzzle is too large: cells × watched turns is {size}, and the limit is {most}.",
                size=cells * watch,
                most=MOST_WATCHED_CELLS,
            )
        )


def _count(name: str, value: object, most: int) -> int:
    try:
        return whole_number(name, value, 0, most)
    except RulesError as error:
        raise PuzzleError(str(error)) from None
