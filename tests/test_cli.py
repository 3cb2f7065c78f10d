import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from lifesweeper import Board, Game, Open, Rules, __version__, cli, save_game
from lifesweeper.cli import window
from lifesweeper.storage import Store


@pytest.fixture
def started(monkeypatch):
    """Takes on the attributes of the start that the window would get."""
    start = SimpleNamespace()

    def take_on(given):
        vars(start).update(given._asdict() if isinstance(given, tuple) else vars(given))

    monkeypatch.setattr(window, "_window", take_on)
    return start


def run(*words, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "lifesweeper", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("--size 30", Rules(30, 30)),
        ("--size 30x16", Rules(30, 16)),
        ("--size 30 X 16", Rules(30, 16)),
        ("--size 1,000×20", Rules(1000, 20)),
        ("--mine-percentage 25 %", Rules(mine_chance=0.25)),
        ("--mine-percentage 0,25", Rules(mine_chance=0.25)),
        ("--mine-percentage 0.5%", Rules(mine_chance=0.005)),
        ("--mine-percentage 1", Rules(mine_chance=0.01)),
        ("--size 100 --mine-count 2,000", Rules(100, 100, mine_count=2000)),
        ("--preset Classic_Expert", Rules(30, 16, mine_count=99, life=False)),
        ("--preset classic --mine-percentage 10 --life", Rules(10, 10, 0.1)),
        (
            "--no-safe-start --no-pin --no-exclude --no-regrow --no-life",
            Rules(20, 20, 0.18, None, *[False] * 5),
        ),
        ("--life-rule b36s23 --spread 3", Rules(spread=3, life_rule="B36/S23")),
    ],
)
def test_options_become_rules(started, line, rules):
    assert cli.main([*line.split(), "--seed", "9"]) == 0
    assert started.board == Board.new(rules, 9)


@pytest.mark.parametrize(
    ("line", "fair_play"),
    [("--preset colony", True), ("--preset colony --no-fair-play", False), ("--seed 1", False)],
)
def test_colony_comes_with_fair_play(started, line, fair_play):
    cli.main(line.split())
    assert started.fair_play is fair_play


@pytest.mark.parametrize(
    ("line", "takes"),
    [
        ("--size 3", "4 to 2,000"),
        ("--size 30x", "30x16"),
        ("--size 4 --preset classic-expert", "99 mines"),
        ("--mine-percentage 101", "0 to 100"),
        ("--mine-percentage -5%", "0 to 100"),
        ("--mine-percentage nan", "0 to 100"),
        ("--mine-count 400", "1 to 399"),
        ("--mine-count 3 --mine-percentage 3", "not allowed"),
        ("--seed -1", "0 to 4,294,967,295"),
        ("--preset hard", "classic-expert"),
        ("--life-rule B0/S", "B0"),
        ("--spread far", "whole number"),
        ("--size 30 games", "no effect"),
        ("--guess-free", "--no-life"),
        ("--guess-free host", "no effect"),
    ],
)
def test_a_bad_value_names_its_option_and_what_it_takes(started, capsys, line, takes):
    try:
        code = cli.main(line.split())
    except SystemExit as stop:
        code = stop.code
    last = capsys.readouterr().err.splitlines()[-1]
    assert code
    assert line.split()[0] in last
    assert takes in last


def test_guess_free_reaches_the_window(started):
    cli.main(["--preset", "beginner", "--guess-free"])
    assert (started.board.rules, started.guess_free) == (Rules(9, 9, mine_count=10, life=False), True)


def test_help_and_version():
    assert "--mine-percentage" in run("--help").stdout
    assert run("--version").stdout == f"lifesweeper {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_an_error():
    result = run("--size", 9, without=("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"))
    assert result.returncode == 1
    assert "no display" in result.stderr.splitlines()[-1]


def test_the_first_frame_waits_for_no_slow_library():
    code = "import sys, lifesweeper.cli, lifesweeper.ui.launch as L; "
    code += "L.App.run = lambda app: (app.step([], 0.0), print(*sys.modules)); lifesweeper.cli.main([])"
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, env=environment).split()
    assert "lifesweeper.ui.app" in loaded
    assert not {"scipy", "asyncio", "websockets", "lifesweeper.coop"} & set(loaded)


def test_a_bare_import_reaches_the_subpackages():
    code = "import lifesweeper as L; L.formats.patterns.write_rle, L.assist.find_hint, L.hint, L.Puzzle"
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_the_api_and_a_new_board_need_neither_pygame_nor_scipy():
    code = "import sys, lifesweeper as L, lifesweeper.cli; L.Game(L.Board.new()).view(); print(*sys.modules)"
    assert not {"pygame", "scipy"} & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )


def test_plain_pygame_is_explained():
    code = "import pygame, runpy; del pygame.IS_CE; runpy.run_module('lifesweeper', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert "pip install pygame-ce" in result.stderr.splitlines()[-1]


def played():
    game = Game(Board.new(Rules(mine_chance=0.35), 1))
    game.play(Open(9, 9), at=1.5)
    return game


def test_verify_prints_the_facts(tmp_path, capsys):
    save_game(played(), tmp_path / "game")
    assert cli.main(["verify", str(tmp_path / "game")]) == 0
    facts = {"status": "playing", "turns": 1, "moves": 1, "seconds": 1.5, "assisted": False}
    assert json.loads(capsys.readouterr().out).items() >= facts.items()


@pytest.mark.parametrize("command", ["verify", "open"])
def test_a_cut_off_or_missing_file_is_refused(started, tmp_path, capsys, command):
    file = tmp_path / "game"
    assert cli.main([command, str(file)]) == 1
    assert "Can't read" in capsys.readouterr().err
    save_game(played(), file)
    file.write_bytes(file.read_bytes()[:-12])
    assert cli.main([command, str(file)]) == 1
    assert "cut off" in capsys.readouterr().err


def test_open_takes_rules_for_a_pattern(started, tmp_path):
    (file := tmp_path / "row.rle").write_text("9o!")
    assert cli.main(["open", str(file), "--size", "30x9", "--preset", "colony", "--no-regrow"]) == 0
    wanted = {"width": 30, "height": 9, "exclude": False, "regrow": False, "pin": True}
    assert started.changes.items() >= wanted.items()
    assert started.fair_play


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("row", "--size 8", "is 9 × 1 cells, and doesn't fit a field of 8 × 8"),
        ("row", "--mine-count 5", "--mine-count has no effect on a pattern"),
        ("row", "--mine-percentage 5", "--mine-percentage has no effect on a pattern"),
        ("replay", "--size 30", "--size is only for a pattern"),
    ],
)
def test_open_refuses_rules_that_it_cannot_use(started, tmp_path, capsys, name, options, cause):
    (tmp_path / "row").write_text("9o!")
    save_game(played(), tmp_path / "replay")
    assert cli.main(["open", str(tmp_path / name), *options.split()]) == 1
    assert cause in capsys.readouterr().err
    assert not vars(started)


def test_games_lists_the_newest_first(capsys):
    with Store() as store:
        store.track(played()).give_up()
        store.track(played())
    cli.main(["games", "--json"])
    assert [game["given_up"] for game in json.loads(capsys.readouterr().out)] == [False, True]
    cli.main(["games"])
    assert ["given up" in line for line in capsys.readouterr().out.splitlines()] == [False, True]
