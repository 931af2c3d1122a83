"""What the coach's judgement makes of a state. A card at home is worth 1.

The numbers are from tools/fit_outlook.py.
"""

from typing import NamedTuple

from game.model.position import Position


class Weights(NamedTuple):
    """`early` is with the stock full and `late` with it empty."""

    held_early: float  # for a stuck card, since it is out of the waste
    held_late: float
    wait_for_stock: float  # against it, for each card that its foundation needs first
    wait_for_either: float  # if both copies of that are still to come
    wait_for_waste: float
    nearness: float  # for it, divided by one more than its wait
    crowding_early: float  # times the square of the stuck cards: the last cells are the dearest
    crowding_late: float
    blocking_early: float  # against each card that a card in the waste keeps from going home
    blocking_late: float
    gridlock: float  # times the square of those
    delay: float  # against each draw that a card would wait in a second pass


WITH_REDEAL = Weights(
    0.829, 0.376, 0.383, 0.551, 0.749, 0.111, 0.0504, 0.103, 0.0114, 0.044, 0.00097, 0.0134
)
LAST_PASS = Weights(0.508, 2.61, 1.85, 0.39, 0.12, 0.43, 0.0378, 0.035, 0.0933, 1.14, 0.0161, 0)
WITH_WING = Weights(
    0.458, 1.22, 0.229, 0.17, 0.838, 0.471, 0.0809, 0.0448, 0.171, 0.813, 0.00448, 0
)


def weights_for(position: Position) -> Weights:
    if position.redeals_left:
        return WITH_REDEAL
    return WITH_WING if position.rules.tableau else LAST_PASS
