"""What is said beside a puzzle: its figures, its status and its cards."""

from collections.abc import Callable, Sequence
from datetime import date

from lifesweeper.core.rules import Rules
from lifesweeper.language import joined, tr, tr_later, tr_plural
from lifesweeper.modes.kit.figures import mines_figure
from lifesweeper.modes.kit.showing import Card, Figure, Offer
from lifesweeper.modes.puzzle.journey import Journey
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.puzzles import Conduct, PuzzleHint
from lifesweeper.storage import PuzzleKind
from lifesweeper.words.figures import clock, side_by_side
from lifesweeper.words.line import Line
from lifesweeper.words.rules import life_rule_in_words

_WEEKDAYS = (
    tr_later("Monday"),
    tr_later("Tuesday"),
    tr_later("Wednesday"),
    tr_later("Thursday"),
    tr_later("Friday"),
    tr_later("Saturday"),
    tr_later("Sunday"),
)


def figures(sitting: Sitting) -> list[Figure]:
    flags, turns = sitting.seen.flags_left, sitting.seen.turns_left
    return [
        mines_figure(sitting.screens()[-1]),
        Figure(
            "flags-left",
            tr_plural("{count} flag left", "{count} flags left", flags),
            tone="text" if flags else "dim",
        ),
        Figure(
            "turns-left",
            tr_plural("{count} turn left", "{count} turns left", turns),
            tone="text" if turns else "dim",
        ),
    ]


def status(sitting: Sitting, *, tries_pins: bool) -> Line:
    attempt = sitting.attempt
    if sitting.turn is not None and attempt.won:
        return Line(
            tr("Your solution, at turn {turn} of {turns}.", turn=sitting.turn, turns=sitting.last_turn)
        )
    if sitting.turn is not None:
        return Line(
            tr("Looking back at turn {turn}. A move from here is an undo.", turn=sitting.turn), "gold"
        )
    if attempt.won:
        return Line(tr("Solved: no mine is left without a flag."), "good")
    if attempt.failed and attempt.flags_left:
        return Line(tr("No turns are left, and the flags that are left can't win."))
    if attempt.failed:
        return Line(tr("No flags and no turns are left."))
    if not attempt.flags_left:
        return Line(tr("Your flags are down. Wait a turn, and see what Life does."))
    if not attempt.turns_left:
        return Line(tr("No turns are left, so click every mine to flag it."))
    if tries_pins and not attempt.puzzle.hidden:
        return Line(tr("Leave no mine without a flag. Point at one to try a flag, and click to place it."))
    return Line(tr("Leave no mine without a flag. Click to place one, or wait a turn."))


def rule_card(rules: Rules) -> Card:
    if not rules.life:
        return Card("rule", "", [tr("Life is off: no mine is born, and none dies.")])
    if not rules.pin:
        pins = Line(tr("A flag holds nothing here: the mine under it can die."), "gold")
    elif rules.exclude:
        pins = Line(tr("A flagged mine never dies, and counts as nobody's neighbour."), "dim")
    else:
        pins = Line(tr("A flagged mine never dies, and here it still counts as a neighbour."), "gold")
    return Card("rule", "", [life_rule_in_words(rules.life_rule), pins])


def task_card(sitting: Sitting, offers: Sequence[Offer], *, offers_pins: bool) -> Card:
    posed, stars = sitting.posed, sitting.progress.stars
    lines: list[str | Line] = []
    if posed.day and posed.kind is PuzzleKind.DAILY:
        lines.append(_difficulty_of(posed.day))
    if posed.says:
        lines.append(posed.says)
    if sitting.progress.hinted and not stars:
        lines.append(Line(tr("With a hint."), "dim"))
    elif offers_pins:
        lines.append(Line(tr("A hint, or trying flags, costs two stars."), "dim"))
    return Card("puzzle", posed.title, lines, offers, stars=stars or None)


