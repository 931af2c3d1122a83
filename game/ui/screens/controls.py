"""Every gesture and key."""

from collections.abc import Sequence

from game.ui.actions import ACTIONS
from game.ui.app import App
from game.ui.paint.text import CAPTION, RIGHT, SMALL
from game.ui.system.keys import key_label
from game.ui.table.keyboard import PEEK_KEY
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box

_MOUSE = (
    ("Move a card or a run", "Drag"),
    ("Send it to its best place", "Click"),
    ("See a covered card whole", "Hold the right button"),
    ("Mark what a foundation needs", "Point at it"),
    ("Open a game file", "Drop it on the window"),
)
_CARD_KEYS = (
    ("Go from pile to pile", "Arrows"),
    ("Take more or less of a run", "Up, Down"),
    ("Next card that can move, or next place", "Tab"),
    ("Pick up, put down", "Space"),
    ("Send to its best place, or play the hint", key_label("return")),
    ("Put back", "Esc"),
    ("See a covered card whole (hold)", PEEK_KEY.upper()),
)
_ROW = 28


class Controls(Sheet):
    title = "Controls"
    hides_table = True

    def __init__(self, app: App) -> None:
        super().__init__(app, "close")

    def fill(self, form: Form, body: Box) -> None:
        shortcuts = [(action.label, action.shortcut) for action in ACTIONS.values()]
        half = (len(shortcuts) + 1) // 2
        _column(form, "Mouse", _MOUSE, Box(body.x, body.y, 330, 0), keys=False)
        _column(form, "Cards by keyboard", _CARD_KEYS, Box(body.x, body.y + 8 * _ROW, 330, 0))
        _column(form, "Play", shortcuts[:half], Box(body.x + 370, body.y, 237, 0))
        _column(form, "Everything else", shortcuts[half:], Box(body.x + 647, body.y, 237, 0))


def _column(
    form: Form, heading: str, rows: Sequence[tuple[str, str]], box: Box, keys: bool = True
) -> None:
    form.text(heading.upper(), box.x, box.y + 8, CAPTION, form.theme.accent)
    form.rule(box.x, box.y + 22, box.w)
    for number, (what, how) in enumerate(rows):
        middle = box.y + 42 + number * _ROW
        form.text(what, box.x, middle, SMALL)
        if keys:
            form.keycap(how, box.right, middle)
        else:
            form.text(how, box.right, middle, SMALL, form.theme.muted, RIGHT)
