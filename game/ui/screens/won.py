"""The result card."""

from datetime import date
from typing import ClassVar

from game.play.dealing import daily_streak
from game.play.words import counted, duration, name_deal
from game.storage import results
from game.ui.app import App
from game.ui.paint.text import BODY, CENTRE, DISPLAY, SMALL
from game.ui.screens.ending import Ending
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box
from game.words.names import title_of


class Won(Ending):
    size = (520, 428)
    offers: ClassVar = {"review": "Review", "statistics": "Statistics", "new": "New deal"}

    def __init__(self, app: App) -> None:
        super().__init__(app, "New deal")
        session = app.session
        game, rules = session.game, session.rules
        tally = results.tally(session.database, rules, session.history.deal.strict)
        best = tally.helped if game.helped else tally.unaided
        own = game.started and game.finished
        self.headline = "You won" if own else "Every card is home"
        self._own = own
        self._deal = (
            f"{title_of(rules)}  ·  {name_deal(game.history.deal.number, game.level, game.day)}"
        )
        time, moves = duration(game.seconds), f"{session.history.cursor:,}"
        best_time = None if best.best_seconds is None else duration(best.best_seconds)
        fewest = None if best.fewest_moves is None else f"{best.fewest_moves:,}"
        streak = ("Streak", str(tally.streak), f"Best {tally.best_streak}", False)
        if game.day:
            days = daily_streak(results.days_won(session.database, rules), date.today())
            streak = ("Daily streak", str(days), counted(days, "day") + " in a row", False)
        sets_records = own and not game.imported
        self._figures = [
            _against_record("Time", time, best_time, sets_records),
            _against_record("Moves", moves, fewest, sets_records),
            streak,
        ]
        if own:
            how = "with help" if game.helped else "without help"
            record = f"{counted(tally.won, 'win')} in {counted(tally.played, 'game')}"
            self._note = f"Won {how}. That makes {record}."
            if game.imported:
                self._note = "Some of its moves came from a file, so this win sets no record."
        elif game.finished:
            self._note = "This game was already won in its file, so it is not in your record."
        else:
            self._note = (
                "Longsuit played this one, so it is not your win. Restart to try it yourself."
            )

    def fill(self, form: Form, body: Box) -> None:
        theme, x = form.theme, body.centerx
        medal = Box(0, 0, 60, 60).move_to(center=(x, 60))
        form.box(medal, theme.accent if self._own else theme.muted, radius=30)
        form.ring(medal, theme.accent if self._own else theme.muted, 30, gap=6)
        form.icon("trophy" if self._own else "check", *medal.center, theme.on_accent, 30)
        form.text(self.headline, x, 128, DISPLAY._replace(size=38), align=CENTRE)
        form.text(self._deal, x, 166, BODY, theme.muted, CENTRE)
        width = (body.w - 20) / 3
        for number, (name, value, note, is_record) in enumerate(self._figures):
            box = Box(body.x + number * (width + 10), 194, width, 112)
            form.figure(box, name, value, note, form.theme.accent if is_record else None)
        form.text(self._note, x, 332, SMALL, theme.muted, CENTRE)
        self.offer(form, body, centred=True)


def _against_record(
    name: str, value: str, best: str | None, counts: bool
) -> tuple[str, str, str, bool]:
    if counts and value == best:
        return name, value, "Your best", True
    return name, value, f"Best {best}" if best else "No record yet", False
