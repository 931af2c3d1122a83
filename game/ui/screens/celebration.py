"""A win: the cards rise from the foundations into a wreath, under falling gold."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.model.cards import FACES, make_face
from game.play.words import summarise
from game.ui import screens
from game.ui.app import App
from game.ui.art.suits import draw_suit
from game.ui.canvas import Item, KeptLayer, Layer, Point, flattened
from game.ui.look import ease
from game.ui.paint import cards
from game.ui.paint.text import BODY, CENTRE, DISPLAY
from game.ui.screen import Screen
from game.ui.theme import WHITE, mix
from game.ui.widgets.sketch import Sketch
from game.words.names import title_of

_GAP, _FLIGHT, _SECONDS = 0.045, 0.3, 5.5
_SPARKS = 150


class _Spark(NamedTuple):
    born: float
    velocity: Vector2  # in window heights a second
    suit: int
    size: int
    paleness: float


class Celebration(Screen):
    hides_table = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._began = app.now
        self._upright: dict[int, Surface] = {}
        self._landed: dict[int, Item] = {}
        self._look = app.look
        # A wide window gets an oval, and each card stands square to it.
        side = min(app.look.size)
        self._radii = min(app.look.size[0] * 0.4, side * 0.6), side * 0.375
        dice = random.Random()
        self._sparks = [
            _Spark(
                dice.choice((0.1, 1.2, 2.4, 3.2)) + dice.random() * 0.15,
                # None starts at the very top, from where it would fall through the words.
                Vector2(0, dice.uniform(0.1, 0.7)).rotate(dice.uniform(-155, 155)),
                dice.randrange(4),
                dice.choice((12, 17, 24)),
                dice.choice((0, 0.6)),
            )
            for _ in range(_SPARKS)
        ]
        self._words = KeptLayer(self._paint_words)

    def update(self) -> float:
        if self.app.now - self._began > _SECONDS or self.app.look != self._look:
            self._finish()
        return 0

    def press(self, point: Point, button: int) -> None:
        self._finish()

    def key(self, name: str) -> None:
        self._finish()

    def scroll(self, steps: int) -> None:
        self._finish()

    def layers(self) -> list[Layer]:
        age = self.app.now - self._began
        risen = range(min(FACES, int(age / _GAP) + 1))
        return [
            Layer(self._card(number, (age - number * _GAP) / _FLIGHT) for number in risen),
            Layer(self._spark(s, age - s.born) for s in self._sparks if age > s.born),
            self._words(),
        ]

    def _finish(self) -> None:
        self.app.dismiss(self)
        screens.show(self.app, "won")

    def _card(self, number: int, progress: float) -> Item:
        if number in self._landed:
            return self._landed[number]
        look, board = self._look, self.app.table.board
        suit, rank = divmod(number, 13)
        side = min(look.size)
        if number not in self._upright:
            width = round(side * 0.105)
            face = cards.face(make_face(rank, suit), width, look.deck)
            shadow = cards.resting_shadow(face.get_rect(), width)
            self._upright[number] = flattened([*shadow, (face, (0, 0))])[0]
        across, down = self._radii
        turn = 2 * math.pi * (number + 2) / (FACES + 3)  # a gap keeps the first card in view
        turn -= 0.25 * (1 - down / across) * math.sin(2 * turn)  # evenly spaced along it
        target = Vector2(look.size) / 2 + (across * math.sin(turn), -down * math.cos(turn))
        angle = math.degrees(math.atan2(down * math.sin(turn), across * math.cos(turn)))
        foundations = board.position.rules.foundations
        start = board.layout.slots[foundations[number % len(foundations)]].rect.center
        done = ease(progress)
        picture = pygame.transform.rotozoom(self._upright[number], -angle * done, 1)
        item = picture, picture.get_rect(center=Vector2(start).lerp(target, done)).topleft
        if progress >= 1:
            self._landed[number] = item
            del self._upright[number]
        return item

    def _spark(self, spark: _Spark, age: float) -> Item:
        look = self._look
        thrown = spark.velocity * (1 - math.exp(-2.6 * age)) / 2.6
        fallen = 0.02 * math.sin(3 * age + spark.velocity.x * 9), 0.13 * age * age
        start = spark.velocity.normalize().elementwise() * Vector2(self._radii)
        x, y = Vector2(look.size) / 2 + start + (thrown + fallen) * look.size[1]
        colour = mix(look.theme.accent, WHITE, spark.paleness)
        return draw_suit(spark.suit, look.px(spark.size), colour), (round(x), round(y))

    def _paint_words(self) -> list[Item]:
        sketch, session = Sketch(self._look), self.app.session
        x, y = (side / 2 for side in self._look.units)
        sketch.text("You won", x, y - 18, DISPLAY._replace(size=84), align=CENTRE)
        words = summarise(title_of(session.rules), session.history.cursor, session.game.seconds)
        sketch.text(words, x, y + 46, BODY._replace(size=20), sketch.theme.on_felt, CENTRE)
        return sketch.items
