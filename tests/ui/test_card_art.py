"""The cards stay readable when covered, and the deck's parts stay distinct."""

import pygame
import pytest

from game.ui.art.deck import (
    BACKS,
    DeckStyle,
    corner_radius,
    draw_back,
    draw_face,
    draw_strip,
    strip_height,
)
from game.ui.art.paper import PAPER, blank_card
from game.ui.art.suits import SPADES, suit_colour

SIZE = (92, 129)
FACES = [(rank, suit) for rank in range(13) for suit in range(4)]


@pytest.fixture(autouse=True)
def _fonts() -> None:
    pygame.font.init()


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def ink_marks(strip: pygame.Surface) -> list[pygame.Rect]:
    """The boxes round each patch of black ink, from left to right."""
    on_paper = pygame.Surface(strip.size)
    on_paper.fill(PAPER)
    on_paper.blit(strip)
    ink = pygame.mask.from_threshold(on_paper, (0, 0, 0), (150, 150, 150))
    return sorted(ink.get_bounding_rects(), key=lambda box: box.left)


def luminance(colour: tuple[int, int, int]) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("rank", range(13))
def test_the_index_is_fifteen_pixels_tall_within_the_top_eighteen_rows(rank: int) -> None:
    marks = ink_marks(draw_strip(rank, SPADES, SIZE, DeckStyle(squeezed=True)))
    assert marks[0].height >= 15
    assert max(mark.bottom for mark in marks) <= 18


@pytest.mark.parametrize("style", [DeckStyle(), DeckStyle(four_colour=True, large_print=True)])
@pytest.mark.parametrize("width", [40, 53, 92, 147])
def test_a_strip_matches_the_top_of_its_face(width: int, style: DeckStyle) -> None:
    size = (width, round(1.4 * width))
    shown = pygame.Rect(0, 0, width, round(strip_height(style) * width))
    for rank, suit in FACES:
        strip, face = draw_strip(rank, suit, size, style), draw_face(rank, suit, size, style)
        assert face.size == size
        assert strip.size == (width, shown.height + corner_radius(width))
        assert pixels(strip.subsurface(shown)) == pixels(face.subsurface(shown))


def test_every_face_has_its_own_body() -> None:
    body = pygame.Rect(0, 27, 92, 102)
    bodies = {pixels(draw_face(*face, SIZE, DeckStyle()).subsurface(body)) for face in FACES}
    assert len(bodies) == len(FACES)


def test_robes_follow_the_four_colour_inks() -> None:
    for rank, suit in FACES[40:]:
        if suit != SPADES:
            body = draw_face(rank, suit, SIZE, DeckStyle(four_colour=True)).subsurface(
                0, 27, 92, 99
            )
            robe = pygame.mask.from_threshold(body, suit_colour(suit, True), (8, 8, 8))
            assert robe.count() > 100


def test_the_backs_differ() -> None:
    cards = [blank_card(SIZE), *(draw_back(name, SIZE) for name in BACKS)]
    assert len(set(map(pixels, cards))) == len(cards)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("suit", range(4))
def test_inks_stand_out_from_the_paper(suit: int, four_colour: bool) -> None:
    ink = suit_colour(suit, four_colour)
    assert (luminance(PAPER) + 0.05) / (luminance(ink) + 0.05) >= 4.5
