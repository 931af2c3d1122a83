"""The bodies of the Aces: one large, engraved pip in a gold surround."""

import pygame

from game.ui.art.paper import GOLD
from game.ui.art.suits import CLUBS, DIAMONDS, HEARTS, OUTLINES, SPADES
from game.ui.art.svg import Colour, hex_colour, rasterise

# The ornament is drawn about the origin, on a square of 200 units as wide as the card.
_UNITS = 200
_TOP = 0.3  # in card widths

_INLAY_GOLD = "#f0cd7a"
_FLEURON = (
    "M0-3Q7-11 0-21Q-7-11 0-3ZM0 3Q7 11 0 21Q-7 11 0 3Z"
    "M3 0Q10 6 18 0Q10-6 3 0ZM-3 0Q-10 6-18 0Q-10-6-3 0Z"
    "M4-4Q9-5 9-10Q4-9 4-4ZM-4-4Q-9-5-9-10Q-4-9-4-4ZM4 4Q9 5 9 10Q4 9 4 4ZM-4 4Q-9 5-9 10Q-4 9-4 4Z"
)
_LEAF = "M0 0Q7-9 0-20Q-7-9 0 0Z"
_CROWN = "M-15-72L-20-90L-9-81L0-96L9-81L20-90L15-72ZM-15-69H15V-66H-15Z"
_HALF_FILIGREE = (
    '<path d="M0 14C3-4 14-9 23-3C33 4 31 19 22 20C14 21 12 10 19 8Q24 8 23 13'
    f'M1-2C2-12 8-18 13-15Q15-12 11-11" fill="none" stroke="{_INLAY_GOLD}" stroke-width="1.7"'
    f' stroke-linecap="round"/><path d="M-.3-34Q7-22-.3-10Z" fill="{_INLAY_GOLD}"/>'
)


def paint_ace(card: pygame.Surface, suit: int, colour: Colour) -> None:
    shapes = _grand_spade(colour) if suit == SPADES else _haloed_pip(suit, colour)
    scale = card.width / _UNITS
    ornament = rasterise(
        f'<g transform="translate({_UNITS / 2} {_UNITS / 2})">{shapes}</g>',
        (card.width, card.width),
        (scale, scale),
    )
    card.blit(ornament, (0, round(_TOP * card.width)))


def _haloed_pip(suit: int, colour: Colour) -> str:
    rays = "".join(
        f'<path transform="rotate({angle})"'
        f' d="M0-{84 if angle % 45 == 0 else 78}L2.2-74L0-70L-2.2-74Z"/>'
        for angle in range(0, 360, 15)
    )
    drop = {CLUBS: -4, DIAMONDS: 0, HEARTS: 6}[suit]  # to centre the pip's weight in the ring
    return (
        f'<g fill="{GOLD}">{rays}</g>'
        f'<circle r="66" fill="none" stroke="{GOLD}" stroke-width="1.4"/>'
        f'<g transform="translate(0 {drop}) scale(.94)">'
        f'<path d="{OUTLINES[suit]}" fill="{hex_colour(colour)}"/>'
        f'<path transform="translate(0 {3 if suit == CLUBS else 0}) scale(.8)"'
        f' d="{_FLEURON}" fill="{_INLAY_GOLD}"/></g>'
    )


def _grand_spade(colour: Colour) -> str:
    leaves = "".join(
        f'<g transform="rotate({angle}) translate(0 77)">'
        f'<path transform="rotate(-58)" d="{_LEAF}"/><path transform="rotate(-118)" d="{_LEAF}"/>'
        "</g>"
        for angle in range(8, 140, 13)
    )
    return (
        f'<g fill="{GOLD}">{_mirrored(leaves)}<path d="{_CROWN}"/><circle cy="77" r="4"/></g>'
        f'<g transform="translate(0 -3) scale(1.16)">'
        f'<path d="{OUTLINES[SPADES]}" fill="{hex_colour(colour)}"/>'
        f"{_mirrored(_HALF_FILIGREE)}</g>"
    )


def _mirrored(shapes: str) -> str:
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'
