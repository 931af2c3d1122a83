"""The system's window: its size, place and pixel density."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import pygame
from pygame import Rect

from game.resources import ASSETS
from game.storage.settings import Settings
from game.ui import sdl
from game.ui.canvas import Point

_SMALLEST = (800, 480)
_TITLE_BAR = 36


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "longsuit"
    # X11 would spend 6 ms on its table of accented letters, and we take only digits.
    compose_file = os.environ.setdefault("XCOMPOSEFILE", os.devnull)
    pygame.display.init()
    if compose_file == os.devnull:
        del os.environ["XCOMPOSEFILE"]  # a file dialog does need them
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # Plain shared memory needs no OpenGL, which would cost 100 MB. Only X11 has it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def fitted(remembered: Rect, desktops: Sequence[Rect]) -> Rect:
    """Where to open: as last time, but wholly on one of today's displays."""
    desktop = next((d for d in desktops if d.collidepoint(remembered.center)), desktops[0])
    room = Rect(desktop.x, desktop.y + _TITLE_BAR, desktop.w, desktop.h - _TITLE_BAR)
    if remembered.w < _SMALLEST[0] or remembered.h < _SMALLEST[1]:
        height = max(700, min(room.h * 0.86, room.w * 0.86 / 1.72))
        remembered = Rect(0, 0, height * 1.72, height).move_to(center=room.center)
    size = min(remembered.w, room.w), min(remembered.h, room.h)
    return Rect(remembered.topleft, size).clamp(room)


class Window:
    def __init__(self, settings: Settings) -> None:
        place = Rect(
            settings.window_x, settings.window_y, settings.window_width, settings.window_height
        )
        desktops = sdl.usable_desktops()
        self._place = place = fitted(place, desktops)
        self.native = pygame.Window(
            "Longsuit",
            place.size,
            place.topleft,
            resizable=True,
            allow_high_dpi=True,
            maximized=settings.maximised,
            hidden=True,  # once it shows, each change waits for the window manager
        )
        self.native.minimum_size = min(_SMALLEST[0], place.w), min(_SMALLEST[1], place.h)
        self.native.show()
        self._handle = sdl.handle_of(self.native)
        self.full_screen = self._hand = False
        if settings.full_screen:
            self.toggle_full_screen()
        self.surface = self.native.get_surface()
        self.density = 1.0
        self.refresh()

    def set_icon(self) -> None:
        # At full size for the macOS Dock, which would otherwise show it blurred.
        name = "icon.png" if pygame.display.get_driver() == "cocoa" else "icon-64.png"
        self.native.set_icon(pygame.image.load(ASSETS / name))

    def refresh(self) -> None:
        """Catch up with a change of size, place or display."""
        self.surface = self.native.get_surface()
        self.density = self.surface.width / self.native.size[0]
        if not (self.full_screen or sdl.is_maximised(self._handle)):
            self._place = Rect(self.native.position, self.native.size)
            if pygame.display.get_driver() == "x11":
                # It reports where the contents are, but opens a window by the corner of its frame.
                left, top = sdl.frame_offset(self._handle)
                self._place.move_ip(-left, -top)

    def to_pixels(self, point: Point) -> Point:
        return round(point[0] * self.density), round(point[1] * self.density)

    def show(self, areas: Sequence[Rect]) -> None:
        sdl.show_areas(self._handle, areas)

    def show_hand(self, hand: bool) -> None:
        """The pointer's shape."""
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # not every display has a choice of pointers
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def as_settings(self) -> dict[str, Any]:
        names = ("window_x", "window_y", "window_width", "window_height")
        state = {"maximised": sdl.is_maximised(self._handle), "full_screen": self.full_screen}
        return dict(zip(names, self._place, strict=True)) | state
