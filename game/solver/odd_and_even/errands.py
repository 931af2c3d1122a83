"""Cutting a line of play into errands: the few moves that serve one goal."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model.cards import Card
from game.model.moves import STOCK, WASTE, Move
from game.model.position import Position
from game.solver.answers import Reason
from game.solver.odd_and_even.kinds import Goal
from game.solver.odd_and_even.needs import missing


class Play(NamedTuple):
    before: Position
    move: Move

    @property
    def card(self) -> Card:
        return self.before.pile(self.move.source)[-1]

    @property
    def taken(self) -> Card | None:
        """The card that leaves the waste, for a foundation or for the reserve."""
        takes = STOCK not in self.move and self.move.source not in self.before.rules.tableau
        return self.before.waste[-1] if takes and self.before.waste else None


def first_errand(position: Position, moves: Iterable[Move]) -> list[Play]:
    """One turn of the stock, or else the moves up to that or to a card that can go home."""
    errand: list[Play] = []
    for move in moves:
        play = Play(position, move)
        if STOCK in move:
            return errand or [play]
        errand.append(play)
        if play.taken is not None and (move.source == WASTE or not missing(position, play.taken)):
            break
        position = position.play(move)
    return errand


def goal_of(errand: list[Play]) -> Reason:
    position, move = errand[0]
    last = errand[-1]
    taken = tuple(play.taken for play in errand if play.taken is not None)
    if move.target == STOCK:
        return Reason(Goal.SECOND_PASS)
    if move.source == STOCK:
        return Reason(Goal.WAIT if position.forced_move() else Goal.FIND_A_FIT)
    if last.before.play(last.move).won:
        return Reason(Goal.FINISH)
    if position.strict or not taken:
        return Reason(Goal.SEND_HOME, (last.card,))
    if len(taken) > 1:
        return Reason(Goal.DIG, taken[-1:])
    return Reason(Goal.SEND_HOME if last.move.source == WASTE else Goal.BRING_IN, taken)
