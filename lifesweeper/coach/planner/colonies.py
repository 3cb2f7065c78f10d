"""The known mines, cut into colonies that are far enough apart to be thought about one by one."""

from dataclasses import dataclass, field

from lifesweeper.coach.findings import Findings
from lifesweeper.core.flood import EIGHT_WAYS
from lifesweeper.core.grid import Cell, Mask, Region, blank, cells_of, thickened, widened

MARGIN = 3  # cells round a colony in which its future is played out


@dataclass(frozen=True, eq=False)
class Colony:
    """Some mines and the ground round them. The masks cover `region` alone."""

    region: Region
    mines: Mask = field(repr=False)  # with every pinned mine in the region
    flags: Mask = field(repr=False)
    barren: Mask = field(repr=False)  # where no mine can be born
    whole: bool  # no unknown cell is near enough to change its next generation

    @property
    def free(self) -> list[Cell]:
        """Its unflagged mines, as cells of the field."""
        return cells_of(self.mines & ~self.flags, self.region)

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for colonies with the same future, wherever they lie."""
        return self.mines.shape, self.mines.tobytes(), self.flags.tobytes(), self.barren.tobytes()


def whole_field(found: Findings) -> Colony:
    """All the known mines as one colony."""
    rules = found.view.rules
    barren = blank(rules.shape) if rules.regrow else found.view.revealed
    return Colony(found.region, found.mines, found.flags, barren, not found.unknown.any())


def colonies_of(found: Findings) -> list[Colony]:
    """Mines belong together if they have a neighbour in common. In row order."""
    from scipy import ndimage

    rules, mines, flags = found.view.rules, found.mines, found.flags
    barren = whole_field(found).barren
    pinned = mines & flags
    counted = mines & ~pinned if rules.exclude else mines
    labels, _ = ndimage.label(thickened(counted), EIGHT_WAYS)
    labels[~counted] = 0
    in_doubt = set(labels[ndimage.binary_dilation(found.unknown, EIGHT_WAYS, iterations=2)].tolist())
    colonies = []
    for label, (rows, cols) in enumerate(ndimage.find_objects(labels), start=1):
        region = widened((rows, cols), MARGIN, rules.shape)
        own = labels[region] == label
        pins = pinned[region] if rules.exclude else pinned[region] & own
        colonies.append(Colony(region, own | pins, pins, barren[region], label not in in_doubt))
    return colonies
