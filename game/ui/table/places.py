"""What is printed on the cloth: trays, empty places, and the captions of piles."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.model.cards import suit_of
from game.model.moves import STOCK
from game.model.position import Position
from game.ui.art.deck import corner_radius
from game.ui.art.paper import PAPER
from game.ui.art.suits import draw_suit, suit_colour
from game.ui.canvas import Item
from game.ui.look import Look
from game.ui.paint import shapes
from game.ui.paint.icons import icon
from game.ui.paint.text import CAPTION, CENTRE, SMALL, Type, measure, placed
from game.ui.table.arrangements import CAPTION_HEIGHT
from game.ui.table.layout import Layout
from game.words.language import _
from game.words.names import label, rank_label
from game.words.places import caption

_INDEX = Type(19, "Bold")
_PENCIL = (92, 94, 98)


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
            rank = rank_label(wanted[0])
            suited = len(wanted) == 1
            middle = rect.move(0, -round(rect.h * 0.13) * suited).center
            items.append(placed(rank, Type(round(rect.w * 0.44), "Serif"), ink, middle, CENTRE))
            if suited:
                sign = draw_suit(suit_of(wanted[0]), round(rect.w * 0.27), ink)
                items.append(_centred(sign, rect.move(0, round(rect.h * 0.16))))
    return items


def trays(layout: Layout, look: Look) -> list[Item]:
    line = (255, 255, 255, round(255 * look.theme.line_strength * 0.7))
    radius = round(1.8 * corner_radius(layout.slots[STOCK].rect.w))
    return [(shapes.box(t.size, radius, (0, 0, 0, 58), line), t.topleft) for t in layout.trays]


def captions(position: Position, layout: Layout, look: Look) -> list[Item]:
    items = []
    for pile in layout.captioned:
        if not position.rules.is_foundation(pile):
            middle, words = caption_rect(layout, pile, look).center, caption(position, pile)
            items.append(
                placed(words, SMALL.scaled(look.scale), look.theme.on_felt, middle, CENTRE)
            )
    return items


def tabs(position: Position, layout: Layout, look: Look) -> list[Item]:
    foundations = filter(position.rules.is_foundation, layout.captioned)
    return [item for pile in foundations for item in _need(position, pile, layout, look)]


def caption_rect(layout: Layout, pile: str, look: Look) -> Rect:
    card = layout.slots[pile].rect
    return Rect(card.x, card.bottom + look.px(2), card.w, look.px(CAPTION_HEIGHT - 4))


def _need(position: Position, pile: str, layout: Layout, look: Look) -> list[Item]:
    """A tab on the foundation's lower edge, with the card that it takes next."""
    px, theme, wanted = look.px, look.theme, position.wants(pile)
    tab = Rect(0, 0, px(80), px(26)).move_to(center=layout.slots[pile].rect.midbottom)
    tab.y += px(4)
    fill, word = (PAPER, _PENCIL) if wanted else (theme.bar, theme.text)
    items = [(shapes.box(tab.size, tab.h, fill, theme.bar, max(1, px(1.2))), tab.topleft)]
    small = CAPTION.scaled(look.scale)
    if not wanted:
        return [*items, placed(_("Complete"), small, word, tab.center, CENTRE)]
    ink, index = suit_colour(suit_of(wanted[0]), look.deck.four_colour), _INDEX.scaled(look.scale)
    name, lead = label(wanted[0]), _("Next")
    indent = measure(f"{lead} ", small)
    x = tab.centerx - (indent + measure(name, index)) // 2
    items.append(placed(lead, small, word, (x, tab.centery)))
    return [*items, placed(name, index, ink, (x + indent + 1, tab.centery))]


def _centred(picture: Surface, rect: Rect) -> Item:
    return picture, picture.get_rect(center=rect.center).topleft
