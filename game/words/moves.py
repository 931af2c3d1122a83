"""Moves, named and narrated."""

from collections.abc import Sequence

from game.model.cards import Face
from game.model.moves import DRAW, REDEAL, Move
from game.model.position import Position
from game.words.language import _, ngettext
from game.words.names import in_turn, label, number


def name_move(before: Position, move: Move) -> str:
    """A name that stands alone, as in a list."""
    if move == DRAW:
        return _("Draw")
    if move == REDEAL:
        return _("Redeal")
    card, onto = _head(before, move), before.pile(move.target)
    if before.rules.is_foundation(move.target):
        return _("{card} home").format(card=card)
    if onto:
        return _("{card} onto {top}").format(card=card, top=label(onto[-1]))
    return _("{card} into the empty pile").format(card=card)


def narrate(before: Position, move: Move) -> str:
    if move == DRAW:
        return _("Drew the {card}.").format(card=label(before.stock[0]))
    if move == REDEAL:
        return _("Turned the waste over.")
    card, onto = _head(before, move), before.pile(move.target)
    if before.rules.is_foundation(move.target):
        left = before.play(move).pile(move.source)
        if left and left[-1] not in before.pile(move.source):
            sentence = _("Sent the {card} home, and the {refill} took its place.")
            return sentence.format(card=card, refill=label(left[-1]))
        return _("Sent the {card} home.").format(card=card)
    run = before.cards_moved(move) > 1
    if onto:
        sentence = (
            _("Moved the {card} run onto the {top}.")
            if run
            else _("Moved the {card} onto the {top}.")
        )
        return sentence.format(card=card, top=label(onto[-1]))
    if run:
        return _("Moved the {card} run into the empty pile.").format(card=card)
    return _("Moved the {card} into the empty pile.").format(card=card)


def narrate_batch(before: Position, moves: Sequence[Move]) -> str:
    """One step of the player's, and all that it set off."""
    first, *rest = moves
    if rest and set(moves) == {DRAW}:
        drawn = len(moves)
        sentence = ngettext(
            "Drew {n} card, as far as the {card}.", "Drew {n} cards, as far as the {card}.", drawn
        )
        return sentence.format(n=number(drawn), card=label(before.stock[drawn - 1]))
    if not all(before.rules.is_foundation(move.target) for move in rest):
        sentence = ngettext("Played {n} move.", "Played {n} moves.", len(moves))
        return sentence.format(n=number(len(moves)))
    then = ngettext("Then {n} card went home.", "Then {n} cards went home.", len(rest))
    return in_turn(narrate(before, first), then.format(n=number(len(rest))) if rest else "")


def say_taken_back(before: Position, move: Move) -> str:
    return _("Taken back: {move}.").format(move=name_move(before, move))


def say_nowhere(cards: bytes, has_a_place: bool) -> str:
    """For a click that moves nothing."""
    if has_a_place:
        return _("The {card} has nowhere better to go.").format(card=label(cards[0]))
    return _("The {card} has nowhere to go.").format(card=label(cards[0]))


def say_out_of_reach(wanted: Sequence[Face]) -> str:
    """For a click on a foundation that fetches nothing."""
    if not wanted:
        return _("This foundation is complete.")
    if len(wanted) > 1:
        return _("No Ace is free.")
    return _("This foundation needs the {card}, and none is free.").format(card=label(wanted[0]))


def _head(before: Position, move: Move) -> str:
    return label(before.pile(move.source)[-before.cards_moved(move)])
