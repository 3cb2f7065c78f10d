"""The card before a solo game, and the one after it. They read the database, so they are made once."""

from collections.abc import Callable
from datetime import date
from functools import partial

from lifesweeper.formats.code import code_of
from lifesweeper.formats.daily import daily_result
from lifesweeper.formats.result import result_line
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.events import Copy
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.storage import Kind, Recorder, Store, Summary
from lifesweeper.words import figures, rules
from lifesweeper.words.line import Line
from lifesweeper.words.patterns import pattern_name


def opening_card(
    store: Store, deal: Deal, start: Offer, copy_result: Callable[[Summary], object]
) -> Card | None:
    """What there is to say before the first cell of a game that is not an ordinary one."""
    recorder = deal.recorder
    if recorder.day:
        return _daily_card(store, recorder.day, recorder.game, start, copy_result)
    if deal.earlier_try:
        text = tr("The very same mines, for practice. It won't rank, and a loss won't count.")
        return Card("start", tr("This field again"), [text], [start], "good")
    if deal.first_cell:
        text = tr("Everybody with this code gets the very same mines.")
        if deal.rival:
            text = tr("These are the very same mines as in that replay. At the end, you see both results.")
        lines = [text, *_if_met(store, recorder.game, recorder.guess_free)]
        return Card("start", tr("A shared field"), lines, [start], "good")
    if recorder.kind is Kind.PATTERN:
        text = tr("It hides somewhere in this field, turned at random. Flag all of it, or starve it.")
        departures = [Line(sentence, "dim") for sentence in rules.departures(recorder.game.first.rules)]
        return Card("start", pattern_name(recorder.title) or tr("Pattern"), [text, *departures], tone="good")
    return None


def streak_line(store: Store, day: date) -> Line:
    text = tr_plural(
        "Streak: {count} day. A new round comes at midnight.",
        "Streak: {count} days. A new round comes at midnight.",
        store.daily_streak(day),
    )
    return Line(text, "dim")


def result_to_copy(store: Store, recorder: Recorder, *, ranks: bool) -> Copy | None:
    """None for a field that has no code."""
    game, code = recorder.game, code_of(recorder.game)
    if recorder.day:
        return daily_result_to_copy(store, recorder.day, recorder.id, game)
    if code is None:
        return None
    return Copy(result_line(game, code, recorder.par, ranks), tr("Copied your result."))


def daily_result_to_copy(store: Store, day: date, game_id: str, game: Game) -> Copy:
    summary = store.summary(game_id)
    ranks, par = (not summary.why_not, summary.par) if summary else (False, None)
    return Copy(
        daily_result(day, game, store.daily_streak(day), ranks=ranks, par=par), tr("Copied your result.")
    )


def copy_stored_result(store: Store, mode: Mode, summary: Summary) -> None:
    assert summary.day
    to_copy = partial(daily_result_to_copy, store, summary.day, summary.id)
    loading = store.load(summary.id, shown=False)
    mode.jobs.start("load", loading, lambda game: mode.emit(to_copy(game)), tr("Loading the game"))


def _daily_card(
    store: Store, day: date, game: Game, start: Offer, copy_result: Callable[[Summary], object]
) -> Card:
    first_try = store.daily(day)
    if first_try is None:
        lines = _if_met(store, game) or [tr("The same for everybody. Your first try ranks.")]
        return Card("start", tr("Today's field"), [*lines, streak_line(store, day)], [start], "good")
    par = tr("par {par}", par=first_try.par) if first_try.par else ""
    facts = first_try.result, figures.moves(first_try.moves), par, figures.clock(first_try.seconds, 1)
    lines = [
        tr("Today's try: {facts}", facts=figures.side_by_side(*facts)),
        tr("Another is practice, and won't rank."),
    ]
    offers = [start, Offer("copy-result", lambda: copy_result(first_try))]
    stars = first_try.stars or None
    return Card("start", tr("Today's field"), [*lines, streak_line(store, day)], offers, "good", stars=stars)


def _if_met(store: Store, game: Game, guess_free: bool = False) -> list[str]:
    if guess_free and store.awaits_guess_free(game.first):
        return []
    return [tr("You have met this field before, so it won't rank.")] if store.has_met(game.first) else []


def welcome_card(start_lessons: Callable[[], object], settings: Settings) -> Card:
    text = tr("These mines are alive. Learn to starve them in five minutes.")
    offers = [Offer("start-lessons", start_lessons, primary=True)]
    return Card(
        "welcome", tr("New here?"), [text], offers, "good", partial(settings.toggle, "lessons_offered")
    )
