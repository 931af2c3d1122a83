import pygame
import pytest

from game.ui.system import sdl
from game.ui.system.keys import chord_name, key_label
from game.ui.system.video import start_video

CTRL, CMD, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


def pressed(key, mod=0, scancode=0, held=()):
    start_video()
    code = ord(key) if isinstance(key, str) else key
    return chord_name(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, scancode=scancode), held)


@pytest.mark.parametrize(
    ("layout", "gives", "place", "meant"),
    [
        (";ςερτ,", ";", pygame.KSCAN_Q, "q"),  # Greek
        ("/'קרא,", "'", pygame.KSCAN_W, "w"),  # Hebrew
        ("йцукяб", "я", pygame.KSCAN_Z, "z"),  # Russian
        ("йцукяб", "б", pygame.KSCAN_COMMA, ","),
        ("azqm,", "a", pygame.KSCAN_Q, "a"),  # French
        ("azqm,", ",", pygame.KSCAN_M, ","),
        ("',.pq", "'", pygame.KSCAN_Q, "'"),  # Dvorak
    ],
)
def test_shortcuts_on_other_layouts(pretend, monkeypatch, layout, gives, place, meant):
    pretend("linux")
    monkeypatch.setattr(sdl, "layout_has", layout.__contains__)
    assert pressed(gives, CTRL, place) == f"ctrl+{meant}"


def test_the_keypad_follows_num_lock_where_there_is_one(pretend):
    pretend("win32")
    assert (pressed(pygame.K_KP_4), pressed(pygame.K_KP_4, pygame.KMOD_NUM)) == ("left", "4")
    pretend("darwin")
    assert pressed(pygame.K_KP_4) == "4"


def test_caps_lock_is_ctrl_only_while_held_on_linux(pretend):
    pretend("linux")
    assert pressed("s", pygame.KMOD_CAPS, held={pygame.K_CAPSLOCK}) == "ctrl+s"
    assert pressed("s", pygame.KMOD_CAPS) == "s"
    pretend("win32")
    assert pressed("s", pygame.KMOD_CAPS, held={pygame.K_CAPSLOCK}) == "s"


@pytest.mark.parametrize(
    ("name", "elsewhere", "on_a_mac", "key", "mod"),
    [
        ("f1", "F1", "Cmd+I", "i", CMD),
        ("f2", "F2", "Cmd+K", "k", CMD),
        ("f10", "F10", "Cmd+E", "e", CMD),
        ("ctrl+end", "Ctrl+End", "Cmd+Down", pygame.K_DOWN, CMD),
        ("ctrl+y", "Ctrl+Y", "Shift+Cmd+Z", "z", CMD | SHIFT),
        ("ctrl+s", "Ctrl+S", "Cmd+S", "s", CMD),
        ("return", "Enter", "Return", pygame.K_RETURN, 0),
    ],
)
def test_a_mac_has_its_own_keys_and_labels(pretend, name, elsewhere, on_a_mac, key, mod):
    pretend("win32")
    assert key_label(name) == elsewhere
    pretend("darwin")
    assert (key_label(name), pressed(key, mod)) == (on_a_mac, name)


def test_a_mac_leaves_to_its_menu_bar_what_that_already_does(pretend):
    pretend("darwin")
    assert (key_label("f11"), key_label("ctrl+q")) == ("Ctrl+Cmd+F", "Cmd+Q")
    assert (pressed("f", CTRL | CMD), pressed("q", CMD)) == (None, None)
    assert pressed(pygame.K_F11) == "f11"
