"""The result card."""

from datetime import date
from typing import ClassVar

from game.play.dealing import daily_streak
from game.play.words import counted, duration
from game.storage import results
from game.ui.app import App
from game.ui.paint.text import SMALL
from game.ui.screens.ending import Ending
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box


class Won(Ending):
    size = (520, 316)
    offers: ClassVar = {"review": "Review", "statistics": "Statistics", "new": "New deal"}

    def __init__(self, app: App) -> None:
        super().__init__(app, "New deal")
        session = app.session
        game, rules = session.game, session.rules
        tally = results.tally(session.database, rules, session.history.deal.strict)
        best = tally.helped if game.helped else tally.unaided
        own = game.started and game.finished
        self.title = "You won" if own else "Every card is home"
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
            how = "With help" if game.helped else "Without help"
            self._note = f"{how}. You have won {tally.won:,} of {counted(tally.played, 'game')}."
        elif game.finished:
            self._note = "This game was already won in its file, so it is not in your record."
        else:
            self._note = (
                "Longsuit played this one, so it is not your win. Restart to try it yourself."
            )

    def fill(self, form: Form, body: Box) -> None:
        width = (body.w - 20) / 3
        for number, (name, value, note, is_record) in enumerate(self._figures):
            box = Box(body.x + number * (width + 10), body.y, width, 112)
            form.figure(box, name, value, note, form.theme.accent if is_record else None)
        form.text(self._note, body.x, body.y + 138, SMALL, form.theme.muted)
        self.offer(form, body)


def _against_record(
    name: str, value: str, best: str | None, counts: bool
) -> tuple[str, str, str, bool]:
    if counts and value == best:
        return name, value, "Your best", True
    return name, value, f"Best {best}" if best else "No record yet", False
