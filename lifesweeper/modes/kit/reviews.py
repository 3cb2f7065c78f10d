"""Reviews of recorded games, worked out between frames."""

from collections.abc import Sequence

from lifesweeper import assist
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.work import Work
from lifesweeper.storage import Store


def reviewing_stored(store: Store, game_ids: Sequence[str]) -> Work[None]:
    """Keep the slips of games that ended with no review. Nothing is shown, so it costs no rank."""
    for game_id in game_ids:
        try:
            game = yield from store.load(game_id, shown=False)
        except LifeSweeperError:  # the player is told if they ask to watch it
            continue
        review = yield from assist.reviewing(game, given_up=True)
        store.set_slips(game_id, review.kinds if review else [])
