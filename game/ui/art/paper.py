"""The blank card."""

from functools import lru_cache

import pygame

from game.ui.art.svg import Colour, Size, hex_colour, rasterise

PAPER: Colour = (254, 252, 247)
GOLD = "#c99a3a"
_EDGE: Colour = (156, 153, 146)


def corner_radius(width: int) -> int:
    return round(0.07 * width)


def edge_width(width: int) -> int:
    return 1 if width < 170 else 2


@lru_cache(maxsize=8)
def blank_card(size: Size) -> pygame.Surface:
    """Shared between callers: copy it before drawing on it."""
    width, height = size
    radius = corner_radius(width)
    edge = edge_width(width)
    return rasterise(
        f'<rect width="{width}" height="{height}" rx="{radius}" fill="{hex_colour(_EDGE)}"/>'
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}"'
        f' rx="{radius - edge}" fill="{hex_colour(PAPER)}"/>',
        size,
    )
