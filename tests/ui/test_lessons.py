import pytest

from lifesweeper import PRESETS, Flag, Status, Wait, analyse
from lifesweeper.assist import find_hint
from lifesweeper.coach.pencil import pin_effect
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.lessons import lessons
from lifesweeper.modes.kit.clicks import ClickSettings
from tests.ui.driver import LEFT, RIGHT

NUMBERS, LIFE, PINNING, STARVING, HIDDEN, PENCIL, PAR = range(7)


def enter(player, index, step=0):
    player.press("lessons", f"lesson:{index}")
    tutor = player.mode.tutor
    while tutor.index < step:
        do_step(player)
    return tutor


def make(player, move):
    player.click("wait" if move == Wait() else move.cell, RIGHT if isinstance(move, Flag) else LEFT)


def do_step(player):
    """Where the mines are hidden, whatever the step asks for must be provable."""
    tutor = player.mode.tutor
    step, known = tutor.step, analyse(tutor.game)
    for cell in step.marks:
        assert known.mines[cell]
        player.click(cell, holding="lshift")
    for cell in tutor.answer(player.mode.sketchpad.marks) if step.pick else []:
        player.click(cell)
    for move in step.moves:
        if not step.show_mines and isinstance(move, Flag):
            assert known.mines[move.cell]
        make(player, move)
    if step.until_won and step.show_mines:  # one pin, and patience
        player.click(cells_of(player.board.mines & ~player.board.flags)[0])
        player.press("wait", "wait", "wait")
        assert tutor.finished
    while step.until_won and not tutor.finished:
        hint = find_hint(tutor.game, thrifty=True)
        assert not hint.free
        make(player, hint.move)


def mark_by_numbers(player):
    for cell in cells_of(player.board.revealed):
        if "mark its mines" in player.mode.sketchpad.about(cell, ClickSettings()):
            player.click(cell)


def says(player, text):
    return all(line in player.text() for line in text.splitlines())


@pytest.mark.parametrize("index", range(len(lessons())))
def test_a_lesson_plays_to_its_end_with_no_guess(player, index):
    tutor = enter(player, index)
    assert not player.find("key")
    for step in tutor.lesson.steps:
        assert (tutor.step, tutor.finished) == (step, False)
        assert says(player, step.say)
        do_step(player)
    assert says(player, tutor.lesson.done)
    assert player.settings.lessons_done == [tutor.lesson.name]
    assert player.store.count() == 0


def test_a_click_that_the_step_does_not_ask_for_costs_nothing(player):
    tutor = enter(player, NUMBERS)
    for cell, button in [((1, 1), LEFT), ((2, 6), LEFT), ((5, 7), RIGHT), ((2, 3), LEFT)]:
        player.click(cell, button)
        assert player.board == tutor.lesson.board
        assert says(player, tutor.step.nudge)
    player.click((0, 0))
    assert (tutor.index, player.moves) == (1, [Flag(1, 1)])


def test_another_0_that_opens_the_same_ground_will_do(player):
    tutor = enter(player, HIDDEN, step=2)
    player.click((2, 9))
    assert tutor.index == 3


def test_a_lost_step_can_be_tried_again_with_its_marks(player):
    tutor = enter(player, HIDDEN, step=3)
    board, marks = player.board, cells_of(player.mode.sketchpad.marks)
    player.click((6, 7))
    assert player.board.status is Status.LOST
    player.key("enter")
    assert marks
    assert (tutor.index, player.board, cells_of(player.mode.sketchpad.marks)) == (3, board, marks)


def test_a_prediction_shows_only_what_has_been_picked_and_explains_a_miss(player):
    def shown():
        coming = player.pane.pointing.sketch.preview
        return cells_of(coming.dies), cells_of(coming.born)

    tutor = enter(player, LIFE)
    player.click((3, 6))
    assert "That one lives on: 2 mines feed it." in player.text()
    assert (shown(), player.pane.pointing.targets, player.pane.pointing.sketch.trying) == (([], []), [], None)
    player.click((2, 6))
    player.key("space")
    assert (shown(), player.moves) == (([(2, 6)], []), [])
    do_step(player)
    player.click((2, 5))
    assert "that cell has 2" in player.text()
    assert (tutor.index, shown()) == (1, ([(1, 1), (2, 6), (4, 6)], []))


def test_just_one_pin_starves_the_colony_and_does_what_the_next_step_says(player):
    tutor = enter(player, STARVING)
    colony = [cell for cell in cells_of(player.board.mines) if cell[1] < 6]
    fatal = [cell for cell in colony if player.board.play(Flag(*cell)).play(Wait()).mines[:, :6].sum() == 1]
    assert fatal == [tutor.step.moves[0].cell]
    effect = pin_effect(player.mode.view(), player.mode.sketchpad.marks, fatal[0])
    assert (effect.more_die, effect.births_stopped) == (2, 6)
    player.move(player.spot(fatal[0]))
    player.wait(0.1)
    assert player.pane.pointing.sketch.trying == fatal[0]


@pytest.mark.parametrize("setting", ["mark", "flag"])
def test_a_click_on_a_number_marks_as_the_step_says(player, setting):
    player.settings.number_click = setting
    tutor = enter(player, HIDDEN)
    player.click(tutor.step.click[0])
    assert (tutor.index, player.moves) == (1, [])


def test_marks_stay_right_until_the_player_is_free(player):
    enter(player, PENCIL, step=1)
    player.click((7, 0), holding="lshift")
    assert "that mark is rubbed out" in player.text()
    player.click((5, 2), holding="lshift")
    assert cells_of(player.mode.sketchpad.marks) == [(5, 2)]


def test_the_last_lessons_own_advice_makes_par_and_flagging_everything_does_not(player):
    tutor = enter(player, PAR)
    mark_by_numbers(player)
    assert player.find("par").text == f"Par {tutor.par.moves}"
    for cell in cells_of(player.board.mines):
        player.click(cell, RIGHT)
    assert (tutor.finished, player.find("stars").earned) == (True, 1)

    player.key("enter")
    for target in [(1, 2), (7, 1), (5, 6)]:
        player.click(target)
    mark_by_numbers(player)
    assert player.mode.sketchpad.pencil.all_found
    for target in [(2, 9), (2, 10), (7, 9), "wait", "wait"]:
        player.click(target)
    assert (tutor.finished, player.mode.game.moves, player.find("stars").earned) == (True, 8, 3)
    player.click("watch-par")
    assert type(player.mode).__name__ == "ReplayMode"


def test_the_first_start_offers_lessons_without_blocking_play(player):
    assert player.find("start-lessons")
    player.click((10, 10))
    assert player.board.turns == 1
    player.key("r")
    player.click("dismiss:welcome")
    assert not player.find("start-lessons")


def test_one_lesson_leads_to_the_next_or_to_a_new_game(player):
    player.start("*...\n....\n....\n....")
    player.click((0, 0))
    enter(player, PINNING, step=3)
    do_step(player)
    player.click("next-lesson")
    assert player.board == lessons()[STARVING].board
    while not player.mode.tutor.finished:
        do_step(player)
    player.click("play-a-game")
    assert (player.at_home, player.board.status, player.board.rules) == (
        True,
        Status.READY,
        PRESETS["Gentle"],
    )
