"""The four suit signs and their inks."""

from functools import lru_cache

import pygame

from game.ui.art.svg import Colour, hex_colour, rasterise

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

BLACK: Colour = (24, 28, 42)
_RED: Colour = (200, 28, 48)
_GREEN: Colour = (14, 122, 66)
_BLUE: Colour = (24, 92, 200)

# Each outline is 100 units tall and centred on the origin.
OUTLINES = (
    "M0-50C13-50 22.5-40 22.5-28C22.5-20 18-14 12-7C17-11 22-13 28-13C40-13 49-3 49 10"
    "C49 23 39 33 27 33C17 33 9 27 4 18C4 32 8 43 17 50H-17C-8 43-4 32-4 18C-9 27-17 33-27 33"
    "C-39 33-49 23-49 10C-49-3-40-13-28-13C-22-13-17-11-12-7C-18-14-22.5-20-22.5-28"
    "C-22.5-40-13-50 0-50Z",
    "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
    "M0-26C4-40 13-48 25-48C39-48 48-37 48-22C48 4 17 22 0 50C-17 22-48 4-48-22"
    "C-48-37-39-48-25-48C-13-48-4-40 0-26Z",
    "M0-50C13-27 44-13 44 11C44 24 35 33 24 33C15 33 8 28 4 21C4 33 8 44 17 50H-17"
    "C-8 44-4 33-4 21C-8 28-15 33-24 33C-35 33-44 24-44 11C-44-13-13-27 0-50Z",
)


def suit_colour(suit: int, four_colour: bool) -> Colour:
    if four_colour:
        return (_GREEN, _BLUE, _RED, BLACK)[suit]
    return _RED if suit in (DIAMONDS, HEARTS) else BLACK


@lru_cache(maxsize=96)
def draw_suit(suit: int, height: int, colour: Colour) -> pygame.Surface:
    """The sign, centred on a square. Shared between callers: copy it before changing it."""
    return rasterise(
        f'<path transform="translate(50 50)" d="{OUTLINES[suit]}" fill="{hex_colour(colour)}"/>',
        (height, height),
        (height / 100, height / 100),
    )
