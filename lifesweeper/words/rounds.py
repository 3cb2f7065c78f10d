"""A round's scores and a handicap, written alike everywhere."""

from datetime import date

from lifesweeper.language import number, tr, tr_later, tr_plural
from lifesweeper.words import figures
from lifesweeper.words.line import Tone

# Each title, and the highest handicap that earns it.
TITLES = (
    (-6, tr_later("Legend", "title for a handicap")),
    (0, tr_later("Master", "title for a handicap")),
    (5, tr_later("Expert", "title for a handicap")),
    (10, tr_later("Hunter", "title for a handicap")),
    (16, tr_later("Tracker", "title for a handicap")),
    (22, tr_later("Scout", "title for a handicap")),
    (30, tr_later("Rookie", "title for a handicap")),
)


def signed(score: float, places: int = 0) -> str:
    """`+3`, `0` or `-2`, as a golfer's score is written."""
    score = round(score, places)
    return ("+" if score > 0 else "-" if score < 0 else "") + number(abs(score), places)


def round_name(day: date | None) -> str:
    return tr("Round of {day}", day=figures.day(day)) if day else tr("Round")


def field_name(index: int) -> str:
    return tr("Field {number}", number=index + 1)


def title_of(handicap: float) -> str:
    return next(tr(title) for highest, title in TITLES if round(handicap, 1) <= highest)


def next_title(handicap: float) -> str:
    """What the next title takes. Empty if there is none."""
    better = [(highest, title) for highest, title in TITLES if highest < round(handicap, 1)]
    if not better:
        return ""
    highest, title = better[-1]
    return tr("Next title: {title}, at {handicap}", title=tr(title), handicap=signed(highest))


def trend_words(change: float, rounds: int) -> str:
    """How a handicap has changed over so many rounds. Down is better."""
    size = number(abs(change), 1)
    if round(change, 1) < 0:
        return tr_plural(
            "{size} better in {count} round", "{size} better in {count} rounds", rounds, size=size
        )
    if round(change, 1) > 0:
        return tr_plural("{size} worse in {count} round", "{size} worse in {count} rounds", rounds, size=size)
    return tr("Steady")


def score_tone(score: float) -> Tone:
    return "gold" if score <= 0 else "text"


def streak_words(days: int) -> str:
    return tr_plural("{count} day in a row", "{count} days in a row", days) if days else ""
