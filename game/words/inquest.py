"""What Review says in the window."""

from collections.abc import Mapping

from game.model.moves import Move
from game.model.position import Position
from game.play.inquest import Step
from game.solver.review import Mistake, Review
from game.words.language import _
from game.words.moves import name_move
from game.words.names import number, percent
from game.words.review import say_verdict


def summary(review: Review, won: bool) -> str:
    if not review.done:
        return _("The coach is playing on from each point, without seeing the stock…")
    if review.mistakes and not review.cards_to_blame:
        return _("At each point the coach played on from the cards that you had seen.")
    last = review.chances[max(review.chances)]
    return say_verdict(won, review.mistakes, review.cards_to_blame, last)


def graph(chances: Mapping[int, float]) -> str:
    """The graph as text: where its line changes."""
    points, last = [], None
    for at in sorted(chances):
        if last is None or abs(chances[at] - last) >= 0.1:
            last = chances[at]
            points.append(_("{chance} at move {n}").format(chance=percent(last), n=number(at)))
    return "; ".join(points)


def played(position: Position, move: Move) -> str:
    return _("You played: {move}").format(move=name_move(position, move))


def better(position: Position, move: Move) -> str:
    return _("Better: {move}").format(move=name_move(position, move))


def numbered(mistake: Mistake, name: str) -> str:
    return _("Move {n}: {move}").format(n=number(mistake.index + 1), move=name)


def cost(mistake: Mistake) -> str:
    return _("Losing move") if mistake.proved else f"−{percent(mistake.cost)}"


def of_a_try(step: Step | None) -> str:
    match step:
        case Step.JUDGING:
            return _("The coach is trying your move…")
        case Step.TRIED_THE_SAME:
            return _("That is the move that you played. Look for another.")
        case Step.TRIED_IN_VAIN:
            return _("That is not much better. Try another.")
        case Step.FOUND:
            return _("Yes, that is a better move.")
    return _("Look for a better move. Your game stays as it is.")
