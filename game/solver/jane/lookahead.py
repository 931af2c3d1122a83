"""A fair player: a short best-first search for what to do before each draw."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.solver.effort import Effort
from game.solver.jane.piles import Pile, PileMaker
from game.solver.jane.steps import (
    DRAW_STEP,
    Layout,
    Option,
    Step,
    bars_strict_draw,
    builds,
    played,
    ready_for_home,
    safe_option,
    step_of,
    takers_by_rank,
)
from game.solver.jane.tables import FULL_STOCK, HOME, WASTE, all_home
from game.solver.jane.weights import Weights

_TROUBLE_LIMIT = 6  # waste cards beyond these earn no more patience
_OPENING_FACTOR = 8  # the table is at its richest before the first draw


class Patience(NamedTuple):
    """How many positions in a row may bring nothing better before the player settles."""

    usual: int
    per_waste_card: int
    endgame: int


class Turn(NamedTuple):
    """The steps of one turn, and the table on which the player then draws or gives up."""

    steps: list[Step]
    piles: list[Pile]
    home: bytes


class _Node(NamedTuple):
    piles: list[Pile]
    home: bytes
    cost: float
    lowest_cost: float  # on the way here
    toll: float  # for the moves since the cost was at its lowest
    parent: "_Node | None"
    option: Option | None

    def turn(self) -> Turn:
        steps, node = [], self
        while node.parent and node.option:
            steps.append(step_of(node.parent.piles, node.option))
            node = node.parent
        return Turn(steps[::-1], self.piles, self.home)


class Player:
    def __init__(self, weights: Weights, patience: Patience, effort: Effort) -> None:
        self.maker = PileMaker(weights)
        self.patience = patience
        self.effort = effort

    def play_out(self, start: Layout) -> Iterator[Turn]:
        """Every turn to the end of the game. Each turn but the first begins with its draw."""
        piles = self.maker.piles(start.cards)
        turn = self.take_turn(piles, start.home, len(start.stock), start.strict)
        yield turn
        yield from self.play_on(turn, start.stock, start.strict)

    def play_on(self, turn: Turn, stock: bytes, strict: bool) -> Iterator[Turn]:
        """The turns that follow `turn`, which may be another player's."""
        for drawn, card in enumerate(stock, 1):
            cards = [pile.cards for pile in turn.piles]
            cards[WASTE] += bytes([card])
            turn = self.take_turn(self.maker.piles(cards), turn.home, len(stock) - drawn, strict)
            turn.steps.insert(0, DRAW_STEP)
            yield turn

    def take_turn(self, piles: list[Pile], home: bytes, unseen: int, strict: bool) -> Turn:
        """Play to the best table on which to draw. Safe moves home come as soon as they can."""
        weights, tableau, spend = self.maker.weights, self.maker.tableau, self.effort.spend
        home_gain = weights.home_gains(unseen)
        landing_gain = weights.landing_gains(unseen).__getitem__
        per_copy, move_cost, detour = weights.copy_at_home, weights.move, weights.detour
        patience = self._patience(piles, unseen)
        must_play = strict and unseen > 0

        node = _Node(piles, home, 0, 0, 0, None, None)
        best, best_cost = None, inf
        idle = serial = 0
        seen: set[tuple[frozenset[Pile], bytes]] = set()
        heap: list[tuple[float, int, float, float, _Node, Option]] = []
        while True:
            piles, home, cost, lowest_cost, toll, _, _ = node
            key = frozenset(piles), home
            if key not in seen:
                seen.add(key)
                spend(7)
                options = ready_for_home(piles, home)
                if options and (safe := safe_option(options, home)):
                    options, outlook = [safe], -inf
                else:
                    if not unseen and all_home(home):
                        return node.turn()
                    idle += 1
                    takers = takers_by_rank(piles)
                    options += builds(piles, home, takers, tableau)
                    outlook = -sum(map(landing_gain, takers))
                    if must_play and any(map(bars_strict_draw, options)):
                        if best is None and idle > patience:
                            # No place to draw was found in time: play what the rule demands.
                            options = list(filter(bars_strict_draw, options))
                            heap.clear()
                            seen.clear()
                    elif cost + outlook < best_cost:
                        best, best_cost, idle = node, cost + outlook - 0.001, 0
                    if best and idle >= patience:
                        break
                for option in options:
                    source, target, left, grown = option
                    after = cost + left.cost - piles[source].cost
                    if target == HOME:
                        after += per_copy * home[grown.top] - home_gain[grown.top >> 2]
                    else:
                        after += grown.cost - piles[target].cost + move_cost
                    due = 0 if after < lowest_cost else toll + detour
                    serial += 1
                    heappush(heap, (after + due + outlook, serial, after, due, node, option))
            if not heap:
                break
            _, _, cost, toll, parent, option = heappop(heap)
            piles, home = played(parent.piles, parent.home, option)
            lowest_cost = parent.lowest_cost if toll else cost
            node = _Node(piles, home, cost, lowest_cost, toll, parent, option)
        assert best is not None
        return best.turn()

    def _patience(self, piles: list[Pile], unseen: int) -> int:
        usual, per_waste_card, endgame = self.patience
        if not unseen:
            return endgame
        if unseen == FULL_STOCK:
            return usual * _OPENING_FACTOR
        buried = max(0, len(piles[WASTE].cards) - 1)
        return usual + per_waste_card * min(buried, _TROUBLE_LIMIT)
