"""The coach's plans, made from the cards that the player has seen."""

from game.model.cards import label
from game.model.choices import safe_moves
from game.model.moves import DRAW, Move, pile_label
from game.model.position import Position
from game.solver.double_jane.lookahead import Costs, look_ahead
from game.solver.double_jane.state import Layout, as_move
from game.solver.strategy import Hint


def plan(position: Position, budget: int = 40) -> list[Hint]:
    hints = []

    def play(move: Move) -> None:
        nonlocal position
        card = label(position.pile(move.source)[-position.cards_moved(move)])
        hints.append(Hint(move, f"Play the {card} to {pile_label(move.target)}."))
        position = position.play(move)

    for move in safe_moves(position):
        play(move)
    budget *= 1 if position.stock else 50
    strict = position.strict and bool(position.stock)
    for step in look_ahead(Layout.of(position), Costs(), budget, strict).steps:
        play(as_move(position, step))
        for move in safe_moves(position):
            play(move)
    return [*hints, Hint(DRAW, "Nothing more to gain here: draw.")] if position.stock else hints
