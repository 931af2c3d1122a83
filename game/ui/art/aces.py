"""The bodies of the Aces: one large, ornamented pip."""

import pygame

from game.ui.art.suits import draw_suit
from game.ui.art.svg import Colour


def paint_ace(card: pygame.Surface, suit: int, colour: Colour) -> None:
    pip = draw_suit(suit, card.width // 2, colour)
    card.blit(pip, pip.get_rect(center=(card.width // 2, round(0.8 * card.width))))
