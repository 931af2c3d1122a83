from itertools import combinations, pairwise

import pygame
import pytest
from pygame import Rect

from game.games.catalogue import GAMES
from game.model.cards import suit_of
from game.model.history import Deal
from game.storage.settings import Settings
from game.ui.art.deck import index_height
from game.ui.art.suits import suit_colour
from game.ui.look import Look
from game.ui.table.arrangements import table_layout
from game.ui.theme import THEMES, WHITE, mix
from tests.support.positions import sample

SIZES = [(1024, 600), (1366, 768), (1920, 1080), (3840, 2160), (1280, 1024), (3440, 1440)]
SIZES += [(960, 1040), (1080, 1920)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("changed", ["muted", "left_handed", "large_print", "large_text"])
def test_the_longest_possible_piles_fit_without_touching(rules, size, changed):
    look = Look.of(size, 1, Settings(**{changed: True}))
    layout, opening = table_layout(rules, look), Deal.numbered(rules, 1).opening()
    piles = [
        bytes(rules.tallest(name)) if name in rules.field else cards
        for name, cards in zip(rules.piles, opening.piles, strict=True)
    ]
    position = opening._replace(piles=(*piles[:-2], bytes(60), piles[-1]))
    areas = [layout.area(position, pile) for pile in rules.piles]
    assert all(Rect(0, look.px(48), size[0], size[1] - look.px(48)).contains(a) for a in areas)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize(
    ("size", "least"), [((1024, 600), 11), ((1366, 768), 15), ((3840, 2160), 40)]
)
def test_every_card_of_the_tallest_pile_shows_its_rank_and_suit(open_window, size, least):
    window = open_window(sample("double-jane-tallest-pile"), size=size)
    position, surface = window.position, window.app.window.surface
    assert len(position.pile("t13")) == 25
    for count in range(2, 26):
        strip = surface.subsurface(window.layout.showing(position, "t13", count))
        ink = suit_colour(suit_of(position.pile("t13")[-count]), False)
        marks = pygame.mask.from_threshold(strip, ink, (110, 110, 110)).get_bounding_rects()
        marks = [mark for mark in marks if mark.x < strip.width * 0.7 and mark.h > least / 2]
        rank, suit = min(marks, key=lambda mark: mark.x), max(marks, key=lambda mark: mark.x)
        assert rank.h >= least
        assert suit.x >= rank.right
        assert suit.h >= least * 0.8
    steps = {
        pile: min(b.y - a.y for a, b in pairwise(window.layout.spots(position, pile)))
        for pile in ("t12", "t13")
    }
    squeezed = window.app.view.look.deck._replace(squeezed=True)
    assert steps["t12"] > steps["t13"] >= index_height(squeezed) * strip.width


def contrast(one, other):
    def luminance(colour):
        linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_text_contrast(theme):
    hovered = mix(theme.raised, WHITE, 0.1)
    pairs = [
        (ink, ground)
        for ink in (theme.text, theme.muted, theme.accent, theme.alert)
        for ground in (theme.panel, theme.bar, theme.raised, hovered)
    ]
    pairs += [(theme.text, theme.felt), (theme.on_felt, theme.felt)]
    pairs += [
        (theme.printed, mix(theme.felt, (0, 0, 0), 44 / 255)),
        (theme.on_accent, theme.accent),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
