"""Sound effects. The device is open only while there is play to hear."""

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings

_QUIET_SECONDS = 15  # an open mixer wakes 90 times a second
_RETRY_SECONDS = 3


class Sounds:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._close_at: float | None = None
        self._retry_at: float | None = None  # set while there is no device

    def prepare(self, settings: Settings, now: float) -> None:
        """Open the device ahead of need. A missing one is sought only when there is a sound."""
        if self._retry_at is None:
            self._open(settings, now)

    def play(self, name: str, settings: Settings, now: float) -> None:
        if (self._retry_at is None or now >= self._retry_at) and self._open(settings, now):
            if name not in self._effects:
                self._effects[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._effects[name].set_volume(settings.volume / 100)
            self._effects[name].play()

    def rest(self, now: float) -> None:
        if self._close_at is not None and now > self._close_at:
            self.close()

    def close(self) -> None:
        """The next sound opens whatever device there is by then."""
        self._close_at = None
        self._effects.clear()
        pygame.mixer.quit()

    def _open(self, settings: Settings, now: float) -> bool:
        if settings.muted or settings.volume <= 0:
            return False
        if self._close_at is None:
            try:
                pygame.mixer.init(44100, channels=2, buffer=1024)
            except pygame.error:
                self._retry_at = now + _RETRY_SECONDS
                return False
        self._close_at, self._retry_at = now + _QUIET_SECONDS, None
        return True
