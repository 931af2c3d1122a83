"""Work counted in positions, so that a search goes the same way on every machine."""

from math import inf

from game.solver.strategy import Stop

_POSITIONS_A_POLL = 50


class OutOfEffortError(Exception):
    """The search has been stopped, or has reached its limit."""


class Effort:
    def __init__(self, stop: Stop | None = None, limit: float = inf) -> None:
        self.spent = 0
        self._stop = stop
        self._limit = limit

    def spend(self) -> None:
        """Count one position."""
        if not self.spent % _POSITIONS_A_POLL and (
            self.spent >= self._limit or (self._stop and self._stop())
        ):
            raise OutOfEffortError
        self.spent += 1
