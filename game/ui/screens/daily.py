"""The daily deal, with a calendar of days won."""

import calendar
from datetime import date, timedelta
from functools import partial

from game.model.rules import Rules
from game.play.dealing import daily_game, daily_streak
from game.storage import results
from game.storage.saves import SavedGame, slot_name
from game.ui import flows
from game.ui.app import App
from game.ui.paint.text import CAPTION, CENTRE, LABEL, SMALL
from game.ui.screens.game_sheet import GameSheet
from game.ui.widgets.form import BUTTON_HEIGHT, Act, Form
from game.ui.widgets.sketch import Box

_CELL = 46


class Daily(GameSheet):
    title = "Daily deal"
    size = (680, 444)

    def __init__(self, app: App, rules: Rules | None = None) -> None:
        super().__init__(app, rules)
        self.state.focus = "today"
        self._month = self._today.replace(day=1)

    @property
    def _today(self) -> date:
        return date.today()  # the sheet may stay open over midnight

    def load(self) -> None:
        self._won = results.days_won(self.app.session.database, self.rules)

    def fill(self, form: Form, body: Box) -> None:
        self.tabs(form, Box(body.right - 330, 21, 280, 38))
        self._calendar(form, Box(body.x, body.y + 4, 7 * _CELL + 16, body.h - 4))
        side = Box(body.right - 262, body.y + 4, 262, body.h - 4)
        streak = daily_streak(self._won, self._today)
        form.figure(Box(side.topleft, (126, 82)), "Streak", f"{streak:,}")
        form.figure(Box(side.x + 136, side.y, 126, 82), "Days won", f"{len(self._won):,}")
        about = (
            "One winnable deal a day, the same for everyone. It is saved beside your "
            "other game, so you can go from one to the other."
        )
        form.paragraph(about, Box(side.x, side.y + 98, side.w, 0), SMALL)
        session, today = self.app.session, self._today.isoformat()
        game = session.saved(slot_name(self.rules, daily=True))
        row = Box(side.x, side.bottom - BUTTON_HEIGHT, side.w, BUTTON_HEIGHT)
        on_a_daily = session.has_game and session.game.day is not None
        label = "Play today's deal"
        act: Act = self._deal_today
        if game and game.day == today:
            label = "See today's win" if game.finished else "Continue today's deal"
            act = partial(self._resume, game)
        elif game and game.at_stake:
            resume = partial(self._resume, game)
            form.button(
                "earlier",
                row.move(0, -50 * (1 + on_a_daily)),
                resume,
                f"Finish the deal of {game.day}",
            )
        if on_a_daily:
            form.button("ordinary", row.move(0, -50), self._ordinary_game, "Back to my other game")
        form.button("today", row, act, label, "play", "primary")

    def _calendar(self, form: Form, box: Box) -> None:
        theme, month = form.theme, self._month
        form.well(box)
        form.text(f"{month:%B %Y}", box.centerx, box.y + 26, LABEL, align=CENTRE)
        arrow = Box(box.x + 8, box.y + 8, 36, 36)
        form.button("before", arrow, partial(self._turn, -1), "", "chevron-left", "quiet")
        later = partial(self._turn, 31) if month < self._today.replace(day=1) else None
        form.button("after", arrow.move(box.w - 52, 0), later, "", "chevron-right", "quiet")
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        pitch = (box.h - 86) / len(weeks)
        for column, day in enumerate(weeks[0]):
            x = box.x + 8 + (column + 0.5) * _CELL
            form.text(f"{day:%a}".upper(), x, box.y + 64, CAPTION, theme.muted, CENTRE)
            for row, week in enumerate(weeks):
                if week[column].month == month.month:
                    self._day(form, week[column], x, box.y + 78 + (row + 0.5) * pitch)

    def _day(self, form: Form, day: date, x: float, y: float) -> None:
        theme, won = form.theme, day.isoformat() in self._won
        disc = Box(0, 0, 32, 32).move_to(center=(x, y))
        if won:
            form.box(disc, theme.accent, radius=16)
        if day == self._today:
            form.ring(disc, theme.text, 16, gap=4)
        ink = theme.on_accent if won else theme.text if day <= self._today else theme.muted
        form.text(str(day.day), x, y, LABEL if day <= self._today else SMALL, ink, CENTRE)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _deal_today(self) -> None:
        flows.begin(self.app, daily_game(self.rules, self._today))

    def _resume(self, game: SavedGame) -> None:
        self.app.session.resume(game)
        self.app.return_to_table()

    def _ordinary_game(self) -> None:
        self.app.session.switch_to(self.rules)
        self.app.return_to_table()
