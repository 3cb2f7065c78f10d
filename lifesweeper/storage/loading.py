"""Reading a game from the database."""

import json
from datetime import UTC, datetime
from sqlite3 import Connection, Row
from typing import NamedTuple

from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.log import Entry
from lifesweeper.core.work import Work
from lifesweeper.formats.board_lines import board_from_lines, board_to_lines
from lifesweeper.formats.log_lines import entry_to_line, log_from_lines, restoring
from lifesweeper.formats.provenance import Pause, Provenance
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.storage.columns import require_valid
from lifesweeper.storage.keys import Kind, field_of
from lifesweeper.storage.schema import GAMES, RESUMABLE
from lifesweeper.words import standing


class StoredGame(NamedTuple):
    """A game as the database holds it."""

    row: Row
    board: str
    log: str
    checkpoints: list[bytes]

    def game(self) -> Work[Game]:
        row = self.row
        try:
            pauses_of(row)
            lines = self.log.splitlines()
            if len(lines) != row["entries"]:
                raise FormatError(tr("Part of its log is missing."))
            first = board_from_lines(self.board.splitlines())
            log = yield from log_from_lines(lines)
            game = yield from restoring(first, log, row["seconds"], bool(row["fair_play"]), self.checkpoints)
            if (game.board.status.value, game.board.turns) != (row["status"], row["turns"]):
                raise FormatError(tr("Its log doesn't lead to where the game stood."))
        except LifeSweeperError as error:
            raise FormatError(tr("This stored game is damaged. {cause}", cause=error)) from None
        return game


def game_row(db: Connection, game_id: str) -> Row | None:
    query = f"""SELECT {GAMES.everything}, CAST(marks AS BLOB) AS marks, pauses
        FROM games LEFT JOIN extras USING (number) WHERE id = ?"""
    row = db.execute(query, (game_id,)).fetchone()
    return None if row is None else require_valid(row)


def fetch(db: Connection, game_id: str) -> StoredGame | None:
    row = game_row(db, game_id)
    if row is None:
        return None
    number = row["number"]
    board, log = _lines(db, "boards", number), _lines(db, "logs", number, "part")
    checkpoints = db.execute("SELECT data FROM checkpoints WHERE number = ?", (number,))
    return StoredGame(row, board, log, [data for (data,) in checkpoints])


def original_of(db: Connection, game: Game) -> str | None:
    """The id of the game in progress that this is a copy of, from any moment of its play."""
    board = "\n".join(board_to_lines(game.first))
    query = f"SELECT id FROM games WHERE field = ? AND {RESUMABLE} ORDER BY number"
    for row in db.execute(query, (field_of(game.first),)).fetchall():
        stored = fetch(db, row["id"])
        if stored and stored.board == board and _is_same_play(stored, list(game.log)):
            return str(row["id"])
    return None


def provenance_of(row: Row, player: str) -> Provenance:
    reasons = []
    if row["bar"]:
        reasons.append(row["bar"] if row["bar"] in standing.REASONS else standing.UNRANKED)
    if not row["counts"]:
        reasons.append(standing.NO_MOVE if row["kind"] == Kind.COOP.value else standing.PRACTICE)
    if row["given_up"]:
        reasons.append(standing.GIVEN_UP)
    started = datetime.fromtimestamp(int(row["started"]), UTC)
    return Provenance(player, started, pauses_of(row), tuple(reasons), bool(row["guess_free"]), row["clicks"])


def _is_same_play(stored: StoredGame, log: list[Entry]) -> bool:
    """One log starts the other. After an undo they may differ, anywhere past the first entry."""
    pairs = list(zip(stored.log.splitlines(), map(entry_to_line, log), strict=False))
    if stored.row["assisted"]:
        pairs = pairs[:1]
    return all(ours == theirs for ours, theirs in pairs)


def _lines(db: Connection, table: str, number: int, order: str = "number") -> str:
    rows = db.execute(f"SELECT lines FROM {table} WHERE number = ? ORDER BY {order}", (number,))
    return "\n".join(str(row["lines"]) for row in rows)


def pauses_of(row: Row) -> tuple[Pause, ...]:
    try:
        return Provenance(pauses=json.loads(row["pauses"] or "[]")).pauses
    except (ValueError, TypeError, RecursionError):
        raise FormatError(tr("The game's pauses can't be read.")) from None
