"""A puzzle's whole life, in a real window."""

from lifesweeper.core.grid import blank
from lifesweeper.puzzles import offers, solve


def test_draw_a_puzzle_share_it_and_solve_it_from_its_code(launch):
    window = launch()
    window.click("menu")
    window.click("patterns")
    window.click("workshop")
    cell = window.until(lambda state: state.mode == "WorkshopMode").cell
    window.drag((5, 4), 4 * int(cell), 0)
    window.click("make-puzzle")
    window.click("copy-puzzle:1")
    window.until(lambda state: "Copied the puzzle's code." in state.text)
    mines = blank((20, 20))
    mines[5, 4:9] = True
    puzzle = offers(mines, most_turns=1)[0].puzzle

    window.key("Escape", "Escape")
    window.until(lambda state: state.mode == "SoloMode")
    window.key("ctrl+v")
    window.until(lambda state: state.board == puzzle.board().to_text())
    (plan,) = solve(puzzle)
    for move in plan:
        window.play(move)
    window.until(lambda state: state.status == "won")
