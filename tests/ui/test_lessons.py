import re

import pytest

from lifesweeper import PRESETS, Flag, Open, Rules, Status, Wait, analyse
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.lessons import lessons
from tests.ui.driver import LEFT, RIGHT

LINKS, BUDS, OPENING, UNSEEN, PAR = range(5)


def enter(player, index, step=0):
    player.press("lessons", f"lesson:{index}")
    for each in lessons()[index].steps[:step]:
        make(player, each.move)
    return player.mode


def make(player, move):
    player.click("wait" if move == Wait() else move.cell)


def win_by_hints(player):
    for _ in range(100):
        if player.board.status is not Status.PLAYING:
            return
        player.press("hint", "hint")
    pytest.fail("The hints don't end the lesson.")


@pytest.mark.parametrize("index", range(len(lessons())))
def test_a_lesson_plays_to_its_end_with_no_guess_and_no_mark(player, index):
    player.settings.finds_mines_by_hand = True
    mode = enter(player, index)
    *led, free = mode.lesson.steps
    for step in led:
        assert step.say in player.text() and step.ask in player.text()
        assert not isinstance(step.move, Flag) or mode.scene().mines[step.move.cell]
        assert not isinstance(step.move, Open) or analyse(mode.game).safe[step.move.cell]
        make(player, step.move)
    assert free.say in player.text()
    assert mode.lesson.has_par or mode.scene().unseen == 0
    win_by_hints(player)
    assert mode.lesson.done in player.text()
    assert player.settings.lessons_done == [mode.lesson.name]
    assert player.store.count() == 0


def test_there_are_five_lessons_at_most_with_two_sentences_a_step():
    assert len(lessons()) <= 5
    for lesson in lessons():
        assert lesson.board.rules.differences().keys() <= {"width", "height"}
        for text in (lesson.done, *(f"{step.say} {step.ask}" for step in lesson.steps)):
            assert len(re.findall(r"\.( |$)", text)) <= 2, text


def test_five_clicks_starve_the_first_colony(player):
    player.click("start-lessons")
    for target in ["wait", (3, 4), "wait", "wait", "wait"]:
        player.click(target)
    assert (player.board.status, cells_of(player.board.mines)) == (Status.WON, [(3, 4)])


def test_a_click_that_the_step_does_not_ask_for_costs_nothing(player):
    mode = enter(player, OPENING)
    for cell, button in [((3, 5), LEFT), ((4, 6), LEFT), ((5, 1), RIGHT), ((4, 1), LEFT)]:
        player.click(cell, button)
        assert player.board == mode.lesson.board
        assert mode.step.nudge in player.text()


def test_another_0_that_opens_the_same_ground_will_do(player):
    mode = enter(player, OPENING)
    player.click((0, 2))
    assert mode.step == mode.lesson.steps[1]


def test_the_flag_that_saves_most_is_the_one_asked_for_and_only_a_hint_shows_it(player):
    mode = enter(player, BUDS, step=2)
    scene, answer = mode.scene(), mode.step.move.cell
    savings = {cell: scene.saving(cell).mines for cell in cells_of(scene.mines)}
    assert savings.pop(answer) == 4 > max(savings.values())
    assert not player.pane.pointing.targets
    player.click("hint")
    assert list(player.pane.pointing.targets) == [answer]


def test_of_two_unsure_mines_one_lives_and_the_last_turn_shows_both(player):
    mode = enter(player, UNSEEN)
    first, second = mode.step.point
    scene = mode.scene()
    assert all((scene.mines & ~scene.lives & ~scene.dies)[cell] for cell in (first, second))
    player.click("wait")
    assert (mode.scene().died[first], mode.scene().mines[second]) == (True, True)
    player.click("last-turn")
    assert player.pane.glimpse.mines[first]


def test_undo_goes_back_a_step_and_takes_back_a_loss(player):
    mode = enter(player, OPENING, step=2)
    player.click("undo")
    assert mode.step == mode.lesson.steps[1]
    player.click("back")
    mode = enter(player, PAR)
    player.click((0, 4))
    assert player.board.status is Status.LOST
    player.key("enter")
    assert player.board == mode.lesson.board


def test_good_play_makes_par_and_flagging_everything_does_not(player):
    mode = enter(player, PAR)
    for cell in cells_of(player.board.mines):
        player.click(cell, RIGHT)
    assert player.find("stars").earned == 1
    player.click("retry")
    win_by_hints(player)
    assert (player.find("par").text, player.find("stars").earned) == (f"Par {mode.game.moves}", 3)
    player.click("watch-par")
    assert type(player.mode).__name__ == "ReplayMode"


@pytest.mark.parametrize(
    ("names", "ticked"),
    [
        ("1-numbers 2-mines-move 3-pinning 4-starving 5-regrowth 6-still-lifes", 5),
        ("1-numbers 2-mines-move 3-pinning 4-starving 5-regrowth 6-pencil 7-par", 5),
        ("1-numbers 2-mines-move", 1),
    ],
)
def test_lessons_done_in_an_earlier_version_still_count(player, names, ticked):
    player.settings.lessons_done = names.split()
    player.press("lessons")
    assert sum(bool(player.find(f"done:{index}")) for index in range(len(lessons()))) == ticked


def test_the_first_start_offers_lessons_without_blocking_play(player):
    assert player.find("start-lessons")
    player.click((10, 10))
    assert player.board.turns == 1
    player.key("r")
    player.click("dismiss:welcome")
    assert not player.find("start-lessons")


def test_one_lesson_leads_to_the_next_or_to_a_game_with_the_rules_that_it_taught(player):
    player.settings.rule_differences = PRESETS["Gentle"].differences()
    enter(player, LINKS, step=3)
    win_by_hints(player)
    player.click("next-lesson")
    assert player.board == lessons()[BUDS].board
    player.click("back")
    enter(player, LINKS, step=3)
    win_by_hints(player)
    player.click("play-a-game")
    assert (player.at_home, player.board.status, player.board.rules) == (True, Status.READY, Rules())


def test_the_last_card_leads_to_a_round_and_to_a_game(player):
    enter(player, PAR)
    win_by_hints(player)
    assert player.find("play-a-game")
    player.key("enter")
    assert player.find("play-round")
