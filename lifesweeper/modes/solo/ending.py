"""The card at the end of a solo game."""

from collections.abc import Sequence
from functools import partial

from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Watch
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.outcome import outcome_card
from lifesweeper.modes.kit.par import watch_par_offer
from lifesweeper.modes.kit.sharing import origin_of, save_replay_offer
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.solo import cards
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.modes.solo.rival import with_rival
from lifesweeper.storage import Store


def end_card(store: Store, deal: Deal, mode: Mode, ways_on: Sequence[Offer]) -> Card:
    """It reads the database. The ways to look back at the game and to share it follow the `ways_on`."""
    recorder, origin = deal.recorder, origin_of(deal.recorder)
    ranks = not (origin.provenance and origin.provenance.reasons)
    watch = partial(mode.emit, Watch(recorder.game, mode.name, origin=origin))
    looks_back = [
        *watch_par_offer(recorder, mode.jobs, mode.emit),
        Offer("watch", watch, label=tr("Watch yours")),
    ]
    result = cards.result_to_copy(store, recorder, ranks=ranks)
    copy = [Offer("copy-result", partial(mode.emit, result))] if result else []
    offers = [*ways_on, *copy, *looks_back] if recorder.day else [*ways_on, *looks_back, *copy]
    offers.append(save_replay_offer(recorder.game, origin, mode.emit))
    card = outcome_card(recorder, offers, [cards.streak_line(store, recorder.day)] if recorder.day else [])
    if deal.rival:
        return with_rival(card, recorder, deal.rival, deal.rival_doubts, mode.emit, ranks=ranks)
    return card
