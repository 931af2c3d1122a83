"""The search of a strict game. No card can be held back, so it tries the model's own moves."""

from game.model.moves import Move
from game.model.position import Position
from game.solver.answers import Solution
from game.solver.effort import Effort
from game.solver.odd_and_even.needs import wing_of

_POSITION_COST = 10  # in positions of the free-cell search, which are that much quicker
_MAX_REMEMBERED = 300_000  # for the sake of memory


def strict_search(start: Position, effort: Effort) -> Solution:
    seen: set[bytes] = set()
    line: list[Move] = []

    def wins(position: Position) -> bool:
        # The other piles fix the cards in the reserve, whose order does not matter.
        heights = bytes(map(len, wing_of(position) + position.piles[len(position.rules.field) :]))
        key = heights + position.waste + position.stock + bytes([position.redeals_left])
        if key in seen:
            return False
        if len(seen) > _MAX_REMEMBERED:
            seen.clear()
        seen.add(key)
        effort.spend(_POSITION_COST)
        moves = position.legal_moves()
        for move in sorted(moves, key=lambda move: len(position.pile(move.target))):
            line.append(move)
            if wins(position.play(move)):
                return True
            line.pop()
        return position.won

    return Solution("winnable", tuple(line)) if wins(start) else Solution("lost")
