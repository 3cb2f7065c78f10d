"""The daily field: the same for everybody, worked out from the date alone."""

import hashlib
from datetime import UTC, date, datetime

from lifesweeper.core.rules import Rules
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.result import result_facts
from lifesweeper.game import Game
from lifesweeper.language import tr

# Thicket, spelled out: every version must deal the same field, whatever becomes of the presets.
_RULES = Rules(width=20, height=20, mine_chance=0.35)
_MARGIN = 4  # the first cell keeps this far from the edges, for a fair opening


def today() -> date:
    """The player's own date: the day turns at their midnight."""
    return datetime.now().astimezone().date()


def utc_day(moment: date | None = None) -> date:
    """The day that a program means: a date as it is, a moment's date in UTC, or by default `today()`."""
    moment = moment or today()
    return moment.astimezone(UTC).date() if isinstance(moment, datetime) else moment


def daily_code(day: date) -> GameCode:
    digest = hashlib.sha256(f"Life Sweeper daily {utc_day(day).isoformat()}".encode()).digest()
    seed, row, col = (int.from_bytes(digest[start : start + 4]) for start in (0, 4, 8))
    room = _RULES.width - 2 * _MARGIN
    return GameCode(_RULES, seed, (_MARGIN + row % room, _MARGIN + col % room))


def daily_result(day: date, game: Game, streak: int, *, ranks: bool = True, par: int | None = None) -> str:
    """A line to share, which gives nothing of the field away."""
    facts = result_facts(game, par, ranks)
    if streak > 0:
        facts.append(tr("streak {days}", days=streak))
    return tr("Life Sweeper daily {day}: {facts}", day=utc_day(day).isoformat(), facts=", ".join(facts))
