"""The bodies of the cards from Two to Ten."""

import pygame

from game.ui.art.suits import draw_suit
from game.ui.art.svg import Colour

# In card widths.
_PIP_HEIGHTS = {7: 0.21, 8: 0.21, 9: 0.18, 10: 0.18}
_ROOMY_PIP_HEIGHT = 0.25  # up to the Six
_COLUMN_OFFSET = 0.245
_TOP_ROW = 0.44
_BOTTOM_ROW = 1.19

# For each count: the rows of the two side columns, then of the middle one, from 0 (top) to 1.
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def paint_pips(card: pygame.Surface, count: int, suit: int, colour: Colour) -> None:
    width = card.width
    height = round(_PIP_HEIGHTS.get(count, _ROOMY_PIP_HEIGHT) * width)
    height += (width - height) % 2  # so that the middle column is exactly central
    upright = draw_suit(suit, height, colour)
    inverted = pygame.transform.flip(upright, False, True)
    middle = (width - height) // 2
    offset = round(_COLUMN_OFFSET * width)
    side_rows, middle_rows = _LAYOUTS[count]
    columns = ((middle - offset, side_rows), (middle, middle_rows), (middle + offset, side_rows))
    for left, rows in columns:
        for row in rows:
            centre = (_TOP_ROW + row * (_BOTTOM_ROW - _TOP_ROW)) * width
            card.blit(inverted if row > 1 / 2 else upright, (left, round(centre - height / 2)))
