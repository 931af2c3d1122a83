"""The cards as they are drawn, following whichever position they are given."""

from collections.abc import Collection, Iterable

from game.model.cards import Card
from game.model.history import History
from game.model.moves import STOCK
from game.ui.canvas import EMPTY, Item, KeptLayer, Layer
from game.ui.look import Look
from game.ui.table import piles, places
from game.ui.table.arrangements import table_layout
from game.ui.table.layout import Spot
from game.ui.table.sprites import Sprites

_DEAL_SECONDS = 0.55
_CHAIN_STEP = 0.11  # between automatic moves
_LONGEST_CHAIN = 3.5


class Board:
    def __init__(self, history: History, look: Look) -> None:
        self.history = history
        self.cursor = history.cursor
        self.position = history.position
        self.look = look
        self.layout = table_layout(history.deal.rules, look)
        self.sprites = Sprites()
        self.sprites.snap(self.layout.place(self.position))
        self._hidden: Collection[Card] = ()
        self._captions = KeptLayer(lambda: places.captions(self.position, self.layout, self.look))
        self._tabs = KeptLayer(lambda: places.tabs(self.position, self.layout, self.look))
        self._resting = KeptLayer(self._paint_resting)

    def deal(self, now: float) -> None:
        """Send every card out from the stock, a row at a time."""
        targets = self.layout.place(self.position)
        stock = self.layout.slots[STOCK].rect
        gathered = Spot(stock.x, stock.y, stock.w, False, STOCK, -1)
        dealt = sorted(
            (card for card, spot in targets.items() if spot.pile != STOCK),
            key=lambda card: (targets[card].depth, targets[card].y, targets[card].x),
        )
        self.sprites.snap(targets | dict.fromkeys(dealt, gathered))
        delays = {card: _DEAL_SECONDS * n / len(dealt) for n, card in enumerate(dealt)}
        self.sprites.aim(targets, now, self.look.pace, delays)

    def restyle(self, look: Look) -> None:
        self.look = look
        self.layout = table_layout(self.position.rules, look)
        self.sprites.snap(self.layout.place(self.position))

    def follow(self, cursor: int, now: float, in_turn: bool = False) -> None:
        """With `in_turn`, the moves since the last call are shown one after another."""
        history, delays = self.history, {}
        steps = range(self.cursor, cursor) if in_turn else ()
        for number, index in enumerate(steps):
            before, move = history.positions[index], history.moves[index]
            if STOCK not in move:
                for card in before.pile(move.source)[-before.cards_moved(move) :]:
                    delays[card] = number * min(_CHAIN_STEP, _LONGEST_CHAIN / len(steps))
        self.cursor, self.position = cursor, history.positions[cursor]
        self.sprites.aim(self.layout.place(self.position), now, self.look.pace, delays)

    def layers(self, now: float, marks: Layer, hidden: Collection[Card] = ()) -> list[Layer]:
        """The `hidden` cards are in the player's hand."""
        self._hidden = hidden
        return [
            self._captions(self.layout, self.position),
            self._resting(self.layout, self.sprites.version, hidden),
            self._in_flight(now),
            marks,
            self._tabs(self.layout, self.position),
        ]

    def _in_flight(self, now: float) -> Layer:
        if not self.sprites.flying:
            return EMPTY
        flights = {c: f for c, f in self.sprites.flying.items() if c not in self._hidden}
        return Layer(piles.flying(flights, now, self.look))

    def _paint_resting(self) -> Iterable[Item]:
        shown = [placed for placed in self.sprites.resting.items() if placed[0] not in self._hidden]
        return piles.resting(shown, self.position, self.layout, self.look)
