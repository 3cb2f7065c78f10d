"""A game's name and state, which read the same wherever the game shows."""

from datetime import date

from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.storage import Kind, Store
from lifesweeper.storage.keys import key_of, name_of
from lifesweeper.words import figures


def name_with_state(name: str, game: Game, day: date | None = None, *, ranks: bool = True) -> str:
    """`name` is that of the game's records."""
    state = "" if ranks else tr("unranked")
    return figures.side_by_side(
        name, figures.day(day) if day else "", tr("assisted") if game.assisted else state
    )


def name_of_game(store: Store, game: Game) -> str:
    """For a game from a file, which has no record: the name that it would have if it were played here."""
    kind = Kind.SOLO if game.first.pattern is None else Kind.PATTERN
    return name_with_state(
        name_of(key_of(game.first, kind, store.pattern_title(game), game.fair_play, guess_free=False)), game
    )
