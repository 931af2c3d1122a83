"""What each family of games gives the solver and the coach."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.model.position import Position
from game.solver.answers import Plan, Solution
from game.solver.effort import Effort


class UnprovableRulesError(Exception):
    """A strategy was given rules for which its proofs do not hold."""


class Strategy(ABC):
    """Made from one game's rules, which give it all its sizes."""

    @abstractmethod
    def search(self, position: Position, effort: Effort) -> Solution:
        """Knows the stock. Says `lost` only with a proof, and `unknown` when effort runs out."""

    @abstractmethod
    def plans(self, position: Position) -> Iterator[Plan]:
        """The coach's plan, then any other sound ones, each with a different first move.

        They come from seen cards only, on an effort counted in positions.
        """

    @abstractmethod
    def simulated_wins(self, position: Position, seed: int) -> list[bool]:
        """How simulated players who do not see the stock fare, weakest first."""
