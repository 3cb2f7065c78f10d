"""What the field shows."""

import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest

from lifesweeper import Board, Chord, Flag, Game, Open, Rules, Wait
from lifesweeper.coach.plain_history import plain_in_game
from lifesweeper.coach.scene import plain_scene, shown_scene
from lifesweeper.core.grid import cells_of, whole_field
from lifesweeper.modes.kit.mode import Attention, Mode
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.ui.drawing.theme import DARK, THEMES
from lifesweeper.ui.field import creatures
from lifesweeper.ui.field.atlas import tile
from lifesweeper.ui.field.creatures import Face
from lifesweeper.ui.field.motion import TURN_SECONDS
from lifesweeper.ui.field.overview import Overview
from lifesweeper.ui.field.tiles import (
    BLANK,
    CONTRADICTED,
    LIT,
    NUMBER,
    SETTLED,
    TELLING,
    Overlay,
    Tile,
    tile_codes,
)
from lifesweeper.words import states
from tests.ui.fields import BLINKER, BLOCK, CHORD


def game_of(text, *moves, **rules):
    game = Game(Board.from_text(text, Rules(**rules)))
    assert all(game.play(move) for move in moves)
    return game


def codes_of(game, **overlay):
    return tile_codes(plain_scene(game, whole_field(game.board.rules.shape)), Overlay(**overlay))


def whole(view):
    return shown_scene(view, whole_field(view.rules.shape))


def marked(codes, bit):
    return cells_of((codes < Tile.CLOSED) & (codes & bit > 0))


def test_equal_views_draw_equal_pixels(player):
    frames = []
    for text in (BLOCK, BLOCK.replace("......**", "....**..")):
        player.start(text)
        player.key("space")
        player.move(player.spot((5, 5)))
        frames.append((player.board, player.solo.game.view(), player.pixels(player.pane.rect)))
    (board, view, pixels), (other_board, other_view, other_pixels) = frames
    assert board != other_board
    assert view == other_view
    assert np.array_equal(pixels, other_pixels)


def test_a_number_dims_once_its_mines_are_found():
    codes = codes_of(game_of("1*....\n00....\n......\n......\n.....*\n*...1."))
    assert (codes[0, 0], codes[5, 4]) == (1 | SETTLED, 1 | TELLING)


def test_a_0_shows_only_where_it_leads_to_unexplored_ground():
    codes = codes_of(game_of("00000000\n0*000000\n00000000\n00000000\n........\n......**\n......**", Wait()))
    assert codes[1, 1] == Tile.DIED
    assert cells_of((codes < Tile.CLOSED) & (codes & NUMBER == 0)) == [(3, col) for col in range(8)]


def test_no_0_invites_a_click_once_every_mine_is_drawn():
    codes = codes_of(game_of("0000\n0**0\n0**0\n0000\n0000\n...."))
    assert not ((codes < Tile.CLOSED) & (codes & NUMBER == 0)).any()


def test_safe_cells_in_unexplored_ground_look_like_any_other():
    codes = codes_of(game_of(BLINKER))
    assert (codes[3, 0], codes[0, 5], codes[5, 5]) == (Tile.CLOSED,) * 3


def test_too_many_flags_are_marked_and_said():
    game = game_of(CHORD, Flag(1, 1))
    assert marked(codes_of(game), CONTRADICTED) == [(0, 1)]
    mode = Mode(game)
    mode.attention = Attention(legible=(slice(0, 6), slice(0, 8)))
    assert "must be wrong" in mode.status().text


def test_pointing_at_a_0_lights_the_0s_joined_to_it():
    game = game_of("00.*.0\n00...0\n0000.0\n......")
    lit = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (2, 3)]
    assert marked(codes_of(game, aim=(0, 1)), LIT) == [cell for cell in lit if cell not in ((0, 0), (1, 0))]


@pytest.mark.parametrize(
    ("text", "moves", "words"),
    [
        (BLOCK, [Wait()], "Life has settled"),
        (BLINKER, [Wait(), Wait()], "Life repeats every 2 turns"),
        ("*...\n....\n....\n....", [Flag(3, 3)], "A flag must be wrong"),
    ],
)
def test_the_status_line(text, moves, words):
    assert words in states.status(game_of(text, *moves).view()).text


