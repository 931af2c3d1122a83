"""What a review says."""

from collections.abc import Sequence

from game.model.moves import DRAW, REDEAL, Move
from game.model.position import Position
from game.solver.review import Mistake
from game.words.language import _
from game.words.names import label, number


def say_verdict(won: bool, mistakes: Sequence[Mistake], cards_to_blame: bool, last: float) -> str:
    """The game as a whole. `last` is the coach's chance at its end."""
    if cards_to_blame:
        return _("The cards lost this game, not you.")
    if mistakes:
        return _("These moves cost the most.")
    if won:
        return _("You won, and no move cost much.")
    if last:
        return _("No single move stands out, and the game can still be won.")
    return _("No single move stands out: small slips added up.")


def say_played(position: Position, move: Move) -> str:
    if move == DRAW:
        return _("You drew a card.")
    if move == REDEAL:
        return _("You turned the waste over.")
    card = position.pile(move.source)[-position.cards_moved(move)]
    under = position.pile(move.target)
    if position.rules.is_foundation(move.target):
        return _("You sent the {card} home.").format(card=label(card))
    if not under:
        return _("You moved the {card} to an empty pile.").format(card=label(card))
    return _("You moved the {card} onto the {under}.").format(
        card=label(card), under=label(under[-1])
    )


def say_cost(mistake: Mistake) -> str:
    if mistake.proved:
        template = _("Move {n} lost the game: it could be won before, and not after.")
    else:
        template = _("Move {n} took about {points} points off the chance of winning.")
    return template.format(n=number(mistake.index + 1), points=round(100 * mistake.cost))
