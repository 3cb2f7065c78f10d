"""Keeping one game's record in step with the game."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from sqlite3 import Connection, Row
from typing import Any, TypeVar

from lifesweeper.core.board import Status
from lifesweeper.core.log import MOST_SECONDS, Note
from lifesweeper.formats.log_lines import clock_of
from lifesweeper.formats.provenance import MOST_PAUSES, Pause, Provenance
from lifesweeper.formats.replay import Replay, game_to_text
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_later
from lifesweeper.storage import counting, fields, progress
from lifesweeper.storage.columns import MOST_COUNT, now, within
from lifesweeper.storage.database import Database
from lifesweeper.storage.keys import Kind, field_of, id_of_round, key_of, name_of
from lifesweeper.storage.loading import game_row, pauses_of, provenance_of
from lifesweeper.storage.placing import Placing, placing
from lifesweeper.storage.saving import Extras, SaveRequest, save, showing_costs_rank
from lifesweeper.storage.schema import GAMES
from lifesweeper.storage.sent_log import SentLog

T = TypeVar("T")

COPIED = tr_later("This game has gone on in another window, so here you go on with a copy.")


class Recorder:
    """Made by `Store.track` and `Store.resume`. Only what returns an answer waits for the database."""

    def __init__(
        self,
        database: Database,
        game: Game,
        kind: Kind,
        title: str,
        day: date | None,
        bar: str,  # the reason why it cannot rank, under its released name
        counts: bool,
        guess_free: bool = False,
        round_id: str = "",
    ) -> None:
        self.game = game
        self.id = id_of_round(round_id, game.first) if round_id else _token()  # changes if the game is copied
        self.kind = kind
        self.title = title
        self.day = day
        self.guess_free = guess_free
        self.given_up = False
        self.par: int | None = None
        self.marks = b""  # the pencil's, kept while the game is in progress
        self.clicks = 0  # wasted ones too
        self._database = database
        self._former_ids: set[str] = set()
        self._unranked_reason = bar
        self._shared_id = bool(round_id)  # with every other recorder of this co-op round
        self._counts = counts and not round_id
        self._pauses: tuple[Pause, ...] = ()
        self._started: float | None = None  # None until the game is stored
        self._shown_here = False
        self._rival: Replay | None = None
        # What the database has been sent:
        self._stamp = _token()
        self._log = SentLog(game)
        self._seconds = 0.0
        self._clicks = 0
        self._extras = Extras()
        self._standing = (False, self._counts)
        self._renewals = database.renewals

    @classmethod
    def resumed(cls, database: Database, game: Game, row: Row) -> "Recorder":
        """The recorder of a game that has just been loaded from `row`."""
        stored = GAMES.read(row)
        self = cls(
            database,
            game,
            *(stored[name] for name in ("kind", "title", "day", "bar", "counts", "guess_free")),
        )
        self.id, self._stamp, self._started = row["id"], row["stamp"], row["started"]
        self.given_up, self.par = stored["given_up"], stored["par"]
        self.marks, self._pauses = row["marks"] or b"", pauses_of(row)
        self.clicks = row["clicks"] or 0
        if not row["seen"]:  # an older version counted no clicks, so count one for each move
            self.clicks = game.moves
        elif game.paused:
            self.note_pause(clock_of(game), now() - row["seen"])
        self._log.follow(game, 0)
        self._remember()
        return self

    @property
    def name(self) -> str:
        """What the game's records are called, in the player's language."""
        return name_of(key_of(self.game.first, self.kind, self.title, self.game.fair_play, self.guess_free))

    @property
    def counts(self) -> bool:
        """Whether it will be a win or a loss, and is not only listed."""
        return self._counts

    def sync(self) -> None:
        """Store whatever has changed. Call it after every change, when a pause ends, and now and then."""
        game, new = self.game, self._started is None
        if new and game.board.status is Status.READY:
            if game.log and isinstance(game.log[-1], Note):  # help, or a free cell, before the first cell
                show = fields.show if game.assisted else fields.show_if_played
                self._database.write(partial(show, field=field_of(game.first)))
            return
        kept = self._log.shared_with(game)
        logged = new or self._log.differs_from(game, kept)
        ticked = self._clock() != self._seconds and not self.given_up
        running = game.board.status is Status.PLAYING and not game.paused and not self.given_up
        on_show = logged or ticked or (running and not self._shown_here)
        renewed = self._renewals != self._database.renewals  # the new file may lack any part of the game
        same_play = not (logged or renewed) and self._standing == (self.given_up, self._counts)
        if same_play and not on_show and (self._clicks, self._extras) == (self.clicks, self._extras_now()):
            return
        self._log.follow(game, kept)
        if self._log.from_replay:  # trying something out is listed, but is neither a win nor a loss
            self._counts = False
        if game.board.status is Status.READY:  # another first cell will have another par
            self.par = None
        if new:
            self._started = now()
        base, self._stamp = self._stamp, _token() if logged else self._stamp
        request = self._request(base, 0 if renewed else kept, on_show, same_play)
        self._shown_here = self._shown_here or on_show
        self._remember()
        self._database.write(partial(save, request=request, window=self._database.window), self._saved_as)
        if new and self._rival:
            self.set_rival(self._rival)

    def give_up(self) -> None:
        """Count a game that has begun and not ended as a loss."""
        self.sync()
        if self._started is not None and not self.game.board.status.over:
            self.given_up = True
            self.sync()

    def take_back(self) -> None:
        """Undo `give_up`."""
        self.given_up = False
        self.sync()

    def put_away(self) -> None:
        """This window no longer has the game, so another may resume it at no cost. Pause it first."""
        self.sync()
        self._shown_here = False
        query = "UPDATE games SET window = NULL WHERE id = ? AND window = ?"
        self._database.write(lambda db: db.execute(query, (self.id, self._database.window.token)))

    def replace_game(self, game: Game) -> None:
        """Go on with another object for the same game, as when a guest has fetched it again."""
        self.game = game
        self.sync()

    def note_own_move(self) -> None:
        """The player has moved in this co-op round, so it counts for them."""
        self._counts = self._counts or self._shared_id
        self.sync()

    def note_pause(self, at: float, seconds: float) -> None:
        """The clock stood at `at` for so long. Pauses at one reading are one pause. `sync` stores it."""
        self._pauses = _with_pause(self._pauses, at, seconds)

    def set_par(self, moves: int | None) -> None:
        """None if the game has no par. It may come at any time, even long after the win."""
        stored = counting.stored_par(moves)
        self.par = moves
        self._database.write(lambda db: counting.set_par(db, self.id, stored))

    def set_rival(self, rival: Replay) -> None:
        """A friend's game on the same field. It is stored with this one, for `Store.rival`."""
        self._rival = rival
        if self._started is not None:
            query = "REPLACE INTO rivals SELECT number, ? FROM games WHERE id = ?"
            text = partial(game_to_text, rival.game, rival.provenance)
            self._database.write(lambda db: db.execute(query, (text(), self.id)))

    def set_slips(self, kinds: Sequence[str]) -> None:
        """Keep what the game's review found."""
        self._database.write(lambda db: progress.set_slips(db, self.id, kinds))

    def placing(self) -> Placing:
        """How the game stands among the records."""
        if self._shared_id:  # another window on this computer may have stored it last
            return self._read(partial(placing, column="id", value=self.id))
        return self._read(lambda db: placing(db, "stamp", self._stamp))

    def provenance(self, player: str = "") -> Provenance:
        """What a replay of the game should say about it."""
        row = self._read(lambda db: game_row(db, self.id))
        return Provenance(player, guess_free=self.guess_free) if row is None else provenance_of(row, player)

    def showing_costs_rank(self) -> bool:
        """Whether going on would cost a rank: a twin's, or this game's own while another window has it."""
        self.sync()
        request = self._request(self._stamp, kept=0, on_show=True, same_play=True)
        return self._read(partial(showing_costs_rank, request=request, window=self._database.window))

    def taking_back_costs_rank(self) -> bool:
        return self._read(lambda db: fields.was_shown_since_given_up(db, self.id))

    def _read(self, job: Callable[[Connection], T]) -> T:
        self.sync()
        found = self._database.read(job)
        if self._renewals != self._database.renewals:  # that read found the database damaged
            self.sync()
            found = self._database.read(job)
        return found

    def _clock(self) -> float:
        return within(clock_of(self.game), MOST_SECONDS)

    def _extras_now(self) -> Extras:
        return Extras(b"" if self.game.board.status.over else bytes(self.marks), self._pauses)

    def _remember(self) -> None:
        self._seconds, self._clicks, self._extras = self._clock(), self.clicks, self._extras_now()
        self._standing, self._renewals = (self.given_up, self._counts), self._database.renewals

    def _columns(self) -> dict[str, Any]:
        """A value for each column of `schema.GAMES` that says when it is written."""
        game = self.game
        return {
            "kind": self.kind,
            "title": self.title,
            "day": self.day,
            "fair_play": game.fair_play,
            "guess_free": self.guess_free,
            "started": self._started or 0.0,
            "status": game.board.status,
            "turns": game.board.turns,
            "moves": game.moves,
            "assisted": game.assisted,
            "peak": self._log.peak,
            "no_flag": not game.board.rules.life and not self._log.has_flags,
            "given_up": self.given_up,
            "clicks": int(within(self.clicks, MOST_COUNT)) or None,
            "seen": now(),
        }

    def _request(self, base: str, kept: int, on_show: bool, same_play: bool) -> SaveRequest:
        game, extras = self.game, self._extras_now()
        return SaveRequest(
            id=self.id,
            shared_id=self._shared_id,
            base=base,
            stamp=self._stamp,
            columns=self._columns(),
            first=game.first,
            board=game.board,
            log=self._log.entries,
            entries=len(self._log.entries),
            kept=kept,
            checkpoints=tuple(game.checkpoints),
            seconds=self._clock(),
            base_seconds=self._seconds,
            par=self.par,
            extras=extras,
            extras_changed=extras != self._extras or kept == 0,
            counts=self._counts,
            unranked_reason=self._unranked_reason,
            on_show=on_show,
            same_play=same_play,
        )

    def _saved_as(self, game_id: str | None) -> None:
        # A write that is tried again can name an id that the game has had before.
        if game_id and game_id != self.id and game_id not in self._former_ids:
            self._former_ids.add(self.id)
            self.id = game_id
            self._database.report(tr(COPIED))


def _with_pause(pauses: tuple[Pause, ...], at: float, seconds: float) -> tuple[Pause, ...]:
    """Pauses at one reading of the clock are one pause. So are those past the most that a replay holds."""
    at, seconds = round(within(at, MOST_SECONDS), 3), within(seconds, MOST_SECONDS)
    if not seconds:
        return pauses
    if pauses and (pauses[-1][0] == at or len(pauses) == MOST_PAUSES):
        at, earlier = pauses[-1]
        pauses, seconds = pauses[:-1], within(earlier + seconds, MOST_SECONDS)
    return (*pauses, (at, round(seconds, 3)))


def _token() -> str:
    return secrets.token_hex(8)
