"""The line of text under the cards, the outlook beside it, and tips."""

from typing import NamedTuple

from game.model.moves import STOCK, WASTE
from game.solver.answers import Verdict
from game.ui.paint.text import BODY, CAPTION, SMALL
from game.ui.table.arrangements import STATUS_HEIGHT
from game.ui.table.layout import Layout
from game.ui.theme import Colour
from game.ui.widgets.sketch import LEADING, Box, Sketch

_OUTLOOKS: dict[Verdict | None, tuple[str, str]] = {
    "winnable": ("circle-check", "Can still be won"),
    "lost": ("circle-x", "Cannot be won"),
    "unknown": ("circle-question-mark", "Could not tell"),
    None: ("hourglass", "Looking"),
}


class Line(NamedTuple):
    words: str = ""
    icon: str = ""
    colour: Colour | None = None
    pace: int = 0  # above 0, dots stand in for the icon, and this says which is lit


def paint_status(
    sketch: Sketch, layout: Layout, line: Line, outlook: Verdict | None, shows_outlook: bool
) -> None:
    look, theme = sketch.look, sketch.theme
    width, height = look.units
    middle = height - STATUS_HEIGHT / 2 - 2
    free = Box(14, 0, width - 28, 1)
    captions = layout.slots[STOCK].rect.union(layout.slots[WASTE].rect)
    if captions.bottom > look.px(height - 1.5 * STATUS_HEIGHT):
        # The stock's captions share this line, so keep clear of them.
        edge = (captions.right if not layout.mirrored else captions.left) / look.scale
        free = (
            Box(edge + 14, 0, free.right - edge - 14, 1)
            if not layout.mirrored
            else Box(14, 0, edge - 28, 1)
        )
    if shows_outlook:
        icon, verdict = _OUTLOOKS[outlook]
        words = f"{verdict} (judged knowing the stock)"
        room = sketch.width_of(words, SMALL) + 22
        x = free.x if layout.mirrored else free.right - room
        sketch.icon(icon, x + 8, middle, theme.on_felt, 16)
        sketch.text(words, x + 22, middle, SMALL, theme.on_felt)
        free = Box(free.x + (room + 20 if layout.mirrored else 0), 0, free.w - room - 20, 1)
    if line.words:
        _paint_line(sketch, line, free, middle)


def _paint_line(sketch: Sketch, line: Line, free: Box, middle: float) -> None:
    """What needs attention has an icon and a lozenge. The running commentary is quiet."""
    theme, (indent, tail) = sketch.theme, (38, 14) if line.icon else (0, 0)
    room = free.w - indent - tail
    style = BODY if line.icon and sketch.width_of(line.words, BODY) <= room else SMALL
    span = min(room, sketch.width_of(line.words, style)) + indent + tail
    x = min(max(free.x, (sketch.look.units[0] - span) / 2), free.right - span)
    if not line.icon:
        sketch.text(line.words, x, middle, style, theme.on_felt, most=room + 1)
        return
    colour = line.colour or theme.muted
    sketch.box(Box(x, middle - 12.5, span, 25), theme.bar, colour, 13)
    if line.pace:
        for dot in range(3):
            ink = theme.accent if dot == line.pace % 3 else theme.line
            sketch.box(Box(x + 11 + 7 * dot, middle - 2.5, 5, 5), ink, radius=3)
    else:
        sketch.icon(line.icon, x + 20, middle, colour, 17)
    sketch.text(line.words, x + indent, middle, style, most=room + 1)


def paint_tip(sketch: Sketch, layout: Layout, tip: str) -> None:
    area = Box(*(side / sketch.look.scale for side in layout.tip_area))
    width = min(area.w, sketch.width_of(tip, SMALL) + 30)
    lines = len(sketch.lines_of(tip, SMALL, width - 24))
    box = Box(0, 0, width, 38 + lines * SMALL.size * LEADING).move_to(midbottom=area.midbottom)
    sketch.sheet(box, radius=10, blur=8)
    sketch.text("TIP", box.x + 12, box.y + 17, CAPTION, sketch.theme.accent)
    sketch.icon("x", box.right - 16, box.y + 16, sketch.theme.muted, 14)
    sketch.paragraph(tip, Box(box.x + 12, box.y + 28, width - 24, 0), SMALL, sketch.theme.text)
