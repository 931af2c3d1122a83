"""Play a deal by its number, typed or pasted."""

from functools import partial

import pygame

from game.model.deals import LAST_DEAL, parse_deal_number
from game.model.faults import BadInputError
from game.model.history import Deal, History
from game.play.words import sentence
from game.storage.saves import SavedGame
from game.ui import flows
from game.ui.app import App
from game.ui.paint.text import FIGURE, SMALL
from game.ui.screens.new_deal import STRICT_NOTE
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box
from game.words.faults import say_fault


class DealNumber(Sheet):
    title = "Play a deal by number"
    size = (520, 320)

    def __init__(self, app: App, strict: bool = False) -> None:
        super().__init__(app, "digits")
        self.digits = ""
        self.problem = ""
        self._strict = strict
        pygame.key.start_text_input()

    def closed(self) -> None:
        pygame.key.stop_text_input()

    def fill(self, form: Form, body: Box) -> None:
        theme, field = form.theme, Box(body.x, body.y, body.w - 110, 52)
        form.box(field, theme.bar, theme.alert if self.problem else theme.accent)
        form.text(self.digits, field.x + 16, field.centery, FIGURE)
        caret = field.x + 18 + form.width_of(self.digits, FIGURE)
        form.box(Box(caret, field.y + 12, 2, 28), theme.accent, radius=0)
        form.control(Control("digits", form.rect(field), self._enter), field)
        form.button(
            "Paste", Box(field.right + 10, field.y, 100, 52), self._paste, "Paste", "clipboard"
        )
        note = (
            self.problem or f"From 1 to {LAST_DEAL:,}. A number gives the same cards to everyone."
        )
        ink = theme.alert if self.problem else theme.muted
        form.text(note, body.x, body.y + 72, SMALL, ink, most=body.w)
        form.rule(body.x, body.y + 96, body.w)
        row = Box(body.x, body.y + 106, body.w, 54)
        form.switch(
            row, "Strict drawing", self._strict, partial(setattr, self, "_strict"), STRICT_NOTE
        )
        play = self._play if self.digits.strip("0") else None
        form.buttons(
            body.right, body.bottom - BUTTON_HEIGHT, ("Cancel", self.close), ("Play", play)
        )

    def typed(self, text: str) -> None:
        digits = self.digits + "".join(str(int(letter)) for letter in text if letter.isdecimal())
        if len(digits) > len(str(LAST_DEAL)):
            self.problem = "A deal number has at most nine digits."
        elif digits != self.digits:
            self.digits, self.problem, self.state.focus = digits, "", "digits"

    def key(self, name: str) -> None:
        if name == "backspace":
            self.digits, self.problem = self.digits[:-1], ""
        elif name in ("ctrl+v", "shift+insert"):
            self._paste()
        else:
            super().key(name)

    def _paste(self) -> None:
        if number := self._read(pygame.scrap.get_text()):
            self.digits, self.state.focus = str(number), "digits"

    def _enter(self) -> None:
        if self.app.inputs.by_keyboard:
            self._play()

    def _play(self) -> None:
        if number := self._read(self.digits):
            deal = Deal.numbered(self.app.session.rules, number, self._strict)
            flows.begin(self.app, SavedGame(History(deal)))

    def _read(self, text: str) -> int | None:
        self.problem = ""
        try:
            return parse_deal_number(text)
        except BadInputError as error:
            self.problem = sentence(say_fault(error))
            return None
