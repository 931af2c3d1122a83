"""The search that knows the stock."""

from game.model.choices import replay
from game.model.moves import Move
from game.model.position import Position
from game.solver.double_jane.coaching import plan
from game.solver.strategy import Solution, Stop


def search(position: Position, stop: Stop) -> Solution:
    seen, todo = {position}, [position]
    while todo and len(seen) < 300:
        here = todo.pop()
        fresh = {here.play(move) for move in here.legal_moves()} - seen
        seen |= fresh
        todo += fresh
    if not todo and not any(here.won for here in seen):
        return Solution("lost")
    budget = 10
    while not stop():
        here = position
        line: list[Move] = []
        while not stop() and (moves := [hint.move for hint in plan(here, budget)]):
            line += moves
            here = replay(here, moves)
        if here.won:
            return Solution("winnable", tuple(line))
        budget += 7
    return Solution("unknown")
