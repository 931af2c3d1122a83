"""Keys as short names: `left`, `ctrl+shift+z`. On macOS, `ctrl` means Command."""

import sys

import pygame

_MAC = sys.platform == "darwin"
_COMMAND, _META = (
    (pygame.KMOD_GUI, pygame.KMOD_CTRL) if _MAC else (pygame.KMOD_CTRL, pygame.KMOD_GUI)
)
# Nothing is bound to `meta` or `alt`. Naming them keeps the system's shortcuts from being ours.
MODIFIERS = {"ctrl": _COMMAND, "meta": _META, "alt": pygame.KMOD_ALT, "shift": pygame.KMOD_SHIFT}
_SYNONYMS = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
_LABELS = {"ctrl": "Cmd" if _MAC else "Ctrl", "return": "Enter", "escape": "Esc"}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REPEATING = {*ARROWS, "tab", "shift+tab", "backspace", "d", "ctrl+z", "ctrl+y", "ctrl+shift+z"}


def key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    if not name.isascii() and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)  # a layout without Latin letters
    name = _SYNONYMS.get(name, name)
    return "+".join([*(word for word, mask in MODIFIERS.items() if event.mod & mask), name])


def is_modifier(event: pygame.Event) -> bool:
    return bool(pygame.K_LCTRL <= event.key <= pygame.K_RGUI)


def repeats(name: str) -> bool:
    """Whether holding the key down should act again and again."""
    return name in _REPEATING


def key_label(name: str) -> str:
    return "+".join(_LABELS.get(part, part.title()) for part in name.split("+"))
