"""Rank labels, cropped to their ink so that they can be placed to the pixel."""

from functools import lru_cache

import pygame

from game.ui.art.svg import Colour, hex_colour, rasterise
from game.ui.fonts import font, needs_cyrillic

_CAP_HEIGHT = 0.7  # of the font's size
_FAINTEST_INK = 24  # alpha


@lru_cache(maxsize=256)
def draw_rank(label: str, height: int, colour: Colour) -> pygame.Surface:
    """Exactly `height` pixels tall. Shared between callers: copy it before changing it."""
    return _queen(height, colour) if label == "Q" else _lettering(label, height, colour)


def _lettering(text: str, height: int, colour: Colour) -> pygame.Surface:
    line = font(round(height / _CAP_HEIGHT), "Bold", needs_cyrillic(text)).render(
        text, True, colour
    )
    ink = line.subsurface(line.get_bounding_rect(_FAINTEST_INK))
    if ink.height == height:
        return ink.copy()
    # Round letters overshoot, and hinting may add a row.
    return pygame.transform.smoothscale(ink, (ink.width, height))


def _queen(height: int, colour: Colour) -> pygame.Surface:
    """The font's Q hangs its tail below the line, where the next card would cover it."""
    return rasterise(
        f'<g fill="{hex_colour(colour)}">'
        '<path fill-rule="evenodd" d="M40 0C65 0 80 15 80 39V59C80 83 65 98 40 98S0 83 0 59V39'
        "C0 15 15 0 40 0ZM40 17C27 17 20 25 20 38V60C20 73 27 81 40 81S60 73 60 60V38"
        'C60 25 53 17 40 17Z"/><path d="M33 58H53L92 100H71Z"/></g>',
        (round(0.92 * height), height),
        (height / 100, height / 100),
    )
