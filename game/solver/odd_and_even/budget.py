"""A limit on a search, counted in positions so that it is the same on every machine."""

import math

from game.solver.strategy import Stop

_POLL_EVERY = 100


class OutOfBudgetError(Exception):
    """The search has used all its positions, or was told to stop."""


class Budget:
    def __init__(self, positions: float = math.inf, stop: Stop = lambda: False) -> None:
        self.spent = 0
        self._positions, self._stop = positions, stop
        self._next_poll = 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self._next_poll:
            self._next_poll = self.spent + _POLL_EVERY
            if self.spent > self._positions or self._stop():
                raise OutOfBudgetError
