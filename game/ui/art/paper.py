"""The blank card."""

from functools import lru_cache

import pygame

from game.ui.art.svg import Colour, Size, hex_colour, rasterise

PAPER: Colour = (254, 252, 247)
GOLD = "#c99a3a"
_EDGE: Colour = (170, 167, 160)


def corner_radius(width: int) -> int:
    return round(0.07 * width)


@lru_cache(maxsize=8)
def blank_card(size: Size) -> pygame.Surface:
    """Shared between callers: copy it before drawing on it."""
    width, height = size
    radius = corner_radius(width)
    edge = max(1, round(width / 220))
    return rasterise(
        f'<rect width="{width}" height="{height}" rx="{radius}" fill="{hex_colour(_EDGE)}"/>'
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}"'
        f' rx="{radius - edge}" fill="{hex_colour(PAPER)}"/>',
        size,
    )
