"""Reviews of recorded games: the way to one, what an end card says of it, and those that were never made."""

from collections.abc import Callable
from functools import partial

from lifesweeper import assist
from lifesweeper.assist import BestMoment, Review
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.work import Work
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.events import Event, OpenReview, Origin
from lifesweeper.modes.kit.sharing import origin_of
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.storage import Recorder, Store
from lifesweeper.words.line import Line


def review_offer(
    game: Game, name: str, origin: Origin, emit: Callable[[Event], object], review: Review | None = None
) -> list[Offer]:
    """For a game that is over or given up, if it has a par."""
    return (
        [Offer("review", partial(emit, OpenReview(game, name, origin, review)))]
        if assist.has_par(game)
        else []
    )


def with_review(
    card: Card, recorder: Recorder, review: Review | None, emit: Callable[[Event], object]
) -> Card:
    """An end card that leads to the review. A win's says what that found; a loss has its own verdict."""
    lines, offers = list(card.lines), list(card.offers)
    if recorder.game.board.status is Status.WON and assist.has_par(recorder.game):
        lines.insert(1, _highlight(review))  # it is there from the start, so that the buttons stay put
    offers[1:1] = review_offer(recorder.game, recorder.name, origin_of(recorder), emit, review)
    return card._replace(lines=lines, offers=offers)


def _highlight(review: Review | None) -> Line:
    """The dearest slip, or the best moment."""
    if review is None:
        return Line(tr("Reviewing the game"), "dim")
    moment = review.highlight
    if moment is None:
        return Line(tr("No slips."), "good")
    if isinstance(moment, BestMoment):
        praise = tr_plural(
            "Your flag at move {move} stopped one other mine.",
            "Your flag at move {move} stopped {count} other mines.",
            moment.saved,
            move=moment.at + 1,
        )
        return Line(praise if moment.flag else moment.reason, "good")
    text = tr_plural(
        "{what}: move {move} cost you one move.",
        "{what}: move {move} cost you {count} moves.",
        moment.cost,
        what=moment.kind.title,
        move=moment.at + 1,
    )
    return Line(text, "danger")


def reviewing_stored(store: Store, game_id: str) -> Work[None]:
    """Keep the slips of a game that ended with no review. Nothing is shown, so it costs no rank."""
    try:
        game = yield from store.load(game_id, shown=False)
    except LifeSweeperError:  # the player is told if they ask to watch it
        return
    review = yield from assist.reviewing(game, par=0, given_up=True)  # the slips need no par
    store.set_slips(game_id, review.kinds if review else [])
