"""Where each card is drawn. Cards travel from wherever they are to where the layout wants them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.model.cards import Card
from game.ui.look import ease
from game.ui.table.layout import Spot

FLIGHT_SECONDS = 0.24


class Flight(NamedTuple):
    origin: Spot
    target: Spot
    start: float
    seconds: float

    def progress(self, now: float) -> float:
        return ease((now - self.start) / self.seconds)

    def at(self, now: float) -> Spot:
        origin, target, done = self.origin, self.target, self.progress(now)
        # A card that has nowhere to go shakes its head.
        shake = math.sin(done * 3 * math.pi) * 0.07 * target.width if origin == target else 0
        return Spot(
            round(origin.x + (target.x - origin.x) * done + shake),
            round(origin.y + (target.y - origin.y) * done),
            round(origin.width + (target.width - origin.width) * done),
            target.face_up if done >= 0.5 else origin.face_up,
            target.pile,
            target.depth,
        )


class Sprites:
    def __init__(self) -> None:
        self.resting: dict[Card, Spot] = {}
        self.flying: dict[Card, Flight] = {}
        self.version = 0  # changes whenever `resting` does
        self._waiting: dict[Card, Flight] = {}  # still resting, until their turn comes

    @property
    def settled(self) -> bool:
        return not (self.flying or self._waiting)

    def snap(self, places: Mapping[Card, Spot]) -> None:
        self.resting, self.flying, self._waiting = dict(places), {}, {}
        self.version += 1

    def put(self, card: Card, spot: Spot) -> None:
        """Where the pointer has let go of a card."""
        self.flying.pop(card, None)
        self._waiting.pop(card, None)
        self.resting[card] = spot

    def aim(
        self, places: Mapping[Card, Spot], now: float, pace: float, delays: Mapping[Card, float]
    ) -> None:
        if not pace:
            self.snap(places)
            return
        for card, target in places.items():
            flight = self.flying.get(card) or self._waiting.get(card)
            if (flight.target if flight else self.resting[card]) == target:
                continue
            here = self.flying[card].at(now) if card in self.flying else self.resting[card]
            if here[:4] == target[:4]:
                self.put(card, target)
            else:
                self.put(card, here)
                start = now + delays.get(card, 0) * pace
                self._waiting[card] = Flight(here, target, start, FLIGHT_SECONDS * pace)
        self.version += 1
        self.advance(now)

    def shake(self, cards: bytes, now: float, pace: float) -> None:
        for card in cards:
            if pace and card in self.resting and card not in self._waiting:
                spot = self.resting[card]
                self._waiting[card] = Flight(spot, spot, now, 1.6 * FLIGHT_SECONDS * pace)

    def advance(self, now: float) -> None:
        for card, flight in list(self._waiting.items()):
            if now >= flight.start:
                self.flying[card] = self._waiting.pop(card)
                del self.resting[card]
                self.version += 1
        for card, flight in list(self.flying.items()):
            if now >= flight.start + flight.seconds:
                self.put(card, flight.target)
                self.version += 1
