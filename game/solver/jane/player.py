"""A fair player, who searches before each draw and does not see the stock."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from game.solver.effort import Effort
from game.solver.jane.piles import Pile, PileMaker
from game.solver.jane.steps import DRAW_STEP, Layout, Step
from game.solver.jane.tables import WASTE
from game.solver.jane.turn import Turn, TurnSearch
from game.solver.jane.weights import Weights

_TROUBLE_LIMIT = 6  # waste cards beyond these earn no more patience
_OPENING_FACTOR = 8  # the table is at its richest before the first draw


class Patience(NamedTuple):
    """How many positions in a row may bring nothing better before the player settles."""

    usual: int
    per_waste_card: int
    endgame: int


class Player:
    """Plays from `start`, and learns the order of its stock only by drawing."""

    def __init__(self, start: Layout, weights: Weights, patience: Patience, effort: Effort) -> None:
        self.start = start
        self.maker = PileMaker(weights)
        self._patience = patience
        self._effort = effort

    def first_turn(self) -> Turn:
        return self.take_turn(self.maker.piles(self.start.cards), self.start.home, 0)

    def other_first_turn(self, barred: Container[Step]) -> Turn | None:
        """The best turn that begins with a move, and not with one of those `barred`."""
        piles = self.maker.piles(self.start.cards)
        return self._search(piles, 0).run(piles, self.start.home, self._effort, barred)

    def play_out(self) -> Iterator[Turn]:
        """Every turn to the end of the game. Each turn but the first begins with its draw."""
        turn = self.first_turn()
        yield turn
        yield from self.play_on(turn, 0)

    def play_on(self, turn: Turn, drawn: int) -> Iterator[Turn]:
        """The turns that follow `turn`, which came after `drawn` draws and may be another's."""
        piles = self.maker.piles(pile.cards for pile in turn.piles)
        for number, card in enumerate(self.start.stock[drawn:], drawn + 1):
            turn = self.take_turn(self.maker.after_draw(piles, card), turn.home, number)
            turn.steps.insert(0, DRAW_STEP)
            piles = turn.piles
            yield turn

    def endgame_after(self, turn: Turn) -> Layout:
        """What the last draw makes of the turn before it."""
        waste, *tableau = (pile.cards for pile in turn.piles)
        cards = waste + self.start.stock[-1:], *tableau
        return self.start._replace(cards=cards, home=turn.home, stock=b"")

    def take_turn(self, piles: list[Pile], home: bytes, drawn: int) -> Turn:
        """Play to the best table on which to draw."""
        turn = self._search(piles, drawn).run(piles, home, self._effort)
        assert turn
        return turn

    def _search(self, piles: list[Pile], drawn: int) -> TurnSearch:
        rules, unseen = self.start.rules, len(self.start.stock) - drawn
        usual, per_waste_card, patience = self._patience
        if unseen == rules.full_stock:
            patience = usual * _OPENING_FACTOR
        elif unseen:
            buried = max(0, len(piles[WASTE].cards) - 1)
            patience = usual + per_waste_card * min(buried, _TROUBLE_LIMIT)
        stock = self.start.stock[drawn:]
        gains = self.maker.weights.gains(piles[WASTE].cards, stock, rules.full_stock)
        return TurnSearch(self.start, self.maker, gains, unseen, patience)
