"""Every English message, from the source and from the data."""

import io
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract

ROOT = Path(__file__).resolve().parents[2]

# Which arguments of each function are the text, its plural and its context, in Babel's notation.
KEYWORDS: dict[str, Any] = {
    "tr": (1,),
    "tr_plural": (1, 2),
    "tr_context": ((1, "c"), 2),
    "tr_later": {1: (1,), 2: (1, (2, "c"))},
}
# The keys that hold words in each kind of data file, and the context in which each is looked up.
DATA: dict[str, Mapping[str, str | None]] = {
    "lessons/*.toml": dict.fromkeys(("title", "goal", "done", "say", "ask", "nudge")),
    "puzzles/*.toml": dict.fromkeys(("title", "name", "says")),
    "gallery.toml": {"name": "Life pattern", "blurb": None},
    "census.toml": {"name": "Life pattern"},
}

Found = tuple[str | tuple[str, ...], str | None]  # a text or its two forms, and its context


def template() -> Catalog:
    """In the order of the files, so that a translator meets each message among its neighbours."""
    catalog = Catalog()
    for path, (text, context) in everything():
        catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return catalog


def everything() -> Iterator[tuple[Path, Found]]:
    for path in sorted((ROOT / "lifesweeper").rglob("*.py"), key=Path.as_posix):
        yield from ((path, found) for found in _in_source(path.read_bytes()))
    for pattern, contexts in DATA.items():
        for path in sorted((ROOT / "assets").glob(pattern)):
            data = tomllib.loads(path.read_text(encoding="utf-8"))
            yield from ((path, found) for found in _in_data(data, contexts))


def _in_source(source: bytes) -> list[Found]:
    if not any(f"{keyword}(".encode() in source for keyword in KEYWORDS):
        return []
    with redirect_stderr(io.StringIO()):  # Babel warns of an f-string even where it only fills a blank
        return [(text, context) for _, text, _, context in extract("python", io.BytesIO(source), KEYWORDS)]


def _in_data(table: dict[str, Any], contexts: Mapping[str, str | None]) -> Iterator[Found]:
    for key, value in table.items():
        if key in contexts and value:
            yield value, contexts[key]
        elif isinstance(value, list):
            for inner in value:
                if isinstance(inner, dict):
                    yield from _in_data(inner, contexts)
