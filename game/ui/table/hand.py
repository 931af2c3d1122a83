"""What the pointer and the keyboard both ask for: tap, lift, drop and put back."""

from typing import TYPE_CHECKING, NamedTuple

from game.model import choices
from game.model.moves import REDEAL, STOCK, Move
from game.model.refusals import IllegalMoveError
from game.play.words import name_cards
from game.words.refusals import say_refusal

if TYPE_CHECKING:
    from game.ui.table.screen import Table

_BURST_SECONDS = 0.6


class Held(NamedTuple):
    pile: str
    cards: bytes
    takers: list[str]  # the piles that would take them, best first


class Hand:
    """Every request ends in the model's own checks, so all inputs agree on what is legal."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._session = table.app.session
        self.held: Held | None = None
        self._stock_touched_at = -_BURST_SECONDS

    def tap(self, pile: str, count: int) -> bool:
        """Send the cards to their best place. Says whether they went."""
        position = self._session.position
        if pile == STOCK:
            return self.turn_stock()
        if reason := position.lift_refusal(pile, count):
            self._table.refuse(say_refusal(reason))
            return False
        if move := choices.best_move(position, pile, count):
            return self.play(move)
        cards = position.pile(pile)[-count:]
        better = "better " if choices.takers(position, pile, count) else ""
        self._table.refuse(f"The {name_cards(cards)} has nowhere {better}to go.", cards)
        return False

    def turn_stock(self) -> bool:
        now, position = self._table.app.now, self._session.position
        hurried = now - self._stock_touched_at < _BURST_SECONDS
        if hurried and position.stock_move == REDEAL and REDEAL in position.legal_moves():
            self._table.say("That was the last card. Pause, then try again, to use the redeal.")
            played = False
        else:
            played = self.play(position.stock_move)
        self._stock_touched_at = now
        return played

    def lift(self, pile: str, count: int) -> bool:
        position = self._session.position
        if reason := position.lift_refusal(pile, count):
            self._table.refuse(say_refusal(reason))
            return False
        self.held = Held(pile, position.pile(pile)[-count:], choices.takers(position, pile, count))
        self._table.app.sound("lift")
        return True

    def landing(self, target: str) -> str | None:
        """Where a drop on `target` would go. A foundation that refuses passes the card on."""
        assert self.held
        if target in self.held.takers:
            return target
        willing = (pile for pile in self.held.takers if self._session.rules.is_foundation(pile))
        return next(willing, None) if self._session.rules.is_foundation(target) else None

    def drop(self, target: str) -> bool:
        assert self.held
        (pile, cards, _), landing = self.held, self.landing(target)
        self.held = None
        if landing:
            return self.play(Move(pile, landing))
        if target != pile and (
            why := self._session.position.drop_refusal(pile, len(cards), target)
        ):
            self._table.refuse(say_refusal(why))
        return False

    def play(self, move: Move) -> bool:
        self._stock_touched_at = -_BURST_SECONDS
        try:
            self._session.play(move)
        except IllegalMoveError as error:
            self._table.refuse(say_refusal(error.refusal))
            return False
        return True
