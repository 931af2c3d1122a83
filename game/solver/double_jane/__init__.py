"""Double Jane's search, coach and simulated players."""

from game.solver.double_jane.coaching import plan
from game.solver.double_jane.players import simulated_wins
from game.solver.double_jane.solving import search

__all__ = ["plan", "search", "simulated_wins"]
