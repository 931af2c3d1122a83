"""The waste, spread out to look at."""

import math

from game.model.cards import face_of
from game.play.words import counted
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.paint import cards
from game.ui.paint.text import SMALL
from game.ui.table.layout import sideways_step
from game.ui.widgets.form import Form
from game.ui.widgets.panel import MARGIN, PAGE, Sheet
from game.ui.widgets.sketch import Box, Sketch

_ROOM = PAGE[0] - 2 * MARGIN, PAGE[1] - 170
_ROW_GAP = 12


class Waste(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "close")
        position = app.session.position
        self._cards = position.waste
        self.title = f"The waste: {counted(len(self._cards), 'card')}"
        self._step = sideways_step(app.look.deck)
        for self._width in range(92, 30, -4):
            self._per_row = int((_ROOM[0] / self._width - 1) / self._step) + 1
            rows = math.ceil(len(self._cards) / self._per_row)
            height = rows * (self._width * 1.4 + _ROW_GAP) - _ROW_GAP
            if height <= _ROOM[1]:
                break
        if rows == 1:
            roomy = (_ROOM[0] / self._width - 1) / max(1, len(self._cards) - 1)
            self._step = min(1.08, roomy)
        longest = self._width * (1 + self._step * (min(self._per_row, len(self._cards)) - 1))
        foundations = position.rules.foundations
        self._needed = {face for pile in foundations for face in position.wants(pile)}
        self._note = "Bottom card first."
        if position.redeals_left:
            self._note += " The redeal keeps this order."
        if self._needed.intersection(map(face_of, self._cards)):
            self._note += " Those with a gold bar fit a foundation now."
        width = max(330, longest, Sketch(app.look).width_of(self._note, SMALL))
        self.size = width + 2 * MARGIN, height + 126

    def fill(self, form: Form, body: Box) -> None:
        form.text(self._note, body.x, body.y - 2, SMALL, form.theme.muted)
        for number, card in enumerate(self._cards):
            row, column = divmod(number, self._per_row)
            x = body.x + column * self._width * self._step
            y = body.y + 22 + row * (self._width * 1.4 + _ROW_GAP)
            form.picture(cards.face(card, form.look.px(self._width), form.look.deck), x, y)
            if face_of(card) in self._needed:
                showing = self._width * min(1, self._step)
                bar = Box(x + 4, y + self._width * 1.4 + 3, showing - 8, 4)
                form.box(bar, form.theme.accent, radius=2)

    def key(self, name: str) -> None:
        super().key("escape" if name == "w" else name)

    def pressed_elsewhere(self, point: Point) -> None:
        self.close()
