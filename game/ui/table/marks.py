"""Marks over the cards. Each has a shape of its own, so none relies on its hue."""

import math
from collections import Counter
from collections.abc import Container

from pygame import Rect, Surface, Vector2

from game.model.cards import Card, face_of
from game.model.moves import STOCK, WASTE, Move
from game.model.position import Position
from game.ui.art.deck import corner_radius
from game.ui.art.svg import rasterise
from game.ui.canvas import Item
from game.ui.look import Look
from game.ui.paint import shapes
from game.ui.paint.cache import cached
from game.ui.paint.cards import face
from game.ui.paint.icons import icon
from game.ui.table import piles
from game.ui.table.layout import Layout
from game.ui.theme import Colour

_EDGE = (10, 14, 14)
_FOCUS = (84, 200, 255)


class Marks:
    def __init__(self, position: Position, layout: Layout, look: Look) -> None:
        self.items: list[Item] = []
        self._position = position
        self._layout = layout
        self._look = look
        self._peepers: Counter[str] = Counter()

    def target(self, pile: str, chosen: bool) -> None:
        """A pile that would take the cards in hand. `chosen` is where they would land now."""
        rect, accent = self._top(pile), self._look.theme.accent
        wash = shapes.box(rect.size, corner_radius(rect.w), (*accent, 105 if chosen else 48))
        self.items.append((wash, rect.topleft))
        self._outline(rect, accent, 4 if chosen else 2)

    def focus(self, pile: str, count: int) -> None:
        whole_run = count <= max(1, self._position.liftable(pile))
        layout, position = self._layout, self._position
        rect = self._top(pile, count) if whole_run else layout.showing(position, pile, count)
        self._outline(rect, _FOCUS, 4)
        side = self._look.px(24)
        pointer = _arrowhead(side, 0, _FOCUS)
        middle = rect.y + min(rect.h, rect.w // 4) // 2
        self.items.append((pointer, (max(-side // 5, rect.x - side * 3 // 4), middle - side // 2)))

    def selection(self, pile: str, count: int) -> None:
        """Cards lifted by the keyboard."""
        rect, run = self._top(pile, count), self._layout.top_cards(self._position, pile, count)
        self.items.append(piles.lifted(run, self._layout, self._look))
        wash = shapes.box(rect.size, corner_radius(rect.w), (*_FOCUS, 56))
        self.items.append((wash, rect.topleft))
        self._outline(rect, _FOCUS, 2)
        self._badge("hand", (rect.centerx, rect.bottom - rect.w // 5), _FOCUS, 30)

    def move(self, move: Move, colour: Colour, badge: str) -> None:
        """Rings the very cards, and lays a trail to where they go."""
        count = self._position.cards_moved(move)
        source = self._top(STOCK) if STOCK in move else self._top(move.source, count)
        self._outline(source, colour, 4)
        corner = source.right - round(source.w * 0.1), source.y + round(source.w * 0.1)
        if STOCK not in move:
            target = self._top(move.target)
            self._outline(target, colour, 2)
            self._trail(Vector2(corner), target, colour)
        self._badge(badge, corner, colour, 28)

    def named(self, cards: Container[Card], colour: Colour) -> None:
        """The very cards that a sentence speaks of, as much of each as shows."""
        position, layout = self._position, self._layout
        for pile in (*position.rules.sources, *position.rules.foundations):
            for count, card in enumerate(reversed(position.pile(pile)), 1):
                if card in cards:
                    rect = layout.showing(position, pile, count)
                    if min(rect.size) <= 0:  # out of sight, so it peeps out beside its pile
                        rect = self._peeping(card, pile)
                    self._outline(rect, colour, 2)
                    self._badge("crosshair", (rect.right, rect.y + self._look.px(10)), colour, 20)

    def _peeping(self, card: Card, pile: str) -> Rect:
        """At the buried end of its pile, and beside any other that peeps out there."""
        layout, place = self._layout, self._layout.spots(self._position, pile)[0].rect
        picture = face(card, round(place.w * 0.55), self._look.deck._replace(compact=True))
        rect = picture.get_rect(bottomright=place.bottomright).move(0, -place.w // 24)
        if layout.mirrored:
            rect.left = place.left
        rect.x += self._peepers[pile] * round(rect.w * 1.1) * (1 if layout.mirrored else -1)
        self._peepers[pile] += 1
        self.items.append((picture, rect.topleft))
        return rect

    def needed_by(self, foundation: str) -> None:
        position, wanted = self._position, self._position.wants(foundation)
        for pile in position.rules.sources:
            cards = position.pile(pile)
            if pile == WASTE:
                cards = cards[-1 - self._layout.edges_shown(position) :]
            for count, card in enumerate(reversed(cards), 1):
                if face_of(card) in wanted:
                    rect = self._layout.showing(position, pile, count)
                    self._outline(rect, self._look.theme.accent, 3)

    def _top(self, pile: str, count: int = 1) -> Rect:
        return self._layout.top_rect(self._position, pile, count)

    def _outline(self, rect: Rect, colour: Colour, units: float) -> None:
        """Edged in dark, to stand out from paper and cloth alike, and clear of the ranks."""
        thickness, edge = max(2, self._look.px(units)), max(1, self._look.px(1))
        overhang = (thickness + 1) // 2
        radius = corner_radius(rect.w) + overhang
        outer = rect.inflate(2 * overhang, 2 * overhang)
        around = outer.inflate(2 * edge, 2 * edge)
        self.items += shapes.ring(around, radius + edge, (*_EDGE, 190), thickness + 2 * edge)
        self.items += shapes.ring(outer, radius, colour, thickness)

    def _badge(self, name: str, centre: tuple[int, int], colour: Colour, units: float) -> None:
        side = self._look.px(units)
        for picture in (shapes.disc(side, colour, _EDGE), icon(name, side * 5 // 8, _EDGE)):
            self.items.append((picture, picture.get_rect(center=centre).topleft))

    def _trail(self, start: Vector2, target: Rect, colour: Colour) -> None:
        px, end = self._look.px, Vector2(target.center)
        way = end - start
        bow = way.rotate(-90 if way.x > 0 else 90) * 0.16
        bend = (start + end) / 2 + bow
        beads = max(3, round(way.length() / px(16)))
        bead = shapes.disc(px(9), colour, _EDGE)
        indices = [
            Rect(spot.x, spot.y, spot.width * 0.48, spot.width * 0.23)
            for spot in self._layout.place(self._position).values()
        ]
        for number in range(1, beads):
            share = number / beads
            rect = bead.get_rect(center=start.lerp(bend, share).lerp(bend.lerp(end, share), share))
            if rect.collidelist(indices) < 0:
                self.items.append((bead, rect.topleft))
        heading = round(math.degrees(math.atan2(end.y - bend.y, end.x - bend.x)))
        head = _arrowhead(px(34), heading, colour)
        self.items.append((head, head.get_rect(center=end).topleft))


@cached(8)
def _arrowhead(side: int, heading: int, colour: Colour) -> Surface:
    paint = f"{shapes.svg_paint('fill', colour)} {shapes.svg_paint('stroke', _EDGE)}"
    shape = f'<path d="M21 12 6 20 9 12 6 4Z" transform="rotate({heading} 12 12)" {paint} '
    return rasterise(shape + 'stroke-linejoin="round"/>', (side, side), (side / 24, side / 24))
