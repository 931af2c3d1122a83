"""The family's search, coach and simulated players, as the rest of the solver sees them."""

from collections.abc import Iterator

from game.model.odd_and_even import OddAndEvenRules
from game.model.position import Position
from game.solver.answers import Plan, Solution
from game.solver.effort import Effort
from game.solver.odd_and_even.coaching import plan
from game.solver.odd_and_even.players import simulated_wins
from game.solver.odd_and_even.solving import search
from game.solver.strategy import Strategy


class OddAndEvenStrategy(Strategy):
    def __init__(self, rules: OddAndEvenRules) -> None:
        self.rules = rules

    def search(self, position: Position, effort: Effort) -> Solution:
        return search(position, effort)

    def plans(self, position: Position) -> Iterator[Plan]:
        if hints := plan(position):
            yield Plan(None, tuple(hints))

    def simulated_wins(self, position: Position, seed: int) -> list[bool]:
        return simulated_wins(position, seed)
