"""What each game gives the solver and the coach."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from game.model.moves import Move
from game.model.position import Position

Verdict = Literal["winnable", "lost", "unknown"]
Stop = Callable[[], bool]

DEFAULT_SECONDS = 5


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


class Hint(NamedTuple):
    move: Move
    reason: str


class Strategy(Protocol):
    """A game's strategy package provides these three functions."""

    def search(self, position: Position, stop: Stop) -> Solution:
        """Knows the stock. Says `lost` only with a proof, and `unknown` soon after `stop()`."""

    def plan(self, position: Position) -> list[Hint]:
        """The coach's next moves, from seen cards only, on a budget counted in positions.

        A plan ends with a step that cannot be taken back, so plans never lead in a circle.
        It is empty when the coach has nothing useful to suggest.
        """

    def simulated_wins(self, position: Position, seed: int) -> list[bool]:
        """How simulated players who do not see the stock fare, weakest first."""
