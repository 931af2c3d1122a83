"""The search from any position: a beam through the first pass, then the last pass exactly."""

from collections.abc import Iterable
from itertools import chain, islice

from game.model.moves import Move
from game.model.position import Position
from game.solver.answers import Solution, Verdict
from game.solver.effort import Effort, OutOfEffortError
from game.solver.odd_and_even.first_pass import endings, stray_endings
from game.solver.odd_and_even.last_pass import GaveUpError, LastPass
from game.solver.odd_and_even.layout import Layout, Step, layouts
from game.solver.odd_and_even.lines import real_moves
from game.solver.odd_and_even.strict import strict_search

# For the sake of memory: the widest beam, and the most endings over all layouts.
_MAX_WIDTH, _MAX_ENDINGS = 20_000, 200_000
_MAX_STRAYS = 100
_NEW_LAYOUTS = 8
_FIRST_PATIENCE = 500


def search(position: Position, effort: Effort) -> Solution:
    verdict, moves = decide(position, effort)
    return Solution(verdict, tuple(moves))


def decide(position: Position, effort: Effort) -> tuple[Verdict, Iterable[Move]]:
    """The moves are worked out only as they are read, since that can outlast the search."""
    try:
        return strict_search(position, effort) if position.strict else _free(position, effort)
    except OutOfEffortError:
        return "unknown", ()


def finds_a_win(position: Position, positions: int) -> bool:
    return decide(position, Effort(positions))[0] == "winnable"


def _free(position: Position, effort: Effort) -> tuple[Verdict, Iterable[Move]]:
    """Try more layouts and try them harder, until one is won or every one is proved lost."""
    untried = layouts(position, effort)
    undecided: list[tuple[Layout, set[int]]] = []
    zeal = 1
    while trying := undecided + [(new, set()) for new in islice(untried, _NEW_LAYOUTS * zeal)]:
        undecided = []
        width = max(1, min(zeal, _MAX_WIDTH, _MAX_ENDINGS // len(trying)))
        for rank, (layout, lost_endings) in enumerate(trying):
            try:
                if position.redeals_left:
                    steps = _both_passes(layout, lost_endings, width, zeal, effort)
                else:
                    last_pass = LastPass(layout, layout.everything, layout.drawn, effort)
                    steps = last_pass.win(_patience(zeal**2, rank))
            except GaveUpError:
                undecided.append((layout, lost_endings))
                continue
            if steps is not None:
                return "winnable", real_moves(position, layout, steps)
        zeal *= 3
    return "lost", ()


def _patience(zeal: int, rank: int) -> int:
    """The likeliest get the most, so that the rest cannot crowd them out."""
    return _FIRST_PATIENCE + _FIRST_PATIENCE * zeal // (rank + 1)


def _both_passes(
    layout: Layout, lost: set[int], width: int, zeal: int, effort: Effort
) -> list[Step] | None:
    """None only if the beam dropped nothing and every ending is proved lost."""
    candidates, complete = endings(layout, width, effort)
    strays = stray_endings(layout, 0 if complete else min(width - 1, _MAX_STRAYS), effort)
    for rank, ending in enumerate(chain(candidates, strays)):
        if not ending.left:
            return ending.steps(layout)
        if ending.left in lost:
            continue
        try:
            rest = LastPass(layout, ending.left, 0, effort).win(_patience(zeal, rank))
        except GaveUpError:
            continue
        if rest is not None:
            return [*ending.steps(layout), Step.TURN, *rest]
        lost.add(ending.left)
    if complete and all(ending.left in lost for ending in candidates):
        return None
    raise GaveUpError
