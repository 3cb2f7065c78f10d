import pygame
import pytest

from lifesweeper import Flag, Open, Status, Wait
from lifesweeper.core.grid import cells_of
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.platform.inputs import Inputs
from lifesweeper.ui.platform.keys import key_cap, key_name
from tests.ui.fields import BLINKER, BLOCK


@pytest.mark.parametrize(
    ("symbol", "place", "modifiers", "command"),
    [
        ("r", "R", pygame.KMOD_CAPS, "restart"),
        ("к", "R", 0, "restart"),  # Cyrillic
        ("ц", "W", 0, "pan-up"),
        ("я", "Z", pygame.KMOD_LCTRL, "undo"),
        ("\u0131", "I", 0, None),  # Turkish
        ("\u011f", "R", 0, None),
        ("z", "W", 0, "pan-up"),  # AZERTY
        ("z", "W", pygame.KMOD_LCTRL, "undo"),
        ("w", "Z", 0, None),
        ("m", "SEMICOLON", 0, "mute"),
        (",", "M", 0, None),
        ("r", "S", 0, "restart"),  # Colemak
        ("r", "R", pygame.KMOD_LCTRL, None),
        ("w", "W", pygame.KMOD_LGUI, None),
        (" ", "SPACE", pygame.KMOD_LCTRL, None),
        ("c", "C", pygame.KMOD_LGUI, "copy-code"),
        ("v", "V", pygame.KMOD_LCTRL, "paste"),
        ("\t", "TAB", pygame.KMOD_LALT, None),
    ],
)
def test_keys_on_any_layout(player, symbol, place, modifiers, command):
    scancode = getattr(pygame, f"KSCAN_{place}")
    raw = pygame.Event(pygame.KEYDOWN, key=ord(symbol), scancode=scancode, mod=modifiers, unicode="")
    key = Inputs(player.app.display).read(raw, 0.0)
    commands = Keymap(player.settings).commands(key) if key else ()
    assert command in commands if command else not commands


def test_the_turkish_dotless_i_is_a_key_of_its_own(player):
    names = [key_name(0x131, pygame.KSCAN_I, 0), key_name(ord("i"), pygame.KSCAN_APOSTROPHE, 0)]
    assert [key_cap(name) for name in names] == ["\u0131", "I"]


def test_a_held_space_is_one_turn(player):
    player.start(BLOCK)
    player.key("space", "space", "space", hold=True)
    assert player.moves == [Wait()]


def test_letters_do_nothing_while_a_text_box_has_the_focus(player):
    player.start(BLOCK)
    game = player.solo.game
    player.key("escape")
    player.click("seed")
    player.key("r", "m", "x", "space")
    assert (player.solo.game, game.moves, player.settings.muted) == (game, 0, False)


def test_a_game_is_won_by_keyboard_alone(player):
    player.start(width=6, height=6, mine_count=4, life=False, seed=2)
    player.key("up", "enter")
    assert player.moves == [Open(*player.camera.central_cell)]
    player.key(*["up"] * 6, *["left"] * 6)
    for row in range(6):
        for col in range(6) if row % 2 == 0 else range(5, -1, -1):
            if not player.board.revealed[row, col]:
                player.key("x" if player.board.mines[row, col] else "c")
            player.key("left" if row % 2 else "right")
        player.key("down")
    assert player.board.status is Status.WON


def test_the_cell_keys_act_under_the_pointer_when_the_mouse_moved_last(player):
    player.start(BLOCK)
    player.key("up")
    player.move(player.spot((6, 6)))
    player.key("x", "up", "x")
    player.move(player.spot((4, 6)))
    player.key("enter")
    assert player.moves == [Flag(6, 6), Flag(5, 6), Open(4, 6)]


def test_g_flags_what_has_grown(player):
    player.start(BLINKER)
    player.key("space", "g", "g")
    assert player.moves == [Wait(), Flag(1, 2)]


def test_n_visits_the_grown_mines_that_are_off_screen(player):
    rows = ["0" * 200] * 200
    for row, col in ((5, 5), (190, 150)):
        rows[row] = rows[row][:col] + "***." + rows[row][col + 4 :]
    player.start("\n".join(rows))
    player.key("space")
    grown, visited = cells_of(player.board.grown), []
    for _ in range(2):
        player.key("n")
        visited += [cell for cell in grown if player.camera.shows(cell)]
    assert visited == grown[2:] + grown[:2] != []  # in reading order, on from the middle


def test_the_camera_cannot_lose_the_field_and_f_goes_there_and_back(player):
    player.start(width=300, height=200)
    player.key("w", "a", hold=True)
    for _ in range(400):
        player.wait(0.05)
    player.send(pygame.WINDOWFOCUSLOST)
    assert player.camera.shows((0, 0))
    before = player.camera.origin, player.camera.size
    player.key("f")
    assert player.camera.shows((0, 0))
    assert player.camera.shows((199, 299))
    player.key("f")
    assert (player.camera.origin, player.camera.size) == before
    player.key("+")
    assert player.camera.size > before[1]
