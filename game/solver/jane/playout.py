"""The coach's play to the end of a game, with no plans made and no reasons given.

It plays each turn to its end, where the coach would think again after each errand.
"""

from itertools import islice

from game.solver.effort import Effort
from game.solver.jane.player import Patience, Player
from game.solver.jane.solving import decide
from game.solver.jane.steps import Layout
from game.solver.jane.turn import Turn
from game.solver.jane.weights import FITTED, Weights

COACH_PATIENCE = Patience(usual=5, per_waste_card=5, endgame=300)
ENDGAME_EFFORT = 46_000
_GLANCE = 5_000  # for each of the many endgames that reshuffles of a stock lead to


def to_the_endgame(start: Layout, weights: Weights = FITTED) -> tuple[list[Turn], Layout]:
    """The turns before the last draw, and the position after it."""
    player = Player(start, weights, COACH_PATIENCE, Effort())
    turns = list(islice(player.play_out(), len(start.stock)))
    return turns, player.endgame_after(turns[-1]) if turns else start


def coach_wins(start: Layout) -> bool:
    effort = Effort(_GLANCE if start.stock else ENDGAME_EFFORT)
    return decide(to_the_endgame(start)[1], effort)[0] == "winnable"
