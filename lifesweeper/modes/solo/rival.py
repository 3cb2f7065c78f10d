"""The player's result beside that of the friend whose replay gave the field."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.core.board import Status
from lifesweeper.formats.replay import Replay
from lifesweeper.game import Game
from lifesweeper.language import number, tr
from lifesweeper.modes.kit.events import Event, Origin, Watch
from lifesweeper.modes.kit.showing import Card, Offer, Table
from lifesweeper.storage import Recorder
from lifesweeper.words import scores
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line, Tone


def with_rival(
    card: Card,
    recorder: Recorder,
    rival: Replay,
    doubts: Sequence[Callable[[], str]],
    emit: Callable[[Event], object],
    *,
    ranks: bool,
) -> Card:
    ours, theirs = recorder.game, rival.game
    name = (rival.provenance.player if rival.provenance else "") or tr("Your friend")
    standing = [ours] if ranks else []
    if not doubts:
        standing.append(theirs)
    rows = [_row(tr("You"), ours, standing), _row(name, theirs, standing)]
    lines = list(card.lines)
    if doubts:
        lines.append(Line(tr("The other game doesn't rank. {reason}", reason=doubts[0]()), "dim"))
    watch = Watch(theirs, side_by_side(name, recorder.name), origin=Origin(rival.provenance))
    return card._replace(
        lines=lines,
        table=Table(["", tr("Moves"), tr("Time")], rows),
        offers=[card.offers[0], Offer("watch-theirs", partial(emit, watch)), *card.offers[1:]],
    )


def _row(name: str, game: Game, standing: Sequence[Game]) -> tuple[Sequence[str], Tone]:
    """Gold goes to the best win of the games that nothing speaks against."""
    if game.board.status is not Status.WON:
        return [name, number(game.moves), tr("lost")], "danger"
    wins = [scores.to_rank_by(each) for each in standing if each.board.status is Status.WON]
    ahead = any(each is game for each in standing) and scores.to_rank_by(game) == min(wins)
    time = scores.time_of(game.seconds, game.first.rules.life)
    return [name, number(game.moves), time], "gold" if ahead else "text"
