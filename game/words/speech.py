"""What a screen reader says, where that is not what the window shows.

A card's name is a rank inside its suit's phrase, so each suit can take its own case and order.
"""

import re

from game.model.cards import FACES, SUIT_SIGNS, Card, rank_of, suit_of
from game.model.moves import STOCK, Move
from game.model.position import Position
from game.words.language import _, later, ngettext
from game.words.moves import name_move
from game.words.names import label, number
from game.words.places import name_pile, stock_facts

_RANKS = (
    # Translators: ace to king are a card's rank, spoken, for {rank} in "{rank} of clubs".
    *(later("ace"), later("two"), later("three"), later("four"), later("five"), later("six")),
    *(later("seven"), later("eight"), later("nine"), later("ten")),
    *(later("jack"), later("queen"), later("king")),
)
_OF_SUIT = (
    *(later("{rank} of clubs"), later("{rank} of diamonds")),
    *(later("{rank} of hearts"), later("{rank} of spades")),
)
_WRITTEN_CARD = re.compile(rf"\w+[{SUIT_SIGNS}]")


def name_card(card: Card) -> str:
    return _(_OF_SUIT[suit_of(card)]).format(rank=_(_RANKS[rank_of(card)]))


def spoken(words: str) -> str:
    """With `7♣` as "seven of clubs", and a pause for each dot between facts."""

    def in_full(written: re.Match[str]) -> str:
        suit = range(SUIT_SIGNS.index(written[0][-1]), FACES, 4)
        return next((name_card(face) for face in suit if label(face) == written[0]), written[0])

    return re.sub(r" +· +", ", ", _WRITTEN_CARD.sub(in_full, words))


def with_value(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def as_sentence(words: str) -> str:
    """So that the voice pauses between a heading and what follows."""
    return words if words.endswith(tuple(".!?:…")) else f"{words}."


def count_cards(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count).format(n=number(count))


def introduce_pile(position: Position, pile: str) -> str:
    """Heard as the focus enters it, before the card."""
    name, wanted = name_pile(position.rules, pile), position.wants(pile)
    if pile == STOCK:
        return with_value(name, ", ".join(stock_facts(position)))
    if position.rules.is_foundation(pile):
        need = _("needs the {card}").format(card=label(wanted[0])) if wanted else _("Complete")
        return with_value(name, need)
    count = len(position.pile(pile))
    return with_value(name, count_cards(count)) if count > 1 else name


def name_stock_top(position: Position) -> str:
    if position.stock:
        return _("Draw a card")
    return _("Redeal") if position.redeals_left and position.waste else _("Empty")


def describe_depth(position: Position, pile: str, count: int) -> str:
    """Of the card that is `count` from the top."""
    if count == 1:
        return ""
    if count <= position.liftable(pile):
        return ngettext("run of {n} card", "run of {n} cards", count).format(n=count)
    return say_under(count - 1)


def say_under(count: int) -> str:
    return ngettext("under {n} card", "under {n} cards", count).format(n=number(count))


def locate_move(position: Position, move: Move) -> str:
    """What the marks on the table show."""
    if STOCK in move:
        return name_move(position, move)
    source, target = (name_pile(position.rules, pile) for pile in move)
    if position.rules.is_foundation(move.target):
        return _("{move} ({pile})").format(move=name_move(position, move), pile=source)
    where = _("{move} ({source} to {target})")
    return where.format(move=name_move(position, move), source=source, target=target)


def say_takers(position: Position, takers: list[str]) -> str:
    if not takers:
        return _("No pile takes it.")
    piles = ", ".join(name_pile(position.rules, pile) for pile in takers)
    return _("It fits: {piles}.").format(piles=piles)


def say_put_back() -> str:
    return _("Put back.")


def say_unavailable(action: str) -> str:
    return with_value(action, _("not available now"))


def say_where_keys_are(key: str) -> str:
    return _("The arrows go from pile to pile. {key} lists every key.").format(key=key)
