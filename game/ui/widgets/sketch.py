"""Drawing in units, from an origin: the part of a screen that does not respond."""

import math
import time

from pygame import FRect, Rect, Surface

from game.ui.canvas import Item, Point
from game.ui.look import Look
from game.ui.paint import shapes, text
from game.ui.paint.icons import icon
from game.ui.paint.text import BODY, CENTRE, LEFT, Type
from game.ui.theme import Colour, Tint

Box = FRect
RADIUS = 8
LEADING = 1.32


class OutOfTimeError(Exception):
    """The rest of a sketch must wait for the next frame."""


class Sketch:
    def __init__(self, look: Look, origin: Point = (0, 0)) -> None:
        self.look = look
        self.theme = look.theme
        self.origin = origin
        self.items: list[Item] = []
        self.deadline = math.inf

    @property
    def hairline(self) -> int:
        return max(1, int(self.look.scale + 0.2))

    def check_time(self) -> None:
        if time.perf_counter() > self.deadline:
            raise OutOfTimeError

    def point(self, x: float, y: float) -> Point:
        self.check_time()  # whatever is drawn in units passes through here
        return self.origin[0] + self.look.px(x), self.origin[1] + self.look.px(y)

    def rect(self, box: Box) -> Rect:
        return Rect(self.point(box.x, box.y), (self.look.px(box.w), self.look.px(box.h)))

    def width_of(self, words: str, style: Type) -> float:
        return text.measure(words, style.scaled(self.look.scale)) / self.look.scale

    def lines_of(self, words: str, style: Type, width: float) -> list[str]:
        return text.wrapped(words, style.scaled(self.look.scale), self.look.px(width))

    def text(
        self,
        words: str,
        x: float,
        middle: float,
        style: Type = BODY,
        colour: Colour | None = None,
        align: float = LEFT,
        most: float | None = None,
    ) -> None:
        style = style.scaled(self.look.scale)
        if most is not None:
            words = text.shortened(words, style, self.look.px(most))
        at = self.point(x, middle)
        ink, four_colour = colour or self.theme.text, self.look.deck.four_colour
        self.items.append(text.placed(words, style, ink, at, align, four_colour))

    def paragraph(
        self,
        words: str,
        box: Box,
        style: Type = BODY,
        colour: Colour | None = None,
        align: float = LEFT,
    ) -> None:
        for number, line in enumerate(self.lines_of(words, style, box.w)):
            middle = box.y + (number + 0.5) * style.size * LEADING
            self.text(line, box.x + box.w * align, middle, style, colour or self.theme.muted, align)

    def picture(self, picture: Surface, x: float, y: float, align: float = LEFT) -> None:
        left, top = self.point(x, y)
        at = left - round(picture.width * align), top - round(picture.height * align)
        self.items.append((picture, at))

    def icon(self, name: str, x: float, y: float, colour: Colour, side: float = 20) -> None:
        self.picture(icon(name, self.look.px(side), colour), x, y, CENTRE)

    def box(
        self,
        box: Box,
        fill: Colour | Tint | None,
        outline: Colour | Tint | None = None,
        radius: float = RADIUS,
    ) -> None:
        rect = self.rect(box)
        if rect.w > 0 and rect.h > 0:
            picture = shapes.box(rect.size, self.look.px(radius), fill, outline, self.hairline)
            self.items.append((picture, rect.topleft))

    def well(self, box: Box, fill: Colour | None = None) -> None:
        """A large, quiet background for a group of things."""
        fill = fill or self.theme.raised
        outline = self.theme.line if self.theme.line_strength > 0.5 else fill
        self.items += shapes.panel(self.rect(box), self.look.px(10), fill, outline, self.hairline)

    def sheet(self, box: Box, radius: float = 14, blur: float = 18) -> None:
        """A floating panel with its shadow."""
        rect, px, theme = self.rect(box), self.look.px, self.theme
        self.items += shapes.shadow(rect, px(radius), px(blur), px(blur / 3), 130)
        self.items += shapes.panel(rect, px(radius), theme.panel, theme.line, self.hairline)

    def ring(self, box: Box, colour: Colour, radius: float = RADIUS, gap: float = 3) -> None:
        px = self.look.px
        rect = self.rect(box).inflate(2 * px(gap), 2 * px(gap))
        self.items += shapes.ring(rect, px(radius + gap), colour, max(2, px(2)))

    def rule(self, x: float, y: float, width: float = 0, height: float = 0) -> None:
        rect = self.rect(Box(x, y, width, height))
        rect.size = max(rect.w, self.hairline), max(rect.h, self.hairline)
        self.items += shapes.flood(rect, self.theme.line)

    def figure(
        self, box: Box, name: str, value: str, note: str = "", highlight: Colour | None = None
    ) -> None:
        """One number in a tile, with its name above and a note below."""
        x, y, muted = box.centerx, box.centery - (12 if note else 0), self.theme.muted
        self.well(box)
        self.text(name.upper(), x, y - 18, text.CAPTION, muted, CENTRE)
        self.text(value, x, y + 10, text.FIGURE, highlight, CENTRE)
        if note:
            self.text(note, x, y + 40, text.SMALL, highlight or muted, CENTRE)

    def keycap(self, words: str, right: float, middle: float) -> float:
        """Returns its left edge."""
        width = max(22, self.width_of(words, text.SMALL) + 14)
        self.box(Box(right - width, middle - 11, width, 22), self.theme.raised, self.theme.line, 5)
        self.text(words, right - width / 2, middle, text.SMALL, self.theme.text, CENTRE)
        return right - width
