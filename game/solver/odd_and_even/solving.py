"""The search from any position: a beam through the first pass, then the last pass exactly."""

from itertools import count

from game.model.position import Position
from game.solver.odd_and_even.budget import Budget, OutOfBudgetError
from game.solver.odd_and_even.first_pass import endings
from game.solver.odd_and_even.last_pass import GaveUpError, LastPass
from game.solver.odd_and_even.layout import Layout, Step, layouts
from game.solver.odd_and_even.lines import real_moves
from game.solver.odd_and_even.strict import strict_search
from game.solver.strategy import Solution, Stop

_MAX_WIDTH = 10_000  # for the sake of memory
_FIRST_PATIENCE = 500


def search(position: Position, stop: Stop) -> Solution:
    return search_within(position, Budget(stop=stop))


def search_within(position: Position, budget: Budget) -> Solution:
    try:
        return (strict_search if position.strict else _free_search)(position, budget)
    except OutOfBudgetError:
        return Solution("unknown")


def _free_search(position: Position, budget: Budget) -> Solution:
    """Try harder and harder, until a layout is won or every one is proved lost."""
    attempt = _both_passes if position.redeals_left else _last_pass
    undecided = list(layouts(position))
    for effort in count():
        trying, undecided = undecided, []
        for layout in trying:
            try:
                steps = attempt(layout, effort, budget)
            except GaveUpError:
                undecided.append(layout)
                continue
            if steps is not None:
                return Solution("winnable", tuple(real_moves(position, layout, steps)))
        if not undecided:
            break
    return Solution("lost")


def _last_pass(layout: Layout, effort: int, budget: Budget) -> list[Step] | None:
    return LastPass(layout, layout.everything, layout.drawn, budget).win(
        _FIRST_PATIENCE * 8**effort
    )


def _both_passes(layout: Layout, effort: int, budget: Budget) -> list[Step] | None:
    """None only if the beam dropped nothing and every last pass was searched to its end."""
    candidates, proved = endings(layout, min(3**effort, _MAX_WIDTH), budget)
    for ending in candidates:
        if not ending.left:
            return ending.steps(layout)
        try:
            rest = LastPass(layout, ending.left, 0, budget).win(_FIRST_PATIENCE << effort)
        except GaveUpError:
            proved = False
            continue
        if rest is not None:
            return [*ending.steps(layout), Step.TURN, *rest]
    if not proved:
        raise GaveUpError
    return None
