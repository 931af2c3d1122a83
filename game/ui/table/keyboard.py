"""The keyboard on the cards: a focus that moves from pile to pile, and up and down a pile."""

from typing import TYPE_CHECKING

from game.model.moves import STOCK
from game.play.words import describe_place, name_cards
from game.ui.system.keys import ARROWS

if TYPE_CHECKING:
    from game.ui.table.screen import Table

PEEK_KEY = "k"


class Keyboard:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.active = False  # the focus shows once a key has moved it, until the next click
        self.peeking = False
        self.pile = STOCK
        self.count = 1

    def key(self, name: str) -> bool:
        """Says whether the key is one of ours."""
        if name not in (*ARROWS, "tab", "shift+tab", "space", "return", PEEK_KEY):
            return False
        hand, was_active, self.active = self._table.hand, self.active, True
        if name in ("tab", "shift+tab"):
            self._cycle(1 if name == "tab" else -1)
        elif not was_active:
            pass  # the first key only shows where the focus is
        elif name in ARROWS:
            self._step(*ARROWS[name])
        elif name == PEEK_KEY:
            self.peeking = True
        elif hand.held:
            source, count = hand.held.pile, len(hand.held.cards)
            if not hand.drop(self.pile):
                self.pile, self.count = source, count
        elif name == "return" or self.pile == STOCK:
            hand.tap(self.pile, self.count)
        else:
            hand.lift(self.pile, self.count)
        return True

    def description(self) -> str:
        position, held = self._table.board.position, self._table.hand.held
        place = describe_place(position, self.pile, self.count)
        if held and held.pile == self.pile:
            place = "Tab or the arrows pick a place, and Space drops."
        return f"Holding the {name_cards(held.cards)}. {place}" if held else place

    def _step(self, across: int, down: int) -> None:
        layout, position = self._table.board.layout, self._table.board.position
        fanned = layout.slots[self.pile].floor is not None and not self._table.hand.held
        if down and fanned and 1 <= self.count - down <= len(position.pile(self.pile)):
            self.count -= down
            return
        number = next(n for n, row in enumerate(layout.rows) if self.pile in row)
        row = layout.rows[(number + down) % len(layout.rows)]
        if across:
            self._go(row[(row.index(self.pile) + across) % len(row)])
        else:
            x = layout.slots[self.pile].rect.centerx
            self._go(min(row, key=lambda pile: abs(layout.slots[pile].rect.centerx - x)))

    def _cycle(self, direction: int) -> None:
        """Through the piles that take what is held, or else those that have a move."""
        board, held = self._table.board, self._table.hand.held
        moves = {} if held else {m.source: m for m in reversed(board.position.legal_moves())}
        wanted = held.takers if held else [*moves, STOCK]
        order = [pile for row in board.layout.rows for pile in row][::direction]
        start = order.index(self.pile) + 1
        self._go(next((p for p in order[start:] + order[:start] if p in wanted), self.pile))
        if (move := moves.get(self.pile)) and STOCK not in move:
            self.count = board.position.cards_moved(move)

    def _go(self, pile: str) -> None:
        self.pile, self.count = pile, 1
