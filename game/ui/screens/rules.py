"""How to play, in six pictures."""

from game.games.pages import topics_of
from game.ui.paint.text import LABEL, SMALL
from game.ui.screen import Role
from game.ui.screens.game_sheet import GameSheet
from game.ui.screens.illustration import illustrate
from game.ui.theme import mix
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box
from game.words.language import _


class HowToPlay(GameSheet):
    hides_table = True

    def title(self) -> str:
        return _("How to play")

    def fill(self, form: Form, body: Box) -> None:
        self.tabs(form, body.right - 50)
        width, theme = (body.w - 40) / 3, form.theme
        for number, topic in enumerate(topics_of(self.rules)):
            row, column = divmod(number, 3)
            view = Box(body.x + column * (width + 20), body.y + 4 + row * 230, width, 126)
            form.well(view, mix(theme.felt, theme.felt_edge, 0.4))
            illustrate(form, topic.picture, view, 55)
            form.text(
                _(topic.title), view.x, view.bottom + 19, LABEL, most=width, role=Role.HEADING
            )
            form.paragraph(_(topic.text), Box(view.x, view.bottom + 32, width, 70), SMALL)