@pytest.mark.parametrize(
    ("text", "move", "words", "died"),
    [
        ("F...\n...*\n....\n*...", Wait(), "The last 2 mines without a flag starved.", 2),
        ("*...\n....\n....\n....", Wait(), "The last mine starved.", 1),
        ("*...\n....\n....\n....", Open(3, 3), "You opened every cell that has no mine.", 0),
        ("*...\n....\n....\n....", Flag(0, 0), "Every mine has a flag, and every flag a mine.", 0),
    ],
)
def test_a_win_says_and_shows_how_it_came(text, move, words, died):
    game = game_of(text, move)
    assert (states.how_it_ended(game.view()), np.count_nonzero(codes_of(game) == Tile.DIED)) == (words, died)


def test_death_by_a_chord_shows_the_wrong_flag_and_says_so(player):
    player.start("f1*..\n.....\n.....\nF...*")
    player.click((0, 1))
    codes = codes_of(player.solo.game)
    assert player.moves == [Chord(0, 1)]
    assert (codes[0, 0], codes[0, 2]) == (Tile.WRONG_FLAG, Tile.HIT)
    assert (cells_of(player.pane.scene.pinned), player.pane.scene.mines[3, 4]) == ([(3, 0)], True)
    assert "The crossed flag beside that number was wrong" in player.text()
    assert (0, 0) in player.pane.pointing.evidence


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_state_of_a_cell_differs_in_greyscale(player, theme):
    closed = [kind for kind in Tile if kind < Tile.PLAYER_FLAG and kind is not Tile.FLOOR]  # it stands alone
    codes = [*closed, *range(BLANK + 1), 3 | SETTLED, 3 | CONTRADICTED, TELLING | LIT]
    pictures = {code: tile(code, 28, theme) for code in codes}
    figures = {f"bud on {code}": (code, creatures.bud(28, theme)) for code in (BLANK, Tile.CLOSED)}
    for face in Face:
        figures[face.name] = BLANK, creatures.creature(face, 28, theme)
        figures[f"guess {face.name}"] = Tile.CLOSED, creatures.guess(face, 28, theme)
    for name, (ground, image) in figures.items():
        pictures[name] = tile(ground, 28, theme).copy()
        pictures[name].blit(image, image.get_rect(center=(14, 14)))
    greys = {name: pygame.surfarray.array3d(each) @ [0.299, 0.587, 0.114] for name, each in pictures.items()}
    for one, other in itertools.combinations(greys, 2):
        assert np.count_nonzero(abs(greys[one] - greys[other]) > 20) >= 8, (one, other)


def test_the_true_edge_differs_from_a_field_that_runs_on(player):
    def shows_edge():
        player.send(pygame.WINDOWEXPOSED)
        pane = player.pane.rect
        strip = player.pixels(pygame.Rect(pane.left, pane.top + 100, 80, 1))
        return (strip == DARK.line).all(axis=2).any()

    player.start(width=200, height=200)
    assert not shows_edge()
    player.camera.pan(player.pane.rect.left + 40 - player.camera.origin[0], 0)
    assert shows_edge()


@pytest.mark.parametrize("reduced", [False, True])
def test_a_turn_is_seen_to_happen_unless_motion_is_reduced(player, reduced):
    player.settings.reduced_motion = reduced
    player.start(BLINKER)
    pane = player.pane
    player.click((3, 0), then=0)
    frames = [player.pixels(pane.rect).tobytes()]
    for seconds in (TURN_SECONDS / 2, TURN_SECONDS, 1):
        player.wait(seconds)
        frames.append(player.pixels(pane.rect).tobytes())
    assert frames[2] == frames[3]
    assert len(set(frames)) == (1 if reduced else 3)


def test_input_does_not_wait_for_the_animation(player):
    player.start(BLINKER)
    player.click((3, 0), then=0)
    player.click("wait", then=0)
    assert player.board.turns == 2


