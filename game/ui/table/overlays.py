"""Which marks and words lie over the cards just now."""

from typing import TYPE_CHECKING

from game.model.moves import STOCK, is_foundation
from game.ui.canvas import Item, KeptLayer, Layer
from game.ui.table import piles
from game.ui.table.marks import Marks
from game.ui.table.status import Line, paint_status, paint_tip
from game.ui.widgets.sketch import Sketch

if TYPE_CHECKING:
    from game.ui.table.screen import Table

_WAITING = {
    "hint": "Thinking…",
    "line": "Looking for a win…",
    "turn": "Looking back through the game…",
}


class Overlays:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._marks = KeptLayer(self._paint_marks)
        self._words = KeptLayer(self._paint_words)

    def marks(self) -> Layer:
        table, gestures = self._table, self._table.gestures
        pointer = gestures.aimed_at, gestures.pointed_foundation, gestures.peek
        return self._marks(table.app.revision, table.board.sprites.settled, *pointer)

    def words(self) -> Layer:
        return self._words(self._table.app.revision)

    def line(self) -> Line:
        table, assistant = self._table, self._table.app.assistant
        if assistant.wish in _WAITING:
            return Line(_WAITING[assistant.wish], "hourglass")
        if table.keyboard.active and not table.shown_move:
            return table.line._replace(
                words=f"{table.line.words}   {table.keyboard.description()}".strip()
            )
        return table.line

    def _paint_marks(self) -> list[Item]:
        table, board = self._table, self._table.board
        gestures, keyboard, held = table.gestures, table.keyboard, table.hand.held
        marks = Marks(board.position, board.layout, board.look)
        if table.app.session.settings.mark_reserve and not gestures.dragging:
            marks.playable_reserve(board.sprites.resting)
        if held:
            aimed = gestures.aimed_at if gestures.dragging else keyboard.pile
            chosen = table.hand.landing(aimed) if aimed else None
            for pile in held.takers:
                marks.target(pile, pile == chosen)
            if not gestures.dragging:
                marks.selection(held.pile, len(held.cards))
        elif table.shown_move:
            marks.move(
                table.shown_move, table.line.colour or board.look.theme.accent, table.line.icon
            )
        elif keyboard.active and is_foundation(keyboard.pile):
            marks.needed_by(keyboard.pile)
        elif gestures.pointed_foundation:
            marks.needed_by(gestures.pointed_foundation)
        if keyboard.active:
            marks.focus(keyboard.pile, keyboard.count)
        peek = (keyboard.pile, keyboard.count) if keyboard.peeking else gestures.peek
        if peek and peek[0] != STOCK and (cards := board.position.pile(peek[0])):
            spot = board.layout.spots(board.position, peek[0])[-peek[1]]
            marks.items.append(piles.lifted([(cards[-peek[1]], spot)], board.layout, board.look))
        return marks.items

    def _paint_words(self) -> list[Item]:
        table, assistant = self._table, self._table.app.assistant
        sketch, layout = Sketch(table.app.look), table.board.layout
        paint_status(sketch, layout, self.line(), assistant.verdict, assistant.shows_outlook)
        if table.tip and table.app.top is table:
            paint_tip(sketch, layout, table.tip)
        return sketch.items
