"""Choose a game, from a picture of each."""

from datetime import date
from functools import partial

from pygame import Rect

from game.games.catalogue import GAMES
from game.model.history import Deal
from game.model.position import Position
from game.model.rules import Rules
from game.play.words import summarise
from game.storage import results
from game.storage.saves import slot_name
from game.ui import screens
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.look import Look
from game.ui.paint.cache import cached
from game.ui.paint.felt import swatch
from game.ui.paint.text import BODY, CENTRE, DISPLAY, RIGHT, SMALL, TITLE
from game.ui.table import piles
from game.ui.table.arrangements import layout_in
from game.ui.table.layout import Layout
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import PAGE, Panel, centred
from game.ui.widgets.sketch import Box
from game.words.names import title_of

_BLURBS = {
    "double-jane": "Four decks, thirteen open piles. An hour of deep planning.",
    "odd-and-even": "Two decks, built by twos. A short game of holding back.",
}


class Chooser(Panel):
    hides_table = True

    def __init__(self, app: App) -> None:
        session = app.session
        others = (r for r in GAMES.values() if not session.has_game or r is not session.rules)
        super().__init__(app, next(others).key)
        self._tallies = {r: results.tally(session.database, r, False) for r in GAMES.values()}

    def origin(self) -> Point:
        return centred(self.app.look, PAGE)

    def build(self, form: Form) -> None:
        form.text("Longsuit", PAGE[0] / 2, 26, DISPLAY, align=CENTRE)
        form.text("Choose a game", PAGE[0] / 2, 70, BODY, form.theme.on_felt, CENTRE)
        width = (PAGE[0] - 24 * (len(GAMES) - 1)) / len(GAMES)
        for number, rules in enumerate(GAMES.values()):
            self._tile(form, rules, Box(number * (width + 24), 100, width, PAGE[1] - 104))
        if self.app.session.has_game:
            back = ("Back to the table", "Esc")
            form.button("close", Box(PAGE[0] - 40, 8, 40, 40), self.close, icon="x", tooltip=back)

    def close(self) -> None:
        if self.app.session.has_game:
            super().close()

    def _tile(self, form: Form, rules: Rules, box: Box) -> None:
        theme, game = form.theme, self.app.session.saved(slot_name(rules))
        won = bool(game and game.history.position.won)
        game = None if won else game
        play, inner = partial(self._play, rules), box.inflate(-36, -36)
        form.sheet(box, blur=14)
        view = Box(inner.topleft, (inner.w, 244))
        position = game.history.position if game else Deal.numbered(rules, 7).opening()
        _paint_table(form, position, view)
        if self.state.hovered == f"{rules.key} picture":
            form.ring(view, theme.accent, gap=2)
        form.control(Control(f"{rules.key} picture", form.rect(view), play), view)
        y = view.bottom
        form.text(title_of(rules), inner.x, y + 30, TITLE)
        if (tally := self._tallies[rules]).played:
            record = f"Won {tally.won:,} of {tally.played:,}"
            form.text(record, inner.right, y + 33, SMALL, theme.muted, RIGHT)
        form.text(_BLURBS[rules.key], inner.x, y + 60, SMALL, theme.muted)
        home, under_way = len(position.home), bool(game and game.history.can_undo)
        progress = "The last game is complete" if won else "Not started"
        if game and under_way:
            lead = f"{home} of {rules.card_count} home"
            progress = summarise(lead, game.history.cursor, game.seconds)
        form.text(progress, inner.x, y + 88, SMALL)
        form.box(Box(inner.x, y + 103, inner.w, 4), theme.line, radius=2)
        form.box(
            Box(inner.x, y + 103, inner.w * home / rules.card_count, 4), theme.accent, radius=2
        )
        row = Box(inner.x, inner.bottom - BUTTON_HEIGHT, inner.w - 244, BUTTON_HEIGHT)
        form.button(rules.key, row, play, "Continue" if under_way else "Play", "play", "primary")
        daily = self.app.session.saved(slot_name(rules, daily=True))
        sign = "calendar-days"
        if daily and daily.day == date.today().isoformat():
            sign = "calendar-check" if daily.finished else "calendar-clock"
        for name, label, icon in (
            ("daily", "Daily", sign),
            ("rules", "Rules", "book-open"),
        ):
            row = Box(row.right + 10, row.y, 112, row.h)
            act = partial(screens.show, self.app, name, rules)
            form.button(f"{rules.key} {name}", row, act, label, icon)

    def _play(self, rules: Rules) -> None:
        self.app.session.switch_to(rules)
        self.app.return_to_table()
        if self.app.session.position.won:
            screens.show(self.app, "new_deal")


def _paint_table(form: Form, position: Position, view: Box) -> None:
    """The real table, small."""
    look = form.look
    form.picture(swatch(form.rect(view).size, look.theme, look.px(8)), view.x, view.y)
    layout = _layout(position.rules, tuple(form.rect(view.inflate(-8, -14))), look)
    for item in piles.resting(layout.place(position).items(), position, layout, look):
        form.check_time()
        form.items.append(item)


@cached(2)
def _layout(rules: Rules, area: tuple[int, ...], look: Look) -> Layout:
    return layout_in(rules, Rect(area), look._replace(scale=look.scale * 0.25))
