"""The classic game in full: its figures, guess-free fields, and no word of Life."""

import re

from lifesweeper import PRESETS, Open, Status, analyse, guess_free
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.starts import NewGame
from lifesweeper.scoring.classic import count_bbbv
from tests.ui.driver import RIGHT, widgets_of
from tests.ui.test_contests import begin, win

OF_LIFE = r"\b(alive|liv(e|es|ing)|born|births?|die[sd]?|dead|starves?|pin(s|ned|ning)?|grow[ns]?|breeds?"
OF_LIFE += r"|generations?|colon(y|ies)|survives?|regrowth|par)\b"


def test_the_end_card_has_the_classic_figures_and_a_loss_its_3bv_done(player):
    begin(player)
    for wasted in range(3):
        player.click((4, 4 + wasted % 2), RIGHT if wasted else 1)
    player.click(cells_of(player.board.mines)[0])
    bbbv, done = count_bbbv(player.board)
    assert re.search(
        rf"0:\d\d\.\d{{3}} · no flag 3BV: {done} / {bbbv} · 3BV/s: [\d.,]+ Clicks: 5", player.text()
    )
    assert f"Efficiency: {done / 5:.0%}" in player.text()


def test_a_guess_free_game_is_cleared_by_proofs_and_has_records_of_its_own(player):
    player.press("play", "guess_free", "preset:Intermediate")
    player.click((15, 15), RIGHT)
    player.click((3, 3))
    game = player.solo.game
    assert (game.board.flags[15, 15], game.board.revealed[3, 3], player.solo.recorder.clicks) == (
        True,
        True,
        2,
    )
    player.click((15, 15), RIGHT)
    while safe := cells_of(analyse(game).safe):
        for cell in safe:
            player.solo.submit([Open(*cell)])
    rules = PRESETS["Intermediate"]
    assert player.store.bests(rules, guess_free=True).time.name == "Intermediate (guess-free)"
    assert player.store.bests(rules).time is None
    player.key("r")
    assert player.solo.name == "Intermediate (guess-free)"
    player.press("options", "guess_free", "new-game")
    assert player.solo.name == "Intermediate"


def test_a_search_that_fails_leaves_the_clock_at_rest_and_offers_fair_play(player, monkeypatch):
    monkeypatch.setattr(guess_free, "TRIAL_STEPS", 300)
    player.start(width=30, height=16, mine_count=250, life=False)
    board = player.board
    player.app.opener.open(NewGame(board, guess_free=True))
    player.wait(0)
    player.click((8, 8))
    assert "No guess-free field turned up" in player.text()
    assert (player.board.status, player.solo.game.seconds, player.store.count()) == (Status.READY, 0, 0)
    player.click("use-fair-play")
    assert (player.board.rules, player.solo.game.fair_play) == (board.rules, True)
    assert not player.solo.recorder.guess_free


def classic_screens(player):
    """Goes to each in turn."""
    player.press("play", "preset:Beginner")
    yield
    begin(player)
    player.click(cells_of(player.board.mines)[0], holding="lshift")
    yield
    for route in (["hint"], ["odds"], ["pause"], ["resume"], ["options"], ["share"], ["help"], ["settings"]):
        player.press(*route)
        player.until(lambda: not player.solo.coaching.thinking)
        yield
        player.go_home()
    player.solo.submit([Open(*cells_of(player.board.mines)[0])])
    player.until(lambda: player.solo.coaching.post_mortem)
    yield
    player.click("undo-move")
    win(player)
    for route in ([], ["watch", "step"], ["records"], ["records", "tab:history"], ["help", "page:controls"]):
        player.press(*route)
        yield
        player.go_home()


def test_with_life_off_nothing_on_screen_speaks_of_living_mines(player):
    found = set()
    for _ in classic_screens(player):
        widgets = [widget for widget in widgets_of(player.top) if not widget.name.startswith("preset")]
        texts = [*player.text().splitlines(), *(widget.tip for widget in widgets)]
        texts += [getattr(widget, "label", "") for widget in widgets]
        texts += [player.mode.about((row, col)) for row in range(9) for col in range(9)]
        found |= {text for text in texts if re.search(OF_LIFE, text, re.IGNORECASE)}
    assert found == set()
