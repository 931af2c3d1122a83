"""The few SDL calls that pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence

import pygame

if sys.platform == "win32":
    # By handle, not by name: a packaged program carries two copies, and pygame has chosen one.
    _find_loaded = ctypes.windll.kernel32.GetModuleHandleW
    _find_loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2.dll", handle=_find_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.base.__file__)  # a library's handle also reaches what it links to
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_MAXIMISED = 0x80
_Rect = ctypes.c_int * 4


def wait_for_event(seconds: float) -> None:
    """Really sleeps, where `pygame.event.wait` polls every millisecond."""
    _sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))


def handle_of(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))


def show_areas(handle: ctypes.c_void_p, areas: Sequence[pygame.Rect]) -> None:
    """`Window.flip` for parts of the window."""
    rects = (_Rect * len(areas))(*[_Rect(*area) for area in areas])
    _sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas))


def is_maximised(handle: ctypes.c_void_p) -> bool:
    return bool(_sdl.SDL_GetWindowFlags(handle) & _MAXIMISED)


def frame_offset(handle: ctypes.c_void_p) -> tuple[int, int]:
    """The width of the left border and the height of the title bar."""
    top, left = ctypes.c_int(), ctypes.c_int()
    _sdl.SDL_GetWindowBordersSize(handle, ctypes.byref(top), ctypes.byref(left), None, None)
    return left.value, top.value


def usable_desktops() -> list[pygame.Rect]:
    """Each display, less its docks and task bars."""
    desktops = []
    for display in range(pygame.display.get_num_displays()):
        bounds = _Rect()
        _sdl.SDL_GetDisplayUsableBounds(display, bounds)
        desktops.append(pygame.Rect(*bounds))
    return desktops
