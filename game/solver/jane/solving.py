"""The search that knows the stock: attempts to win take turns with two kinds of proof."""

from contextlib import suppress

from game.model.position import Position
from game.solver.answers import Solution, Verdict
from game.solver.effort import Effort, OutOfEffortError
from game.solver.jane.attempts import attempts
from game.solver.jane.exhaustive import Exhaustive
from game.solver.jane.guided import Guided
from game.solver.jane.proofs import Proof, advance
from game.solver.jane.steps import Layout, Step, as_moves
from game.solver.jane.tidying import tidied
from game.solver.jane.weights import FITTED, Weights

# Of the effort that an attempt took, what each of the others then gets.
_GUIDED_SHARE, _EXHAUSTIVE_SHARE = 2.0, 0.2
SHORT_STOCK = 20  # with more to draw, the easier game is seldom small enough


def search(position: Position, effort: Effort) -> Solution:
    verdict, steps = decide(Layout.of(position), effort)
    return Solution(verdict, tuple(as_moves(position, tidied(steps, position.strict))))


def decide(start: Layout, effort: Effort, weights: Weights = FITTED) -> tuple[Verdict, list[Step]]:
    """The verdict and, for a win, its steps."""
    guided_share = _GUIDED_SHARE if len(start.stock) <= SHORT_STOCK else _EXHAUSTIVE_SHARE
    searches: list[tuple[Guided | Exhaustive, Proof, float]] = []
    spent_before = effort.spent
    with suppress(OutOfEffortError):
        for number, steps in enumerate(attempts(start, effort, weights)):
            if steps is not None:
                return "winnable", steps
            if not number:
                guided, exhaustive = Guided(start), Exhaustive(start)
                searches.append((guided, guided.run(), guided_share))
                searches.append((exhaustive, exhaustive.run(), _EXHAUSTIVE_SHARE))
            spent = effort.spent - spent_before
            for entry in searches.copy():
                search, proof, share = entry
                verdict = advance(proof, share * spent, effort)
                if verdict == "unknown":
                    searches.remove(entry)
                elif verdict:
                    return verdict, search.line
            spent_before = effort.spent
    return "unknown", []
