"""Pure geometry: from a position and a window size to a place for every card."""

from typing import NamedTuple

from pygame import Rect

from game.model.cards import Card
from game.model.moves import STOCK, WASTE
from game.model.position import Position
from game.model.rules import Rules
from game.ui.art.deck import DeckStyle, strip_height
from game.ui.canvas import Point
from game.ui.paint.cards import card_size

WASTE_SPREAD = 1.08  # in card widths, from the first waste card in view to the top one
_CARDS_PER_EDGE = 24  # the stock looks one card thicker for each of these


def sideways_step(style: DeckStyle) -> float:
    """In card widths: enough to show a 10 and its suit."""
    return 0.76 if style.large_print else 0.54


def waste_shown(style: DeckStyle) -> int:
    return 1 + int(WASTE_SPREAD / sideways_step(style))


class Slot(NamedTuple):
    rect: Rect  # where the pile's first card lies
    floor: int | None = None  # a pile that fans down must end above this


class Arrangement(NamedTuple):
    """What a game says about its table."""

    slots: dict[str, Slot]
    rows: tuple[tuple[str, ...], ...]  # as the arrow keys meet them
    captioned: tuple[str, ...]  # piles with a line of text beneath
    tip_area: Rect
    trays: tuple[Rect, ...]  # hollows in the cloth that set piles apart


class Spot(NamedTuple):
    x: int
    y: int
    width: int
    face_up: bool
    pile: str
    depth: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), card_size(self.width))


Placed = tuple[Card, Spot]


class Layout:
    def __init__(
        self, rules: Rules, arrangement: Arrangement, style: DeckStyle, area: Rect, mirrored: bool
    ) -> None:
        self.rules = rules
        self.style = style
        self.slots, self.rows, self.captioned, self.tip_area, self.trays = arrangement
        self.bounds, self.mirrored = area, mirrored
        if mirrored:
            axis = area.left + area.right
            self.slots = {
                pile: Slot(rect.move_to(right=axis - rect.left), floor)
                for pile, (rect, floor) in self.slots.items()
            }
            self.rows = tuple(row[::-1] for row in self.rows)
            self.tip_area = self.tip_area.move_to(right=axis - self.tip_area.left)
            self.trays = tuple(tray.move_to(right=axis - tray.left) for tray in self.trays)
        self._last: dict[str, tuple[bytes, list[Spot]]] = {}

    def spots(self, position: Position, pile: str) -> list[Spot]:
        """One for each card, in the pile's own order."""
        cards = position.pile(pile)
        if pile not in self._last or self._last[pile][0] != cards:
            rect = self.slots[pile].rect
            spots = [
                Spot(rect.x + dx, rect.y + dy, rect.w, pile != STOCK, pile, depth)
                for depth, (dx, dy) in enumerate(self._offsets(pile, cards))
            ]
            self._last[pile] = cards, spots[::-1] if pile == STOCK else spots
        return self._last[pile][1]

    def place(self, position: Position) -> dict[int, Spot]:
        places: dict[int, Spot] = {}
        for pile in self.rules.piles:
            places.update(zip(position.pile(pile), self.spots(position, pile), strict=True))
        return places

    def top_cards(self, position: Position, pile: str, count: int) -> list[Placed]:
        return list(zip(position.pile(pile), self.spots(position, pile), strict=True))[-count:]

    def top_rect(self, position: Position, pile: str, count: int = 1) -> Rect:
        """Round the top `count` cards, or the empty place."""
        spots = self.spots(position, pile)
        if not spots:
            return self.slots[pile].rect
        return spots[0].rect if pile == STOCK else spots[-count].rect.union(spots[-1].rect)

    def showing(self, position: Position, pile: str, count: int) -> Rect:
        """The visible part of the card that is `count` from the top."""
        if count == 1:
            return self.top_rect(position, pile)
        spot, above = self.spots(position, pile)[-count:][:2]
        if above.y > spot.y:
            return Rect(spot.x, spot.y, spot.width, above.y - spot.y)
        return Rect(spot.x, spot.y, above.x - spot.x, spot.rect.h)

    def area(self, position: Position, pile: str) -> Rect:
        spots = self.spots(position, pile)
        return self.slots[pile].rect.unionall([spot.rect for spot in spots[:1] + spots[-1:]])

    def hit(self, position: Position, point: Point) -> tuple[str, int] | None:
        """The pile under `point`, and how far from its top that card is: 1 for the top."""
        for pile in self.rules.piles:
            if self.area(position, pile).collidepoint(point):
                spots = self.spots(position, pile)[::-1] if pile != STOCK else []
                under = (n for n, spot in enumerate(spots, 1) if spot.rect.collidepoint(point))
                return pile, next(under, 1)
        return None

    def _offsets(self, pile: str, cards: bytes) -> list[Point]:
        rect, floor = self.slots[pile]
        depths = range(len(cards))
        if pile == STOCK:
            edge = max(1, rect.w // 100)
            return [(0, -edge * (depth // _CARDS_PER_EDGE)) for depth in depths]
        if pile == WASTE:
            hidden = max(0, len(cards) - waste_shown(self.style))
            step = round(rect.w * sideways_step(self.style))
            # Mirrored, it grows to the left, but still overlaps so that the ranks show.
            shift = (len(cards) - hidden - 1) * self.mirrored
            return [((max(0, depth - hidden) - shift) * step, 0) for depth in depths]
        if floor is None or len(cards) < 2:
            return [(0, 0)] * len(cards)
        natural = int(strip_height(self.style) * rect.w)
        step = min(natural, (floor - rect.bottom) // (len(cards) - 1))
        return [(0, depth * step) for depth in depths]

    def joined(self, pile: str, pair: bytes) -> bool:
        """Whether two neighbours in a pile would move together."""
        return self.rules.liftable(pile, pair) == 2
