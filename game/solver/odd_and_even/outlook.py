"""Judging a state by its cards at home and in the cells. The order of the stock plays no part."""

from collections.abc import Callable, Iterator

from game.games.catalogue import ODD_AND_EVEN
from game.model.cards import suit_of
from game.solver.odd_and_even.layout import CELLS, Layout

# A card at home is worth 1. A stuck card is worth _HELD, less a wait for each card that its
# foundation needs first. A pair is the weight with the stock full and with it empty.
_HELD = 0.85, 2.75
_WAIT_FOR_STOCK = 0.38
_WAIT_FOR_WASTE = 1.1
_CROWDING = 0.04, 0.11  # times the square of the stuck cards: the last free cells are the dearest
_FULL_STOCK = ODD_AND_EVEN.card_count - CELLS

Whim = Callable[[], float]  # noise to add to the worth of each state


def no_whim() -> float:
    return 0.0


class Outlook:
    """The worth of states that have drawn the same number of cards."""

    def __init__(self, layout: Layout, drawn: int) -> None:
        self._layout = layout
        self._waste_bits = (1 << drawn) - 1
        in_stock = (len(layout.faces) - drawn) / _FULL_STOCK
        self._held, self._crowding = (
            empty + (full - empty) * in_stock for full, empty in (_HELD, _CROWDING)
        )
        self._known: list[dict[int, tuple[float, int]]] = [{} for _ in layout.suits]

    def takings(self, left: int) -> Iterator[tuple[int, float]]:
        """The states reached by taking no card, one, two and so on, each with its worth.

        It leaves out those that stop short of a card that is sure to be worth taking.
        """
        layout = self._layout
        suits = [self._judge(suit, left) for suit in range(len(layout.suits))]
        worth, stuck = sum(suit[0] for suit in suits), sum(suit[1] for suit in suits)
        while stuck <= CELLS:
            state = left, worth - self._crowding * stuck * stuck
            top = (left & self._waste_bits).bit_length() - 1
            if top < 0:
                yield state
                return
            suit = suit_of(layout.faces[top])
            old_worth, old_stuck = suits[suit]
            new_worth, new_stuck = suits[suit] = self._judge(suit, left ^ 1 << top)
            if new_stuck > old_stuck or not layout.is_last_copy(top, left):
                yield state
            left ^= 1 << top
            worth += new_worth - old_worth
            stuck += new_stuck - old_stuck

    def best_taking(self, left: int, whim: Whim = no_whim) -> int:
        """The state to draw from."""
        return max(self.takings(left), key=lambda state: state[1] + whim())[0]

    def _judge(self, suit: int, left: int) -> tuple[float, int]:
        """A suit's worth, and how many of its cards are stuck."""
        left &= self._layout.suit_bits[suit]
        known = self._known[suit].get(left)
        if known is None:
            waste = left & self._waste_bits
            worth, stuck = 0.0, 0
            for slots in self._layout.suits[suit]:
                wait = 0.0
                for _, copies, spare in slots:
                    if (left & copies).bit_count() > spare:
                        buried = (waste & copies).bit_count() > spare
                        wait += _WAIT_FOR_WASTE if buried else _WAIT_FOR_STOCK
                    elif wait:
                        worth += self._held - wait
                        stuck += 1
                    else:
                        worth += 1
            known = self._known[suit][left] = worth, stuck
        return known
