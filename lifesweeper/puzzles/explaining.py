"""The steps of a hidden puzzle in words: hints, contradictions, and what is known of a cell."""

from dataclasses import dataclass

from lifesweeper.coach.knowledge import Known
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.language import joined, tr, tr_plural
from lifesweeper.puzzles.steps import (
    LIFE_IDEAS,
    Idea,
    Screens,
    Spot,
    Step,
    after_a_round,
    answer_to,
    contradictions,
    spots_around,
    spots_of,
    steps_from,
)
from lifesweeper.puzzles.worksheet import Worksheet

_MOST_TRIALS = 60
_LONGEST_TRIAL = 7  # rounds of steps


@dataclass(frozen=True)
class StepHint:
    """A step is told in three stages: where to look, the reason, and the cells. A wrong mark takes one."""

    texts: tuple[str, ...]
    at: tuple[Spot, ...]  # where to look
    evidence: tuple[Spot, ...]  # the cells that the reason counts
    marks: dict[Spot, bool | None]  # what follows; None takes a mark away
    letters: tuple[str, ...] = ()  # by which the texts name the places in `at`


def step_hint(sheet: Worksheet) -> StepHint | None:
    """The oldest wrong mark, or else the easiest step. None once the marks hold the whole answer."""
    screens, known, mines = sheet.screens, sheet.known, answer_to(sheet.puzzle)
    if wrong := next((spot for spot, mine in sheet.marks.items() if mine != mines[spot]), None):
        # It gets no reason: that would rest on other marks than those that are drawn.
        return StepHint((tr("The mark in the gold frame is wrong."),), (), (wrong,), {wrong: None})
    if sheet.answer is not None:
        return None
    if step := next(steps_from(screens, known), None):
        texts = _where(step), _reason(screens, known, step), _conclusion(step)
        marks: dict[Spot, bool | None] = {spot: spot in step.mines for spot in step.found}
        return StepHint(texts, rings_of(step), _evidence(known, step), marks, _letters(step))
    spot = min(
        spots_of(known.unknown)[:_MOST_TRIALS],
        key=lambda spot: _trial_length(screens, known, spot, mine=not mines[spot]),
    )
    step = _guess(spot, mine=bool(mines[spot]))
    opposite = tr("Try it as empty.") if mines[spot] else tr("Try a mine there.")
    texts = (
        tr("No single step is left. Press “Try an idea”, and look at the ringed cell."),
        joined([opposite, tr("Follow that up until something doesn't fit.")]),
        _conclusion(step),
    )
    return StepHint(texts, (spot,), (), {spot: bool(mines[spot])})


def rings_of(step: Step) -> tuple[Spot, ...]:
    """The cells that a step is read at. Life's cell is on both fields."""
    if step.idea in LIFE_IDEAS:
        return step.at[0], _after(step.at[0])
    return () if step.idea is Idea.TOTAL else step.at


def what_is_wrong(screens: Screens, known: Known, broken: Step) -> str:
    """One of `contradictions`, in words."""
    spot = broken.at[0]
    if broken.idea is Idea.TOTAL:
        if known.mines[:, :, spot.turn].sum() > screens.totals[spot.turn]:
            return tr("More mines are marked than this field has.")
        return tr("Too few cells are left for all the mines of this field.")
    if broken.idea is Idea.NUMBER:
        number = int(screens.numbers[spot])
        if len(spots_around(spot, known.mines)) > number:
            return tr("The red {number} has too many mines beside it.", number=number)
        return tr("The red {number} has too few cells left for its mines.", number=number)
    return joined([tr("The red cell breaks the Life rule."), about_life(screens, known, spot)])


def about_life(screens: Screens, known: Known, spot: Spot) -> str:
    """What the Life rule says of a cell, given before the turn, and how many neighbours it has."""
    return joined([_story(screens, known, spot), _neighbours(known, spot)])


def _letters(step: Step) -> tuple[str, ...]:
    return ("A", "B") if step.idea is Idea.PAIR else ()


def _guess(spot: Spot, *, mine: bool) -> Step:
    return Step(Idea.PAIR, (spot,), mines=(spot,)) if mine else Step(Idea.PAIR, (spot,), empty=(spot,))


def _trial_length(screens: Screens, known: Known, spot: Spot, *, mine: bool) -> int:
    """How many rounds of steps lead from a guess to a contradiction."""
    known = _guess(spot, mine=mine).applied_to(known)
    for rounds in range(_LONGEST_TRIAL):
        if contradictions(screens, known):
            return rounds
        known = after_a_round(screens, known)
    return _LONGEST_TRIAL


