"""Settings. Each applies at once, and the cloth and the sample cards show it."""

from functools import partial

from game.ui.app import App
from game.ui.art.deck import BACKS
from game.ui.look import SPEEDS
from game.ui.paint import cards
from game.ui.paint.felt import swatch
from game.ui.paint.text import BODY, CAPTION, CENTRE, SMALL
from game.ui.screens.illustration import illustrate
from game.ui.theme import THEMES
from game.ui.widgets.form import Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box

_SAMPLE = ["#", "TC/9D", "QH", "KS"]


class Settings(Sheet):
    title = "Settings"
    hides_table = True

    def __init__(self, app: App) -> None:
        super().__init__(app, f"table/{app.look.theme.title}")

    def fill(self, form: Form, body: Box) -> None:
        width = (body.w - 48) / 2
        self._appearance(form, Box(body.x, body.y, width, body.h))
        self._behaviour(form, Box(body.right - width, body.y, width, body.h))

    def _appearance(self, form: Form, column: Box) -> None:
        look, change = form.look, self.app.session.change_settings
        sample = Box(column.x, column.y + 4, column.w, 156)
        form.picture(swatch(form.rect(sample).size, look.theme, look.px(10)), sample.x, sample.y)
        form.box(sample, None, form.theme.line, 10)
        illustrate(form, _SAMPLE[:: -1 if look.left_handed else 1], sample, 82)
        self._heading(form, "Table", column.x, sample.bottom + 22)
        width = (column.w - 3 * 14) / 4
        for number, (name, theme) in enumerate(THEMES.items()):
            box = Box(column.x + number * (width + 14), sample.bottom + 44, width, 44)
            form.picture(swatch(form.rect(box).size, theme, look.px(8)), box.x, box.y)
            form.box(box, None, form.theme.line)
            form.text(theme.title, box.centerx, box.centery, SMALL, align=CENTRE)
            self._option(form, f"table/{theme.title}", box, theme == look.theme, table=name)
        top = sample.bottom + 118
        self._heading(form, "Cards", column.x, top)
        for number, name in enumerate(BACKS):
            box = Box(column.x + number * 64, top + 26, 52, 52 * 1.4)
            form.picture(cards.back(name, look.px(box.w)), box.x, box.y)
            self._option(form, f"back/{name}", box, name == look.back, back=name)
        row = Box(column.x + 212, top + 20, column.w - 212, 42)
        self._switch(form, row, "Four-colour deck", "four_colour")
        self._switch(form, row.move(0, 42), "Large-print deck", "large_print")
        row = Box(column.x, column.bottom - 42, column.w, 42)
        form.rule(column.x, row.y - 10, column.w)
        muted, volume = self.app.session.settings.muted, self.app.session.settings.volume
        form.switch(
            Box(row.topleft, (110, row.h)), "Sound", not muted, lambda on: change(muted=not on)
        )
        form.icon("volume-x" if muted else "volume-2", row.x + 160, row.centery, form.theme.muted)
        form.slider(
            "volume",
            Box(row.x + 190, row.y + 7, row.w - 199, 28),
            min(1, max(0, volume / 100)),
            lambda share: change(volume=5 * round(share * 20), muted=False),
            lambda step: self._nudge_volume(volume + 10 * step),
            partial(self.app.sound, "home"),
        )

    def _behaviour(self, form: Form, column: Box) -> None:
        session = self.app.session
        self._heading(form, "Comfort", column.x, column.y + 10)
        row = Box(column.x, column.y + 24, column.w, 46)
        self._switch(form, row, "Larger interface text", "large_text")
        self._switch(form, row.move(0, 46), "Left-handed layout", "left_handed")
        self._switch(form, row.move(0, 92), "Reduced motion", "reduced_motion")
        row = row.move(0, 140)
        form.text("Animation speed", row.x, row.centery, BODY)
        form.choice(
            "speed",
            Box(row.right - 220, row.y + 5, 220, 36),
            {name: name.title() for name in SPEEDS},
            session.settings.speed,
            None if session.settings.reduced_motion else lambda s: session.change_settings(speed=s),
        )
        self._heading(form, "Help", column.x, column.y + 254)
        row = Box(column.x, column.y + 270, column.w, 60)
        note = "Double Jane: only those that can never be needed again"
        self._switch(form, row, "Send safe cards home", "send_safe_cards", note)
        note = "Odd and Even: a small dot, not advice to play them"
        self._switch(form, row.move(0, 60), "Mark reserve cards that fit", "mark_reserve", note)
        note = "It knows the stock, so every game counts as helped"
        self._switch(form, row.move(0, 120), "Always show if it can be won", "live_outlook", note)

    def _heading(self, form: Form, words: str, x: float, middle: float) -> None:
        form.text(words.upper(), x, middle, CAPTION, form.theme.accent)

    def _switch(self, form: Form, box: Box, label: str, setting: str, note: str = "") -> None:
        session = self.app.session
        on = getattr(session.settings, setting)
        form.switch(box, label, on, lambda now: session.change_settings(**{setting: now}), note)

    def _option(self, form: Form, name: str, box: Box, chosen: bool, **change: str) -> None:
        if chosen or self.state.hovered == name:
            form.ring(box, form.theme.accent if chosen else form.theme.muted, 6, gap=4)
        act = partial(self.app.session.change_settings, **change)
        form.control(Control(name, form.rect(box), act), box.inflate(8, 8))

    def _nudge_volume(self, volume: int) -> None:
        self.app.session.change_settings(volume=min(100, max(0, volume)), muted=False)
        self.app.sound("home")
