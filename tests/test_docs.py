import re
from pathlib import Path

import pytest

from lifesweeper import Board, Status, Wait

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if "```python" in text], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL)
    assert examples
    names = {"__name__": "__main__"}
    for example in examples:
        exec(compile(example, page.name, "exec"), names)


def test_every_link_leads_somewhere():
    links = [
        page.parent / to for page, text in PAGES.items() for to in re.findall(r"\]\(([^)#:]+)[)#]", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [
        (page.parent / to if to else page, anchor)
        for page, text in PAGES.items()
        for to, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", text)
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page.resolve())] == []


@pytest.mark.parametrize(
    ("rows", "waits"),
    [
        pytest.param(".... .**. .... ....", 1, id="pair"),
        pytest.param("..... ..F.. ..*.. ..*.. .....", 1, id="blinker"),
        pytest.param(".... .FF. .**. ....", 1, id="block"),
        pytest.param("..... ..F.. .*.*. ..*.. .....", 2, id="tub"),
        pytest.param("...... ..F*.. .*..*. ..**.. ......", 3, id="beehive"),
    ],
)
def test_colonies_starve_as_the_strategy_page_says(rows, waits):
    board = Board.from_text(rows.replace(" ", "\n"))
    for _ in range(waits):
        board = board.play(Wait())
    assert (board.status, board.turns) == (Status.WON, waits)
