"""Every gesture and key."""

from collections.abc import Sequence

from game.ui.actions import Action
from game.ui.key_names import key_label
from game.ui.paint.text import CAPTION, RIGHT, SMALL
from game.ui.screen import Role
from game.ui.table.keyboard import PEEK_KEY
from game.ui.view import View
from game.ui.widgets.form import Form
from game.ui.widgets.panel import Sheet
from game.ui.widgets.sketch import Box
from game.words.language import _

_ROW = 26


class Controls(Sheet):
    hides_table = True

    def __init__(self, view: View) -> None:
        super().__init__(view, "close")

    def title(self) -> str:
        return _("Controls")

    def fill(self, form: Form, body: Box) -> None:
        shortcuts = [(action.label, action.shortcut) for action in Action]
        half = (len(shortcuts) + 1) // 2
        _column(form, _("Mouse"), _mouse(), Box(body.x, body.y, 330, 0), keys=False)
        _column(form, _("Cards by keyboard"), _card_keys(), Box(body.x, body.y + 8 * _ROW, 330, 0))
        _column(form, _("Playing"), shortcuts[:half], Box(body.x + 370, body.y, 237, 0))
        _column(form, _("Everything else"), shortcuts[half:], Box(body.x + 647, body.y, 237, 0))


def _mouse() -> list[tuple[str, str]]:
    return [
        (_("Move a card or a run"), _("Drag")),
        (_("Send it to its best place"), _("Click")),
        (_("See a covered card whole"), _("Hold the right button")),
        (_("Mark what a foundation needs"), _("Point at it")),
        (_("Open a game file"), _("Drop it on the window")),
    ]


def _card_keys() -> list[tuple[str, str]]:
    return [
        (_("Go from pile to pile"), _("Arrows")),
        (_("Take more or less of a run"), f"{key_label('up')}, {key_label('down')}"),
        (_("Next card that can move, or next place"), key_label("tab")),
        (_("Pick up, put down"), key_label("space")),
        (_("Send to its best place, or play the hint"), key_label("return")),
        (_("Play all of the hint"), key_label("shift+return")),
        (_("Put back"), key_label("escape")),
        (_("See a covered card whole (hold)"), key_label(PEEK_KEY)),
    ]


def _column(
    form: Form, heading: str, rows: Sequence[tuple[str, str]], box: Box, keys: bool = True
) -> None:
    form.text(heading, box.x, box.y + 8, CAPTION, form.theme.accent, role=Role.HEADING)
    form.rule(box.x, box.y + 22, box.w)
    for number, (what, how) in enumerate(rows):
        middle = box.y + 42 + number * _ROW
        if keys:
            bounds = form.keycap(how, box.right, middle)
        else:
            bounds = form.letter(
                how, box.right, middle, SMALL, form.theme.muted, RIGHT, box.w * 0.45
            )
        room = box.w - bounds.w / form.look.scale - 8
        form.static(
            Role.TEXT, what, bounds.union(form.letter(what, box.x, middle, SMALL, most=room)), how
        )
