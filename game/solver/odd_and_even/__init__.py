"""The strategy for Odd and Even."""

from game.model.choices import home_moves
from game.model.position import Position
from game.solver.strategy import Hint, Solution, Stop


def search(position: Position, stop: Stop) -> Solution:
    return Solution("unknown")


def plan(position: Position) -> list[Hint]:
    moves = home_moves(position) or position.legal_moves()
    return [Hint(move, "This move is open") for move in moves[:1]]


def simulated_wins(position: Position, seed: int) -> list[bool]:
    return []
