"""The small controls that lie on the stock and under the waste."""

from game.model.moves import STOCK, WASTE
from game.model.position import Position
from game.ui.actions import Action
from game.ui.table.bar import action_area
from game.ui.table.layout import Layout
from game.ui.table.places import caption_rects
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box

_SIDE = 28


def stock_controls(form: Form, position: Position, layout: Layout) -> None:
    scale = form.look.scale
    stock = Box(*(side / scale for side in layout.slots[STOCK].rect))
    near = Box(stock.right - _SIDE - 3, stock.bottom - _SIDE - 3, _SIDE, _SIDE)
    far = near.move_to(left=stock.left + 3)
    if layout.mirrored:
        near, far = far, near
    if position.stock:
        _badge(form, Action.DRAW_ON, near)
    if position.stock_is_known:
        _badge(form, Action.ORDER, far)
    if position.waste:
        box = Box(*(side / scale for side in caption_rects(position, layout, form.look)[WASTE]))
        if form.is_hovered(Action.WASTE.id):
            form.box(box, (255, 255, 255, 36))
        action_area(form, Action.WASTE, box)


def _badge(form: Form, action: Action, box: Box) -> None:
    theme = form.theme
    form.box(box, form.touched(action.id, theme.bar), theme.muted, _SIDE / 2)
    form.icon(action.icon, *box.center, theme.text, 17)
    action_area(form, action, box)
