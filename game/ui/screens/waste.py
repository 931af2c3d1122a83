"""The waste, spread out to look at."""

import math

from game.play.words import counted
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.paint import cards
from game.ui.paint.text import SMALL
from game.ui.table.layout import sideways_step
from game.ui.widgets.form import Form
from game.ui.widgets.panel import MARGIN, PAGE, Sheet
from game.ui.widgets.sketch import Box

_ROOM = PAGE[0] - 2 * MARGIN, PAGE[1] - 122
_ROW_GAP = 8


class Waste(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "close")
        self._cards = app.session.position.waste
        self.title = f"The waste: {counted(len(self._cards), 'card')}"
        self._step = sideways_step(app.look.deck)
        for self._width in range(92, 30, -4):
            self._per_row = int((_ROOM[0] / self._width - 1) / self._step) + 1
            rows = math.ceil(len(self._cards) / self._per_row)
            height = rows * (self._width * 1.4 + _ROW_GAP) - _ROW_GAP
            if height <= _ROOM[1]:
                break
        longest = self._width * (1 + self._step * (min(self._per_row, len(self._cards)) - 1))
        self.size = max(520, longest + 2 * MARGIN), height + 122

    def fill(self, form: Form, body: Box) -> None:
        note = "From the bottom card to the top one."
        if self.app.session.position.redeals_left:
            note += " The redeal brings them in this order."
        form.text(note, body.x, body.y - 2, SMALL, form.theme.muted)
        for number, card in enumerate(self._cards):
            row, column = divmod(number, self._per_row)
            x = body.x + column * self._width * self._step
            y = body.y + 22 + row * (self._width * 1.4 + _ROW_GAP)
            form.picture(cards.face(card, form.look.px(self._width), form.look.deck), x, y)
        form.ring(Box(x, y, self._width, self._width * 1.4), form.theme.accent, self._width * 0.07)

    def key(self, name: str) -> None:
        super().key("escape" if name == "w" else name)

    def pressed_elsewhere(self, point: Point) -> None:
        self.close()
