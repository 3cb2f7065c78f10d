"""What to tell a player who has just lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from lifesweeper.coach.analysis import Analysis, analysis_of
from lifesweeper.coach.findings import findings_from
from lifesweeper.coach.knowledge import beside
from lifesweeper.coach.reasons import Explainer
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell
from lifesweeper.core.view import View
from lifesweeper.language import joined, tr
from lifesweeper.words.figures import percentage


@dataclass(frozen=True)
class PostMortem:
    text: str
    safe: Cell | None = None  # a cell that was proved safe, which the text calls "the gold cell"
    evidence: tuple[Cell, ...] = ()


def verdict(views: Sequence[View], hit: Cell, *, newborn: bool, pattern_mines: int | None) -> PostMortem:
    """Judge a fatal move by the views before it. `newborn` says that the cell was empty a turn earlier."""
    analysis = analysis_of(views, hit, pattern_mines)
    if views[-1].status is Status.READY:
        forced = tr("With safe start off, the first cell is a forced guess.")
        odds = tr("Every cell was a mine.") if analysis.chance[hit] == 1 else _risk(analysis, hit)
        return PostMortem(joined([forced, odds]))
    cause = _cause(analysis, hit, newborn)
    for found in findings_from(views, hit):
        explainer = Explainer(found)
        unflagged = found.safe & ~found.flags
        best_first = unflagged & beside(found.unknown), unflagged, found.safe
        if reason := next(filter(None, map(explainer.simplest, best_first)), None):
            if found.flags[reason.cell]:
                missed = tr("The gold cell was a safe move, under a wrong flag.")
            else:
                missed = tr("The gold cell was a safe move.")
            evidence = tuple(map(found.on_field, reason.evidence))
            return PostMortem(joined([cause, missed, reason.text]), found.on_field(reason.cell), evidence)
    if not analysis.complete:
        choice = tr("No safe cell was found, but there was too much to check it all.")
    elif analysis.mines[hit]:
        choice = tr("No cell could be proved safe, but others gave you a chance.")
    elif views[-1].rules.life:
        choice = tr("No cell could be proved safe, so it was a forced guess, unless you chose to wait.")
    else:
        choice = tr("No cell could be proved safe, so it was a forced guess.")
    return PostMortem(joined([cause, choice]))


def _cause(analysis: Analysis, hit: Cell, newborn: bool) -> str:
    if analysis.mines[hit] and newborn:
        return tr(
            "The cell you hit could be proved to be a mine: "
            "it was safe a turn earlier, but then a mine was born there."
        )
    if analysis.mines[hit]:
        return tr("The cell you hit could be proved to be a mine.")
    if newborn:
        cause = tr("The cell you hit was safe a turn earlier, but then a mine was born there.")
    else:
        cause = tr("The cell you hit was a guess.")
    return joined([cause, _risk(analysis, hit)])


def _risk(analysis: Analysis, hit: Cell) -> str:
    return risk(float(analysis.chance[hit]), exact=analysis.exact)


def risk(chance: float, *, exact: bool) -> str:
    """A chance that is neither 0 nor 1, never rounded to look like one of them."""
    if chance < 0.01 and exact:
        return tr("Its chance of a mine was under 1%.")
    if chance < 0.01:
        return tr("Its chance of a mine was estimated at under 1%.")
    if chance > 0.99 and exact:
        return tr("Its chance of a mine was over 99%.")
    if chance > 0.99:
        return tr("Its chance of a mine was estimated at over 99%.")
    percent = percentage(round(chance * 100) / 100)
    if exact:
        return tr("Its chance of a mine was {percent}.", percent=percent)
    return tr("Its chance of a mine was estimated at {percent}.", percent=percent)
