"""Sound effects. The device is open only while there is play to hear."""

from importlib import import_module

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings

_QUIET_SECONDS = 15  # an open mixer wakes 90 times a second


class Sounds:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._close_at: float | None = None
        self._has_device = True

    def prepare(self, settings: Settings, now: float) -> bool:
        """Open the device, best done ahead of need. Says whether anything can be heard."""
        if settings.muted or settings.volume <= 0 or not self._has_device:
            return False
        if self._close_at is None:
            import_module("pygame.mixer")  # the launch has put this off
            try:
                pygame.mixer.init(44100, channels=2, buffer=1024)
            except pygame.error:
                self._has_device = False
                return False
        self._close_at = now + _QUIET_SECONDS
        return True

    def play(self, name: str, settings: Settings, now: float) -> None:
        if self.prepare(settings, now):
            if name not in self._effects:
                self._effects[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._effects[name].set_volume(settings.volume / 100)
            self._effects[name].play()

    def rest(self, now: float) -> None:
        if self._close_at is not None and now > self._close_at:
            self._close_at = None
            self._effects.clear()
            pygame.mixer.quit()
