"""How to play, in six pictures."""

import tomllib

from game.games.declaration import folder_of
from game.ui.paint.text import LABEL, SMALL
from game.ui.screens.game_sheet import GameSheet
from game.ui.screens.illustration import illustrate
from game.ui.theme import mix
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box


class Rules(GameSheet):
    title = "How to play"
    hides_table = True

    def load(self) -> None:
        page = (folder_of(self.rules) / "rules.toml").read_text(encoding="utf-8")
        self._topics = tomllib.loads(page)["topic"]

    def fill(self, form: Form, body: Box) -> None:
        self.tabs(form, Box(body.right - 330, 21, 280, 38))
        width, theme = (body.w - 40) / 3, form.theme
        for number, topic in enumerate(self._topics):
            row, column = divmod(number, 3)
            view = Box(body.x + column * (width + 20), body.y + 4 + row * 230, width, 126)
            form.well(view, mix(theme.felt, theme.felt_edge, 0.4))
            illustrate(form, topic["picture"], view, 55)
            form.text(topic["title"], view.x, view.bottom + 19, LABEL)
            form.paragraph(topic["text"], Box(view.x, view.bottom + 32, width, 0), SMALL)
