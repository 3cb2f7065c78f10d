"""Dealing a round, its code, its line and its file."""

from datetime import date

import pytest

from lifesweeper import Flag, LifeSweeperError, Round, Rules, Status, Wait, cli, daily_round, new_round, par
from lifesweeper.assist import thrift
from lifesweeper.contest.dealing import PARS, begun
from lifesweeper.core.work import finish
from lifesweeper.formats.round import find_round
from lifesweeper.formats.scorecard import Result, find_result, result_line, scorecard_from_text
from lifesweeper.formats.signs import ALPHABET
from lifesweeper.scoring.rounds import handicap, worst_is_certain
from lifesweeper.translation import speaking
from lifesweeper.words.rounds import next_title, title_of
from tests.contest.rounds import DAILY, DAILY_PARS, DAY, OTHER, sent_round


def test_every_release_deals_the_same_rounds():
    assert daily_round(DAY) == DAILY
    assert daily_round(date(2026, 12, 26)).code == "RD-600B-9A3G-C081-QPZA"
    assert [str(code) for code in DAILY.fields] == [
        "268K-246R-JJ8T-JT0G-F",
        "120E-40E6-7T02-TQ5M-FGT8-BC",
        "120G-40G1-WXQ5-MNCC-B6",
    ]
    assert (DAILY.day, OTHER.day) == (DAY, None)


def test_the_command_prints_the_round_of_a_seed(capsys):
    assert cli.main(["code", "--round", "--seed", "1"]) == 0
    assert capsys.readouterr().out == f"{OTHER.code}\n"
    assert cli.main(["code", "--round", "--no-pin"]) == 1
    assert "--pin has no effect on a round" in capsys.readouterr().err
    with pytest.raises(LifeSweeperError, match="seed"):
        new_round(-1)


@pytest.mark.parametrize("played", [DAILY, OTHER], ids=str)
def test_every_field_needs_thought(played, monkeypatch):
    monkeypatch.setattr(thrift, "_gift", lambda *_: pytest.fail("par took a gift"))
    for code, pars, (side, chance) in zip(
        played.fields, PARS, [(12, 0.22), (14, 0.2), (16, 0.18)], strict=True
    ):
        assert code.rules == Rules(width=side, height=side, mine_chance=chance)
        plan, waiter = par(begun(code)), begun(code)
        assert plan.moves in pars
        assert sum(isinstance(entry.move, Flag) for entry in plan.log) >= 3
        for _ in range(2 * plan.moves - 1):
            waiter.play(Wait())
        assert waiter.board.status is Status.PLAYING


@pytest.mark.parametrize(
    "text",
    [
        "rd-6oob-9a4o-oool-bmr9",
        "RD 600B 9A40 0001 BMR9",
        "RD600B9A400001BMR9",
        "Try \u201cRD\u2011600B\u20119A40\u20110001\u2011BMR9\u201d, 3rd time lucky!",
        "> my code is RD-600B-9A40-\n> 0001-BMR9 and it is hard",
    ],
)
def test_a_code_reads_as_people_send_it(text):
    assert Round.from_code(text) == DAILY


def test_any_one_typo_or_swap_is_caught():
    code = DAILY.code
    places = [at for at in range(3, len(code)) if code[at] != "-"]
    typos = {code[:at] + sign + code[at + 1 :] for at in places for sign in ["", f"{code[at]}7", *ALPHABET]}
    for one in places:
        for other in places:
            signs = list(code)
            signs[one], signs[other] = signs[other], signs[one]
            typos.add("".join(signs))
    for typo in typos - {code}:
        with pytest.raises(LifeSweeperError, match="typo"):
            Round.from_code(typo)


def test_other_texts_hold_no_round():
    texts = "6000-0003-NGQH", "Mill Rd then turn left here", "3rd-party-code", "[::1]:1/rdq2m9xw4hv0c8tb", ""
    assert [find_round(text) for text in texts] == [None] * len(texts)
    with pytest.raises(LifeSweeperError, match="typo"):
        find_round("rd 600b 9a40 0001 bmr8")
    with pytest.raises(LifeSweeperError, match="more than one"):
        find_round(f"{DAILY} or {OTHER}")


def test_the_line_has_the_three_scores_and_the_code():
    line = result_line(DAILY, Result((2, -1, 10), 272, "Ada"))
    assert line == "Life Sweeper round 2026-12-27: +2 -1 +10 = +11 (4:32, Ada) RD-600B-9A40-0001-BMR9"
    mailed = "Beat this!\n> " + line.replace("-1", "\u22121").replace(" ", "\xa0", 5).replace("= ", "=\n> ")
    assert (find_result(mailed), find_round(mailed)) == (Result((2, -1, 10), 272, "Ada"), DAILY)
    assert find_result(DAILY.code) is None
    with pytest.raises(LifeSweeperError, match="add up"):
        find_result(line.replace("+2", "+1"))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("result", [Result((0, 0, 0), 3725, "Bo (Jr.), 2"), Result((-3, 1, 0), 9, "", False)])
def test_a_line_reads_back_in_any_language(language, result):
    with speaking(language):
        assert find_result(result_line(OTHER, result)) == result


def test_a_file_reads_back_even_from_a_mail(tmp_path):
    text = sent_round(tmp_path / "ada", DAILY, [0, 2, None], "Zoë").read_text()
    mailed = "Here it is:\n" + "".join(f"> {line}\r\n" for line in text.splitlines()) + "Bye"
    card = finish(scorecard_from_text(mailed))
    assert card.round == DAILY
    assert [(each.provenance.player, each.game.moves) for each in card.replays] == [
        ("Zoë", moves) for moves in (18, 24, 2)
    ]
    with pytest.raises(LifeSweeperError, match="cut off"):
        finish(scorecard_from_text(text[: text.rindex("Life Sweeper replay")]))


def test_the_worst_score_is_certain_one_move_before_it_is_reached():
    game, certain = begun(DAILY.fields[0]), []
    while game.moves < DAILY_PARS[0] + 9:
        game.play(Wait())
        certain.append(worst_is_certain(game, DAILY_PARS[0]))
    assert certain[-2:] == [False, True]


def test_the_handicap_is_the_mean_of_the_best_two_fifths_of_the_last_twenty():
    assert handicap([5, 9]) is None
    assert handicap([5, 9, 30]) == 5
    assert handicap([5, 9, 30, 2, 11]) == 3.5
    assert handicap([-20, *range(20)]) == 3.5
    assert (title_of(5), title_of(5.1), title_of(30)) == ("Expert", "Hunter", "Rookie")
    assert (next_title(5.1), next_title(-9)) == ("Next title: Expert, at +5", "")
