"""Simulated players, for grading deals. They draw at will and never see the stock's order."""

from random import Random
from typing import NamedTuple

from game.model.position import Position
from game.solver.effort import Effort
from game.solver.odd_and_even.last_pass import GaveUpError, LastPass
from game.solver.odd_and_even.layout import Layout, layouts
from game.solver.odd_and_even.outlook import Outlook


class Player(NamedTuple):
    whim: float  # the most by which it misjudges a choice, in cards sent home
    foresight: int  # how many positions it can think through once every card has been seen


_PLAYERS = (Player(4.0, 0), Player(1.5, 0), Player(0.5, 300))
_GAMES_EACH = 4


def simulated_wins(position: Position, seed: int) -> list[bool]:
    """Four games each by a careless, a casual and a thoughtful player."""
    layout, dice = next(layouts(position)), Random(seed)
    end = len(layout.faces)
    outlooks = [Outlook(layout, drawn) for drawn in range(end + 1)]

    def play_pass(player: Player, left: int, drawn: int) -> int:
        for count, outlook in enumerate(outlooks[drawn:], drawn):
            # Cards taken in the first pass do not come round again.
            if count == drawn or left >> count - 1 & 1:
                left = outlook.best_taking(left, lambda: player.whim * dice.random())
        return left

    def wins(player: Player) -> bool:
        left, drawn = layout.everything, layout.drawn
        if position.redeals_left:
            left, drawn = play_pass(player, left, drawn), 0
        if player.foresight and _sees_win(layout, left, drawn, player.foresight):
            return True
        # With the stock gone there is no choice: the waste comes off from the top, or does not.
        return _sees_win(layout, play_pass(player, left, drawn), end, end)

    return [wins(player) for player in _PLAYERS for _ in range(_GAMES_EACH)]


def _sees_win(layout: Layout, left: int, drawn: int, foresight: int) -> bool:
    try:
        return LastPass(layout, left, drawn, Effort()).win(foresight) is not None
    except GaveUpError:
        return False
