"""The cards are put away and the clock stands still."""

from game.play.words import summarise
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.paint.text import BODY, CENTRE, DISPLAY
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Panel
from game.ui.widgets.sketch import Box
from game.words.names import title_of


class Pause(Panel):
    hides_table = True

    def __init__(self, app: App) -> None:
        super().__init__(app, "resume")

    def build(self, form: Form) -> None:
        session = self.app.session
        x, y = (side / 2 for side in form.look.units)
        form.text("Paused", x, y - 56, DISPLAY, align=CENTRE)
        summary = summarise(title_of(session.rules), session.history.cursor, session.game.seconds)
        form.text(summary, x, y - 8, BODY, form.theme.on_felt, CENTRE)
        form.button("resume", Box(x - 74, y + 26, 148, 44), self.close, "Resume", "play", "primary")

    def key(self, name: str) -> None:
        super().key("escape" if name == "p" else name)

    def pressed_elsewhere(self, point: Point) -> None:
        self.close()
