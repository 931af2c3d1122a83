"""A sheet about one game, with tabs for turning to the other."""

from game.games.catalogue import GAMES
from game.model.rules import Rules
from game.ui.app import App
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box
from game.words.names import title_of


class GameSheet(Sheet):
    def __init__(self, app: App, rules: Rules | None = None) -> None:
        self.rules = rules or app.session.rules
        super().__init__(app, f"game/{title_of(self.rules)}")
        self.load()

    def load(self) -> None:
        """Read whatever the sheet shows of `rules`."""

    def tabs(self, form: Form, box: Box) -> None:
        titles = {rules: title_of(rules) for rules in GAMES.values()}
        form.choice("game", box, titles, self.rules, self._turn_to)

    def _turn_to(self, rules: Rules) -> None:
        self.rules = rules
        self.load()
