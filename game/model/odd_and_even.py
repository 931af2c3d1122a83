"""Odd and Even: two decks, a reserve of nine, foundations that build by twos."""

from collections.abc import Sequence

from game.model.cards import RANKS, SUIT_NAMES, Card, Face, label, make_face, suit_of
from game.model.moves import is_foundation, pile_names
from game.model.rules import Rules

# The faces that each foundation takes, in order.
SEQUENCES: dict[str, tuple[Face, ...]] = {
    f"f{row * 4 + suit + 1}": tuple(make_face(RANKS.index(rank), suit) for rank in ranks)
    for row, ranks in enumerate(("A3579JK2468TQ", "2468TQA3579JK"))
    for suit in range(4)
}


class OddAndEven(Rules):
    key = "odd-and-even"
    title = "Odd and Even"
    decks = 2
    redeals = 1
    foundations = pile_names("f", 8)
    field = pile_names("r", 9)

    def deal(self, deck: bytes) -> list[bytes]:
        return [deck[n : n + 1] for n in range(9)]

    def liftable(self, pile: str, cards: bytes) -> int:
        return 1 if cards else 0

    def wants(self, pile: str, cards: bytes) -> Sequence[Face]:
        return SEQUENCES[pile][len(cards) : len(cards) + 1] if is_foundation(pile) else ()

    def why_unwanted(self, pile: str, cards: bytes, card: Card) -> str:
        if not is_foundation(pile):
            return "The reserve fills itself: cards play only to a foundation."
        wanted = self.wants(pile, cards)
        if not wanted:
            return "That foundation is complete."
        if suit_of(wanted[0]) != suit_of(card):
            return f"That foundation is for {SUIT_NAMES[suit_of(wanted[0])]}."
        return f"That foundation needs the {label(wanted[0])}, not the {label(card)}."

    def preference(self, pile: str, cards: bytes, card: Card) -> tuple[int, ...]:
        return (len(cards),)

    def refill(self, piles: list[bytes], source: int) -> None:
        if source >= len(self.field):
            return
        waste, stock = piles[-2:]
        if waste:
            piles[source], piles[-2] = waste[-1:], waste[:-1]
        else:
            piles[source], piles[-1] = stock[:1], stock[1:]


ODD_AND_EVEN = OddAndEven()
