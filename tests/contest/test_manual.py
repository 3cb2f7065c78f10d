import re
from pathlib import Path

from lifesweeper import cli
from lifesweeper.formats.code import parse_code
from tests.contest.entries import lost, sent, won

PAGE = (Path(__file__).parents[2] / "docs" / "friends.md").read_text(encoding="utf-8")


def send_the_entries(code):
    sent("ada.txt", won(code, 0.412), "Ada", pauses=[(1.5, 42)])
    sent("bo.txt", won(code, 0.35))
    sent("cy.txt", won(code, 0.2), "Cy", reasons=["met"])
    sent("di.txt", lost(code), "Di")


def test_the_page_leads_from_a_code_to_its_standings(capsys):
    (handing_out, code), (ranking, table) = re.findall(r"\$ lifesweeper (.*?)\n(.*?\n)```", PAGE, re.DOTALL)
    assert cli.main(handing_out.split()) == 0
    assert capsys.readouterr().out == code
    send_the_entries(parse_code(code))
    assert cli.main(ranking.split()) == 0
    assert capsys.readouterr().out == table
