"""A plan of the coach's, kept for as long as the player follows it. Loads no search."""

from collections.abc import Iterable

from game.model.position import Position
from game.solver.answers import Hint


class Advice:
    def __init__(self, position: Position, hints: Iterable[Hint]) -> None:
        self._hints: dict[Position, Hint] = {}
        for hint in hints:
            self._hints[position] = hint
            position = position.play(hint.move)

    def hint_for(self, position: Position) -> Hint | None:
        """None off the plan and at its end: then it is time to ask the coach again."""
        return self._hints.get(position)
