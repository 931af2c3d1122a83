import pygame

from game.storage.settings import Settings
from game.ui.system.sound import Sounds


def test_sound_comes_back_with_the_speaker(monkeypatch):
    sounds = Sounds()
    sounds.close()
    with monkeypatch.context() as speaker_off:
        speaker_off.setenv("SDL_AUDIODRIVER", "no-such-device")
        sounds.play("win", Settings(), 0)
    sounds.prepare(Settings(), 60)
    sounds.play("win", Settings(), 1)
    assert pygame.mixer.get_init() is None  # a search is slow, so neither of those made one
    sounds.play("win", Settings(), 5)
    assert pygame.mixer.get_busy()


def test_an_unplugged_device_is_dropped_for_the_next_one(started):
    started.send(pygame.AUDIODEVICEREMOVED)
    assert pygame.mixer.get_init() is None
    started.press("d")
    assert pygame.mixer.get_busy()
