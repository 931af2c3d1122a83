"""Double Jane: four decks, thirteen open piles, one pass through the stock."""

from collections.abc import Sequence

from game.model.cards import (
    ACE,
    FACES,
    KING,
    RANK_LABELS,
    Card,
    Face,
    face_of,
    label,
    make_face,
    rank_of,
    suit_of,
)
from game.model.moves import WASTE, is_foundation, pile_names
from game.model.rules import Rules

_OF_RANK = [tuple(make_face(rank, suit) for suit in range(4)) for rank in range(13)]


def continues_run(below: Card, above: Card) -> bool:
    """Whether `above` is the next card down in the suit of `below`."""
    return below % FACES - above % FACES == 4


class DoubleJane(Rules):
    key = "double-jane"
    title = "Double Jane"
    decks = 4
    redeals = 0
    foundations = pile_names("f", 16)
    field = pile_names("t", 13)

    def deal(self, deck: bytes) -> list[bytes]:
        return [deck[n * (n - 1) // 2 : n * (n + 1) // 2] for n in range(1, 14)]

    def liftable(self, pile: str, cards: bytes) -> int:
        if pile == WASTE or not cards:
            return min(1, len(cards))
        run = 1
        while run < len(cards) and continues_run(cards[-run - 1], cards[-run]):
            run += 1
        return run

    def wants(self, pile: str, cards: bytes) -> Sequence[Face]:
        if not cards:
            return _OF_RANK[ACE if is_foundation(pile) else KING]
        rank = rank_of(cards[-1])
        if is_foundation(pile):
            return () if rank == KING else (make_face(rank + 1, suit_of(cards[-1])),)
        return () if rank == ACE else _OF_RANK[rank - 1]

    def why_unwanted(self, pile: str, cards: bytes, card: Card) -> str:
        wanted = self.wants(pile, cards)
        if is_foundation(pile):
            if not cards:
                return "A foundation starts with an Ace."
            if not wanted:
                return "That foundation is complete."
            return f"That foundation needs the {label(wanted[0])}, not the {label(card)}."
        if not cards:
            return "An empty pile takes only a King, or a run headed by one."
        if not wanted:
            return "Nothing goes on an Ace."
        rank = RANK_LABELS[rank_of(wanted[0])]
        return f"The {label(cards[-1])} takes any {rank}, not the {label(card)}."

    def preference(self, pile: str, cards: bytes, card: Card) -> tuple[int, ...]:
        if is_foundation(pile):
            # Any foundation would do; four to a suit keeps the row easy to read.
            return 0, self.foundations.index(pile) // 4 != suit_of(card)
        if not cards:
            return (3,)
        if continues_run(cards[-1], card):
            return 1, -self.liftable(pile, cards)
        return 2, sum(rank_of(covered) < rank_of(card) for covered in cards)

    def never_needed(self, card: Card, at_home: Sequence[int]) -> bool:
        rank = rank_of(card)
        if rank == ACE:
            return True
        # Every twin must keep a foundation of its own, and every card one rank
        # down must be able to go straight home rather than land on this one.
        needed = (face_of(card) - 4, *(_OF_RANK[rank - 2] if rank >= 2 else ()))
        return all(at_home[face] == self.decks for face in needed)


DOUBLE_JANE = DoubleJane()
