"""The backs of the cards."""

import pygame

from game.ui.art.paper import blank_card
from game.ui.art.svg import Size, rasterise, read_drawing

BACKS: tuple[str, ...] = ("midnight", "garnet", "peacock")

_DRAWING_WIDTH, _DRAWING_HEIGHT = 200, 280


def draw_back(name: str, size: Size) -> pygame.Surface:
    card = blank_card(size).copy()
    scale = (size[0] / _DRAWING_WIDTH, size[1] / _DRAWING_HEIGHT)
    card.blit(rasterise(read_drawing("backs", name), size, scale))
    return card
