"""Plays the game again and again, with changing tastes, until one attempt wins."""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.solver.effort import Effort
from game.solver.jane.player import Patience, Player
from game.solver.jane.steps import Layout
from game.solver.jane.tables import WASTE
from game.solver.jane.turn import Turn
from game.solver.jane.weights import Weights

_FIRST_PATIENCE = Patience(usual=2, per_waste_card=1, endgame=100)
_LATER_PATIENCE = (Patience(3, 2, 200), Patience(5, 5, 500), Patience(15, 15, 1500))
_SPREADS = (0.3, 0.6, 1.0)
_BRANCHING_SHARE = 0.7


def attempts(start: Layout, effort: Effort) -> Iterator[list[Turn]]:
    """Whole games, for ever. Most branch off from the best so far, which puts the stock to use."""
    best = list(Player(start, Weights(), _FIRST_PATIENCE, effort).play_out())
    yield best
    dice = Random(0)
    for number in count(1):
        weights = Weights().shaken(dice, dice.choice(_SPREADS))
        player = Player(start, weights, dice.choice(_LATER_PATIENCE[:number]), effort)
        if start.stock and dice.random() < _BRANCHING_SHARE:
            drawn = dice.randrange(len(start.stock))
            later = player.play_on(best[drawn], drawn)
            turns = [*best[: drawn + 1], *later]
        else:
            turns = list(player.play_out())
        yield turns
        if _shortfall(turns) <= _shortfall(best):
            best = turns


def _shortfall(turns: list[Turn]) -> int:
    _, piles, home, _ = turns[-1]
    return 2 * len(piles[WASTE].cards) - sum(home)
