"""Choose a game, from a picture of each."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.games.catalogue import GAMES
from game.games.pages import blurb_of
from game.model.history import Deal
from game.model.position import Position
from game.model.record import Stage
from game.model.rules import Rules
from game.play.session import Session
from game.storage.results import Selection
from game.ui.actions import Action
from game.ui.canvas import Point
from game.ui.key_names import key_label
from game.ui.look import Look
from game.ui.paint.cache import cached
from game.ui.paint.felt import swatch
from game.ui.paint.text import BODY, CENTRE, DISPLAY, RIGHT, SMALL, TITLE
from game.ui.screen import Do, Open, Outcome, Role, Signal, Widget
from game.ui.table import piles
from game.ui.table.arrangements import layout_in
from game.ui.table.layout import Layout
from game.ui.view import View
from game.ui.widgets.form import BUTTON_HEIGHT, Button, Form
from game.ui.widgets.panel import PAGE, Panel, centred
from game.ui.widgets.sketch import Box
from game.words.language import _
from game.words.names import number, title_of
from game.words.record import summarise


class Chooser(Panel):
    hides_table = True

    def __init__(self, view: View, session: Session, wake: Callable[[], object]) -> None:
        others = (r for r in GAMES.values() if not session.has_game or r is not session.rules)
        super().__init__(view, next(others).key)
        self._session, self._wake = session, wake
        self._tallies = {r: session.archive.tally(Selection(r)) for r in GAMES.values()}

    def origin(self) -> Point:
        return centred(self.view.look, PAGE)

    def build(self, form: Form) -> None:
        form.text("Longsuit", PAGE[0] / 2, 26, DISPLAY, align=CENTRE, role=Role.HEADING)
        form.text(_("Choose a game"), PAGE[0] / 2, 70, BODY, form.theme.on_felt, CENTRE)
        width = (PAGE[0] - 24 * (len(GAMES) - 1)) / len(GAMES)
        for place, rules in enumerate(GAMES.values()):
            self._tile(form, rules, Box(place * (width + 24), 100, width, PAGE[1] - 104))
        if self._session.has_game:
            back = Button("close", _("Back to the table"), Signal.CLOSE, "x", key_label("escape"))
            form.button(back, Box(PAGE[0] - 40, 8, 40, 40), labelled=False)

    def cancel(self) -> Outcome:
        return Signal.CLOSE if self._session.has_game else None

    def _tile(self, form: Form, rules: Rules, box: Box) -> None:
        theme, session = form.theme, self._session
        game = session.saved(rules)
        won = bool(game and game.history.position.won)
        game = None if won else game
        play, inner = partial(self._play, rules), box.inflate(-36, -36)
        form.sheet(box, blur=14)
        view, picture = Box(inner.topleft, (inner.w, 244)), f"{rules.key}/picture"
        position = game.history.position if game else Deal.numbered(rules, 7).opening()
        _paint_table(form, position, view)
        if form.is_hovered(picture):
            form.ring(view, theme.accent, gap=2)
        form.control(
            Widget(picture, Role.BUTTON, title_of(rules), form.rect(view), None, play), view
        )
        y = view.bottom
        form.text(title_of(rules), inner.x, y + 30, TITLE, role=Role.HEADING)
        if (tally := self._tallies[rules]).played:
            record = _("Won {won} of {played}").format(
                won=number(tally.won), played=number(tally.played)
            )
            form.text(record, inner.right, y + 33, SMALL, theme.muted, RIGHT)
        form.text(_(blurb_of(rules)), inner.x, y + 60, SMALL, theme.muted, most=inner.w)
        home, under_way = len(position.home), bool(game and game.history.can_undo)
        progress = _("The last game is complete") if won else _("Not started")
        if game and under_way:
            lead = _("{home} of {cards} home").format(home=home, cards=rules.card_count)
            progress = summarise(lead, game, session.settings.show_clock)
        form.text(progress, inner.x, y + 88, SMALL)
        form.box(Box(inner.x, y + 103, inner.w, 4), theme.line, radius=2)
        done = Box(inner.x, y + 103, inner.w * home / rules.card_count, 4)
        form.box(done, theme.accent, radius=2)
        row = Box(inner.x, inner.bottom - BUTTON_HEIGHT, inner.w - 244, BUTTON_HEIGHT)
        verb = _("Continue") if under_way else _("Play")
        form.button(Button(rules.key, verb, play, "play"), row, "primary")
        daily, sign = session.saved(rules, daily=True), "calendar-days"
        if daily and daily.day == session.today().isoformat():
            sign = "calendar-check" if daily.stage is Stage.WON else "calendar-clock"
        for button in (
            Button(f"{rules.key}/daily", _("Daily"), partial(self._daily, rules), sign),
            Button(f"{rules.key}/rules", _("Rules"), partial(self._rules, rules), "book-open"),
        ):
            form.button(button, row := Box(row.right + 10, row.y, 112, row.h))

    def _play(self, rules: Rules) -> Outcome:
        self._session.switch_to(rules)
        return [Signal.TO_TABLE, Do(Action.NEW) if self._session.position.won else None]

    def _daily(self, rules: Rules) -> Outcome:
        from game.ui.screens.daily import Daily  # a first launch has no need of these

        return Open(Daily(self.view, self._session, rules, self._wake))

    def _rules(self, rules: Rules) -> Outcome:
        from game.ui.screens.rules import HowToPlay

        return Open(HowToPlay(self.view, rules))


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
