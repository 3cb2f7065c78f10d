"""What the bar says of a game: its figures, and its name."""

from datetime import date

from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.showing import Figure
from lifesweeper.scoring.stars import LEAST_PAR, MOST_CELLS_WITH_PAR, most_moves_for_two_stars
from lifesweeper.storage import Kind, Store
from lifesweeper.storage.keys import key_of, name_of
from lifesweeper.words import figures
from lifesweeper.words.figures import clock, side_by_side

NONE_YET = "–"
CLOCK = "time"  # the id of the one figure that changes by itself


def game_figures(scene: Scene, game: Game, par: Figure | None = None) -> list[Figure]:
    """With Life on the contest is moves, and with it off, time."""
    figures = [mines_left_figure(scene)]
    if scene.view.rules.life:
        tip = tr("Every turn and every flag is a move. Marks are free")
        figures.append(Figure("moves", tr("Move {count}", count=number(game.moves)), tip))
    if par:
        figures.append(par)
    return [*figures, Figure(CLOCK, clock(game.seconds), tone="dim")]


def star_limits(par: int) -> str:
    return tr(
        "Win in {par} moves for three stars, or {limit} for two", par=par, limit=most_moves_for_two_stars(par)
    )


def par_figure(game: Game, par: int | None, *, awaited: bool) -> Figure | None:
    """None for a game that will have no par."""
    tip, rules = tr("The moves that a good player needs on this field"), game.board.rules
    if par is not None:
        text = tr("Par {par}", par=number(par))
        return Figure("par", text, star_limits(par)) if par >= LEAST_PAR else Figure("par", text, tip, "dim")
    if awaited or (game.board.status is Status.READY and rules.life and rules.cells <= MOST_CELLS_WITH_PAR):
        return Figure("par", tr("Par {par}", par="…" if awaited else NONE_YET), tip, "dim")
    return None


def mines_figure(view: View) -> Figure:
    """All the mines, with a flag or without."""
    return Figure("mines", tr_plural("{count} mine", "{count} mines", view.alive), tone="mine")


def mines_left_figure(scene: Scene) -> Figure:
    view = scene.view
    left, tip = view.unflagged, tr("Mines without a flag, if every flag is right")
    if view.status is Status.READY:
        return Figure("mines", tr("Mines in hiding"), tone="mine")
    if left < 0:
        return Figure(
            "mines", tr_plural("{count} flag too many", "{count} flags too many", -left), "", "danger"
        )
    wrong = view.status is Status.PLAYING and view.rules.life and left == 0  # or the game would be won
    text = tr_plural("{count} mine left", "{count} mines left", left)
    if view.rules.life and view.mines is None and scene.unseen:
        text = tr_plural(
            "{mines_left}, {count} unseen", "{mines_left}, {count} unseen", scene.unseen, mines_left=text
        )
    return Figure(
        "mines",
        text,
        side_by_side(tip, tr("In all: {count}", count=number(view.alive))),
        "danger" if wrong else "mine",
    )


def name_with_state(name: str, game: Game, day: date | None = None, *, ranks: bool = True) -> str:
    """`name` is that of the game's records."""
    state = "" if ranks else tr("unranked")
    return side_by_side(name, figures.day(day) if day else "", tr("assisted") if game.assisted else state)


def name_of_game(store: Store, game: Game) -> str:
    """For a game from a file, which has no record: the name that it would have if it were played here."""
    kind = Kind.SOLO if game.first.pattern is None else Kind.PATTERN
    return name_with_state(
        name_of(key_of(game.first, kind, store.pattern_title(game), game.fair_play, guess_free=False)), game
    )
