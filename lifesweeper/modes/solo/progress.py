"""What changes as the player gets better."""

from collections.abc import Callable
from functools import partial

from lifesweeper.core.board import Board
from lifesweeper.core.rules import FAIR_PRESET, PRESETS, preset_name
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Setup
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.words.rules import preset_title, presets_with


def with_harder_preset(card: Card, first: Board, start: Callable[[Setup], object]) -> Card:
    """Three stars on a preset suggest the next one."""
    ladder = presets_with(life=True)
    preset = preset_name(first.rules)
    if card.stars != MOST_STARS or preset not in ladder[:-1]:
        return card
    harder = ladder[ladder.index(preset) + 1]
    setup, label = (
        Setup(PRESETS[harder], fair_play=harder == FAIR_PRESET),
        tr("Harder: {preset}", preset=preset_title(harder)),
    )
    again, *others = card.offers
    return card._replace(offers=[again, Offer("harder", partial(start, setup), label=label), *others])
