"""The card at the end of a solo game."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.core.board import Board, Status
from lifesweeper.core.rules import FAIR_PRESET, PRESETS, preset_name
from lifesweeper.formats.replay import Replay
from lifesweeper.game import Game
from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.events import Event, Origin, Setup, Watch
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.outcome import outcome_card
from lifesweeper.modes.kit.par import watch_par_offer
from lifesweeper.modes.kit.sharing import origin_of, save_replay_offer
from lifesweeper.modes.kit.showing import Card, Offer, Table
from lifesweeper.modes.solo import cards
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import Recorder, Store
from lifesweeper.words import scores
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line, Tone
from lifesweeper.words.rules import preset_title, presets_with


def end_card(store: Store, deal: Deal, mode: Mode, ways_on: Sequence[Offer]) -> Card:
    """It reads the database. The ways to look back at the game and to share it follow the `ways_on`."""
    recorder, origin = deal.recorder, origin_of(deal.recorder)
    ranks = not (origin.provenance and origin.provenance.reasons)
    ways_back = looks_back(recorder, mode)
    result = cards.result_to_copy(store, recorder, ranks=ranks)
    copy = [Offer("copy-result", partial(mode.emit, result))] if result else []
    offers = [*ways_on, *copy, *ways_back] if recorder.day else [*ways_on, *ways_back, *copy]
    offers.append(save_replay_offer(recorder.game, origin, mode.emit))
    card = outcome_card(recorder, offers, [cards.streak_line(store, recorder.day)] if recorder.day else [])
    if deal.moves_to_beat and recorder.game.board.status is Status.WON:
        card = card._replace(lines=[_against_last_time(recorder.game.moves, deal.moves_to_beat), *card.lines])
    if deal.rival:
        return with_rival(card, recorder, deal.rival, deal.rival_doubts, mode.emit, ranks=ranks)
    return card


def looks_back(recorder: Recorder, mode: Mode) -> list[Offer]:
    watch = partial(mode.emit, Watch(recorder.game, mode.name, origin=origin_of(recorder)))
    return [
        *watch_par_offer(recorder.game, recorder.name, mode.jobs, mode.emit),
        Offer("watch", watch, label=tr("Watch yours")),
    ]


def _against_last_time(moves: int, before: int) -> Line:
    if moves >= before:
        return Line(tr_plural("Last time took one move.", "Last time took {count} moves.", before))
    text = tr_plural("One move fewer than last time!", "{count} moves fewer than last time!", before - moves)
    return Line(text, "good")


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
