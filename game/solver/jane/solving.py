"""The search that knows the stock: attempts to win take turns with two kinds of proof."""

from collections.abc import Generator
from contextlib import suppress

from game.model.position import Position
from game.solver.answers import Solution, Verdict
from game.solver.effort import Effort, OutOfEffortError
from game.solver.jane.attempts import attempts
from game.solver.jane.exhaustive import Exhaustive
from game.solver.jane.relaxation import Relaxation
from game.solver.jane.steps import Layout, Step, as_moves
from game.solver.jane.tables import all_home
from game.solver.jane.tidying import tidied

_POSITIONS_A_PROOF_STEP = 28  # a proof's positions are dearer, and most games need no proof


def search(position: Position, effort: Effort) -> Solution:
    verdict, steps = decide(Layout.of(position), effort)
    return Solution(verdict, tuple(as_moves(position, tidied(steps, position.strict))))


def decide(start: Layout, effort: Effort) -> tuple[Verdict, list[Step]]:
    """The verdict and, for a win, its steps, with each safe move home as early as it can be."""
    exhaustive = Exhaustive(start)
    proofs = [Relaxation(start).run(), exhaustive.run()]
    spent_before = 0
    with suppress(OutOfEffortError):
        for turns in attempts(start, effort):
            if all_home(turns[-1].home):
                return "winnable", [step for turn in turns for step in turn.steps]
            share = (effort.spent - spent_before) // _POSITIONS_A_PROOF_STEP + 1
            for proof in proofs.copy():
                verdict = _advance(proof, share, effort)
                if verdict == "unknown":
                    proofs.remove(proof)
                elif verdict:
                    return verdict, exhaustive.line
            spent_before = effort.spent
    return "unknown", []


def _advance(proof: Generator[None, None, Verdict], count: int, effort: Effort) -> Verdict | None:
    """Let a proof examine `count` more positions. Gives its verdict if it ends."""
    try:
        for _ in range(count):
            effort.spend(7)
            next(proof)
    except StopIteration as end:
        verdict: Verdict = end.value
        return verdict
    return None