def _evidence(known: Known, step: Step) -> tuple[Spot, ...]:
    if step.idea is Idea.TOTAL:
        return tuple(spot for spot in spots_of(~known.empty) if spot.turn == step.at[0].turn)
    everywhere = known.mines | ~known.mines
    return tuple(near for spot in step.at for near in spots_around(spot, everywhere))


def _where(step: Step) -> str:
    if step.idea is Idea.NUMBER:
        return tr("Look at the ringed number.")
    if step.idea is Idea.PAIR:
        return tr("Look at the ringed numbers A and B together.")
    if step.idea is Idea.TOTAL:
        return tr("Count the mines of the field that is lit.")
    return tr("Look at the ringed cell on both fields, and at its neighbours before the turn.")


def _reason(screens: Screens, known: Known, step: Step) -> str:
    spot = step.at[0]
    if step.idea in LIFE_IDEAS:
        return about_life(screens, known, spot)
    if step.idea is Idea.TOTAL:
        if step.mines:
            return tr("This field has just as many mines left to find as undecided cells.")
        return tr("All the mines of this field are found.")
    number = int(screens.numbers[spot])
    if step.idea is Idea.NUMBER:
        if not number:
            return tr("A blank cell is a 0, so no mine is beside it.")
        if step.mines:
            return tr("This {number} has only just enough cells left for its mines.", number=number)
        return tr("This {number} has all its mines already.", number=number)
    more, fewer = (int(screens.numbers[at]) - len(spots_around(at, known.mines)) for at in step.at)
    if not step.mines:
        return tr_plural(
            "A and B each need {count} more mine. All of A's undecided cells touch B too, so they fill B.",
            "A and B each need {count} more mines. All of A's undecided cells touch B too, so they fill B.",
            more,
        )
    needs = tr_plural(
        "A needs {count} more mine and B only {fewer}, so the cells that they share hold {fewer} at most.",
        "A needs {count} more mines and B only {fewer}, so the cells that they share hold {fewer} at most.",
        more,
        fewer=fewer,
    )
    rest = (
        tr("A then needs all its other cells, and B none of its own.")
        if step.empty
        else tr("A then needs all its other cells.")
    )
    return joined([needs, rest])


def _conclusion(step: Step) -> str:
    mines = tr_plural(
        "So a mine is found: it is drawn in gold.",
        "So {count} mines are found: they are drawn in gold.",
        len(step.mines),
    )
    empty = tr_plural(
        "So the cell with a gold cross is empty.",
        "So the {count} cells with a gold cross are empty.",
        len(step.empty),
    )
    return joined([text for text, spots in ((mines, step.mines), (empty, step.empty)) if spots])


def _story(screens: Screens, known: Known, spot: Spot) -> str:
    if screens.life_rule != CONWAY:
        return tr("Life's rule here is {rule}.", rule=screens.life_rule)
    was_mine, was_empty, after = known.mines[spot], known.empty[spot], _after(spot)
    if known.mines[after]:
        if was_mine:
            return tr("This mine survived, so it had two or three neighbours.")
        if was_empty:
            return tr("A mine was born here, so exactly three were round it.")
        return tr(
            "A mine is here after the turn: it survived with two or three neighbours, or was born from three."
        )
    if known.empty[after]:
        if was_mine:
            return tr("This mine died, so it had fewer than two neighbours, or more than three.")
        if was_empty:
            return tr("No mine was born here, so there were not exactly three round it.")
        return tr("No mine is here after the turn. Three neighbours would make one, and two would keep one.")
    if was_mine:
        return tr("This mine survives if it has two or three neighbours.")
    if was_empty:
        return tr("A mine is born here if exactly three are round it.")
    return tr("A mine survives with two or three neighbours, and is born from exactly three.")


def _neighbours(known: Known, spot: Spot) -> str:
    mines, unknown = len(spots_around(spot, known.mines)), len(spots_around(spot, known.unknown))
    if not unknown:
        return tr_plural(
            "On Before, {count} mine is round it.", "On Before, {count} mines are round it.", mines
        )
    found = tr_plural(
        "On Before, you have found {count} mine round it.",
        "On Before, you have found {count} mines round it.",
        mines,
    )
    left = tr_plural(
        "{count} neighbour is still undecided.", "{count} neighbours are still undecided.", unknown
    )
    return joined([found if mines else tr("On Before, you have found no mine round it."), left])


def _after(spot: Spot) -> Spot:
    return spot._replace(turn=spot.turn + 1)
