"""The planner's choice as a hint: why the move is sure, and what it saves."""

import numpy as np

from lifesweeper.coach import words
from lifesweeper.coach.advice import Hint
from lifesweeper.coach.findings import Findings
from lifesweeper.coach.knowledge import life_counts, stepped, with_empty
from lifesweeper.coach.planner.policy import Aim, Choice, Pinning, Waiting
from lifesweeper.coach.reasons import Explainer, Reason
from lifesweeper.core.grid import Cell, Mask, blank, cells_of
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.moves import Chord, Flag, Open, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.language import joined, tr, tr_plural


def explained(choice: Choice, found: Findings) -> Hint:
    """The findings cover the whole field, so their cells are the field's."""
    if isinstance(choice, Pinning):
        return _pin_hint(choice, found)
    if isinstance(choice, Waiting):
        return _wait_hint(choice, found)
    move = choice.move
    reason = _chord_reason(move.cell, found) if isinstance(move, Chord) else _proof(move.cell, found)
    return Hint(move, joined([reason.text, _action(move, choice.aim, found)]), False, reason.evidence)


def _action(move: Open | Chord | Flag, aim: Aim, found: Findings) -> str:
    if aim is Aim.LIFT:
        return tr("Take the wrong flag off.")
    if aim is Aim.FLAG:
        return tr("Flag this one: waiting would cost more moves than it saves.")
    if aim is Aim.GIVE_UP:
        return tr("Flag this one: Life is not dying down, so flags are the way to finish.")
    if isinstance(move, Chord):
        digit = found.view.numbers[move.cell]
        if aim is Aim.CLEAR:
            return tr("Click the {number}: that opens every empty cell left, and wins.", number=digit)
        return tr("Click the {number} to open new ground.", number=digit)
    if aim is Aim.CLEAR:
        return tr("Open this one: that opens every empty cell left, and wins.")
    return tr("Open this one to see new ground.")


def _proof(cell: Cell, found: Findings) -> Reason:
    reason = Explainer(found).simplest(_mask_of([cell], found))
    assert reason, "every proved cell has a reason"
    return reason


def _chord_reason(cell: Cell, found: Findings) -> Reason:
    digit = int(found.view.numbers[cell])
    if digit == 0:
        return Reason(cell, words.satisfied(0), (cell,))
    text = tr("Every unflagged cell next to this {number} can be proved safe.", number=digit)
    return Reason(cell, text, (cell, *found.view.chord_targets(cell)))


def _pin_hint(plan: Pinning, found: Findings) -> Hint:
    """The evidence is the colony, and what proves the mine."""
    others = [cell for cell in plan.colony.free if cell not in plan.pins]
    flags = found.flags | _mask_of(list(plan.pins), found)
    proof = _proof(plan.move.cell, found)
    sentences = [proof.text]
    if len(plan.pins) > 1:
        sentences.append(
            tr_plural(
                "Flag this one first, and then one more in its colony.",
                "Flag this one first, and then {count} more in its colony.",
                len(plan.pins) - 1,
            )
        )
    sentences.append(_effect(plan, _starve(_mask_of(others, found), flags, found), len(others)))
    if plan.gone_after is not None and not _surely_gone(plan, plan.gone_after, flags, found):
        sentences.append(tr("Other mines may come near and change that."))
    evidence = tuple(dict.fromkeys([*plan.colony.free, *proof.evidence]))
    return Hint(plan.move, joined(sentences), False, evidence)


def _effect(plan: Pinning, starve: bool, others: int) -> str:
    alone = len(plan.pins) == 1
    if not others:
        return (
            tr("Flag this one, before its colony can grow.") if alone else tr("Then the colony can't grow.")
        )
    if plan.gone_after is None:
        if alone:
            return tr_plural(
                "Flag this one: it holds its colony back, which should save a move.",
                "Flag this one: it holds its colony back, which should save {count} moves.",
                plan.saved,
            )
        return tr_plural(
            "That holds the colony back, and should save a move.",
            "That holds the colony back, and should save {count} moves.",
            plan.saved,
        )
    if plan.gone_after == 1 and starve:
        return _starving(others) if alone else tr("Then the rest starve.")
    if alone:
        return tr_plural(
            "Flag this one, and the rest of its colony dies out in one turn.",
            "Flag this one, and the rest of its colony dies out in {count} turns.",
            plan.gone_after,
        )
    return tr_plural(
        "Then the rest die out in one turn.", "Then the rest die out in {count} turns.", plan.gone_after
    )


def _starving(others: int) -> str:
    if others == 2:
        return tr("Flag this one, and the other two starve.")
    return tr_plural(
        "Flag this one, and the other one starves.", "Flag this one, and the other {count} starve.", others
    )


def _wait_hint(plan: Waiting, found: Findings) -> Hint:
    """The evidence is the mines that are left to Life."""
    free = found.mines & ~found.flags
    count = int(np.count_nonzero(free))
    if not plan.waits:
        text = tr("The field is solved already, and any move ends the game.")
    elif plan.left:
        text = tr_plural(
            "Wait: after one turn so few mines are left to flag that you save moves.",
            "Wait: after {count} turns so few mines are left to flag that you save moves.",
            plan.waits,
        )
    elif plan.waits == 1 and count and _starve(free, found.flags, found):
        text = tr_plural(
            "Wait: this mine starves by itself.", "Wait: these {count} mines starve by themselves.", count
        )
    else:
        text = tr_plural(
            "Wait: after one turn no mine is left without a flag.",
            "Wait: after {count} turns no mine is left without a flag.",
            plan.waits,
        )
    evidence = cells_of(free) or cells_of(found.mines) or [found.near]
    return Hint(Wait(), text, False, tuple(evidence))


def _starve(mines: Mask, flags: Mask, found: Findings) -> bool:
    """Whether these mines all have too few known neighbours to survive."""
    rules = found.view.rules
    counted = found.mines & ~flags if rules.pin and rules.exclude else found.mines
    least = min(parse_life_rule(rules.life_rule).survives, default=0)
    return bool((count_neighbours(counted)[mines] < least).all())


def _surely_gone(plan: Pinning, turns: int, flags: Mask, found: Findings) -> bool:
    """Whether the colony's ground is proved clear after so many waits, with the whole field taking part."""
    rules = found.view.rules
    known = found.known
    for _ in range(turns):
        known = stepped(known, life_counts(known, flags, rules), flags, rules)
        if not rules.regrow:
            known = with_empty(known, found.view.revealed)
    ground = _mask_of(plan.colony.free, found)
    ground |= count_neighbours(ground) > 0
    return bool((known.empty | flags)[ground].all())


def _mask_of(cells: list[Cell], found: Findings) -> Mask:
    mask = blank(found.view.rules.shape)
    for cell in cells:
        mask[cell] = True
    return mask
