"""The player's record for one game."""

import time
from functools import partial

from game.model.history import History
from game.play.words import counted, duration, name_deal
from game.storage import results
from game.storage.results import Result
from game.storage.saves import SavedGame
from game.ui import flows, screens
from game.ui.paint.text import BODY, CAPTION, CENTRE, LABEL, RIGHT, SMALL
from game.ui.screens.game_sheet import GameSheet
from game.ui.theme import mix
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box
from game.words.names import title_of

_CHARTED, _LISTED = 30, 7


class Statistics(GameSheet):
    title = "Statistics"
    hides_table = True
    _strict = False

    def load(self) -> None:
        database = self.app.session.database
        self._tally = results.tally(database, self.rules, self._strict)
        self._charted = results.recent(database, self.rules, self._strict, _CHARTED, 0)
        self._turn_page(0)

    def fill(self, form: Form, body: Box) -> None:
        self.tabs(form, Box(body.right - 548, 21, 280, 38))
        modes = {False: "Standard", True: "Strict"}
        form.choice("mode", Box(body.right - 236, 21, 186, 38), modes, self._strict, self._set_mode)
        left = Box(body.x, body.y + 4, 480, body.h - 4)
        self._totals(form, left)
        self._wins(form, Box(left.x, left.y + 102, left.w, 110))
        self._chart(form, Box(left.x, left.y + 232, left.w, left.h - 232))
        self._past_games(form, Box(left.right + 32, left.y, body.w - left.w - 32, left.h))

    def scroll(self, steps: int) -> None:
        if 0 <= (skip := self._skip + steps) <= self._tally.played - _LISTED:
            self._turn_page(skip)

    def _totals(self, form: Form, box: Box) -> None:
        tally = self._tally
        figures = {
            "Played": f"{tally.played:,}",
            "Won": f"{tally.won:,}",
            "Win rate": f"{tally.won / tally.played:.0%}" if tally.played else "–",
            "Streak": f"{tally.streak:,}",
            "Best streak": f"{tally.best_streak:,}",
        }
        for number, (name, value) in enumerate(figures.items()):
            form.figure(Box(box.x + number * 97.5, box.y, 90, 82), name, value)

    def _wins(self, form: Form, box: Box) -> None:
        edges = (box.x + 250, box.x + 360, box.right)
        for heading, edge in zip(("WINS", "BEST TIME", "FEWEST MOVES"), edges, strict=True):
            form.text(heading, edge, box.y + 12, CAPTION, form.theme.muted, RIGHT)
        kinds = (("Without help", self._tally.unaided), ("With help", self._tally.helped))
        for number, (kind, (total, seconds, moves)) in enumerate(kinds):
            top = box.y + 28 + number * 38
            form.rule(box.x, top, box.w)
            form.text(kind, box.x, top + 20, BODY)
            values = (
                f"{total:,}",
                "–" if seconds is None else duration(seconds),
                f"{moves or '–'}",
            )
            for value, edge in zip(values, edges, strict=True):
                form.text(value, edge, top + 20, LABEL, align=RIGHT)

    def _chart(self, form: Form, box: Box) -> None:
        theme = form.theme
        form.well(box)
        form.text("RECENT GAMES, BY TIME TAKEN", box.x + 16, box.y + 22, CAPTION, theme.muted)
        if not self._charted:
            form.text("Nothing to chart yet", *box.center, BODY, theme.muted, CENTRE)
            return
        base, pitch = box.bottom - 42, (box.w - 32) / _CHARTED
        longest = max(1, *(result.seconds for result in self._charted))
        form.text(
            f"Longest {duration(longest)}", box.right - 16, box.y + 22, SMALL, theme.muted, RIGHT
        )
        form.rule(box.x + 16, base, box.w - 32)

        def bar(area: Box, won: bool, helped: bool) -> None:
            """Solid, hollow or dull, so that the three differ without their hues."""
            solid = theme.accent if won else mix(theme.raised, theme.muted, 0.45)
            form.box(area, None if won and helped else solid, solid, 2)

        for number, result in enumerate(reversed(self._charted)):
            length = 6 + (base - box.y - 52) * result.seconds / longest
            top = base - 2 - length
            bar(Box(box.x + 18 + number * pitch, top, pitch - 4, length), result.won, result.helped)
        form.text("Oldest first", box.right - 16, box.bottom - 20, SMALL, theme.muted, RIGHT)
        x = box.x + 16
        for words, won, helped in (
            ("Won", True, False),
            ("With help", True, True),
            ("Lost", False, False),
        ):
            bar(Box(x, box.bottom - 25, 10, 10), won, helped)
            form.text(words, x + 16, box.bottom - 20, SMALL, theme.muted)
            x += form.width_of(words, SMALL) + 36

    def _past_games(self, form: Form, box: Box) -> None:
        theme, played = form.theme, self._tally.played
        form.text("PAST GAMES", box.x, box.y + 8, CAPTION, theme.muted)
        form.rule(box.x, box.y + 22, box.w)
        if not played:
            words = "A game is counted when you win it, or leave it for a new deal."
            form.paragraph(words, Box(box.x + 50, box.y + 170, box.w - 100, 0), align=CENTRE)
        for number, result in enumerate(self._listed):
            self._past_game(form, result, number, Box(box.x, box.y + 26 + number * 53, box.w, 53))
        row = Box(box.x, box.bottom - 40, 40, 40)
        newer = partial(self._turn_page, max(0, self._skip - _LISTED)) if self._skip else None
        older = partial(self._turn_page, self._skip + _LISTED)
        more = self._skip + _LISTED < played
        form.button("newer", row, newer, icon="chevron-left", tooltip=("Newer games", ""))
        form.button(
            "older",
            row.move(48, 0),
            older if more else None,
            icon="chevron-right",
            tooltip=("Older games", ""),
        )
        if played:
            shown = f"{self._skip + 1:,}–{self._skip + len(self._listed):,} of {played:,}"
            form.text(shown, row.x + 102, row.centery, SMALL, theme.muted)
        reset = self._ask_to_reset if played else None
        form.button("reset", Box(box.right - 88, row.y, 88, 40), reset, "Reset")

    def _past_game(self, form: Form, result: Result, number: int, row: Box) -> None:
        theme = form.theme
        icon, ink = ("trophy", theme.accent) if result.won else ("x", theme.muted)
        form.icon(icon, row.x + 10, row.centery, ink, 18)
        outcome = ("Won with help" if result.helped else "Won") if result.won else "Lost"
        summary = f"{outcome}  ·  {duration(result.seconds)}  ·  {counted(result.moves, 'move')}"
        form.text(summary, row.x + 32, row.centery - 9, BODY)
        deal = name_deal(result.number, result.level, result.day)
        when = time.strftime("%d %b %Y", time.localtime(result.ended)).lstrip("0")
        form.text(f"{when}  ·  {deal}", row.x + 32, row.centery + 10, SMALL, theme.muted)
        box = Box(row.right - 40, row.centery - 20, 40, 40)
        again, tooltip = partial(self._deal_again, result), ("Deal this again", "")
        form.button(f"again {number}", box, again, "", "rotate-ccw", "quiet", tooltip)

    def _turn_page(self, skip: int) -> None:
        self._skip = skip
        database = self.app.session.database
        self._listed = results.recent(database, self.rules, self._strict, _LISTED, skip)

    def _set_mode(self, strict: bool) -> None:
        self._strict = strict
        self.load()

    def _deal_again(self, result: Result) -> None:
        flows.begin(self.app, SavedGame(History(result.deal()), result.level))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            results.reset(self.app.session.database, self.rules, self._strict)
            self.load()

        kind = "strict " if self._strict else ""
        dailies = "" if self._strict else ", and its calendar of daily deals"
        text = (
            f"This erases {counted(self._tally.played, kind + 'result')} for {title_of(self.rules)}"
            f"{dailies}. It cannot be undone."
        )
        screens.confirm(self.app, "Reset these statistics?", text, "Erase", reset)
