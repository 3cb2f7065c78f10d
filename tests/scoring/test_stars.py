import pytest

from lifesweeper.scoring.stars import stars


@pytest.mark.parametrize(
    ("moves", "par", "earned"),
    [(19, 20, 3), (20, 20, 3), (21, 20, 2), (28, 20, 2), (29, 20, 1), (63, 45, 2), (64, 45, 1), (5, 5, 3)],
)
def test_a_win_that_ranks(moves, par, earned):
    assert stars(moves, par, ranks=True) == earned


def test_a_win_that_does_not_rank_has_one():
    assert stars(10, 20, ranks=False) == stars(25, 20, ranks=False) == 1


def test_a_small_par_or_none_gives_no_star():
    assert stars(1, 4, ranks=True) == stars(9, 4, ranks=False) == stars(9, None, ranks=True) == 0
