"""The piles and the cards in view, as nodes."""

from functools import lru_cache

from game.model.moves import STOCK
from game.model.position import Position
from game.ui.screen import Outcome
from game.ui.system.nodes import Node, Verb
from game.ui.table.card_screen import CardScreen
from game.ui.table.layout import Layout
from game.words import speech
from game.words.language import _


def pile_nodes(screen: CardScreen) -> tuple[Node, ...]:
    """In the order that the arrow keys meet them."""
    board = screen.board
    return _piles(board.position, board.layout, screen.takes_moves)


def focused_card(screen: CardScreen) -> str:
    keyboard = screen.keyboard
    pile = next(node for node in pile_nodes(screen) if node.key == f"pile/{keyboard.pile}")
    return pile.children[-min(keyboard.count, len(pile.children))].key


def focus_card(screen: CardScreen, pile: str, count: int) -> None:
    keyboard = screen.keyboard
    keyboard.active, keyboard.pile, keyboard.count = True, pile, count


def use_card(screen: CardScreen, key: str, verb: Verb) -> Outcome:
    """A click is Space, and not Enter, as only picking up and putting down can make every move."""
    for pile in pile_nodes(screen):
        keys = [card.key for card in reversed(pile.children)]
        if screen.takes_moves and key in (pile.key, *keys):
            count = keys.index(key) + 1 if key in keys and not screen.hand.held else 1
            focus_card(screen, pile.key.removeprefix("pile/"), count)
            return screen.key("space") if verb == "CLICK" else None
    return None


@lru_cache(1)
def _piles(position: Position, layout: Layout, in_play: bool) -> tuple[Node, ...]:
    verbs: tuple[Verb, ...] = ("CLICK", "FOCUS") if in_play else ()
    return tuple(
        Node(
            f"pile/{pile}",
            "GROUP",
            speech.spoken(speech.introduce_pile(position, pile)),
            layout.area(position, pile),
            _cards(position, layout, pile, verbs),
            verbs[:1],
        )
        for row in layout.rows
        for pile in row
    )


def _cards(
    position: Position, layout: Layout, pile: str, verbs: tuple[Verb, ...]
) -> tuple[Node, ...]:
    """Covered cards first. An empty pile and the stock each have one node to stand on."""
    cards, nodes = position.pile(pile), []
    if pile == STOCK or not cards:
        name = speech.name_stock_top(position) if pile == STOCK else _("Empty")
        return (Node(f"place/{pile}", "LIST_ITEM", name, layout.area(position, pile), (), verbs),)
    for count, card in enumerate(reversed(cards), 1):
        bounds = layout.showing(position, pile, count).copy()
        bounds.normalize()
        if not bounds:
            break
        name, depth = speech.name_card(card), speech.describe_depth(position, pile, count)
        nodes.append(Node(f"card/{pile}/{card}", "LIST_ITEM", name, bounds, (), verbs, depth))
    return tuple(reversed(nodes))
