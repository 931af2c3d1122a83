"""Card pictures by width, and the shadows that they cast."""

from pygame import Rect, Surface

from game.model.cards import Card, face_of, rank_of, suit_of
from game.ui.art.deck import DeckStyle, corner_radius, draw_back, draw_face, draw_strip
from game.ui.canvas import Item, Size
from game.ui.paint.cache import cached
from game.ui.paint.shapes import shadow


def card_size(width: int) -> Size:
    return width, round(width * 1.4)


def face(card: Card, width: int, style: DeckStyle) -> Surface:
    return _face(face_of(card), width, style)


def strip(card: Card, width: int, style: DeckStyle) -> Surface:
    """As much as shows of a covered card, which is far quicker to draw."""
    return _strip(face_of(card), width, style)


@cached(12)
def back(name: str, width: int) -> Surface:
    return draw_back(name, card_size(width))


def resting_shadow(rect: Rect, width: int) -> list[Item]:
    blur = max(2, round(width * 0.05))
    return shadow(rect, corner_radius(width), blur, max(1, blur // 3), 120)


def lifted_shadow(rect: Rect, width: int) -> list[Item]:
    return shadow(rect, corner_radius(width), round(width * 0.12), round(width * 0.07), 135)


@cached(170)
def _face(card: Card, width: int, style: DeckStyle) -> Surface:
    return draw_face(rank_of(card), suit_of(card), card_size(width), style)


@cached(160)
def _strip(card: Card, width: int, style: DeckStyle) -> Surface:
    return draw_strip(rank_of(card), suit_of(card), card_size(width), style)
