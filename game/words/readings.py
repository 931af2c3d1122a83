"""The table, read out on request. Each reading is a list of short sentences."""

from game.model import choices
from game.model.cards import Card, face_of
from game.model.moves import STOCK, WASTE, Move
from game.model.position import Position
from game.words.language import _
from game.words.names import label
from game.words.places import name_pile
from game.words.speech import count_cards, introduce_pile, locate_move, say_under, with_value


def read_pile(position: Position, pile: str) -> list[str]:
    cards, name = position.pile(pile), name_pile(position.rules, pile)
    if pile == STOCK or position.rules.is_foundation(pile):
        return [f"{introduce_pile(position, pile)}."]
    if len(cards) < 2:
        return [_top_of(position, pile)]
    lead = _("{pile}, {cards}, from the top:").format(pile=name, cards=count_cards(len(cards)))
    return [lead, *_listed([label(card) for card in reversed(cards)])]


def read_tops(position: Position) -> list[str]:
    return [_top_of(position, pile) for pile in position.rules.sources]


def read_needs(position: Position) -> list[str]:
    if not (needs := position.needed):
        return [_("Every card is home.")]
    return [_("The foundations need:"), *_listed([label(face) for face in needs])]


def read_needed_cards(position: Position) -> list[str]:
    """For each card that a foundation needs, the copy that is nearest to hand."""
    faces = position.needed
    nearest = [(copies[0], face) for face in faces if (copies := _copies(position, face))]
    found = [f"{with_value(label(face), _place(position, *at))}." for at, face in sorted(nearest)]
    return found or [_("No card that the foundations need is in view.")]


def read_copies(position: Position, card: Card) -> list[str]:
    """The number in the stock is no secret: it is what the cards in view leave over."""
    face = face_of(card)
    places = [f"{_place(position, *at)}." for at in _copies(position, face)]
    for name, cards in ((_("Stock"), position.stock), (_("Home"), position.home)):
        if count := sum(face_of(other) == face for other in cards):
            places.append(f"{with_value(name, count_cards(count))}.")
    return [_("Every {card}:").format(card=label(card)), *places]


def read_moves(position: Position) -> list[str]:
    """Those home come first. Of moves that are alike, one is enough."""
    moves: list[Move] = choices.home_moves(position)
    for move in position.card_moves(position.rules.field):
        hops = not position.pile(move.target) and move.source != WASTE
        if hops and position.cards_moved(move) == len(position.pile(move.source)):
            continue
        if not any(choices.are_alike(position, move, other) for other in moves):
            moves.append(move)
    lead = [] if moves else [_("No card can move.")]
    if position.stock_move in position.legal_moves():
        moves.append(position.stock_move)
    return [*lead, *(f"{locate_move(position, move)}." for move in moves)]


def read_progress(position: Position) -> list[str]:
    return [say_home(position), *read_pile(position, STOCK), _top_of(position, WASTE)]


def say_home(position: Position) -> str:
    home, cards = len(position.home), position.rules.card_count
    return _("{home} of {cards} cards are home.").format(home=home, cards=cards)


def say_no_card() -> list[str]:
    return [_("Go to a face-up card first.")]


def say_no_pile() -> list[str]:
    return [_("There is no such pile.")]


def _top_of(position: Position, pile: str) -> str:
    name, cards = name_pile(position.rules, pile), position.pile(pile)
    if not cards:
        return _("{pile}: empty.").format(pile=name)
    return _("{pile}: {card}.").format(pile=name, card=label(cards[-1]))


def _copies(position: Position, face: Card) -> list[tuple[int, str]]:
    """How many cards lie on each copy that is in play, and in which pile; the freest first."""
    copies = [
        (depth, pile)
        for pile in position.rules.sources
        for depth, card in enumerate(reversed(position.pile(pile)))
        if face_of(card) == face
    ]
    return sorted(copies, key=lambda copy: copy[0])


def _place(position: Position, depth: int, pile: str) -> str:
    name = name_pile(position.rules, pile)
    return f"{name}, {say_under(depth)}" if depth else name


def _listed(items: list[str]) -> list[str]:
    return [*(f"{item}," for item in items[:-1]), f"{items[-1]}."]
