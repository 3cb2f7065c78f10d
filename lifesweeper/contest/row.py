"""One entry of a contest: a file, the game in it, its field, and its place."""

import copy
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from lifesweeper.contest.doubts import Doubt, doubts_about, sentences
from lifesweeper.contest.verify import replay_facts
from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.grid import Cell
from lifesweeper.core.work import Work, part_of, reporting
from lifesweeper.formats.code import GameCode, first_cell_of
from lifesweeper.formats.files import read_text
from lifesweeper.formats.provenance import plain_name
from lifesweeper.formats.replay import MOST_BYTES, Provenance, Replay, loading_replay
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import is_scorecard, scorecard_from_text
from lifesweeper.game import Game
from lifesweeper.language import english, tr

LONGEST_FILE_NAME = 255
REPLAY_SUFFIXES = (".lifesweeper", ".txt")

_UNREADABLE: dict[str, Any] = {
    "status": "unreadable",
    **dict.fromkeys(("turns", "moves", "seconds", "assisted", "code", "player", "started")),
    "pauses": [],
    **dict.fromkeys(("clicks", "fair_play", "guess_free")),
    "reasons": [],
}


@dataclass(frozen=True)
class Field:
    """A first board, and the cell that lays its mines if they are not laid yet."""

    board: Board
    first: Cell | None

    @classmethod
    def of_code(cls, code: GameCode) -> "Field":
        return cls(code.board(), code.first)

    @classmethod
    def of_game(cls, game: Game) -> "Field | None":
        """None until the mines are laid."""
        if game.first.status is not Status.READY:
            return cls(game.first, None)
        cell = first_cell_of(game)
        return None if cell is None else cls(game.first, cell)

    @property
    def code(self) -> GameCode | None:
        """The code that gives just this field. A first board with flags on it has none: they cost no move."""
        if self.first is None:
            return None
        code = GameCode(self.board.rules, self.board.seed, self.first)
        return code if code.board() == self.board else None


@dataclass(eq=False)
class Row:
    """An entry. It has a place only if there is no doubt against it."""

    file: str  # as it was given
    replay: Replay | None  # None if the file can't be read
    against: list[Doubt] = field(default_factory=list)
    place: int | None = None
    stars: int | None = None  # of a win on the contest's field, if that has a par
    remarks: list[Doubt] = field(default_factory=list)  # they cost no place
    round: Round | None = None  # if the file is a round's, which gives a row for each game in it

    @property
    def game(self) -> Game | None:
        """The game, paused, to watch."""
        return self.replay.game if self.replay else None

    @cached_property
    def played_field(self) -> Field | None:
        return Field.of_game(self.game) if self.game else None

    @property
    def provenance(self) -> Provenance:
        """An empty one for a file that has none."""
        if self.replay and self.replay.provenance:
            return self.replay.provenance
        return Provenance()

    @property
    def file_name(self) -> str:
        return plain_name(Path(self.file).name or self.file, LONGEST_FILE_NAME)

    @cached_property
    def real_path(self) -> str:
        """The same for any two ways to name one file."""
        return os.path.normcase(os.path.realpath(self.file))

    @property
    def player(self) -> str:
        return self.provenance.player or self.file_name

    @property
    def owner(self) -> str:
        """The same for the games of one player. Without a name, that is the games of one file."""
        return self.provenance.player.casefold() or self.real_path

    @property
    def doubts(self) -> list[str]:
        """Why it has no place."""
        return sentences(self.against)

    def as_json(self) -> dict[str, Any]:
        facts = replay_facts(self.replay) if self.replay else _UNREADABLE
        with english():
            doubts, notes = self.doubts, sentences(self.remarks)
        return {
            "file": self.file,
            "place": self.place,
            **facts,
            "player": self.player,
            "stars": self.stars,
            "doubts": doubts,
            "notes": notes,
        }


def files_at(path: str) -> list[str]:
    """The replays in a folder. Any other path is returned as it is: reading it will report any fault."""
    try:
        files = [str(file) for file in Path(path).iterdir() if file.suffix.lower() in REPLAY_SUFFIXES]
    except (OSError, ValueError):
        return [path]
    return sorted(files)


def reading_rows(path: str) -> Work[list[Row]]:
    """A file's entries, with the doubts that need no other entry. A bad file spoils only its own row."""
    played = None
    try:
        if os.path.isdir(path) and not files_at(path):  # noqa: PTH112 (pathlib raises for a long name)
            raise FormatError(
                tr("This is a folder with no replays: no file in it ends in .lifesweeper or .txt.")
            )
        text = read_text(path, MOST_BYTES)
        if is_scorecard(text):
            played, replays = yield from part_of(scorecard_from_text(text), 0.0, 0.9)
        else:
            replays = [(yield from part_of(loading_replay(path), 0.0, 0.9))]
        if not replays:
            raise FormatError(tr("No field of this round was played."))
    except LifeSweeperError as error:
        cause = str(error)
        return [Row(path, None, [lambda: cause])]
    return (yield from reporting(0.9, rows_of(path, replays, played)))


def rows_of(path: str, replays: Iterable[Replay], played: Round | None) -> Work[list[Row]]:
    rows = []
    for replay in replays:
        doubts = yield from doubts_about(replay)
        rows.append(Row(path, replay, doubts, round=played))
    return rows


def fresh_copies(rows: Iterable[Row]) -> list[Row]:
    """Ranking writes on its rows, so it works on copies of those that were read."""
    copies = [copy.copy(row) for row in rows]
    for row in copies:
        row.against, row.remarks = list(row.against), []
    return copies
