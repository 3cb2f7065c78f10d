"""The commands that give a game, or its mines, to somebody else."""

from collections.abc import Callable
from functools import partial

from lifesweeper.core.view import View
from lifesweeper.formats import patterns
from lifesweeper.formats.files import write_text
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy, Event, Origin, Save, SaveReplay
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.storage import Recorder


def origin_of(recorder: Recorder) -> Origin:
    """It reads the database."""
    return Origin(recorder.provenance(), own=True)


def save_replay_offer(game: Game, origin: Origin, emit: Callable[[Event], object]) -> Offer:
    return Offer("save-replay", partial(emit, SaveReplay(game, origin)), enabled=game.moves > 0)


def mine_offers(view: View, emit: Callable[[Event], object]) -> list[Offer]:
    """Copy or save the mines that a View shows, as RLE."""

    def rle() -> str:
        assert view.mines is not None
        return patterns.write_rle(view.mines, view.rules.life_rule, f"Life Sweeper, turn {view.turns}")

    def copy() -> None:
        emit(Copy(rle(), tr("Copied the mines as RLE.")))

    def save() -> None:
        emit(Save("mines", ".rle", lambda path: write_text(path, rle())))

    shown = view.mines is not None
    tip = "" if shown else tr("The mines stay hidden until the game is over")
    return [Offer("copy-mines", copy, shown, tip=tip), Offer("save-mines", save, shown, tip=tip)]
