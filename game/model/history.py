"""A game: its deal, every move, and a cursor for undo and redo."""

from typing import NamedTuple

from game.model.deals import numbered_deck
from game.model.moves import Move
from game.model.position import Position
from game.model.rules import Rules


class Deal(NamedTuple):
    rules: Rules
    deck: bytes
    number: int | None = None
    strict: bool = False

    @classmethod
    def numbered(cls, rules: Rules, number: int, strict: bool = False) -> "Deal":
        return cls(rules, numbered_deck(rules, number), number, strict)

    def opening(self) -> Position:
        return Position.dealt(self.rules, self.deck, self.strict)


class History:
    """`positions[n]` is the table after `n` moves. Moves past the cursor are there to redo."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.positions = [deal.opening()]
        self.moves: list[Move] = []
        # Moves that the program made are undone and redone with the move that set them off.
        self.automatic: list[bool] = []
        self.cursor = 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> list[Move]:
        return self.moves[: self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, move: Move, automatic: bool = False) -> None:
        cursor = self.cursor
        after = self.positions[cursor].play(move)
        if cursor < len(self.moves):
            del self.positions[cursor + 1 :], self.moves[cursor:], self.automatic[cursor:]
        self.positions.append(after)
        self.moves.append(move)
        self.automatic.append(automatic)
        self.cursor += 1

    def undo(self) -> None:
        while self.can_undo:
            self.cursor -= 1
            if not self.automatic[self.cursor]:
                break

    def redo(self) -> None:
        while self.can_redo:
            self.cursor += 1
            if not (self.can_redo and self.automatic[self.cursor]):
                break
