import io
import runpy
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from lifesweeper import cli
from lifesweeper.ui.app import App


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr("lifesweeper.ui.platform.message_box.show_failure", shown.append)
    return shown


@pytest.fixture(autouse=True)
def ctrl_c_as_it_was():
    handler, interval = signal.getsignal(signal.SIGINT), sys.getswitchinterval()
    yield
    signal.signal(signal.SIGINT, handler)
    sys.setswitchinterval(interval)


def main_without_streams(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return cli.main(arguments)


@pytest.mark.parametrize("arguments", [(), ("games",), ("--version",)], ids=str)
def test_with_no_streams_it_ends_quietly(boxes, monkeypatch, arguments):
    monkeypatch.setattr(App, "run", lambda app: app.step([], 0.0))
    assert (main_without_streams(*arguments), boxes) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [(("open", "gone.rle"), 1, "gone.rle"), (("--size", "1"), 2, "--size"), ((), 1, "ZeroDivisionError")],
)
def test_with_no_streams_a_failure_is_shown_in_a_box(boxes, monkeypatch, arguments, status, cause):
    monkeypatch.setattr(App, "__init__", lambda *_: 1 / 0)
    assert main_without_streams(*arguments) == status
    (box,) = boxes
    assert cause in box


@pytest.mark.parametrize(("arguments", "boxed"), [([], True), (["open", "gone.rle"], False)])
def test_an_icon_gets_a_box_and_a_script_does_not(boxes, monkeypatch, arguments, boxed):
    monkeypatch.setattr(App, "__init__", lambda *_: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["lifesweeper-window", *arguments])
    monkeypatch.setattr(sys, "stderr", errors := io.StringIO())
    assert (cli.from_icon(), bool(boxes)) == (1, boxed)
    assert errors.getvalue()


def test_on_windows_run_py_waits_for_the_game_after_ctrl_c(monkeypatch):
    def game(command):
        signal.raise_signal(signal.SIGINT)
        return 7

    main = runpy.run_path(str(Path(__file__).parents[1] / "run.py"))["main"]
    windows = SimpleNamespace(name="nt", environ={})
    main.__globals__.update(os=windows, subprocess=SimpleNamespace(call=game), set_up=str)
    monkeypatch.setattr(sys, "argv", ["run.py"])
    try:
        assert main() == 7
    except KeyboardInterrupt:
        pytest.fail("Ctrl+C ended the launcher before the game")
