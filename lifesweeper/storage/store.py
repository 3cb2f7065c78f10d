"""The player's data, as the window and the command line see it."""

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from types import MappingProxyType
from typing import Any, Self, TypeVar

from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.grid import Mask
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work, finish
from lifesweeper.formats.daily import today, utc_day
from lifesweeper.formats.files import AnyPath
from lifesweeper.formats.provenance import Provenance
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import Result
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.scoring.rounds import RECENT_ROUNDS
from lifesweeper.storage import (
    counting,
    export,
    fields,
    history,
    loading,
    progress,
    puzzle_progress,
    puzzle_shelf,
    rounds,
    statistics,
)
from lifesweeper.storage.database import Database
from lifesweeper.storage.disk import FILE_NAME, data_folder
from lifesweeper.storage.history import ALL_GAMES, Filter
from lifesweeper.storage.keys import Kind, field_of, key_of
from lifesweeper.storage.progress import Progress
from lifesweeper.storage.puzzle_progress import PuzzleKind, PuzzleProgress
from lifesweeper.storage.puzzle_shelf import PuzzleNotes
from lifesweeper.storage.recorder import Recorder
from lifesweeper.storage.rounds import RoundRecord
from lifesweeper.storage.settings import read_settings
from lifesweeper.storage.statistics import Bests, RuleSet, Statistics
from lifesweeper.storage.summary import Summary, first_summary
from lifesweeper.words.standing import UNRANKED

T = TypeVar("T")


