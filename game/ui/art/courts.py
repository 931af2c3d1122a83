"""The bodies of the Jacks, Queens and Kings: a portrait in a gold frame."""

from functools import lru_cache

import pygame

from game.model.cards import SUIT_NAMES
from game.ui.art.paper import GOLD, PAPER
from game.ui.art.suits import BLACK
from game.ui.art.svg import Colour, Size, hex_colour, rasterise, read_drawing

JACK = 10

_TITLES = ("jack", "queen", "king")
_DRAWING_WIDTH, _DRAWING_HEIGHT = 176, 208  # with x = 0 down the middle

# In card widths.
_MARGIN = 0.06
_TOP = 0.3

# Every drawing is dressed in these reds: robe, its shade and its light, then two for the ground.
_DRAWN_COLOURS = ("#c81c30", "#921626", "#dc6a73", "#fbece6", "#f6d9d3")
# A robe in the black suits' own ink would swallow its folds, and its tints would be grey.
_NAVY: Colour = (44, 62, 118)
_SKY: Colour = (36, 96, 190)


def paint_court(card: pygame.Surface, rank: int, suit: int, colour: Colour) -> None:
    margin, top = round(_MARGIN * card.width), round(_TOP * card.width)
    size = (card.width - 2 * margin, card.height - margin - top)
    drawing = read_drawing("courts", f"{_TITLES[rank - JACK]}-{SUIT_NAMES[suit]}")
    for drawn, wanted in zip(_DRAWN_COLOURS, _wardrobe(colour), strict=True):
        drawing = drawing.replace(drawn, wanted)
    portrait = rasterise(
        f'<g transform="translate({_DRAWING_WIDTH / 2} 0)">{drawing}</g>',
        size,
        (size[0] / _DRAWING_WIDTH, size[1] / _DRAWING_HEIGHT),
    )
    card.blit(portrait, (margin, top))
    card.blit(_frame(size), (margin, top))


def _wardrobe(ink: Colour) -> list[str]:
    robe = pygame.Color(_NAVY if ink == BLACK else ink)
    ground = pygame.Color(_SKY if ink == BLACK else ink)
    shades = (
        robe,
        robe.lerp((8, 8, 20), 0.32),
        robe.lerp(PAPER, 0.33),
        ground.lerp(PAPER, 0.88),
        ground.lerp(PAPER, 0.77),
    )
    return [hex_colour((shade.r, shade.g, shade.b)) for shade in shades]


@lru_cache(maxsize=4)
def _frame(size: Size) -> pygame.Surface:
    """The rasteriser cannot clip, so paper is laid over the portrait's corners."""
    width, height = size
    line = max(1, round(width / 130))
    radius = 0.04 * width

    def outline(inset: float, colour: str, thickness: float) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}"'
            f' height="{height - 2 * inset}" rx="{radius - inset:.2f}" fill="none"'
            f' stroke="{colour}" stroke-width="{thickness}"/>'
        )

    mask = outline(-radius / 2, hex_colour(PAPER), radius + line / 2)
    return rasterise(mask + outline(line / 2, GOLD, line), size)
