"""The stars that a win earns against par, and those that a solved puzzle earns."""

from dataclasses import dataclass

from lifesweeper.core.rules import Rules

MOST_STARS = 3
MOST_CELLS_WITH_PAR = 2_500
LEAST_PAR = 5  # a field that is won in fewer moves is no test


def allows_par(rules: Rules) -> bool:
    return rules.life and rules.cells <= MOST_CELLS_WITH_PAR


def stars(moves: int, par: int | None, ranks: bool) -> int:
    """A win's stars: three at par or better, two within 1.4 times par, else one. None without a real par."""
    if par is None or par < LEAST_PAR:
        return 0
    if ranks and moves <= par:
        return 3
    if ranks and moves <= most_moves_for_two_stars(par):
        return 2
    return 1


def most_moves_for_two_stars(par: int) -> int:
    return par * 14 // 10  # in whole numbers, as 45 * 1.4 falls just short of 63


def star_signs(earned: int) -> str:
    return "★" * earned + "☆" * (MOST_STARS - earned)


@dataclass(frozen=True)
class Conduct:
    """What a player has done at one puzzle, over all tries. Keep it between visits."""

    hinted: bool = False
    undone: bool = False
    retried: bool = False  # a try has ended at a failure or a retry

    @property
    def stars(self) -> int:
        """Three for the first try with no hint or undo, two with no hint, else one."""
        if self.hinted:
            return 1
        return 2 if self.undone or self.retried else MOST_STARS
