"""What the workshop says, and what it hands out."""

from collections.abc import Callable
from functools import partial

from lifesweeper.core.grid import Shape
from lifesweeper.formats.files import write_text
from lifesweeper.formats.patterns import Pattern, write_field_rle
from lifesweeper.language import number, tr, tr_plural
from lifesweeper.modes.kit.events import Copy, Event, Save
from lifesweeper.modes.kit.showing import Card, Offer, Table
from lifesweeper.modes.workshop.stage import Stage
from lifesweeper.modes.workshop.survey import Ash
from lifesweeper.modes.workshop.tools import Stamp
from lifesweeper.words.line import Line
from lifesweeper.words.patterns import pattern_name


def census_card(ash: Ash) -> Card:
    if ash.period > 1:
        repeats = tr_plural(
            "It repeats every {count} generation.", "It repeats every {count} generations.", ash.period
        )
        lines = [repeats]
    else:
        lines = [] if ash.has_ships else [tr("Nothing changes any more.")]
    if ash.generation and not ash.has_ships:
        lines.insert(0, tr("It had settled by generation {generation}.", generation=number(ash.generation)))
    if ash.has_ships:
        lines.append(tr("Spaceships fly on until they meet the edge."))
    if ash.on_edge and ash.generation:
        on_edge = tr_plural(
            "{count} object lies on the edge. A glider that hits it becomes a block, and counts as one.",
            "{count} objects lie on the edge. A glider that hits it becomes a block, and counts as one.",
            ash.on_edge,
        )
        lines.append(on_edge)
    rows = ash.census.rows()
    if ash.pinned:
        rows.append((tr("Flagged mine"), ash.pinned))
    table = Table([tr("Object"), tr("Count")], [([name, number(count)], "text") for name, count in rows])
    return Card("census", tr("Census"), [Line(line, "dim") for line in lines], tone="mine", table=table)


def stamp_card(
    stamp: Stamp, shape: Shape, hold: Callable[[Stamp | None], object], look_at: Callable[[Pattern], object]
) -> Card:
    rotated = stamp.rotated()
    offers = [
        Offer("rotate-stamp", partial(hold, rotated), rotated.fits(shape)),
        Offer("mirror-stamp", partial(hold, stamp.mirrored())),
        Offer("look-at-it", partial(look_at, stamp.pattern)),
        Offer("end-stamp", partial(hold, None), primary=True),
    ]
    return Card("stamp", pattern_name(stamp.pattern.name) or tr("Stamp"), offers=offers, tone="gold")


def status_of(stage: Stage, ash: Ash | None, *, running: bool) -> Line:
    if not stage.alive and stage.generation:
        return Line(tr("No mine is left. Rewind, or draw some more."))
    if not stage.alive:
        return Line(tr("Click or drag to draw mines."))
    if ash and ash.has_ships and stage.generation:
        return Line(tr("Something is flying. Point at an object for its name."))
    if ash and stage.generation:
        return Line(tr("It has settled. Point at an object for its name."))
    if running:
        return Line(tr("Once it settles, a census names what is left."))
    if stage.rules.pin:
        return Line(tr("Click to draw or erase. Right click to flag."))
    return Line(tr("Click to draw or erase."))


def rle_offers(stage: Stage, title: str, emit: Callable[[Event], object]) -> list[Offer]:
    def rle() -> str:
        return write_field_rle(stage.mines, stage.rules.life_rule, title)

    def copy() -> None:
        emit(Copy(rle(), tr("Copied the mines as RLE.")))

    def save() -> None:
        emit(Save("workshop", ".rle", lambda path: write_text(path, rle())))

    tip = tr("This generation as RLE with the field's edges, for Golly. Flags are left out")
    return [
        Offer("copy-mines", copy, stage.alive > 0, tip=tip),
        Offer("save-mines", save, stage.alive > 0, tip=tip),
    ]
