"""Choose the level of the next deal, and whether it is strict."""

from game.play.dealing import RANDOM
from game.solver.levels import LEVELS
from game.storage.saves import slot_name
from game.ui import screens
from game.ui.app import App
from game.ui.paint.text import SMALL
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box

STRICT_NOTE = "No drawing while a card can go home or the waste can be played"
_PROMISES = {
    "easy": "Winnable, and forgiving: simple play often gets there.",
    "medium": "Winnable, with some planning.",
    "hard": "Winnable, but simple play nearly always fails.",
    RANDOM: "Any deal at all. Nearly every one can be won, but there is no promise.",
}


class NewDeal(Sheet):
    title = "New deal"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Deal")
        before = app.session.saved(slot_name(app.session.rules))
        self._costs_a_loss = bool(before and before.at_stake)
        self.size = 520, 312 + 32 * self._costs_a_loss

    def fill(self, form: Form, body: Box) -> None:
        session = self.app.session
        strict, change = session.settings.strict, session.change_settings
        level = (
            session.settings.level if not strict and session.settings.level in LEVELS else RANDOM
        )
        names = {name: name.title() for name in (*LEVELS, RANDOM)}
        choose = None if strict else lambda name: change(level=name)
        form.choice("level", Box(body.x, body.y, body.w, 42), names, level, choose)
        promise = "Strict games are random deals, with no promise." if strict else _PROMISES[level]
        form.text(promise, body.x, body.y + 62, SMALL, form.theme.muted)
        form.rule(body.x, body.y + 86, body.w)
        row = Box(body.x, body.y + 96, body.w, 54)
        form.switch(row, "Strict drawing", strict, lambda on: change(strict=on), STRICT_NOTE)
        top = body.bottom - BUTTON_HEIGHT
        if self._costs_a_loss:
            form.icon("triangle-alert", body.x + 8, top - 34, form.theme.alert, 16)
            warning = "The game that you have started will count as a loss."
            form.text(warning, body.x + 24, top - 34, SMALL, form.theme.alert)
        by_number = Box(body.x, top, form.button_width("By number", "hash"), BUTTON_HEIGHT)
        form.button("number", by_number, self._by_number, "By number", "hash")
        form.buttons(body.right, top, ("Cancel", self.close), ("Deal", self._deal))

    def _by_number(self) -> None:
        self.close()
        screens.show(self.app, "deal_number")

    def _deal(self) -> None:
        self.app.session.deal(self.app.session.rules)
        self.app.return_to_table()
