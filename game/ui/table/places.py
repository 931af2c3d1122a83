"""What is printed on the cloth: empty places, and the captions under piles."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.model.cards import RANK_LABELS, label, rank_of, suit_of
from game.model.moves import STOCK, WASTE, is_foundation
from game.model.position import Position
from game.play.words import describe_stock
from game.ui.art.deck import corner_radius
from game.ui.art.suits import draw_suit
from game.ui.canvas import Item
from game.ui.look import Look
from game.ui.paint import shapes
from game.ui.paint.icons import icon
from game.ui.paint.text import CENTRE, LABEL, SMALL, Type, placed
from game.ui.table.arrangements import CAPTION_HEIGHT
from game.ui.table.layout import Layout


def empty_places(position: Position, bare: Iterable[str], layout: Layout, look: Look) -> list[Item]:
    """`bare` names the piles with no card lying on them, if only for a moment."""
    theme, items = look.theme, []
    ink = theme.printed
    line = (255, 255, 255, round(255 * theme.line_strength * 1.2))
    for pile in bare:
        rect = layout.slots[pile].rect
        thickness = max(1, round(rect.w / 80))
        well = shapes.box(rect.size, corner_radius(rect.w), (0, 0, 0, 44), line, thickness)
        items.append((well, rect.topleft))
        wanted = position.rules.wants(pile, b"") if pile in position.rules.targets else ()
        if pile == STOCK and not position.stock:
            again = position.redeals_left > 0
            name, colour = ("refresh-cw", theme.accent) if again else ("x", ink)
            items.append(_centred(icon(name, round(rect.w * 0.4), colour), rect))
        elif wanted:
            rank = RANK_LABELS[rank_of(wanted[0])]
            suited = len(wanted) == 1
            middle = rect.move(0, -round(rect.h * 0.13) * suited).center
            items.append(placed(rank, Type(round(rect.w * 0.44), "Serif"), ink, middle, CENTRE))
            if suited:
                sign = draw_suit(suit_of(wanted[0]), round(rect.w * 0.27), ink)
                items.append(_centred(sign, rect.move(0, round(rect.h * 0.16))))
    return items


def captions(position: Position, layout: Layout, look: Look) -> list[Item]:
    items = []
    for pile in layout.captioned:
        style = LABEL if is_foundation(pile) else SMALL
        middle = caption_rect(layout, pile, look).center
        words = _caption(position, pile)
        items.append(placed(words, style.scaled(look.scale), look.theme.on_felt, middle, CENTRE))
    return items


def caption_rect(layout: Layout, pile: str, look: Look) -> Rect:
    card = layout.slots[pile].rect
    return Rect(card.x, card.bottom + look.px(2), card.w, look.px(CAPTION_HEIGHT - 4))


def _caption(position: Position, pile: str) -> str:
    if pile == STOCK:
        return describe_stock(position)
    if pile == WASTE:
        return f"Waste · {len(position.waste)}" if position.waste else "Waste"
    wanted = position.wants(pile)
    return f"Next  {label(wanted[0])}" if wanted else "Complete"


def _centred(picture: Surface, rect: Rect) -> Item:
    return picture, picture.get_rect(center=rect.center).topleft
