"""What the pointer and the keyboard both ask for: tap, lift, drop and put back."""

from typing import NamedTuple

from game.model import choices
from game.model.moves import REDEAL, STOCK, Move
from game.model.refusals import IllegalMoveError
from game.ui.screen import Outcome, Play, Refuse, Say, Sound
from game.ui.table.board import Board
from game.ui.view import View
from game.words.language import _
from game.words.moves import say_nowhere
from game.words.refusals import say_refusal

_BURST_SECONDS = 0.6


class Held(NamedTuple):
    pile: str
    cards: bytes
    takers: list[str]  # the piles that would take them, best first


class Hand:
    """Every request ends in the model's own checks, so all inputs agree on what is legal."""

    def __init__(self, view: View, board: Board) -> None:
        self._view, self._board = view, board
        self.held: Held | None = None
        self._stock_touched_at = -_BURST_SECONDS

    def tap(self, pile: str, count: int) -> Outcome:
        """Send the cards to their best place."""
        position = self._board.position
        if pile == STOCK:
            return self.turn_stock()
        if refusal := position.lift_refusal(pile, count):
            return Refuse(say_refusal(refusal))
        if move := choices.best_move(position, pile, count):
            return self.play(move)
        cards = position.pile(pile)[-count:]
        return Refuse(say_nowhere(cards, bool(choices.takers(position, pile, count))), cards)

    def turn_stock(self) -> Outcome:
        now, position = self._view.now, self._board.position
        hurried = now - self._stock_touched_at < _BURST_SECONDS
        outcome = self.play(position.stock_move)
        if hurried and outcome == Play([REDEAL]):
            outcome = Say(_("That was the last card. Pause, then try again, to use the redeal."))
        self._stock_touched_at = now
        return outcome

    def lift(self, pile: str, count: int) -> Outcome:
        position = self._board.position
        if refusal := position.lift_refusal(pile, count):
            return Refuse(say_refusal(refusal))
        self.held = Held(pile, position.pile(pile)[-count:], choices.takers(position, pile, count))
        return Sound("lift")

    def put_back(self) -> None:
        self.held = None

    def landing(self, target: str) -> str | None:
        """Where a drop on `target` would go. A foundation that refuses passes the card on."""
        assert self.held
        if target in self.held.takers:
            return target
        is_foundation = self._board.position.rules.is_foundation
        return (
            next(filter(is_foundation, self.held.takers), None) if is_foundation(target) else None
        )

    def drop(self, target: str) -> Outcome:
        assert self.held
        held, landing, self.held = self.held, self.landing(target), None
        if landing:
            return self.play(Move(held.pile, landing))
        refusal = self._board.position.drop_refusal(held.pile, len(held.cards), target)
        return Refuse(say_refusal(refusal)) if refusal and target != held.pile else None

    def play(self, move: Move) -> Outcome:
        self._stock_touched_at = -_BURST_SECONDS
        try:
            self._board.position.cards_moved(move)
        except IllegalMoveError as error:
            return Refuse(say_refusal(error.refusal))
        return Play([move])
