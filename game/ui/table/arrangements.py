"""The part of the window that the cards have, and which family's arrangement fills it."""

from pygame import Rect

from game.model.jane import JaneRules
from game.model.rules import Rules
from game.ui.look import Look
from game.ui.table import jane_arrangement, reserve_arrangement
from game.ui.table.layout import Layout

TOOLBAR_HEIGHT = 48
STATUS_HEIGHT = 28


def layout_in(rules: Rules, area: Rect, look: Look) -> Layout:
    family = jane_arrangement if isinstance(rules, JaneRules) else reserve_arrangement
    return Layout(rules, family.arrange(rules, area, look), area, look)


def whole_window(look: Look) -> Rect:
    return Rect((0, 0), look.size)


def table_layout(rules: Rules, look: Look, room: Rect | None = None) -> Layout:
    """`room` or the whole window, less the toolbar and the line of text."""
    room = room or whole_window(look)
    top, bottom = look.px(TOOLBAR_HEIGHT), room.h - look.px(STATUS_HEIGHT)
    return layout_in(rules, Rect(0, top, room.w, bottom - top), look)