def test_far_out_a_mark_that_is_everywhere_hides_neither_the_ground_nor_a_flag():
    blank = Game(Board.new(Rules(1600, 1600), 1)).view()
    grown = np.random.default_rng(1).random((1600, 1600)) < 0.03
    revealed, flags = ~grown & (np.arange(1600) < 800), np.zeros_like(grown)
    flags[1000, 1200] = True
    view = replace(blank, grown=grown, revealed=revealed, flags=flags)
    pixels = pygame.surfarray.array3d(
        Overview().picture(whole(view), 1 / 16, pygame.Rect(0, 0, 100, 100), DARK)
    )

    def nearest(part):
        shade = part.mean(axis=(0, 1))
        return min((DARK.open, DARK.closed, DARK.mine), key=lambda colour: np.linalg.norm(shade - colour))

    assert nearest(pixels[50:]) == DARK.closed
    assert pixels[:50].mean() < 0.75 * pixels[50:].mean()
    assert tuple(pixels[75, 62]) == DARK.flag
    all_flagged = Overview().picture(
        whole(replace(view, flags=grown)), 1 / 16, pygame.Rect(0, 0, 100, 100), DARK
    )
    red, green, _ = pygame.surfarray.array3d(all_flagged)[:50].mean(axis=(0, 1))
    assert red > green


def test_far_out_a_single_flag_shows_and_a_pan_moves_the_very_same_picture():
    game, overview = Game(Board.new(Rules(1999, 1500), 1)), Overview()

    def picture(part, source=overview):
        return pygame.surfarray.array3d(source.picture(whole(game.view()), 0.31, pygame.Rect(part), DARK))

    assert not (picture((0, 0, 600, 400)) == DARK.flag).all(axis=2).any()
    game.play(Flag(701, 1333))
    seen = picture((0, 0, 600, 400))
    assert (seen == DARK.flag).all(axis=2).any()
    assert np.array_equal(seen, picture((0, 0, 600, 400), Overview()))
    assert np.array_equal(seen[7:507, 13:313], picture((7, 13, 500, 300)))


def test_pointing_at_a_mine_tries_a_flag_until_it_is_clicked(player):
    player.start(BLOCK)
    player.move((1, 1))
    plain = player.pixels(player.pane.rect)
    player.move(player.spot((1, 1)))
    assert (player.pane.tried, player.moves) == ((1, 1), [])
    assert not np.array_equal(plain, player.pixels(player.pane.rect))
    player.click((1, 1))
    player.click((1, 1), button=3)
    assert (player.moves, player.pane.tried) == ([Flag(1, 1), Flag(1, 1)], None)


def test_the_last_turn_shows_for_free_while_its_key_or_button_is_held(player):
    player.start(BLINKER)
    player.key("space")
    player.key("q", hold=True)
    assert cells_of(player.pane.glimpse.mines) == [(2, 1), (2, 2), (2, 3)]
    player.wait(1)
    player.step([player.key_event(pygame.KEYUP, "q")], 0.001)
    assert player.pane.glimpse is None
    player.move(spot := player.spot("last-turn"))
    player.down(spot)
    player.wait(1)
    assert player.pane.glimpse
    player.up(spot)
    assert (player.pane.glimpse, player.solo.game.assisted) == (None, False)


def test_after_a_tap_the_last_turn_stays_and_the_click_that_ends_it_is_no_move(player):
    player.start(BLINKER)
    player.key("space")
    player.click("last-turn")
    assert "The last turn" in player.text() and "Click to come back." in player.text()
    player.click((4, 0))
    assert (player.pane.glimpse, player.moves) == (None, [Wait()])


def test_a_giant_field_draws_the_plain_mines_that_are_in_sight(player):
    player.start(width=150, height=150)
    player.click((75, 75))
    player.key("space")
    scene = player.pane.scene
    assert not scene.is_whole and (scene.mines & ~scene.view.grown[scene.region]).any()
    assert not (scene.mines & ~player.board.mines[scene.region]).any()


def test_a_long_game_catches_up_between_frames(player):
    game = game_of(BLINKER.replace(".....**", "....**."), *[Wait()] * 70)
    player.app.opener.begin(Deal(player.store.track(game)))
    player.finish_work()
    assert np.array_equal(player.pane.scene.explored, plain_in_game(game).explored)


def test_a_mine_that_drops_out_of_sight_leaves_another_sign_than_one_that_dies():
    game = Game(Board.new(Rules(8, 8, 0.25), 5))
    game.play(Open(4, 4))
    game.play(Wait())
    scene, codes = plain_scene(game, whole_field((8, 8))), codes_of(game)
    assert (set(codes[scene.dropped]), set(codes[scene.died & ~scene.buds])) == ({Tile.DROPPED}, {Tile.DIED})
