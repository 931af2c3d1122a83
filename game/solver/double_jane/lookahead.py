"""The best-first search for what to do before the next draw."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.model.cards import KING
from game.model.double_jane import DOUBLE_JANE, continues_run
from game.solver.double_jane.state import (
    HOME,
    HOME_AFTER,
    RANK_TAKEN,
    WASTE,
    Layout,
    Step,
    with_card_home,
)


class Node(NamedTuple):
    cost: float
    layout: Layout
    steps: tuple[Step, ...]


class Costs(dict[bytes, float]):
    def __missing__(self, pile: bytes) -> float:
        cost = -15.0
        if pile:
            cost = self[pile[:-1]] + 12
            rank, covered = pile[-1] >> 2, pile[:-1]
            if not covered:
                cost += 15 + 19 * (rank != KING)
            else:
                cost += 19 * (RANK_TAKEN[covered[-1:]] != rank)
                cost += 2 * (not continues_run(covered[-1], pile[-1]))
                if (depth := rank - (min(covered) >> 2)) > 0:
                    cost += 6 + 1.3 * depth
        self[pile] = cost
        return cost


def look_ahead(start: Layout, costs: Costs, budget: int, strict: bool) -> Node:
    """The best place to rest. A card that is never needed again goes home without a step."""
    heap = [Node(0.0, start, ())]
    seen = set()
    best = None
    while heap and (budget > 0 or best is None):
        node = heappop(heap)
        cost, (tableau, waste, home), steps = node
        if (key := (frozenset(tableau), waste, home)) in seen:
            continue
        seen.add(key)
        budget -= 1
        children = []
        forced = False
        for source, pile in enumerate((*tableau, waste)):
            if not pile:
                continue
            run = 1 if source == WASTE else DOUBLE_JANE.liftable("t1", pile)
            targets = [
                (count, target)
                for target, other in enumerate(tableau)
                if 0 < (count := RANK_TAKEN[other[-1:]] - (pile[-1] >> 2) + 1) <= run
                and RANK_TAKEN[other[-1:]] <= KING
            ]
            safe = False
            if home[HOME_AFTER[pile[-1]]] > home[pile[-1]]:
                targets.append((1, HOME))
                if safe := DOUBLE_JANE.never_needed(pile[-1], home):
                    targets, children = [(1, HOME)], []
            for count, target in targets:
                forced |= safe or (strict and (source == WASTE or target == HOME))
                piles = [*tableau, waste]
                piles[source] = pile[:-count]
                change = -100 if source == WASTE else costs[piles[source]] - costs[pile]
                if target != HOME:
                    piles[target] += pile[-count:]
                    change += costs[piles[target]] - costs[tableau[target]]
                after = with_card_home(home, pile[-1]) if target == HOME else home
                layout = Layout(tuple(piles[:-1]), piles[-1], after)
                line = steps if safe else (*steps, (source, target))
                children.append(Node(cost + change + 0.5, layout, line))
            if safe:
                break
        if not forced and (best is None or cost < best.cost):
            best = node
        for child in children:
            heappush(heap, child)
    assert best is not None
    return best
