"""What a worker process is asked, and the answers that need a type of their own."""

from typing import Literal, NamedTuple

from game.model.moves import Move
from game.model.position import Position
from game.solver.strategy import DEFAULT_SECONDS, Verdict

WORKER_FLAG = "--solver-worker"


class Question(NamedTuple):
    """Answered with hints, a Solution, a Turn, a bool or an Outcome, in the order of the topics."""

    topic: Literal["advise", "solve", "turn", "shuttles", "outcome"]
    position: Position
    # For `turn`: the moves played from `position`, and the move counts worth going back to.
    moves: tuple[Move, ...] = ()
    stops: tuple[int, ...] = ()
    seconds: float = DEFAULT_SECONDS


class Outcome(NamedTuple):
    """What a survey learns of one deal."""

    verdict: Verdict
    coach_won: bool


class Turn(NamedTuple):
    """The latest point of a game that is known to be winnable."""

    cursor: int | None
    line: tuple[Move, ...]
    proved: bool  # the next step, or with no cursor the deal itself, is proved lost
