"""Simulated players, who do not see the stock."""

from game.model.choices import replay
from game.model.position import Position
from game.solver.double_jane.coaching import plan


def simulated_wins(position: Position, seed: int) -> list[bool]:
    wins = []
    for budget in (4, 10, 20):
        here = position
        while hints := plan(here, budget + seed % 3):
            here = replay(here, (hint.move for hint in hints))
        wins.append(here.won)
    return wins