def finding_card(sitting: Sitting, offers: Sequence[Offer], *, has_answer: bool) -> Card:
    """What to do while the colony is being found."""
    posed, puzzle = sitting.posed, sitting.posed.puzzle
    if has_answer and puzzle.turns:
        return Card("puzzle", "", [tr("All the mines are marked. Now starve the colony.")], offers, "good")
    if has_answer:
        if puzzle.watch:
            text = tr("All the mines on the right are marked, and they fit. Flag them if you are sure.")
        else:
            text = tr("All the mines are marked, and they fit the numbers. Flag them if you are sure.")
        return Card("puzzle", "", [text], offers, "good")
    if puzzle.watch:
        task = tr("One field, before and after a turn of Life. Use both to find the mines on the right.")
    else:
        task = tr("The mines are hidden. Find them from the numbers.")
    if posed.day and posed.kind is PuzzleKind.DAILY:
        task = joined([task, _difficulty_of(posed.day)])
    controls = tr(
        "Right click marks a mine, and left click an empty cell. A click on a number marks what it settles."
    )
    return Card("puzzle", "", [posed.says or task, Line(controls, "dim")], offers, "dim")


def _difficulty_of(day: date) -> str:
    return tr(
        "{weekday}: difficulty {level} of 7", weekday=tr(_WEEKDAYS[day.weekday()]), level=day.isoweekday()
    )


def hint_offer(sitting: Sitting, ask: Callable[[], object]) -> Offer:
    """Its button names the price even once that is paid, so that no other moves under the pointer."""
    label = "" if sitting.progress.solved else tr("Hint (leaves 1 star)")
    tip = tr("Each hint tells more. A solve then earns one star")
    return Offer("hint", ask, not sitting.attempt.won, label=label, tip=tip)


def hint_card(hint: PuzzleHint, offers: Sequence[Offer], dismiss: Callable[[], object]) -> Card:
    return Card("hint", tr("Hint"), [hint.text], offers, "gold", dismiss)


def failure_card(sitting: Sitting, offers: Sequence[Offer]) -> Card:
    if sitting.posed.puzzle.hidden and not sitting.posed.puzzle.turns:
        title, line = tr("Not solved"), tr("Some flags are on empty cells. Your marks are still here.")
    elif count := len(sitting.attempt.survivors):
        title = tr_plural("{count} mine survived", "{count} mines survived", count)
        line = tr("The arrows under the field look back at how that came about.")
    else:
        title, line = tr("Not solved"), tr("Every mine has a flag, but so has a cell with no mine.")
    return Card("outcome", title, [line], offers, "danger", ends_game=True)


def success_card(sitting: Sitting, journey: Journey, offers: Sequence[Offer]) -> Card:
    posed, stars = sitting.posed, sitting.progress.stars
    lines: list[str | Line] = []
    if stars == sitting.attempt.stars:
        lines.append(Line(_why_these_stars(sitting.attempt.conduct, posed.puzzle.hidden), "dim"))
    streak = journey.streaks[posed.kind] if posed.day else 0
    in_a_row = tr_plural("{count} day in a row", "{count} days in a row", streak) if streak else ""
    if facts := side_by_side(
        tr("Solved in {time}", time=clock(sitting.seconds)) if sitting.seconds >= 1 else "", in_a_row
    ):
        lines.append(facts)
    chapter = posed.chapter
    if chapter and all(level.id in journey.stars for level in chapter.levels):
        lines.append(Line(tr("You have solved all of “{chapter}”.", chapter=tr(chapter.title)), "good"))
    return Card("outcome", tr("Solved!"), lines, offers, "good", stars=stars, ends_game=True)


def _why_these_stars(conduct: Conduct, has_marks: bool) -> str:
    if conduct.hinted:
        return tr("With a hint.")
    if conduct.retried:
        return tr("With no hint, but not at the first try.")
    if conduct.undone:
        return tr("With no hint, but with an undo.")
    if has_marks:  # whose undo is free
        return tr("At the first try, with no hint.")
    return tr("At the first try, with no hint or undo.")
