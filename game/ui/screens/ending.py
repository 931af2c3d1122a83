"""What the won and lost notices share: a row of ways on, each also on its usual key."""

from functools import partial
from typing import ClassVar

from game.ui.actions import ACTIONS, action_for, perform
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box


class Ending(Sheet):
    offers: ClassVar[dict[str, str]]  # button labels, by action

    def offer(self, form: Form, body: Box, centred: bool = False) -> None:
        buttons = [
            (label, partial(self._choose, name) if ACTIONS[name].enabled(self.app) else None)
            for name, label in self.offers.items()
        ]
        right = body.centerx + form.row_width(self.offers.values()) / 2 if centred else body.right
        form.buttons(right, body.bottom - BUTTON_HEIGHT, *buttons)

    def key(self, name: str) -> None:
        if (action := action_for(name)) and action.name in (*self.offers, "undo"):
            self._choose(action.name)
        else:
            super().key(name)

    def _choose(self, name: str) -> None:
        self.close()
        perform(self.app, name)
