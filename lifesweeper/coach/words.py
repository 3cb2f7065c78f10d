"""The sentences that say how numbers or Life prove a cell. "This cell" is the one that is proved."""

from lifesweeper.coach.proofs import LifeStep
from lifesweeper.core.grid import Cell, around
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.rules import Rules
from lifesweeper.language import joined, tr, tr_plural


def full(number: int) -> str:
    if number == 1:
        return tr("This 1 touches only one closed cell, so this cell is a mine.")
    if number == 2:
        return tr("This 2 touches only two closed cells, so both are mines.")
    return tr_plural(
        "This {count} touches only {count} closed cell, so it is a mine.",
        "This {count} touches only {count} closed cells, so they are all mines.",
        number,
    )


def satisfied(number: int) -> str:
    if number == 0:
        return tr("This 0 touches no mines, so every cell next to it is safe.")
    return tr_plural(
        "This {count} already touches one known mine, so its other neighbours are safe.",
        "This {count} already touches {count} known mines, so its other neighbours are safe.",
        number,
    )


def none_left(alive: int) -> str:
    if alive == 0:
        return tr("There are no mines left, so every cell is safe.")
    if alive == 2:
        return tr("Both mines are found, so every other cell is safe.")
    return tr_plural(
        "The only mine is found, so every other cell is safe.",
        "All {count} mines are found, so every other cell is safe.",
        alive,
    )


def pair_proves_mine(needy: int, other: int, shared: int) -> str:
    """The `other` number allows only so many `shared` mines, and the `needy` one wants more."""
    if needy == other and not shared:
        return tr(
            "One {number} needs no more mines, which rules out the cells it shares with the other, "
            "so the other needs one in this cell.",
            number=needy,
        )
    if needy == other:
        return tr_plural(
            "One {number} allows only one mine in the cells it shares with the other, "
            "so the other needs one in this cell.",
            "One {number} allows only {count} mines in the cells it shares with the other, "
            "so the other needs one in this cell.",
            shared,
            number=needy,
        )
    if not shared:
        return tr(
            "The {other} needs no more mines, which rules out the cells it shares with the {needy}, "
            "so the {needy} needs one in this cell.",
            needy=needy,
            other=other,
        )
    return tr_plural(
        "The {other} allows only one mine in the cells it shares with the {needy}, "
        "so the {needy} needs one in this cell.",
        "The {other} allows only {count} mines in the cells it shares with the {needy}, "
        "so the {needy} needs one in this cell.",
        shared,
        needy=needy,
        other=other,
    )


def pair_proves_safe(needy: int, other: int, shared: int) -> str:
    """The `needy` number wants so many `shared` mines that the `other` has all that it can take."""
    if needy == other:
        return tr_plural(
            "One {number} needs one mine in the cells it shares with the other, "
            "so the other has none left for this cell.",
            "One {number} needs {count} mines in the cells it shares with the other, "
            "so the other has none left for this cell.",
            shared,
            number=needy,
        )
    return tr_plural(
        "The {needy} needs one mine in the cells it shares with the {other}, "
        "so the {other} has none left for this cell.",
        "The {needy} needs {count} mines in the cells it shares with the {other}, "
        "so the {other} has none left for this cell.",
        shared,
        needy=needy,
        other=other,
    )


def together(numbers: list[int], *, is_mine: bool) -> str:
    if len(numbers) == 1 and is_mine:
        return tr("This {number} can only be right if this cell is a mine.", number=numbers[0])
    if len(numbers) == 1:
        return tr("This {number} can only be right if this cell is safe.", number=numbers[0])
    if is_mine:
        return tr_plural(
            "This number can only be right if this cell is a mine.",
            "These {count} numbers can only be right if this cell is a mine.",
            len(numbers),
        )
    return tr_plural(
        "This number can only be right if this cell is safe.",
        "These {count} numbers can only be right if this cell is safe.",
        len(numbers),
    )


def everything(alive: int, *, is_mine: bool) -> str:
    if is_mine:
        return tr_plural(
            "The numbers and the total of one mine only fit if this cell is a mine.",
            "The numbers and the total of {count} mines only fit if this cell is a mine.",
            alive,
        )
    return tr_plural(
        "The numbers and the total of one mine only fit if this cell is safe.",
        "The numbers and the total of {count} mines only fit if this cell is safe.",
        alive,
    )


def given(proof: str, *, life: bool, free: bool) -> str:
    """A proof, after what it takes as known besides the numbers."""
    if life and free:
        known = tr("Start from what Life did last turn, and from the cell that you were given as safe.")
    elif life:
        known = tr("Start from what Life did last turn.")
    elif free:
        known = tr("Start from the cell that you were given as safe.")
    else:
        return proof
    return joined([known, proof])


def last_turn(step: LifeStep, cell: Cell, rules: Rules) -> str:
    """The neighbours that the cell had, and what came of it."""
    least, most = int(step.counts.least[cell]), int(step.counts.most[cell])
    lives = bool(step.mines[cell])
    if step.before.mines[cell] and step.pins[cell]:
        return tr("The mine in this cell had a flag last turn, so it is still there.")
    if step.before.mines[cell]:
        had = _mine_had(least, most)
        fate = tr("So it survived.") if lives else _death(least, most, rules)
    elif step.before.empty[cell]:
        had = _cell_touched(least, most)
        fate = tr("It was empty, so a mine was born there.") if lives else tr("It was empty, and stayed so.")
    elif lives:
        had, fate = _cell_touched(least, most), tr("So it holds a mine now, whether or not it did then.")
    else:
        had, fate = _cell_touched(least, most), tr("So no mine could survive or be born there.")
    if rules.exclude and _beside_a_pin(step, cell):
        return joined([had, tr("Flagged mines don't count."), fate])
    return joined([had, fate])


def _beside_a_pin(step: LifeStep, cell: Cell) -> bool:
    block = around(cell, step.pins.shape)
    pins = step.pins[block] & ~step.before.empty[block]
    pins[cell[0] - block[0].start, cell[1] - block[1].start] = False
    return bool(pins.any())


def _death(least: int, most: int, rules: Rules) -> str:
    survives = parse_life_rule(rules.life_rule).survives
    if survives and most < min(survives):
        return tr("So it starved.")
    if survives and least > max(survives):
        return tr("So it died of crowding.")
    return tr("So it died.")


def _mine_had(least: int, most: int) -> str:
    if most == 0:
        return tr("Last turn the mine in this cell had no neighbours.")
    if least == most:
        return tr_plural(
            "Last turn the mine in this cell had one neighbour.",
            "Last turn the mine in this cell had {count} neighbours.",
            most,
        )
    if least == 0:
        return tr_plural(
            "Last turn the mine in this cell had at most one neighbour.",
            "Last turn the mine in this cell had at most {count} neighbours.",
            most,
        )
    return tr_plural(
        "Last turn the mine in this cell had {least} to {count} neighbour.",
        "Last turn the mine in this cell had {least} to {count} neighbours.",
        most,
        least=least,
    )


def _cell_touched(least: int, most: int) -> str:
    if most == 0:
        return tr("Last turn this cell touched no mines.")
    if least == most:
        return tr_plural(
            "Last turn this cell touched one mine.", "Last turn this cell touched {count} mines.", most
        )
    if least == 0:
        return tr_plural(
            "Last turn this cell touched at most one mine.",
            "Last turn this cell touched at most {count} mines.",
            most,
        )
    return tr_plural(
        "Last turn this cell touched {least} to {count} mine.",
        "Last turn this cell touched {least} to {count} mines.",
        most,
        least=least,
    )
