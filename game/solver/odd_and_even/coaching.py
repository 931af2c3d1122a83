"""The coach: rules of thumb while the stock is a secret, and a search once it is not."""

from collections.abc import Iterable, Iterator

from game.model.choices import best_move, home_moves
from game.model.moves import STOCK, Move
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.effort import Effort
from game.solver.odd_and_even.layout import Step, layouts, takes
from game.solver.odd_and_even.lines import real_moves
from game.solver.odd_and_even.outlook import Outlook
from game.solver.odd_and_even.reasons import explained
from game.solver.odd_and_even.solving import search

_POSITIONS = 150_000


def plan(position: Position) -> list[Hint]:
    if position.strict:
        # Every card that fits must be played, and the order changes next to nothing.
        moves = _plain_move(position)
    elif position.stock and position.redeals_left:
        # Sorted, the stock says only which cards are still unseen.
        position = position._replace(piles=(*position.piles[:-1], bytes(sorted(position.stock))))
        moves = _up_to_next_turn(position)
    else:
        moves = list(search(position, Effort(_POSITIONS)).moves or _playing_on(position))
    return explained(position, list(_onto_shorter_piles(position, moves)))


def _plain_move(position: Position) -> list[Move]:
    return (home_moves(position) or position.legal_moves())[:1]


def _up_to_next_turn(position: Position) -> list[Move]:
    layout = next(layouts(position))
    left = Outlook(layout, layout.drawn).best_taking(layout.everything)
    return list(real_moves(position, layout, [*takes(layout.everything, left), Step.TURN]))


def _playing_on(position: Position) -> Iterator[Move]:
    """The rest of a game in which no win was found, in one plan so as to search only once."""
    while moves := _up_to_next_turn(position) if position.stock else _plain_move(position):
        for move in moves:
            yield move
            position = position.play(move)


def _onto_shorter_piles(position: Position, moves: Iterable[Move]) -> Iterator[Move]:
    """The moves, ending with a correction if one takes the longer of two piles.

    That can only come about after the player has done the same.
    """
    for move in moves:
        best = move if STOCK in move else best_move(position, move.source) or move
        yield best
        if best != move:
            return
        position = position.play(move)
