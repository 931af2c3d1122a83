"""The cloth: a pool of light, and a fine weave over it."""

import math
import random
from functools import cache

import pygame
from pygame import Surface

from game.ui.canvas import Size
from game.ui.paint.cache import cached
from game.ui.paint.shapes import rounded_off
from game.ui.theme import Theme, mix

_GRID = (20, 12)
_TILE = 160


def felt(size: Size, theme: Theme, coarseness: int = 1) -> Surface:
    cloth = pygame.transform.smoothscale(_light(theme), size)
    if theme.grain:
        weave = pygame.transform.smoothscale_by(_weave(theme.grain), coarseness)
        step = weave.width
        tiles = [(weave, (x, y)) for x in range(0, size[0], step) for y in range(0, size[1], step)]
        cloth.fblits(tiles, pygame.BLEND_RGB_ADD)
    return cloth


@cached(8)
def swatch(size: Size, theme: Theme, radius: int) -> Surface:
    return rounded_off(felt(size, theme), radius)


@cache
def _light(theme: Theme) -> Surface:
    light = Surface(_GRID, 0, 32)
    for x in range(_GRID[0]):
        for y in range(_GRID[1]):
            away = math.hypot(x / (_GRID[0] - 1) - 0.5, y / (_GRID[1] - 1) - 0.42) / 0.77
            colour = mix(theme.felt, theme.felt_edge, away**1.7)
            light.set_at((x, y), [max(0, part - theme.grain // 2) for part in colour])
    return light


@cache
def _weave(grain: int) -> Surface:
    """Specks, and short fibres that lie both ways."""
    dice = random.Random(1)
    levels = bytes(value * (grain // 3 + 1) // 256 for value in range(256))
    weave = Surface((_TILE, _TILE), 0, 32)
    for size in ((_TILE, _TILE), (_TILE // 4, _TILE), (_TILE, _TILE // 4)):
        greys = dice.randbytes(size[0] * size[1]).translate(levels)
        pixels = bytearray(len(greys) * 3)
        pixels[0::3] = pixels[1::3] = pixels[2::3] = greys
        fibres = pygame.transform.scale(pygame.image.frombuffer(pixels, size, "RGB"), weave.size)
        weave.blit(fibres, special_flags=pygame.BLEND_RGB_ADD)
    return weave
