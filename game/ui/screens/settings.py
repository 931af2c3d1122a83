"""Settings. Each applies at once, and the cloth and the sample cards show it."""

from functools import partial

from game.play.session import Session
from game.ui.art.deck import BACKS
from game.ui.paint import cards
from game.ui.paint.felt import swatch
from game.ui.paint.text import BODY, CAPTION, CENTRE, SMALL
from game.ui.screen import Role, Sound, Widget
from game.ui.screens.illustration import illustrate
from game.ui.theme import THEMES
from game.ui.view import View
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box
from game.words.language import _
from game.words.names import percent

_SAMPLE = ["#", "TC/9D", "QH", "KS"]


class Settings(Sheet):
    hides_table = True

    def __init__(self, view: View, session: Session) -> None:
        super().__init__(view, f"table/{session.settings.table}")
        self._session = session

    def title(self) -> str:
        return _("Settings")

    def fill(self, form: Form, body: Box) -> None:
        width = (body.w - 48) / 2
        self._appearance(form, Box(body.x, body.y, width, body.h))
        self._behaviour(form, Box(body.right - width, body.y, width, body.h))

    def _appearance(self, form: Form, column: Box) -> None:
        look, change = form.look, self._session.change_settings
        sample = Box(column.x, column.y + 4, column.w, 156)
        form.picture(swatch(form.rect(sample).size, look.theme, look.px(10)), sample.x, sample.y)
        form.box(sample, None, form.theme.line, 10)
        illustrate(form, _SAMPLE[:: -1 if look.left_handed else 1], sample, 82)
        self._heading(form, _("Table"), column.x, sample.bottom + 22)
        width = (column.w - 3 * 14) / 4
        for number, (name, theme) in enumerate(THEMES.items()):
            box = Box(column.x + number * (width + 14), sample.bottom + 44, width, 44)
            form.picture(swatch(form.rect(box).size, theme, look.px(8)), box.x, box.y)
            form.box(box, None, form.theme.line)
            form.letter(_(theme.title), *box.center, SMALL, None, CENTRE, box.w - 8)
            self._option(form, "table", name, _(theme.title), box, theme == look.theme)
        top = sample.bottom + 118
        self._heading(form, _("Cards"), column.x, top)
        for number, name in enumerate(BACKS):
            box = Box(column.x + number * 64, top + 26, 52, 52 * 1.4)
            form.picture(cards.back(name, look.px(box.w)), box.x, box.y)
            self._option(
                form, "back", name, _("Card back {n}").format(n=number + 1), box, name == look.back
            )
        row = Box(column.x + 212, top + 20, column.w - 212, 42)
        self._switch(form, row, _("Four-colour deck"), "four_colour")
        self._switch(form, row.move(0, 42), _("Large-print deck"), "large_print")
        row = Box(column.x, column.bottom - 42, column.w, 42)
        form.rule(column.x, row.y - 10, column.w)
        muted, volume = self._session.settings.muted, self._session.settings.volume
        label = _("Sound")
        switch = Box(row.topleft, (max(110, form.width_of(label, BODY) + 60), row.h))
        form.switch("sound", switch, label, not muted, lambda on: change(muted=not on))
        form.icon("volume-x" if muted else "volume-2", row.x + 160, row.centery, form.theme.muted)
        track, share = Box(row.x + 190, row.y + 7, row.w - 199, 28), min(1, max(0, volume / 100))
        slider = Widget(
            *("volume", Role.SLIDER, _("Volume"), form.rect(track), percent(share), Sound("home")),
            slide=lambda share: self._set_volume(5 * round(share * 20)),
            nudge=lambda step: [partial(self._set_volume, volume + 10 * step), Sound("home")],
        )
        form.slider(slider, track, share)

    def _behaviour(self, form: Form, column: Box) -> None:
        session = self._session
        self._heading(form, _("Comfort"), column.x, column.y + 10)
        row = Box(column.x, column.y + 24, column.w, 42)
        self._switch(form, row, _("Larger interface text"), "large_text")
        self._switch(form, row.move(0, 42), _("Left-handed layout"), "left_handed")
        self._switch(form, row.move(0, 84), _("Show the clock"), "show_clock")
        self._switch(form, row.move(0, 126), _("Reduced motion"), "reduced_motion")
        row = row.move(0, 170)
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        width = max(220, form.choice_width(speeds.values(), 8))
        form.text(_("Animation speed"), row.x, row.centery, BODY, most=row.w - width - 10)
        form.choice(
            "speed",
            Box(row.right - width, row.y + 3, width, 36),
            speeds,
            session.settings.speed,
            None if session.settings.reduced_motion else lambda s: session.change_settings(speed=s),
        )
        self._heading(form, _("Help"), column.x, column.y + 260)
        row = Box(column.x, column.y + 274, column.w, 58)
        note = _("Double Jane: only those that can never be needed again")
        self._switch(form, row, _("Send safe cards home"), "send_safe_cards", note)
        note = _("Odd and Even: a small dot, not advice to play them")
        self._switch(form, row.move(0, 60), _("Mark reserve cards that fit"), "mark_reserve", note)
        note = _("It knows the stock, so every game counts as helped")
        self._switch(
            form, row.move(0, 120), _("Always show if it can be won"), "live_outlook", note
        )

    def _heading(self, form: Form, words: str, x: float, middle: float) -> None:
        form.text(words, x, middle, CAPTION, form.theme.accent, role=Role.HEADING)

    def _switch(self, form: Form, box: Box, label: str, setting: str, note: str = "") -> None:
        session = self._session
        on = getattr(session.settings, setting)
        form.switch(
            setting, box, label, on, lambda now: session.change_settings(**{setting: now}), note
        )

    def _option(self, form: Form, setting: str, key: str, label: str, box: Box, on: bool) -> None:
        id = f"{setting}/{key}"
        if on or form.is_hovered(id):
            form.ring(box, form.theme.accent if on else form.theme.muted, 6, gap=4)
        act = partial(self._session.change_settings, **{setting: key})
        form.control(Widget(id, Role.OPTION, label, form.rect(box), on, act), box.inflate(8, 8))

    def _set_volume(self, volume: int) -> None:
        self._session.change_settings(volume=min(100, max(0, volume)), muted=False)
