"""Small arrangements of real cards, from a line of text. assets/rules explains the notation."""

from pygame import Rect

from game.model.cards import parse_face
from game.ui.art.deck import corner_radius, strip_height
from game.ui.paint import cards, shapes
from game.ui.table.layout import sideways_step
from game.ui.widgets.sketch import Box, Sketch

_SIGNS = {">": "arrow-right", "x": "ban"}
_GAP, _SIGN_WIDTH = 10, 22


def illustrate(sketch: Sketch, picture: str, box: Box, card_width: float) -> None:
    """Centred in `box`."""
    groups, step = picture.split(), sideways_step(sketch.look.deck)
    widths = [
        _SIGN_WIDTH if group in _SIGNS else card_width * (1 + step * group.count(","))
        for group in groups
    ]
    x = box.centerx - (sum(widths) + _GAP * (len(groups) - 1)) / 2
    for group, width in zip(groups, widths, strict=True):
        if group in _SIGNS:
            colour = sketch.theme.alert if group == "x" else sketch.theme.accent
            sketch.icon(_SIGNS[group], x + width / 2, box.centery, colour)
        else:
            _fan(sketch, group, x, box.centery, sketch.look.px(card_width))
        x += width + _GAP


def _fan(sketch: Sketch, group: str, x: float, middle: float, width: int) -> None:
    look, names = sketch.look, group.replace("/", ",").split(",")
    down = round(strip_height(look.deck) * width) if "/" in group else 0
    across = 0 if down else round(sideways_step(look.deck) * width)
    rect = Rect((0, 0), cards.card_size(width)).move_to(midleft=sketch.point(x, middle))
    rect.y -= down * (len(names) - 1) // 2
    for name in names:
        if name == "_":
            picture = shapes.box(rect.size, corner_radius(width), (0, 0, 0, 50), sketch.theme.muted)
        else:
            sketch.items += cards.resting_shadow(rect, width)
            back = name == "#"
            picture = (
                cards.back(look.back, width)
                if back
                else cards.face(parse_face(name), width, look.deck)
            )
        sketch.items.append((picture, rect.topleft))
        rect = rect.move(across, down)
