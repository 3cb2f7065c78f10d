"""A game's result as one line to share, which gives nothing of the field away."""

from lifesweeper.core.board import Status
from lifesweeper.formats.code import GameCode
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural
from lifesweeper.scoring.stars import star_signs, stars
from lifesweeper.words import figures


def result_line(game: Game, code: GameCode, par: int | None, ranks: bool) -> str:
    """It holds the code, so that whoever pastes the line gets the same field."""
    return tr("Life Sweeper {code}: {facts}", code=code, facts=", ".join(result_facts(game, par, ranks)))


def result_facts(game: Game, par: int | None, ranks: bool) -> list[str]:
    """Facts that each stand alone. A win against par leads with its stars and moves; all else with time."""
    if par is not None and game.board.status is Status.WON:
        earned = stars(game.moves, par, ranks and not game.assisted)
        facts = [star_signs(earned)] if earned else []
        facts.append(
            tr_plural(
                "{count} move against par {par}", "{count} moves against par {par}", game.moves, par=par
            )
        )
        facts.append(_outcome(game))
    else:
        facts = [_outcome(game), figures.moves(game.moves)]
    if game.fair_play:
        facts.append(tr("fair play"))
    if game.assisted:
        facts.append(tr("assisted"))
    elif not ranks:
        facts.append(tr("unranked"))
    return facts


def _outcome(game: Game) -> str:
    time = figures.clock(game.seconds, places=1 if game.first.rules.life else 3)
    if game.board.status is Status.WON:
        return tr("won in {time}", time=time)
    if game.board.status is Status.LOST:
        return tr("lost after {time}", time=time)
    return tr("unfinished after {time}", time=time)
