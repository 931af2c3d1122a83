"""Plays the game again and again, with changing tastes, until one attempt wins."""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.solver.double_jane.effort import Effort
from game.solver.double_jane.lookahead import Patience, Player, Turn
from game.solver.double_jane.steps import Layout
from game.solver.double_jane.tables import WASTE
from game.solver.double_jane.weights import Weights

_FIRST_PATIENCE = Patience(usual=2, per_waste_card=1, endgame=100)
_LATER_PATIENCE = (Patience(3, 2, 200), Patience(5, 5, 500), Patience(10, 10, 2000))
_SPREADS = (0.3, 0.6, 1.0)
_RESUMED_SHARE = 0.7


def attempts(start: Layout, effort: Effort) -> Iterator[list[Turn]]:
    """Whole games, for ever. Most branch off from the best so far, which puts the stock to use."""
    best = list(Player(Weights(), _FIRST_PATIENCE, effort).play_out(start))
    yield best
    dice = Random(0)
    for number in count(1):
        weights = Weights().shaken(dice, dice.choice(_SPREADS))
        player = Player(weights, dice.choice(_LATER_PATIENCE[:number]), effort)
        if dice.random() < _RESUMED_SHARE and number > 1:
            turns = _branched(best, dice.randrange(len(best)), start, player)
        else:
            turns = list(player.play_out(start))
        yield turns
        if _shortfall(turns) <= _shortfall(best):
            best = turns


def _branched(turns: list[Turn], drawn: int, start: Layout, player: Player) -> list[Turn]:
    steps, piles, home = turns[drawn]
    cards = tuple(pile.cards for pile in piles)
    first, *later = player.play_out(Layout(cards, home, start.stock[drawn:], start.strict))
    return [*turns[:drawn], first._replace(steps=steps + first.steps), *later]


def _shortfall(turns: list[Turn]) -> int:
    _, piles, home = turns[-1]
    return 2 * len(piles[WASTE].cards) - sum(home)
