"""The search from any position: a beam through the first pass, then the last pass exactly."""

from itertools import chain

from game.model.position import Position
from game.solver.answers import Solution
from game.solver.effort import Effort, OutOfEffortError
from game.solver.odd_and_even.first_pass import endings, stray_endings
from game.solver.odd_and_even.last_pass import GaveUpError, LastPass
from game.solver.odd_and_even.layout import Layout, Step, layouts
from game.solver.odd_and_even.lines import real_moves
from game.solver.odd_and_even.strict import strict_search

# For the sake of memory: the widest beam, and the most endings over all layouts.
_MAX_WIDTH, _MAX_ENDINGS = 20_000, 200_000
_MAX_STRAYS = 100
_FIRST_PATIENCE = 500


def search(position: Position, budget: Effort) -> Solution:
    try:
        return (strict_search if position.strict else _free_search)(position, budget)
    except OutOfEffortError:
        return Solution("unknown")


def _free_search(position: Position, budget: Effort) -> Solution:
    """Try harder and harder, until a layout is won or every one is proved lost."""
    undecided: list[tuple[Layout, set[int]]] = [(layout, set()) for layout in layouts(position)]
    effort = 1
    while undecided:
        trying, undecided = undecided, []
        width = min(effort, _MAX_WIDTH, _MAX_ENDINGS // len(trying))
        for layout, lost_endings in trying:
            try:
                if position.redeals_left:
                    steps = _both_passes(layout, lost_endings, width, effort, budget)
                else:
                    last_pass = LastPass(layout, layout.everything, layout.drawn, budget)
                    steps = last_pass.win(_FIRST_PATIENCE * effort**2)
            except GaveUpError:
                undecided.append((layout, lost_endings))
                continue
            if steps is not None:
                return Solution("winnable", tuple(real_moves(position, layout, steps)))
        effort *= 3
    return Solution("lost")


def _both_passes(
    layout: Layout, lost: set[int], width: int, effort: int, budget: Effort
) -> list[Step] | None:
    """None only if the beam dropped nothing and every ending is proved lost."""
    candidates, complete = endings(layout, width, budget)
    strays = stray_endings(layout, 0 if complete else min(width - 1, _MAX_STRAYS), budget)
    for rank, ending in enumerate(chain(candidates, strays)):
        if not ending.left:
            return ending.steps(layout)
        if ending.left in lost:
            continue
        # The best endings get the most patience, so that the rest cannot crowd them out.
        patience = _FIRST_PATIENCE + _FIRST_PATIENCE * effort // (rank + 1)
        try:
            rest = LastPass(layout, ending.left, 0, budget).win(patience)
        except GaveUpError:
            continue
        if rest is not None:
            return [*ending.steps(layout), Step.TURN, *rest]
        lost.add(ending.left)
    if complete and all(ending.left in lost for ending in candidates):
        return None
    raise GaveUpError
