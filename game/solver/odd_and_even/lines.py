"""Turning the steps of the free-cell game back into real moves."""

from collections.abc import Iterable, Iterator

from game.model.moves import WASTE, Move
from game.model.position import Position
from game.solver.odd_and_even.layout import PILES_OF_SUIT, Layout, Step, filled


def real_moves(start: Position, layout: Layout, steps: Iterable[Step]) -> Iterator[Move]:
    """A move for each step, and once every card is taken, those that clear the reserve."""
    slots = {
        pile: foundation
        for piles, suit in zip(PILES_OF_SUIT, layout.suits, strict=True)
        for pile, foundation in zip(piles, suit, strict=True)
    }
    position, left = start, layout.everything

    def due(move: Move) -> bool:
        played = len(position.pile(move.target)) - len(start.pile(move.target))
        return played < filled(slots[move.target], left)

    def play_home() -> Move:
        """Either the waste's top card goes home, or a held card does and pulls it in."""
        return min(
            filter(due, position.card_moves(position.rules.foundations)),
            key=lambda move: (move.source != WASTE, len(position.pile(move.target))),
        )

    for step in steps:
        if step is Step.TAKE:
            left ^= _lowest_bit(left, skipping=len(position.waste) - 1)
        move = play_home() if step is Step.TAKE else position.stock_move
        yield move
        position = position.play(move)
    while not (left or position.won):
        move = play_home()
        yield move
        position = position.play(move)


def _lowest_bit(bits: int, skipping: int) -> int:
    for _ in range(skipping):
        bits &= bits - 1
    return bits & -bits
