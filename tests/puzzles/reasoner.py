"""Small steps in plain sets and Conway's rule, sharing nothing with the solver. It reads only the Views."""

from itertools import product

from lifesweeper.puzzles import Attempt


def lives(mine, neighbours):
    return neighbours == 3 or (mine and neighbours == 2)


class Reasoner:
    """`known` maps (turn, row, col) to whether it holds a mine."""

    def __init__(self, puzzle):
        views = Attempt(puzzle).screens()
        self.cells = list(product(*map(range, views[0].numbers.shape)))
        self.totals = [view.alive for view in views]
        self.numbers = {
            (turn, *cell): int(view.numbers[cell])
            for turn, view in enumerate(views)
            for cell in self.cells
            if view.revealed[cell]
        }
        self.known = dict.fromkeys(self.numbers, False)
        self.known |= {(1, *cell): True for cell in self.cells if views[1].grown[cell]}
        self.near = {
            (turn, row, col): [(turn, r, c) for r, c in self.cells if max(abs(r - row), abs(c - col)) == 1]
            for turn in (0, 1)
            for row, col in self.cells
        }

    def field(self, turn):
        return [(turn, *cell) for cell in self.cells]

    def count(self, spots, mines):
        unknown = [spot for spot in spots if spot not in self.known]
        missing = mines - sum(self.known.get(spot, False) for spot in spots)
        if missing in (0, len(unknown)):
            self.known |= dict.fromkeys(unknown, missing > 0)

    def life(self, cell):
        """Keep what is the same in every way that the rule can hold at a cell. True if that is news."""
        before, after, size = (0, *cell), (1, *cell), len(self.known)
        unknown = [spot for spot in self.near[before] if spot not in self.known]
        least = sum(self.known.get(spot, False) for spot in self.near[before])
        ways = [
            (mine, lives(mine, least + more), more)
            for mine, more in product((False, True), range(len(unknown) + 1))
            if self.known.get(before, mine) == mine
            and self.known.get(after) != (not lives(mine, least + more))
        ]
        befores, afters, mores = map(set, zip(*ways, strict=True))
        self.known |= {
            spot: min(values) for spot, values in ((before, befores), (after, afters)) if len(values) == 1
        }
        if mores in ({0}, {len(unknown)}):
            self.known |= dict.fromkeys(unknown, mores != {0})
        return len(self.known) > size

    def life_steps(self, *, only_when_stuck):
        """Go on while anything follows, in reading order, and count the steps through Life."""
        steps, size = 0, 0
        while size < len(self.known):
            size = len(self.known)
            for spot, number in self.numbers.items():
                self.count(self.near[spot], number)
            for turn, total in enumerate(self.totals):
                self.count(self.field(turn), total)
            if not only_when_stuck:
                steps += sum(map(self.life, self.cells))
            elif size == len(self.known):
                steps += any(map(self.life, self.cells))
        return steps

    def mines(self, turn):
        return {cell for cell in self.cells if self.known[turn, *cell]}

    def layouts(self, turn):
        """The sets of mines that fit one screen alone."""
        start, rest = self.known, [spot for spot in self.field(turn) if spot not in self.known]
        if not rest:
            yield self.mines(turn)
            return
        clues = [(self.near[spot], number) for spot, number in self.numbers.items() if spot[0] == turn]
        clues.append((self.field(turn), self.totals[turn]))
        guessed = next((spot for spots, _ in clues for spot in spots if spot not in start))
        for mine in (False, True):
            self.known, size = start | {guessed: mine}, 0
            while size < len(self.known):
                size = len(self.known)
                for clue in clues:
                    self.count(*clue)
            if all(
                sum(self.known.get(spot, False) for spot in spots)
                <= mines
                <= sum(self.known.get(spot, True) for spot in spots)
                for spots, mines in clues
            ):
                yield from self.layouts(turn)
        self.known = start
