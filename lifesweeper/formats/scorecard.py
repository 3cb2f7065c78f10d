"""What came of a round: as one line to share, and as a file with the games in it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.work import Work, part_of
from lifesweeper.formats.pasted import LONGEST_MESSAGE, tidy
from lifesweeper.formats.provenance import plain_name
from lifesweeper.formats.replay import Replay, game_to_text, replay_from_text, tidy_but_for_names
from lifesweeper.formats.round import Round
from lifesweeper.language import joined, tr
from lifesweeper.scoring.rounds import FIELDS, WORST
from lifesweeper.words import figures
from lifesweeper.words.rounds import field_name, signed

VERSION = 1
_TITLE, _END = "Life Sweeper scorecard", "end of scorecard"
_HEAD = re.compile(r"life +sweeper +scorecard +([0-9]{1,9}) *\n", re.IGNORECASE)
_TAIL = re.compile(r"^ *+end +of +scorecard", re.IGNORECASE | re.MULTILINE)
_REPLAY_START = re.compile(r"^(?= *+life +sweeper +replay)", re.IGNORECASE | re.MULTILINE)

# The line is read by its shape alone, so that it reads alike in every language.
_SCORE = r"([-+]?[0-9]{1,2})"
_RESULT = re.compile(
    rf"(?<![-+0-9]){_SCORE}\s++{_SCORE}\s++{_SCORE}\s*+=\s*+{_SCORE}(?![0-9])(?P<unranked>,[^()]{{1,40}})?"
    r"(?:\s*+\((?P<time>[0-9]{1,6}(?::[0-9]{2}){1,2})(?:,(?P<player>.{1,200}?))?\)\s*+(?=RD|$))?",
    re.DOTALL,
)
_NAME = re.compile(r":[0-9]{2},(.{1,200}?)\)\s*+(?=RD|$)", re.DOTALL)


class Result(NamedTuple):
    """One player's finished round."""

    scores: tuple[int, ...]
    seconds: int | None  # None if a line lacks them
    player: str = ""
    ranked: bool = True

    @property
    def score(self) -> int:
        return sum(self.scores)


class Scorecard(NamedTuple):
    """All that a round's file holds."""

    round: Round
    replays: Sequence[Replay]  # of the fields that were begun


def result_line(played: Round, result: Result) -> str:
    """`Life Sweeper round 2026-12-26: +2 -1 +10 = +11 (4:32, Ada) RD-…`. It gives no field away."""
    day = played.day
    title = tr("Life Sweeper round {day}", day=day.isoformat()) if day else tr("Life Sweeper round")
    return f"{title}: {result_words(result)} {played.code}"


def result_words(result: Result) -> str:
    """The part of the line that `find_result` reads."""
    scores = " ".join(map(signed, result.scores))
    total = joined([signed(result.score), "" if result.ranked else tr("unranked")], ", ")
    details = "" if result.seconds is None else joined([figures.clock(result.seconds), result.player], ", ")
    return joined([f"{scores} = {total}", details and f"({details})"])


def find_result(text: str) -> Result | None:
    """The first result in a text, which may have words round it."""
    return next(iter(find_results(text)), None)


def find_results(text: str) -> list[Result]:
    """Each once, though a reply may quote it."""
    head = text[:LONGEST_MESSAGE]
    as_written = {tidy(name): name for name in _NAME.findall(head)}  # a name keeps its own quotes and dashes
    return list(dict.fromkeys(_result(found, as_written) for found in _RESULT.finditer(tidy(head))))


def _result(found: re.Match[str], as_written: Mapping[str, str]) -> Result:
    *scores, total = map(int, found.groups()[: FIELDS + 1])
    if sum(scores) != total or max(scores) > WORST:
        raise FormatError(tr("The scores in this line don't add up. To play its round, paste only the code."))
    seconds = None
    if found["time"]:
        seconds = sum(int(part) * 60**place for place, part in enumerate(reversed(found["time"].split(":"))))
    player = as_written.get(found["player"], found["player"] or "")
    return Result(tuple(scores), seconds, plain_name(player), not found["unranked"])


def scorecard_to_text(card: Scorecard) -> str:
    replays = "".join(game_to_text(replay.game, replay.provenance) for replay in card.replays)
    return f"{_TITLE} {VERSION}\ncode {card.round.code}\n{replays}{_END}\n"


def is_scorecard(text: str) -> bool:
    """Whether a text is meant as a round's file, even one that is cut off or has words before it."""
    return _HEAD.search(tidy(text[:LONGEST_MESSAGE])) is not None


def scorecard_from_text(text: str) -> Work[Scorecard]:
    """For a text that `is_scorecard`. Every game in it is played through the rules."""
    _, version, rest = _HEAD.split(tidy_but_for_names(text), maxsplit=1)
    if int(version) > VERSION:
        raise FormatError(tr("This round is from a newer version. Update Life Sweeper."))
    inside, *after = _TAIL.split(rest, maxsplit=1)
    if not after:
        raise FormatError(tr("The round's file is cut off: its last line should be '{end}'.", end=_END))
    head, *parts = _REPLAY_START.split(inside, maxsplit=FIELDS + 1)
    if len(parts) > FIELDS:
        raise FormatError(tr("The round's file holds more than three games."))
    played, replays = Round.from_code(head), []
    for index, part in enumerate(parts):
        try:
            replays.append((yield from part_of(replay_from_text(part), index / FIELDS, (index + 1) / FIELDS)))
        except LifeSweeperError as error:
            raise FormatError(tr("{heading}: {value}", heading=field_name(index), value=error)) from None
    return Scorecard(played, replays)
