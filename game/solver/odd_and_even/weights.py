"""What the coach's judgement makes of a stuck card. A card at home is worth 1."""

from typing import NamedTuple

from game.model.position import Position


class Weights(NamedTuple):
    """`early` is with the stock full and `late` with it empty."""

    held_early: float  # for being out of the waste
    held_late: float
    wait_for_stock: float  # against it, for each card that its foundation needs first
    wait_for_waste: float
    crowding_early: float  # times the square of the stuck cards: the last cells are the dearest
    crowding_late: float
    blocking_early: float  # for each card that a card in the waste keeps from going home
    blocking_late: float


WITH_REDEAL = Weights(0.85, 2.75, 0.38, 1.1, 0.04, 0.11, 0.0, 0.0)
LAST_PASS = Weights(0.6, 1.7, 0.7, 0.4, 0.035, 0.04, 0.15, 0.6)


def weights_for(position: Position) -> Weights:
    return WITH_REDEAL if position.redeals_left else LAST_PASS
