"""What can be proved of a game in play, in one region of its field at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lifesweeper.coach.knowledge import Known
from lifesweeper.coach.odds import Odds, with_odds
from lifesweeper.coach.proofs import LifeStep, Proof, proving
from lifesweeper.coach.sighting import Sighting, region_near, sightings_of
from lifesweeper.core.grid import Cell, Mask, Region, cells_of, widened
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import View
from lifesweeper.core.work import Work, finish

MOST_REGIONS = 4  # in which a move is looked for
TILE = 64


@dataclass(frozen=True, eq=False)
class Findings:
    """What is known in one region. Masks and cells count from the region's corner."""

    view: View
    region: Region
    near: Cell
    seen: Sighting
    life_step: LifeStep | None
    known: Known
    complete: bool

    @property
    def safe(self) -> Mask:
        return self.known.empty & ~self.seen.revealed

    @property
    def mines(self) -> Mask:
        return self.known.mines

    @property
    def unknown(self) -> Mask:
        return self.known.unknown

    @property
    def flags(self) -> Mask:
        return self.view.flags[self.region]

    def on_field(self, cell: Cell) -> Cell:
        return cell[0] + self.region[0].start, cell[1] + self.region[1].start

    def in_region(self, cell: Cell) -> Cell:
        return cell[0] - self.region[0].start, cell[1] - self.region[1].start

    def distance(self, cell: Cell) -> tuple[int, Cell]:
        """A sort key that puts the cells nearest to the player's attention first."""
        return (cell[0] - self.near[0]) ** 2 + (cell[1] - self.near[1]) ** 2, cell


@dataclass(frozen=True, eq=False)
class FindingsWithOdds(Findings):
    known: Odds


def finding_all(views: Sequence[View]) -> Work[Findings]:
    """What can be proved of a field that fits in one region, in steps. It has no odds, and uses no cache."""
    rules = views[-1].rules
    middle = rules.height // 2, rules.width // 2
    region = region_near(middle, rules.shape)
    sightings = sightings_of(views, region)
    proofs, step = yield from proving(sightings, rules)
    complete = _used_every_number(sightings, proofs)
    return Findings(views[-1], region, middle, sightings[-1], step, proofs[-1], complete)


def findings_near(views: Sequence[View], near: Cell) -> FindingsWithOdds:
    """What can be proved round a cell of a game in play."""
    rules = views[-1].rules
    region = region_near(near, rules.shape)
    sightings = sightings_of(views, region)
    near = near[0] - region[0].start, near[1] - region[1].start
    return FindingsWithOdds(views[-1], region, near, sightings[-1], *_solved(sightings, rules))


def findings_from(views: Sequence[View], near: Cell) -> Iterator[FindingsWithOdds]:
    """The findings round a cell and then, on a large field, round the nearest other unfinished places."""
    view = views[-1]
    tried: list[Region] = []
    place: Cell | None = near
    while place is not None:
        findings = findings_near(views, place)
        yield findings
        tried.append(findings.region)
        if findings.seen.whole or len(tried) == MOST_REGIONS:
            return
        place = next(_unfinished(view, near, tried), None)


@lru_cache(maxsize=MOST_REGIONS)  # flags change no sighting, so one answer serves a whole turn
def _solved(sightings: tuple[Sighting, ...], rules: Rules) -> tuple[LifeStep | None, Odds, bool]:
    proofs, step = finish(proving(sightings, rules))
    return step, with_odds(sightings, proofs, rules), _used_every_number(sightings, proofs)


def _used_every_number(sightings: Sequence[Sighting], proofs: Sequence[Proof]) -> bool:
    return all(proof.layouts.complete for proof in proofs) and all(seen.whole for seen in sightings)


def forget() -> None:
    """Drop the cached answers. That changes no answer, only the time that it takes."""
    _solved.cache_clear()


def tiles_from(near: Cell, shape: tuple[int, int]) -> list[Region]:
    """The field cut into squares, nearest first, so that a search can stop early."""
    corners = [(top, left) for top in range(0, shape[0], TILE) for left in range(0, shape[1], TILE)]
    row, col = near[0] - TILE // 2, near[1] - TILE // 2
    corners.sort(key=lambda corner: (corner[0] - row) ** 2 + (corner[1] - col) ** 2)
    return [(slice(r, min(r + TILE, shape[0])), slice(c, min(c + TILE, shape[1]))) for r, c in corners]


def _unfinished(view: View, near: Cell, tried: list[Region]) -> Iterator[Cell]:
    """From each tile that has one, an unflagged closed cell beside open ground, outside what was tried."""
    for tile in tiles_from(near, view.rules.shape):
        region = widened(tile, 1, view.rules.shape)
        revealed = view.revealed[region]
        if not revealed.any() or revealed.all():
            continue
        edge = ~revealed & ~view.flags[region] & (count_neighbours(revealed) > 0)
        for rows, cols in tried:
            top, left = region[0].start, region[1].start
            edge[
                max(rows.start - top, 0) : max(rows.stop - top, 0),
                max(cols.start - left, 0) : max(cols.stop - left, 0),
            ] = False
        if cells := cells_of(edge, region):
            yield cells[len(cells) // 2]
