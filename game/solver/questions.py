"""What the window asks the worker process, and the answers that need a type of their own."""

from typing import Literal, NamedTuple

from game.model.moves import Move
from game.model.position import Position

WORKER_FLAG = "--solver-worker"


class Question(NamedTuple):
    """Answered with hints, a Solution, a Turn or a bool, in the order of the topics."""

    topic: Literal["advise", "solve", "turn", "shuttles"]
    position: Position
    # For `turn`: the moves played from `position`, and the move counts worth going back to.
    moves: tuple[Move, ...] = ()
    stops: tuple[int, ...] = ()


class Turn(NamedTuple):
    """The latest point of a game that is known to be winnable."""

    cursor: int | None
    line: tuple[Move, ...]
    proved: bool  # the next step, or with no cursor the deal itself, is proved lost
