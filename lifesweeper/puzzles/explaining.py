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
from lifesweeper.puzzles.worksheet import Worksheet, known_from

_MOST_TRIALS = 60
_LONGEST_TRIAL = 6  # rounds of steps


@dataclass(frozen=True)
class StepHint:
    """One step from the player's marks, told in three stages: where to look, the reason, and the cells."""

    texts: tuple[str, str, str]
    at: tuple[Spot, ...]  # where to look
    evidence: tuple[Spot, ...]  # the cells that the reason counts
    marks: dict[Spot, bool | None]  # what follows; None takes a mark away


def step_hint(sheet: Worksheet) -> StepHint | None:
    """The oldest wrong mark, or else the easiest step. None once the marks hold the whole answer."""
    screens, known, mines = sheet.screens, sheet.known, answer_to(sheet.puzzle)
    if wrong := next((spot for spot, mine in sheet.marks.items() if mine != mines[spot]), None):
        right = {spot: mine for spot, mine in sheet.marks.items() if mine == mines[spot]}
        return _mending(screens, known_from(screens, right), wrong)
    if sheet.answer is not None:
        return None
    if step := next(steps_from(screens, known), None):
        texts = _where(step), _reason(screens, known, step), _conclusion(step)
        marks: dict[Spot, bool | None] = {spot: spot in step.mines for spot in step.found}
        return StepHint(texts, rings_of(step), _evidence(known, step), marks)
    spot = min(
        spots_of(known.unknown)[:_MOST_TRIALS],
        key=lambda spot: _trial_length(screens, known, spot, mine=not mines[spot]),
    )
    step = _guess(spot, mine=bool(mines[spot]))
    opposite = tr("Try it as empty.") if mines[spot] else tr("Try a mine there.")
    texts = (
        tr("No single step is left. Set the bookmark, and look at the ringed cell."),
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


def _mending(screens: Screens, known: Known, wrong: Spot) -> StepHint:
    """The reason is a step from the right marks alone, if one reaches the wrong one."""
    step = next((step for step in steps_from(screens, known) if wrong in step.found), None)
    zero = spots_around(wrong, screens.numbers == 0)
    if zero and known.empty[wrong]:
        step = Step(Idea.NUMBER, zero[:1], empty=(wrong,))
    elif not known.unknown[wrong]:
        step = Step(Idea.STARVED, (wrong._replace(turn=wrong.turn - 1),), empty=(wrong,))
    everywhere = known.mines | ~known.mines
    area = (wrong, *spots_around(wrong, everywhere))
    texts = (
        tr("One of your marks in the lit area is wrong."),
        _reason(screens, known, step) if step else tr("Nothing that is known so far shows that mark."),
        tr("The mark in the gold frame is wrong. Take it away."),
    )
    if step is None:
        return StepHint(texts, (), area, {wrong: None})
    return StepHint(texts, rings_of(step), (*area, *_evidence(known, step)), {wrong: None})


def _guess(spot: Spot, *, mine: bool) -> Step:
    return Step(Idea.PAIR, (spot,), mines=(spot,)) if mine else Step(Idea.PAIR, (spot,), empty=(spot,))


def _trial_length(screens: Screens, known: Known, spot: Spot, *, mine: bool) -> int:
    """How many rounds of steps lead from a guess to a contradiction."""
    known = _guess(spot, mine=mine).applied_to(known)
    for rounds in range(_LONGEST_TRIAL):
        known = after_a_round(screens, known)
        if (known.mines & known.empty).any() or contradictions(screens, known):
            return rounds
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
        return tr("Look at the two ringed numbers together.")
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
        if step.mines:
            return tr("This {number} has only just enough cells left for its mines.", number=number)
        return tr("This {number} has all its mines already.", number=number)
    more, fewer = (int(screens.numbers[at]) - len(spots_around(at, known.mines)) for at in step.at)
    needs = tr("One number still needs {more}, and the other {fewer}.", more=more, fewer=fewer)
    if not step.mines:
        return joined([needs, tr("All that one of them needs lies in the cells that they share.")])
    return joined(
        [
            needs,
            tr(
                "The cells that they share can hold {fewer} at most, which leaves only just enough room.",
                fewer=fewer,
            ),
        ]
    )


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
        return tr_plural("Round it was {count} mine.", "Round it were {count} mines.", mines)
    return tr("Mines known round it: {mines}. Undecided cells: {unknown}.", mines=mines, unknown=unknown)


def _after(spot: Spot) -> Spot:
    return spot._replace(turn=spot.turn + 1)
