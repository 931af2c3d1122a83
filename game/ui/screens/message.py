"""Something to read, or a question to confirm."""

from collections.abc import Callable

from game.ui.app import App
from game.ui.paint.text import BODY
from game.ui.widgets.form import BUTTON_HEIGHT, Form
from game.ui.widgets.panel import MARGIN, Sheet
from game.ui.widgets.sketch import LEADING, Box, Sketch

_WIDTH = 500
_LONGEST = 700  # letters; a path from outside can be of any length


class Message(Sheet):
    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        choice: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(app, "Cancel" if choice else "OK")
        self.title, self._choice = title, choice
        self.text = text if len(text) <= _LONGEST else f"{text[:300]} … {text[-300:]}"
        lines = len(Sketch(app.look).lines_of(self.text, BODY, _WIDTH - 2 * MARGIN))
        self.size = _WIDTH, 162 + lines * BODY.size * LEADING

    def fill(self, form: Form, body: Box) -> None:
        form.paragraph(self.text, body)
        top = body.bottom - BUTTON_HEIGHT
        if self._choice:
            answers = ("Cancel", self.close), (self._choice[0], self._agree)
            form.buttons(body.right, top, *answers, main="grave")
        else:
            form.buttons(body.right, top, ("OK", self.close))

    def _agree(self) -> None:
        assert self._choice
        self.close()
        self._choice[1]()
