"""Simulated players, who do not see the stock."""

from random import Random

from game.model.position import Position
from game.solver.effort import Effort
from game.solver.jane.lookahead import Patience, Player
from game.solver.jane.steps import Layout
from game.solver.jane.tables import all_home
from game.solver.jane.weights import Weights

# How far each looks ahead, and how far its judgement strays from the fitted weights.
_NOVICE = Patience(1, 0, 10), 0.3
_REGULAR = Patience(2, 0, 30), 0.3
_EXPERT = Patience(4, 0, 100), 0.3
_GAMES = (_NOVICE,) * 3 + (_REGULAR,) * 3 + (_EXPERT,)


def simulated_wins(position: Position, seed: int) -> list[bool]:
    start, dice = Layout.of(position), Random(seed)
    wins = []
    for patience, spread in _GAMES:
        *_, last = Player(Weights().shaken(dice, spread), patience, Effort()).play_out(start)
        wins.append(all_home(last.home))
    return wins
