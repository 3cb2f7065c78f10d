"""Views that compute their large parts on first use: a long game's totals, and a giant field's arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import partial
from itertools import chain
from typing import Any

from numpy.typing import NDArray

from lifesweeper.core.grid import Counts, Region, Shape, whole_field, widened, within
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.snapshot import pack_mask, unpack_mask
from lifesweeper.core.view import View, shown_numbers

WORTH_PACKING = 100_000  # cells
PAGE = 256  # totals

_FIELDS = tuple(field.name for field in fields(View))
_MASKS = ("revealed", "flags", "grown", "hit", "opened")


@dataclass(frozen=True)
class Totals:
    """Mines alive, turn by turn. They are kept in pages, so that adding one doesn't copy them all."""

    full_pages: tuple[tuple[int, ...], ...] = ()
    last_page: tuple[int, ...] = ()

    @classmethod
    def of(cls, totals: Sequence[int]) -> "Totals":
        pages = [tuple(totals[start : start + PAGE]) for start in range(0, len(totals), PAGE)]
        return cls(tuple(pages[:-1]), pages[-1]) if pages else cls()

    @property
    def last(self) -> int:
        return self.last_page[-1] if self.last_page else 0

    def followed_by(self, total: int) -> "Totals":
        if len(self.last_page) == PAGE:
            return Totals((*self.full_pages, self.last_page), (total,))
        return Totals(self.full_pages, (*self.last_page, total))

    def __call__(self) -> tuple[int, ...]:
        """All of them, oldest first."""
        return tuple(chain(*self.full_pages, self.last_page))


class _MadeOnFirstUse:
    """A field that may be given as a function, which is called when the field is first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, view: View, value: object) -> None:
        vars(view)[self._name] = value

    def __get__(self, view: View | None, owner: type) -> Any:
        if view is None:
            return self
        value = vars(view)[self._name]
        if callable(value):
            value = vars(view)[self._name] = value()
        return value


class LazyView(View):
    """To its reader, a View like any other."""

    totals = _MadeOnFirstUse()
    revealed = _MadeOnFirstUse()
    flags = _MadeOnFirstUse()
    grown = _MadeOnFirstUse()
    hit = _MadeOnFirstUse()
    opened = _MadeOnFirstUse()
    numbers = _MadeOnFirstUse()
    numbers_before = _MadeOnFirstUse()

    @property
    def alive(self) -> int:
        totals = vars(self)["totals"]
        return totals.last if isinstance(totals, Totals) else super().alive


def changed(view: View, **changes: Any) -> View:
    """Like `dataclasses.replace`, but it computes no field. A function is called on first use."""
    values = {name: vars(view)[name] for name in _FIELDS}
    return LazyView(**(values | changes))


def packed(view: View, mines: bytes, mines_a_turn_ago: bytes | None) -> View:
    """The View of a past turn, in bits if the field is large. Read it through `lent`.

    Its numbers are counted again from the packed mines, which take an eighth of the room.
    """
    if view.rules.cells < WORTH_PACKING:
        return view
    shape = view.rules.shape
    masks = {name: pack_mask(getattr(view, name)) for name in _MASKS}
    makers = {name: partial(unpack_mask, mask, shape) for name, mask in masks.items()}
    numbers = numbers_before = partial(_counted, shape, mines, masks["revealed"], b"")
    if mines_a_turn_ago is not None:
        numbers_before = partial(_counted, shape, mines_a_turn_ago, masks["revealed"], masks["grown"])
    return changed(view, **makers, numbers=numbers, numbers_before=numbers_before)


def lent(view: View) -> View:
    """A copy of a `packed` View, so that the arrays that a reader unpacks are freed with the copy."""
    return view if view.rules.cells < WORTH_PACKING else changed(view)


def part_of_view(view: View, name: str, region: Region) -> NDArray[Any]:
    """A region of one of a View's arrays. Of a `packed` View, no more than that is unpacked."""
    value = vars(view)[name]
    part: NDArray[Any] = value(region) if callable(value) else value[region]
    return part


def _counted(
    shape: Shape, mines: bytes, revealed: bytes, grown: bytes, region: Region | None = None
) -> Counts:
    region = region or whole_field(shape)
    with_rim = widened(region, 1, shape)
    numbers = count_neighbours(unpack_mask(mines, shape, with_rim))[within(region, with_rim)]
    return shown_numbers(numbers, unpack_mask(revealed, shape, region) | unpack_mask(grown, shape, region))
