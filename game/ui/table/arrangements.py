"""Where each game's piles go."""

from pygame import Rect

from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.model.moves import STOCK, WASTE
from game.model.rules import Rules
from game.ui.look import Look
from game.ui.paint.cards import card_size
from game.ui.table.layout import WASTE_SPREAD, Arrangement, Layout, Slot

TOOLBAR_HEIGHT = 48
STATUS_HEIGHT = 28
CAPTION_HEIGHT = 28


def _card(x: float, y: float, width: int) -> Rect:
    return Rect((round(x), round(y)), card_size(width))


def _double_jane(rules: Rules, area: Rect, scale: float) -> Arrangement:
    """The stock lies under the first piles, which can never grow long enough to need the room."""
    # The height allows 25 cards, the most possible, with every rank in view.
    width = int(min(area.w / 14.7, area.h / 7.47))
    pitch = min(width * 1.3, (area.w - width * 1.36) / 12)
    span = 12 * pitch + width
    left, gap = area.centerx - span / 2, width * 0.09
    small = int(width * 0.7)
    step = small + (span - 16 * small) / 21
    slots = {
        pile: Slot(_card(left + n * step + n // 4 * 2 * (step - small), area.y + gap, small))
        for n, pile in enumerate(rules.foundations)
    }
    top = slots["f1"].rect.bottom + gap
    stock = _card(left, 0, width).move_to(bottom=area.bottom)
    slots[STOCK], slots[WASTE] = Slot(stock), Slot(_card(left + pitch, stock.y, width))
    for n, pile in enumerate(rules.field):
        floor = stock.top - round(2 * gap) if n < 3 else area.bottom
        slots[pile] = Slot(_card(left + n * pitch, top, width), floor)
    tips = Rect(left + 3.3 * pitch, stock.y, 6.4 * pitch, stock.h - gap)
    rows = rules.foundations, rules.field, (STOCK, WASTE)
    return Arrangement(slots, rows, (STOCK, WASTE), tips, ())


def _odd_and_even(rules: Rules, area: Rect, scale: float) -> Arrangement:
    caption = CAPTION_HEIGHT * scale
    width = int(min(area.w / 8.7, (area.h - 3 * caption - 26 * scale) / 4.2))
    pitch = min(width * 1.2, area.w / 7.75)
    aisle = min(width * 0.6, area.w - 6.25 * pitch - width)
    left = area.centerx - (6 * pitch + aisle + width) / 2
    height = card_size(width)[1]
    row = min(height * 1.3, (area.h - height - caption - 16 * scale) / 2)
    top = area.centery - row - height / 2 - caption / 2 + 9 * scale
    slots = {
        pile: Slot(_card(left + n % 3 * pitch, top + n // 3 * row, width))
        for n, pile in enumerate(rules.field)
    }
    right_side = (*rules.foundations, STOCK, WASTE)
    for n, pile in enumerate(right_side):
        slots[pile] = Slot(_card(left + (3 + n % 4) * pitch + aisle, top + n // 4 * row, width))
    rows = tuple(rules.field[3 * n : 3 * n + 3] + right_side[4 * n : 4 * n + 4] for n in range(3))
    waste = slots[WASTE].rect
    tip_left = waste.right + (WASTE_SPREAD + 0.08) * width
    tip_right = min(area.right - 8 * scale, slots["f8"].rect.right + 0.3 * width)
    tips = Rect(tip_left, waste.y, tip_right - tip_left, height)
    tray = slots["f1"].rect.union(slots["f8"].rect).inflate(width * 0.2, 18 * scale)
    tray.h += round(15 * scale)
    return Arrangement(slots, rows, (*right_side, "r8"), tips, (tray,))


_ARRANGERS = {DOUBLE_JANE: _double_jane, ODD_AND_EVEN: _odd_and_even}


def layout_in(rules: Rules, area: Rect, look: Look) -> Layout:
    arrangement = _ARRANGERS[rules](rules, area, look.scale)
    return Layout(rules, arrangement, look.deck, area, look.left_handed)


def whole_window(look: Look) -> Rect:
    return Rect((0, 0), look.size)


def table_layout(rules: Rules, look: Look, room: Rect | None = None) -> Layout:
    """`room` or the whole window, less the toolbar and the line of text."""
    room = room or whole_window(look)
    top, bottom = look.px(TOOLBAR_HEIGHT), room.h - look.px(STATUS_HEIGHT)
    return layout_in(rules, Rect(0, top, room.w, bottom - top), look)
