"""The strategy for Odd and Even."""

from game.solver.odd_and_even.coaching import plan
from game.solver.odd_and_even.players import simulated_wins
from game.solver.odd_and_even.solving import search

__all__ = ["plan", "search", "simulated_wins"]
