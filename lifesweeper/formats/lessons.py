"""The lessons, which are data in `assets/lessons/`."""

import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lifesweeper.core.board import Board
from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Move, parse_move
from lifesweeper.formats.assets import asset
from lifesweeper.language import tr_later


@dataclass(frozen=True)
class Step:
    """It asks for one move, and holds back any other. A lesson's last step has none: the player is free."""

    say: str  # what there is to see
    ask: str  # what to do
    move: Move | None
    point: Sequence[Cell]  # outlined
    hides_answer: bool = False  # until the player asks for a hint
    nudge: str = tr_later("Do this step first. That click cost you nothing.")


@dataclass(frozen=True)
class Lesson:
    """A small field under the standard rules, and the steps that lead to a win on it."""

    name: str  # its file's stem, by which it is stored as done
    title: str
    goal: str
    done: str
    board: Board
    steps: Sequence[Step]
    replaces: Sequence[str] = ()  # the names of earlier versions' lessons that taught the same
    hides_numbers: bool = False
    has_par: bool = False

    def is_among(self, names: Collection[str]) -> bool:
        return any(name in names for name in (self.name, *self.replaces))


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(_lesson(path) for path in sorted(asset("lessons").glob("*.toml")))


def _lesson(path: Path) -> Lesson:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    data["board"] = Board.from_text(data.pop("field"))
    data["steps"] = [_step(step) for step in data["steps"]]
    return Lesson(path.stem, **data)


def _step(data: dict[str, Any]) -> Step:
    data["move"] = parse_move(data["move"]) if "move" in data else None
    data["point"] = [tuple(cell) for cell in data.get("point", ())]
    return Step(**data)
