"""Simulated players, who do not see the stock."""

from random import Random

from game.model.position import Position
from game.solver.double_jane.effort import Effort
from game.solver.double_jane.lookahead import Patience, Player
from game.solver.double_jane.steps import Layout
from game.solver.double_jane.tables import all_home
from game.solver.double_jane.weights import Weights

# How far each looks ahead, and how far its judgement strays from the fitted weights.
_NOVICE = Patience(2, 0, 20), 0.5
_REGULAR = Patience(2, 0, 50), 0.25
_EXPERT = Patience(3, 1, 100), 0.1
_GAMES = (_NOVICE, _NOVICE, _NOVICE, _REGULAR, _REGULAR, _EXPERT)


def simulated_wins(position: Position, seed: int) -> list[bool]:
    start, dice = Layout.of(position), Random(seed)
    wins = []
    for patience, spread in _GAMES:
        *_, last = Player(Weights().shaken(dice, spread), patience, Effort()).play_out(start)
        wins.append(all_home(last.home))
    return wins
