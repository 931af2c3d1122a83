"""The coach's plans, made from the cards that the player has seen."""

from collections.abc import Iterator

from game.model.choices import best_move, safe_moves
from game.model.moves import DRAW, Move
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.effort import Effort
from game.solver.jane.lookahead import Patience, Player
from game.solver.jane.reasons import explained, is_progress
from game.solver.jane.solving import decide
from game.solver.jane.steps import Layout, Step, as_move
from game.solver.jane.weights import Weights

_PATIENCE = Patience(usual=5, per_waste_card=5, endgame=1000)
_ENDGAME_POSITIONS = 105_000


def plan(position: Position) -> list[Hint]:
    if position.stock:
        moves = [*_moves(position, _best_turn(position)), DRAW]
    else:
        verdict, steps = decide(Layout.of(position), Effort(limit=_ENDGAME_POSITIONS))
        moves = list(_moves(position, steps)) if verdict == "winnable" else _progress(position)
    return explained(position, moves)


def _best_turn(position: Position) -> list[Step]:
    cards, home, stock, strict = Layout.of(position)
    player = Player(Weights(), _PATIENCE, Effort())
    return player.take_turn(player.maker.piles(cards), home, len(stock), strict).steps


def _progress(position: Position) -> list[Move]:
    """With no win in sight: the best turn, as far as its last move that cannot be taken back."""
    moves = list(_moves(position, _best_turn(position)))
    here, length = position, 0
    for number, move in enumerate(moves, 1):
        if is_progress(here, move):
            length = number
        here = here.play(move)
    if length:
        return moves[:length]
    playable = position.forced_move()
    last_resort = playable and best_move(position, playable.source)
    return [last_resort, *safe_moves(position.play(last_resort))] if last_resort else []


def _moves(position: Position, steps: list[Step]) -> Iterator[Move]:
    """The searches make the same safe moves as the window. Here they take the window's order."""
    done = 0
    while done < len(steps):
        for move in list(safe_moves(position)) or [as_move(position, steps[done])]:
            yield move
            position = position.play(move)
            done += 1