class Store:
    """Writes return at once, and reads see them. Problems with the database go to `take_problems`."""

    def __init__(self, folder: AnyPath | None = None) -> None:
        self.folder = data_folder() if folder is None else Path(folder).absolute()
        self._settings: dict[str, Any] = {}
        self._database = Database(self.folder / FILE_NAME, refill=self._write_missing_settings)
        self._settings.update(self._database.read(read_settings))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def saving(self) -> bool:
        """False while changes are held in memory only."""
        return self._database.saving

    def take_problems(self) -> list[str]:
        """Sentences for the player that have not been taken before."""
        return self._database.take_problems()

    def flush(self) -> None:
        """Wait until every change is stored, or has failed once more."""
        self._database.flush()

    def close(self) -> None:
        self._database.close()

    @property
    def settings(self) -> Mapping[str, Any]:
        return MappingProxyType(self._settings)

    def set(self, name: str, value: object) -> None:
        """Keep a JSON value. It reads back as it will after a restart: a tuple as a list."""
        text = json.dumps(value)
        self._settings[name] = json.loads(text)
        self._database.write(lambda db: db.execute("REPLACE INTO settings VALUES (?, ?)", (name, text)))

    def track(
        self,
        game: Game,
        kind: Kind = Kind.SOLO,
        title: str = "",
        day: date | None = None,
        ranked: bool = True,
        counts: bool = True,
        guess_free: bool = False,
        round_id: str = "",
    ) -> Recorder:
        """Start a record of a game. It is stored from the moment that its mines are laid.

        One that doesn't count is listed, but is neither a win nor a loss. A co-op round with an id has one
        record however often it is tracked, and counts from `Recorder.note_own_move`.
        """
        day = utc_day(day) if day or kind is Kind.DAILY else None
        if guess_free:
            self.made_guess_free(game.first)
        reason = "" if ranked else UNRANKED
        recorder = Recorder(
            self._database, game, kind, _storable(title), day, reason, counts, guess_free, round_id
        )
        recorder.sync()
        return recorder

    def load(self, game_id: str, *, shown: bool = True) -> Work[Game]:
        """A stored game, paused. If it is to be `shown`, an unfinished game loses its rank at once."""
        if shown:
            self._database.write(partial(fields.show_game, game_id=game_id))
        return (yield from self._found(loading.fetch, game_id).game())

    def resume(self, game_id: str) -> Work[Recorder]:
        """A stored game, paused, to play on."""
        stored = self._found(loading.fetch, game_id)
        try:
            game = yield from stored.game()
        except FormatError:
            self._database.write(partial(counting.forget_unless_counted, game_id=game_id))
            raise
        return Recorder.resumed(self._database, game, stored.row)

    def give_up(self, game_id: str) -> None:
        """Count an unfinished game as a loss for good, so that its mines may be shown."""
        self._database.write(partial(counting.give_up_for_good, game_id=game_id))

    def meet(self, game: Game) -> None:
        """The player is shown this game's field, so no game that has yet to end may rank on it."""
        if game.board.status is not Status.READY:
            self._database.write(partial(fields.show, field=field_of(game.first)))

    def made_guess_free(self, board: Board) -> None:
        """The player knows that this field needs no guess, so only a guess-free game may rank on it."""
        self._database.write(partial(fields.keep_for_guess_free, field=field_of(board)))

    def awaits_guess_free(self, board: Board) -> bool:
        """Whether the field was made guess-free here, and has been neither played nor shown since."""
        return self._database.read(partial(fields.is_kept_for_guess_free, field=field_of(board)))

    def has_met(self, board: Board) -> bool:
        """Whether the player knows this board's field, so that a new game on it won't rank."""
        return self._database.read(partial(fields.is_met, field=field_of(board)))

    def rank_at_stake(self, shown: Board | str) -> Summary | None:
        """The game that would lose its rank if a first board's field, or the game with an id, were shown."""
        field = field_of(shown) if isinstance(shown, Board) else self._found(loading.game_row, shown)["field"]
        return self._one(f"WHERE {fields.AT_STAKE}", field)

    def original_of(self, game: Game) -> Summary | None:
        """The stored game in progress that a replay is a copy of."""
        game_id = self._database.read(partial(loading.original_of, game=game))
        return self.summary(game_id) if game_id else None

    def provenance(self, game_id: str, player: str = "") -> Provenance:
        """What a replay of a stored game should say about it."""
        return loading.provenance_of(self._found(loading.game_row, game_id), player)

    def pattern_title(self, game: Game) -> str:
        """The title under which a stored game of the same pattern was played, if there is one."""
        cells = game.first.pattern
        return "" if cells is None else self._database.read(partial(statistics.last_title_of, cells=cells))

    def has_hunted(self, pattern: Mask | str) -> bool:
        """Whether a hunt for these cells, however turned, or under this title, has been won."""
        return self._database.read(partial(statistics.is_hunted, pattern=pattern))

    def add_time(self, game_id: str, seconds: float) -> None:
        """Move on the clock of a game that can be resumed."""
        self._database.write(partial(counting.add_time, game_id=game_id, seconds=seconds))

    def set_par(self, game_id: str, moves: int | None) -> None:
        """None if the game has no par."""
        self._database.write(partial(counting.set_par, game_id=game_id, par=counting.stored_par(moves)))

    def wins_without_par(self, limit: int = 10) -> list[Summary]:
        """Recent ranked wins that still wait for `set_par`."""
        return self._database.read(partial(statistics.wins_without_par, limit=limit))

    def unfinished(self) -> Summary | None:
        """The game to offer at the start: the one last played alone, if it is still in progress."""
        last = self._one("WHERE kind != 'coop' ORDER BY played DESC")
        return last if last and last.resumable else None

    def summary(self, game_id: str) -> Summary | None:
        return self._one("WHERE id = ?", game_id)

    def history(self, limit: int | None = None, offset: int = 0, only: Filter = ALL_GAMES) -> list[Summary]:
        """Newest first."""
        if limit is None:
            self._database.check_now()
        return self._database.read(partial(history.page, only=only, limit=limit, offset=offset))

    def count(self, only: Filter = ALL_GAMES) -> int:
        return self._database.read(partial(history.count, only=only))

    def progress(self, key: str) -> Progress:
        return self._database.read(partial(progress.progress, key=key))

    def set_slips(self, game_id: str, kinds: Sequence[str]) -> None:
        """Keep what a game's review found."""
        self._database.write(partial(progress.set_slips, game_id=game_id, kinds=tuple(kinds)))

    def rule_sets(self) -> list[RuleSet]:
        """Most recently played first."""
        return self._database.read(statistics.rule_sets)

    def statistics(self, key: str) -> Statistics:
        return self._database.read(partial(statistics.statistics, key=key))

    def bests(self, rules: Rules, fair_play: bool = False, guess_free: bool = False) -> Bests:
        """Of the games played alone under these rules. It is much quicker than `statistics`."""
        key = key_of(Board.new(rules, 0), Kind.SOLO, "", fair_play, guess_free)
        return self._database.read(partial(statistics.bests, key=key))

    def reset(self, key: str | None = None) -> None:
        """Forget the finished games of one set of rules, or of all."""
        self._database.write(partial(counting.reset, key=key))
        self._database.renew_backup()

    def daily(self, day: date) -> Summary | None:
        """The first try at a day's field."""
        return self._one("WHERE day = ? AND kind = 'daily' ORDER BY number", utc_day(day).isoformat())

    def daily_streak(self, today: date) -> int:
        return self._database.read(partial(statistics.daily_streak, today=utc_day(today)))

    def begin_round(self, played: Round, pars: Sequence[int], rival: Result | None = None) -> RoundRecord:
        """Any round in progress is given up, or forgotten if no cell of it was opened."""
        record = RoundRecord(secrets.token_hex(8), played, tuple(pars), today(), rival=rival)
        self._database.write(partial(rounds.begin, record=record))
        return self.round(record.id) or record

    def set_round_game(self, round_id: str, index: int, game_id: str) -> None:
        """Say which game is the round's field in play. The round takes its score when that game ends."""
        self._database.write(partial(rounds.set_game, round_id=round_id, index=index, game_id=game_id))

    def set_round_rival(self, round_id: str, rival: Result) -> None:
        self._database.write(partial(rounds.set_rival, round_id=round_id, rival=rival))

    def round(self, round_id: str) -> RoundRecord | None:
        return next(iter(self._rounds("WHERE id = ?", round_id)), None)

    def round_in_progress(self) -> RoundRecord | None:
        return next(iter(self._rounds("WHERE ended IS NULL")), None)

    def is_under_way(self, record: RoundRecord) -> bool:
        """Whether any cell of a round has been opened."""
        return self._database.read(partial(rounds.is_under_way, record=record))

    def tries_at(self, played: Round) -> list[RoundRecord]:
        """Oldest first."""
        return self._rounds("WHERE round = ? ORDER BY rowid", played.code)

    def daily_rounds(self, first: date, last: date) -> dict[date, RoundRecord]:
        """The first try at each day's round."""
        found = self._rounds("WHERE day BETWEEN ? AND ? ORDER BY rowid DESC", str(first), str(last))
        return {record.round.day: record for record in found if record.round.day}

    def ranked_rounds(self, limit: int = 2 * RECENT_ROUNDS) -> list[RoundRecord]:
        """The latest that have ended, oldest first."""
        return self._rounds("WHERE ranked AND ended NOTNULL ORDER BY rowid DESC LIMIT ?", limit)[::-1]

    def rival(self, game_id: str) -> str | None:
        """The text of the friend's replay that a game is played against."""
        query = "SELECT CAST(replay AS TEXT) FROM rivals JOIN games USING (number) WHERE id = ?"
        row = self._database.read(lambda db: db.execute(query, (game_id,)).fetchone())
        return str(row[0]) if row else None

    def puzzles(self) -> dict[str, PuzzleProgress]:
        """By code."""
        return self._database.read(puzzle_progress.all_progress)

    def save_puzzle(self, progress: PuzzleProgress) -> None:
        own = replace(progress, solution=list(progress.solution), current_try=list(progress.current_try))
        self._database.write(partial(puzzle_progress.save_progress, progress=own))

    def puzzle_streak(self, today: date, kind: PuzzleKind = PuzzleKind.DAILY) -> int:
        return self._database.read(partial(puzzle_progress.puzzle_streak, today=utc_day(today), kind=kind))

    def puzzle_notes(self) -> dict[str, PuzzleNotes]:
        """By code."""
        return self._database.read(puzzle_shelf.all_notes)

    def save_puzzle_marks(self, code: str, marks: str) -> None:
        self._database.write(partial(puzzle_shelf.save_marks, code=code, marks=marks))

    def add_puzzle_seconds(self, code: str, seconds: float) -> None:
        self._database.write(partial(puzzle_shelf.add_seconds, code=code, seconds=seconds))

    def packs(self, *, own: bool = False) -> list[str]:
        """The text of each pack that was opened, or of each of the player's `own` puzzles."""
        return self._database.read(partial(puzzle_shelf.all_packs, own=own))

    def add_pack(self, pack: str, *, own: bool = False) -> None:
        self._database.write(partial(puzzle_shelf.add_pack, pack=pack, own=own))

    def remove_pack(self, pack: str, *, own: bool = False) -> None:
        self._database.write(partial(puzzle_shelf.remove_pack, pack=pack, own=own))

    def export_csv(self, path: AnyPath) -> None:
        """A row for each game. Raises FileError if the file can't be written."""
        finish(self.exporting_csv(path))

    def export_json(self, path: AnyPath) -> None:
        """The statistics of each set of rules, and every game. Raises FileError likewise."""
        finish(self.exporting_json(path))

    def exporting_csv(self, path: AnyPath) -> Work[None]:
        """`export_csv` in steps."""
        return export.writing_csv(self._database, path)

    def exporting_json(self, path: AnyPath) -> Work[None]:
        return export.writing_json(self._database, path)

    def _rounds(self, choice: str, *values: object) -> list[RoundRecord]:
        """A round follows its games here, when it is read, so a kill between the two loses nothing."""
        if self._database.read(rounds.unscored_game):
            self._database.write(partial(rounds.score_field, today=today()))
        return self._database.read(lambda db: rounds.records(db, choice, *values))

    def _one(self, choice: str, *values: object) -> Summary | None:
        return self._database.read(lambda db: first_summary(db, choice, *values))

    def _found(self, find: Callable[[Connection, str], T | None], game_id: str) -> T:
        found = self._database.read(lambda db: find(db, game_id))
        if found is None:
            raise LifeSweeperError(tr("That game is no longer among your stored games."))
        return found

    def _write_missing_settings(self, db: Connection) -> None:
        rows = [(name, json.dumps(value)) for name, value in self._settings.copy().items()]
        db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)


def _storable(title: str) -> str:
    return title.replace("\0", " ").encode(errors="replace").decode()
