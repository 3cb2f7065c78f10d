"""The card at the end of a game. It leads with stars and moves against par, where there is a par."""

from collections.abc import Sequence

from lifesweeper.core.board import Status
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Flag
from lifesweeper.core.view import wrong_chord_flags
from lifesweeper.language import joined, tr, tr_plural
from lifesweeper.modes.kit.par import awaits_par
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.scoring.classic import classic_figures
from lifesweeper.scoring.stars import LEAST_PAR, MOST_STARS, most_moves_for_two_stars, stars
from lifesweeper.storage import Placing, Recorder
from lifesweeper.words import figures, scores, states
from lifesweeper.words.line import Line


def outcome_card(recorder: Recorder, offers: Sequence[Offer], more: Sequence[Line] = ()) -> Card:
    """It reads the database, so make it once, and again when par comes. Give the best offers first."""
    return _card(recorder, offers, more)._replace(ends_game=True)


def _card(recorder: Recorder, offers: Sequence[Offer], more: Sequence[Line]) -> Card:
    game, par = recorder.game, recorder.par
    view = game.view()
    if view.status is Status.LOST:
        cause = [Line(states.how_it_ended(view))] if wrong_chord_flags(view) else []
        return Card("outcome", tr("A mine was hit"), [*cause, *_effort(recorder), *more], offers, "danger")
    placing = recorder.placing()
    earned = stars(game.moves, par, placing.ranked)
    lines = [
        *_against_par(recorder, earned, placing.ranked),
        Line(states.how_it_ended(view)),
        *_effort(recorder),
    ]
    lines += _standing(placing, has_par=earned > 0)
    has_stars = earned > 0 or awaits_par(recorder)
    if par and earned == MOST_STARS:
        title = tr("Under par!") if game.moves < par else tr("Par!")
        return Card("outcome", title, [*lines, *more], offers, "gold", stars=earned)
    return Card(
        "outcome", tr("Field swept!"), [*lines, *more], offers, "good", stars=earned if has_stars else None
    )


def _effort(recorder: Recorder) -> list[Line]:
    game = recorder.game
    classic = classic_figures(game, recorder.clicks)
    time = scores.time_of(game.seconds, life=classic is None)
    if classic is None:
        flags = sum(isinstance(entry, Played) and isinstance(entry.move, Flag) for entry in game.log)
        parts = figures.turns(game.board.turns), tr_plural("{count} flag", "{count} flags", flags)
        return [Line(figures.side_by_side(time, *parts), "dim")]
    headings = scores.classic_headings()
    values = scores.classic_values(classic.bbbv, classic.bbbv_done, classic.seconds, classic.clicks)
    facts = [scores.labelled(headings[key], value) for key, value in values.items()]
    lines = [figures.side_by_side(time, "" if classic.used_flags else tr("no flag"))]
    lines += [figures.side_by_side(*facts[start : start + 2]) for start in range(0, len(facts), 2)]
    return [Line(joined(lines, "\n"))]


def _against_par(recorder: Recorder, earned: int, ranks: bool) -> list[Line]:
    moves, par = recorder.game.moves, recorder.par
    if par is None:
        return [Line(tr("Working out par…"), "dim")] if awaits_par(recorder) else []
    if par < LEAST_PAR:
        return [Line(tr("Par is only {par} here, which is too easy for stars.", par=par), "dim")]
    lines = [Line(scores.against_par(moves, par), "gold")]
    if not ranks:
        if moves <= most_moves_for_two_stars(par):
            lines.append(Line(tr("Only a ranked game earns more than one star."), "dim"))
    elif moves < par:
        beaten = tr_plural("You beat par by {count} move!", "You beat par by {count} moves!", par - moves)
        lines.append(Line(beaten, "gold"))
    elif earned == 1:
        limit = most_moves_for_two_stars(par)
        text = tr("Two stars go to {moves} or fewer.", moves=limit)
        lines.append(Line(text, "dim"))
    elif earned < MOST_STARS:
        text = tr_plural(
            "{count} move fewer would earn three stars.",
            "{count} moves fewer would earn three stars.",
            moves - par,
        )
        lines.append(Line(text, "dim"))
    return lines


def _standing(placing: Placing, *, has_par: bool) -> list[Line]:
    if not placing.ranked:
        return [Line(placing.why_not, "dim")]
    if placing.first:  # it has beaten nothing
        return []
    if has_par and placing.best_game:
        return [Line(tr("New personal best against par!"), "gold")]
    if placing.best_time and placing.fewest_moves:
        return [Line(tr("New personal best: best time and fewest moves!"), "gold")]
    if placing.best_time:
        return [Line(tr("New personal best: best time!"), "gold")]
    if placing.best_no_flag:
        return [Line(tr("New personal best with no flag!"), "gold")]
    return [Line(tr("New personal best: fewest moves!"), "gold")] if placing.fewest_moves else []
