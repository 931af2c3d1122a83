"""Choose the level of the next deal, and whether it is strict."""

from functools import partial

from game.games.deal_lists import LEVELS
from game.play.dealing import RANDOM
from game.ui import flows, screens
from game.ui.app import App
from game.ui.paint.text import SMALL
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box

STRICT_NOTE = "No drawing while a card can go home or the waste can be played"
_STRICT_PROMISE = "Strict games are random deals, and may not be winnable."
_PROMISES = {
    "easy": "Winnable, and forgiving: simple play often gets there.",
    "medium": "Winnable, with some planning.",
    "hard": "Winnable, but simple play nearly always fails.",
    RANDOM: "Any deal at all. Nearly every one can be won, but this one may not.",
}


class NewDeal(Sheet):
    title = "New deal"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Deal")
        settings, game = app.session.settings, app.session.game
        self._level = settings.level if settings.level in LEVELS else RANDOM
        self._strict = settings.strict
        self._ends_this_game = game.at_stake and not game.day
        self.size = 520, 312 + 32 * self._ends_this_game

    def fill(self, form: Form, body: Box) -> None:
        level = RANDOM if self._strict else self._level
        names = {name: name.title() for name in (*LEVELS, RANDOM)}
        choose = None if self._strict else partial(setattr, self, "_level")
        form.choice("level", Box(body.x, body.y, body.w, 42), names, level, choose)
        promise = _STRICT_PROMISE if self._strict else _PROMISES[level]
        form.text(promise, body.x, body.y + 62, SMALL, form.theme.muted)
        form.rule(body.x, body.y + 86, body.w)
        row, set_strict = Box(body.x, body.y + 96, body.w, 54), partial(setattr, self, "_strict")
        form.switch(row, "Strict drawing", self._strict, set_strict, STRICT_NOTE)
        top = body.bottom - BUTTON_HEIGHT
        if self._ends_this_game:
            form.icon("triangle-alert", body.x + 8, top - 34, form.theme.alert, 16)
            warning = "The game on the table will count as a loss."
            form.text(warning, body.x + 24, top - 34, SMALL, form.theme.alert)
        by_number = Box(body.x, top, form.button_width("By number", "hash"), BUTTON_HEIGHT)
        form.button("number", by_number, self._by_number, "By number", "hash")
        form.buttons(body.right, top, ("Cancel", self.close), ("Deal", self._deal))

    def _by_number(self) -> None:
        self.close()
        screens.show(self.app, "deal_number", self._strict)

    def _deal(self) -> None:
        session = self.app.session
        session.change_settings(level=self._level, strict=self._strict)
        game = session.next_game(session.rules)
        flows.begin(self.app, game, agreed=session.game if self._ends_this_game else None)
