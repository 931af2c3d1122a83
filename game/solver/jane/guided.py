"""Loses the easier game, which is a proof, or else tries to copy its win on the real table.

Where the copy gets stuck, the easier game is played again from there or from a little earlier.
"""

from collections.abc import Generator
from itertools import islice
from random import Random
from typing import NamedTuple

from game.solver.jane.proofs import Proof
from game.solver.jane.relaxation import Outline, Relaxation
from game.solver.jane.shuttling import Shuttler
from game.solver.jane.steps import Layout, Step

_PLAY_EFFORT = 25
_SETUP_EFFORT = 50
_REROUTE_OUTLINES = 300
_LONGEST_RETREAT = 64  # plays


class _Stage(NamedTuple):
    layout: Layout
    steps: list[Step]  # from the stage before
    route: list[Outline]  # the win to copy from here


class Guided:
    def __init__(self, start: Layout) -> None:
        self.line: list[Step] = []  # the win, once found
        self._start = start
        self._dice = Random(0)

    def run(self) -> Proof:
        yield _SETUP_EFFORT
        relaxation = Relaxation(self._start)
        verdict = yield from relaxation.run()
        if relaxation.route is None or (self._start.strict and self._start.stock):
            return verdict  # the easier game draws at will
        stages = [_Stage(self._start, [], relaxation.route)]
        while True:
            before = len(stages)
            won = self._copy(stages)
            yield _PLAY_EFFORT * (len(stages) - before + 1)
            if won:
                return "winnable"
            stuck_at_once = len(stages) == before
            rerouted = yield from self._reroute(stages, shuffled=stuck_at_once)
            if not rerouted or (stuck_at_once and self._dice.random() < 0.5):
                retreat = int(_LONGEST_RETREAT ** self._dice.random())
                del stages[max(1, len(stages) - retreat) :]
                if self._dice.random() < 0.5:
                    yield from self._reroute(stages, shuffled=True)

    def _copy(self, stages: list[_Stage]) -> bool:
        """Follow the last stage's route as far as the real table allows, adding a stage a play."""
        layout, _, route = stages[-1]
        table = Shuttler(layout, self._dice)
        while route:
            if not table.follow(route):
                return False
            stages.append(_Stage(table.layout, table.steps, route := route[1:]))
            table.steps = []
        table.finish()
        self.line = [step for stage in stages for step in stage.steps] + table.steps
        return True

    def _reroute(self, stages: list[_Stage], shuffled: bool) -> Generator[int, None, bool]:
        relaxation = Relaxation(stages[-1].layout)
        yield _SETUP_EFFORT
        yield from islice(relaxation.run(self._dice if shuffled else None), _REROUTE_OUTLINES)
        if relaxation.route is not None:
            stages[-1] = stages[-1]._replace(route=relaxation.route)
        return relaxation.route is not None
