"""What the legend says. It lists only what the rules, the mode and the state of the game can show."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.rules import Rules
from lifesweeper.language import one_of, tr
from lifesweeper.ui.field.tiles import CONTRADICTED, TELLING, Tile
from lifesweeper.words.states import goal


class Figurine(Enum):
    """What is drawn over the tiles."""

    LIVES = auto()
    DIES = auto()
    UNSURE = auto()
    FLAGGED = auto()
    BUD = auto()
    MARK = auto()
    FOLLOWS = auto()  # these three are of a deduction
    CROSS = auto()
    DOT = auto()


Sign: TypeAlias = int | Figurine  # an int is a tile's code


class Row(NamedTuple):
    sign: Sign
    title: str
    detail: str


class Legend(NamedTuple):
    """The rows that matter most come first, as a small window drops the last."""

    title: str
    controls: str
    rows: Sequence[Row]


def legend_of(scene: Scene, *, plays: bool, marks: bool, in_plain_sight: bool) -> Legend:
    """`plays` is for a game in which the player opens cells, and `marks` wherever they can mark one."""
    view, title = scene.view, tr("Reading the field")
    if view.status is Status.LOST or (view.status.over and not view.rules.life):
        return Legend(title, "", [*_at_the_end(view.rules, lost=view.status is Status.LOST)])
    hidden = view.mines is None or (view.status.over and not in_plain_sight)
    rows = (
        [*_with_life(scene, hidden=hidden, opens=plays or not marks, marks=marks)]
        if view.rules.life
        else [*_classic(plays=plays)]
    )
    if not plays or view.status.over:
        return Legend(title, "", rows)
    if not view.rules.life:
        return Legend(goal(view.rules), tr("Left click opens. Right click flags."), rows)
    controls = tr(
        "Left click opens a cell, and the mines take a turn. Right click flags. "
        "Each click is a move. Point at a mine to try a flag first."
    )
    return Legend(goal(view.rules), controls, rows)


def deduction_rows(*, two_fields: bool) -> list[Row]:
    """The titles are short, as they also stand in one line under the fields."""
    rows = [
        Row(Figurine.LIVES, tr("Mine"), tr("Right click to mark one. One born on an open cell is given.")),
        Row(Figurine.CROSS, tr("Marked empty"), tr("Left click to mark a cell as empty.")),
        Row(
            Figurine.DOT,
            tr("Must be empty"),
            tr("The game fills it in: from a blank cell, which is a 0, from the total, or from Before."),
        ),
    ]
    if not two_fields:
        return rows
    return [
        *rows,
        Row(Figurine.FOLLOWS, tr("Must be a mine"), tr("A small mine follows from your marks on Before.")),
        Row(Figurine.DIES, tr("Dies"), tr("It is there before the turn, and gone after it.")),
        Row(Figurine.UNSURE, tr("May live or die"), tr("Its cell is undecided after the turn.")),
        Row(Figurine.BUD, tr("Is born"), tr("The cell is empty before the turn, and a mine after it.")),
    ]


def _life_rows(rules: Rules) -> Iterator[Row]:
    """The rule of Life, as the creatures show it."""
    rule = parse_life_rule(rules.life_rule)
    survives, born = (one_of([*map(str, sorted(counts))]) for counts in (rule.survives, rule.born))
    cuts = rules.pin and rules.exclude
    if survives:
        link = tr("A link joins two unflagged neighbours.") if cuts else tr("A link joins two neighbours.")
        yield Row(Figurine.LIVES, tr("Lives on with {counts} links", counts=survives), link)
    yield Row(Figurine.DIES, tr("Dies next turn"), tr("Too few links, or too many. It seldom needs a flag."))
    if born:
        where = tr("An empty cell beside exactly {counts} mines.", counts=born)
        if cuts:
            where = tr("An empty cell beside exactly {counts} unflagged mines.", counts=born)
        yield Row(Figurine.BUD, tr("Born next turn"), where)
    if cuts:
        yield Row(
            Figurine.FLAGGED,
            tr("Flagged: its links are cut"),
            tr("It never dies. Red dots ring the mines that it starves."),
        )
    elif rules.pin:
        yield Row(Figurine.FLAGGED, tr("Flagged: it never dies"), tr("Under these rules it keeps its links."))
    else:
        yield Row(Tile.FLAG, tr("A flag holds nothing"), tr("Its mine can die, so flag at the end."))


def _with_life(scene: Scene, *, hidden: bool, opens: bool, marks: bool) -> Iterator[Row]:
    view = scene.view
    if scene.moves_on:
        yield from _life_rows(view.rules)
    else:
        yield Row(Figurine.LIVES, tr("A mine without a flag"), tr("A win leaves none."))
    if hidden and scene.moves_on:
        yield Row(
            Figurine.UNSURE,
            tr("May live or die"),
            tr("Closed cells could hide more links. It may slip out of sight, and leave a “?”."),
        )
    if hidden or view.revealed[scene.region].any():
        dims = tr("It dims once they are all found: then the closed cells beside it are safe.")
        yield Row(2 | TELLING, tr("Mines on the 8 cells round it"), dims)
    if not hidden:
        return
    if opens:
        yield Row(TELLING, tr("No mine near"), tr("A click on it opens new ground."))
    yield Row(Tile.DIED, tr("A mine died here"), tr("An outlined cell is closed, but empty for now."))
    if marks:
        yield Row(Figurine.MARK, tr("Your mark"), tr("Shift + click a mine that you worked out. It is free."))


def _classic(*, plays: bool) -> Iterator[Row]:
    chord = tr("Click it once they are flagged, to open the rest.")
    yield Row(2, tr("Mines on the 8 cells round it"), chord if plays else "")
    yield Row(Tile.FLAG, tr("A flag"), tr("Right click where a mine is.") if plays else "")
    if plays:
        flags = tr("If its mines are plain to see. Settings can turn that off.")
        yield Row(3, tr("A click on a number can flag"), flags)
        yield Row(Tile.QUESTION, tr("A question mark"), tr("Shift + click, for a cell that you doubt."))
    yield Row(1 | CONTRADICTED, tr("Too many flags"), tr("One next to it is wrong."))


def _at_the_end(rules: Rules, *, lost: bool) -> Iterator[Row]:
    if lost:
        yield Row(Tile.HIT, tr("The mine that was hit"), tr("It ended the game."))
        yield Row(Figurine.LIVES if rules.life else Tile.MINE, tr("A missed mine"), tr("It had no flag."))
        yield Row(Tile.WRONG_FLAG, tr("A wrong flag"), tr("No mine is under it now."))
    yield Row(
        Figurine.FLAGGED if rules.life else Tile.RIGHT_FLAG, tr("A right flag"), tr("It has a mine under it.")
    )
