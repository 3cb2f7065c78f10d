import hashlib
import importlib
import json
import pkgutil
import re
from datetime import date
from pathlib import Path

import pytest

from lifesweeper import Board, Game, Open, daily_puzzle, par
from lifesweeper.coop import wire
from lifesweeper.formats.code import parse_code
from lifesweeper.formats.daily import daily_code
from lifesweeper.modes.settings import Settings
from lifesweeper.puzzles import levels
from lifesweeper.storage import Store
from lifesweeper.ui.commands import WITH_KEYS
from tests.release import describe

HERE = Path(__file__).parent
DIGESTS = {
    "0.1.0": "d2ae797483326c6421774c11c776060fbca92880540fb6c8593739afc6ee8066",
    "0.2.0": "ab99af9c6c70c95016e4e6c6814e4beec603582049e76cec35fac9566fea7832",
}
EXAMPLES = sorted(HERE.glob("*/examples/*.txt"))
PROMISES = {name: json.loads((HERE / name / "promises.json").read_text(encoding="utf-8")) for name in DIGESTS}
PROTOCOL_1 = PROMISES["0.1.0"]
VALUES = json.loads((HERE / "0.2.0" / "values.json").read_text(encoding="utf-8"))


def each(part):
    """Every entry of one part of each release's promises."""
    return [
        pytest.param(name, promised, id=f"{release} {name}")
        for release, promises in PROMISES.items()
        for name, promised in promises[part].items()
    ]


def assert_kept(promised, found, where):
    """All that was promised is still there. There may be more."""
    if isinstance(promised, dict):
        for key, value in promised.items():
            assert key in found, f"{where} has lost {key}"
            assert_kept(value, found[key], f"{where} > {key}")
    elif isinstance(promised, list):
        assert_takes(promised, found, where)
    else:
        assert found == promised, where


def assert_takes(promised, arguments, where):
    """Every call that worked still works, and means the same."""
    added = {argument["name"]: (place, argument) for place, argument in enumerate(arguments)}
    for place, old in enumerate(promised):
        assert old["name"] in added, f"{where} has lost {old['name']}"
        new_place, new = added.pop(old["name"])
        assert_kept(old, new, f"{where} > {old['name']}")
        assert new_place == place or old["kind"] == "keyword_only", f"{where}: {old['name']} has moved"
    for name, (_, new) in added.items():
        assert "default" in new or new["kind"].startswith("var_"), f"{where} now needs {name}"


@pytest.mark.parametrize("release", DIGESTS)
def test_the_pinned_files_are_as_released(release):
    pinned = b"".join(file.read_bytes() for file in sorted((HERE / release).rglob("*.*")))
    assert hashlib.sha256(pinned).hexdigest() == DIGESTS[release]


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: f"{page.parts[-3]} {page.stem}")
def test_the_released_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    names = {"__name__": "__main__"}
    for example in examples:
        exec(compile(example, page.name, "exec"), names)


@pytest.mark.parametrize(("package", "offered"), each("offered"))
def test_a_package_offers_what_it_did(package, offered):
    assert set(offered) <= set(importlib.import_module(package).__all__)


@pytest.mark.parametrize(("name", "promised"), each("names"))
def test_a_name_keeps_its_members_and_arguments(name, promised):
    assert_kept(promised, describe.description_of(pkgutil.resolve_name(name)), name)


def test_objects_keep_their_attributes(tmp_path):
    with describe.specimens(tmp_path / "data") as specimens:
        for promises in PROMISES.values():
            for name, attributes in promises["attributes"].items():
                assert set(attributes) <= set(describe.attributes_of(specimens[name])), name


@pytest.mark.parametrize(("command", "flags"), each("flags"))
def test_a_command_keeps_its_flags(command, flags):
    assert set(flags) <= set(describe.flags_of(command))


@pytest.mark.parametrize("promises", PROMISES.values(), ids=PROMISES)
def test_output_keeps_its_keys_and_columns(promises, tmp_path):
    found = describe.keys_of_output(tmp_path)
    for output, keys in promises["keys"].items():
        assert set(keys) <= set(found[output]), output
    columns = promises["keys"]["export: columns"]
    assert found["export: columns"][: len(columns)] == columns


@pytest.mark.parametrize(
    ("kind", "read"), [("hello", wire.read_hello), ("request", wire.read_request), ("news", wire.read_news)]
)
def test_messages_are_read_and_written_as_released(kind, read):
    for message in PROTOCOL_1["messages"][kind]:
        assert json.loads(wire.encode(read(message))) == json.loads(message)


def test_a_board_has_its_released_checksum():
    assert (
        wire.checksum(Board.from_text(PROTOCOL_1["checksum"]["field"])) == PROTOCOL_1["checksum"]["checksum"]
    )


@pytest.mark.parametrize("promises", PROMISES.values(), ids=PROMISES)
def test_every_stored_setting_keeps_its_key(promises):
    with Store() as store:
        settings = Settings(store)
        for key in promises["settings"]:
            setattr(settings, key, "anything")
        # The legend now stays until it is closed, so the count that hid it is no longer read.
        assert set(store.settings) == set(promises["settings"]) - {"wins_with_legend"}


def test_every_command_with_a_stored_key_keeps_its_id():
    assert set(PROMISES["0.2.0"]["commands"]) <= {command.id for command in WITH_KEYS}


def test_the_puzzles_keep_their_ids_and_codes():
    assert VALUES["puzzles"].items() <= {level.id: level.puzzle.code for level in levels()}.items()


@pytest.mark.parametrize("day", VALUES["daily_code"])
def test_a_day_keeps_its_field_and_its_puzzle(day):
    assert str(daily_code(date.fromisoformat(day))) == VALUES["daily_code"][day]
    assert daily_puzzle(date.fromisoformat(day)).code == VALUES["daily_puzzle"][day]


@pytest.mark.parametrize(("text", "moves"), VALUES["par"].items())
def test_a_field_keeps_its_par(text, moves):
    code = parse_code(text)
    game = Game(code.board())
    game.play(Open(*code.first))
    assert par(game).moves == moves
