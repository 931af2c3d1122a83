"""Plays the game again and again, with changing tastes, until one attempt wins."""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.solver.effort import Effort
from game.solver.jane.guided import Guided
from game.solver.jane.player import Patience, Player
from game.solver.jane.proofs import advance
from game.solver.jane.steps import DRAW_STEP, Layout, Step
from game.solver.jane.tables import WASTE, all_home
from game.solver.jane.turn import Turn
from game.solver.jane.weights import Weights

_FIRST_PATIENCE = Patience(usual=2, per_waste_card=1, endgame=100)
_LATER_PATIENCE = (Patience(3, 2, 200), Patience(5, 5, 500), Patience(15, 15, 1500))
_ENDING_PATIENCE = 50  # after a stock, when the guided search takes over
_ENDING_EFFORT = 4000
_SPREADS = (0.3, 0.6, 1.0)
_BRANCHING_SHARE = 0.7


def attempts(start: Layout, effort: Effort, taste: Weights) -> Iterator[list[Step] | None]:
    """For each game, its steps if it is won.

    Most branch off from the best so far, which puts the order of the stock to use.
    """
    dice = Random(0)
    best: list[Turn] = []
    for number in count():
        weights, patience = taste, _FIRST_PATIENCE
        if best:
            weights = taste.shaken(dice, dice.choice(_SPREADS))
            patience = dice.choice(_LATER_PATIENCE[:number])
        if start.stock:
            patience = patience._replace(endgame=_ENDING_PATIENCE)
        player = Player(start, weights, patience, effort)
        if best and start.stock and dice.random() < _BRANCHING_SHARE:
            drawn = dice.randrange(len(start.stock))
            turns = [*best[: drawn + 1], *player.play_on(best[drawn], drawn)]
        else:
            turns = list(player.play_out())
        yield _won(player, turns, effort)
        if not best or _shortfall(turns) <= _shortfall(best):
            best = turns


def _won(player: Player, turns: list[Turn], effort: Effort) -> list[Step] | None:
    if all_home(turns[-1].home):
        return [step for turn in turns for step in turn.steps]
    if player.start.stock:
        ending = Guided(player.endgame_after(turns[-2]))
        if advance(ending.run(), _ENDING_EFFORT, effort) == "winnable":
            return [*(step for turn in turns[:-1] for step in turn.steps), DRAW_STEP, *ending.line]
    return None


def _shortfall(turns: list[Turn]) -> int:
    last = turns[-1]
    return 2 * len(last.piles[WASTE].cards) - sum(last.home)
