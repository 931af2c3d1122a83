"""The coach's chance of winning, through a game."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from pygame import Surface

from game.ui.art.svg import rasterise
from game.ui.canvas import Size
from game.ui.paint import shapes
from game.ui.paint.cache import cached
from game.ui.paint.text import CAPTION, CENTRE
from game.ui.theme import Colour
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box

_INSET = 6


def chance_at(chances: Mapping[int, float], cursor: int) -> float | None:
    """As the graph draws it: on the line between the nearest points that are known."""
    known = sorted(chances)
    place = bisect_left(known, cursor)
    if cursor in chances or not 0 < place < len(known):
        return chances.get(cursor)
    before, after = known[place - 1 : place + 1]
    share = (cursor - before) / (after - before)
    return chances[before] + share * (chances[after] - chances[before])


def paint_graph(
    form: Form, box: Box, chances: Mapping[int, float], end: int, cursor: int, flags: Sequence[int]
) -> None:
    """`flags` are the move counts to number, in their order."""
    theme, plot = form.theme, box.inflate(0, -2 * _INSET)
    form.box(box, theme.bar, theme.line, 6)
    form.rule(box.x, box.centery, box.w)
    if len(chances) > 1:
        points = tuple((at / end, chances[at]) for at in sorted(chances))
        rect = form.rect(plot)
        form.items.append((_curve(points, rect.size, theme.accent, form.look.px(2)), rect.topleft))
    x = box.x + box.w * cursor / end
    # Inside the rounded corners, also at the first move and the last.
    form.box(Box(x - 1, box.y + 2, 2, box.h - 4).clamp(box.inflate(-6, 0)), theme.text, radius=1)
    for number, at in reversed(list(enumerate(flags, 1))):
        spot = box.x + box.w * at / end, plot.bottom - plot.h * (chance_at(chances, at) or 0)
        paint_flag(form, number, Box(0, 0, 18, 18).move_to(center=spot).clamp(box))


def paint_flag(form: Form, number: int, disc: Box) -> None:
    form.box(disc, form.theme.alert, form.theme.bar, disc.w / 2)
    form.letter(str(number), *disc.center, CAPTION, form.theme.on_accent, CENTRE)


@cached(1)
def _curve(points: tuple[tuple[float, float], ...], size: Size, ink: Colour, pen: int) -> Surface:
    width, height = size
    corners = [(1 + (width - 2) * x, pen + (height - 2 * pen) * (1 - y)) for x, y in points]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    floor = f"{corners[-1][0]:.1f},{height} {corners[0][0]:.1f},{height}"
    return rasterise(
        f'<polygon points="{line} {floor}" {shapes.svg_paint("fill", (*ink, 60))}/>'
        f'<polyline points="{line}" fill="none" stroke-width="{pen}" stroke-linejoin="round" '
        f"{shapes.svg_paint('stroke', ink)}/>",
        size,
    )
