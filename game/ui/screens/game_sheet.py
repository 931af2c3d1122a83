"""A sheet about one game, with tabs for turning to the others."""

from game.games.catalogue import GAMES
from game.model.rules import Rules
from game.ui.view import View
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box
from game.words.names import title_of


class GameSheet(Sheet):
    def __init__(self, view: View, rules: Rules, focus: str | None = None) -> None:
        super().__init__(view, focus or f"game/{rules.key}")
        self.rules = rules
        self.load()

    def load(self) -> None:
        """Read whatever the sheet shows of `rules`."""

    def tabs(self, form: Form, right: float) -> None:
        titles = {key: title_of(rules) for key, rules in GAMES.items()}
        width = max(280, form.choice_width(titles.values()))
        form.choice(
            "game", Box(right - width, 21, width, 38), titles, self.rules.key, self._turn_to
        )

    def _turn_to(self, key: str) -> None:
        self.rules = GAMES[key]
        self.load()
