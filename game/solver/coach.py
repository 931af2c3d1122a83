"""What to play next, and why. The answer uses only cards that the player has seen."""

from collections.abc import Callable

from game.model.choices import replay
from game.model.moves import Move
from game.model.position import Position
from game.solver.advice import Advice
from game.solver.strategies import STRATEGIES
from game.solver.strategy import Hint


def advise(position: Position) -> list[Hint]:
    """The coach's next moves, checked by the model. Empty when it has nothing to suggest."""
    if position.status != "playing":
        return []
    hints = STRATEGIES[position.rules.key].plan(position)
    replay(position, (hint.move for hint in hints))
    return hints


def autoplay(position: Position, ask: Callable[[Position], list[Hint]] = advise) -> list[Move]:
    """Follow the hints to the end, asking for a new plan just when the window would."""
    moves: list[Move] = []
    advice = Advice(position, ())
    while True:
        if advice.hint_for(position) is None:
            advice = Advice(position, ask(position))
        hint = advice.hint_for(position)
        if hint is None:
            return moves
        moves.append(hint.move)
        position = position.play(hint.move)
