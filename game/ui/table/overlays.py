"""Which marks and words lie over the cards just now."""

from typing import TYPE_CHECKING

from game.model.moves import STOCK
from game.ui.canvas import Item, KeptLayer, Layer
from game.ui.table import piles
from game.ui.table.marks import Marks
from game.ui.table.status import Line, paint_status, paint_tip
from game.ui.widgets.sketch import Sketch

if TYPE_CHECKING:
    from game.ui.table.screen import Table

_WAITING = {
    "hint": "Thinking",
    "line": "Looking for a win. Esc cancels.",
    "turn": "Looking back through the game. Esc cancels.",
}
_STUCK = "This game is lost. Undo, press B for a rescue, or N for a new deal."
_WON = "Every card is home. Press V to review the game, or N for a new deal."
WAIT_STEP_SECONDS = 0.3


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
        return self._words(self._table.app.revision, self._pace())

    def line(self) -> Line:
        table, assistant = self._table, self._table.app.assistant
        if assistant.wish in _WAITING:
            return Line(_WAITING[assistant.wish], "hourglass", pace=self._pace())
        if not (table.line.icon or table.keyboard.active):
            if assistant.stuck:
                return Line(_STUCK, "circle-x", table.app.look.theme.alert)
            if table.board.position.won:
                return Line(_WON, "trophy", table.app.look.theme.accent)
        if table.keyboard.active and not table.shown_move:
            last = "" if table.hand.held else table.line.words
            return table.line._replace(words=f"{last}   {table.keyboard.description()}".strip())
        return table.line

    def _pace(self) -> int:
        """Counts up while the solver is at work, so that the wait is seen to be alive."""
        app = self._table.app
        return 1 + int(app.now / WAIT_STEP_SECONDS) if app.assistant.wish in _WAITING else 0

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
        elif keyboard.active and board.position.rules.is_foundation(keyboard.pile):
            marks.needed_by(keyboard.pile)
        elif gestures.pointed_foundation:
            marks.needed_by(gestures.pointed_foundation)
        if keyboard.active and not (held and held.pile == keyboard.pile):
            marks.focus(keyboard.pile, keyboard.count)
        peek = (keyboard.pile, keyboard.count) if keyboard.peeking else gestures.peek
        if peek and peek[0] != STOCK and (run := board.layout.top_cards(board.position, *peek)):
            marks.items.append(piles.peeked(*run[0], board.layout, board.look))
        return marks.items

    def _paint_words(self) -> list[Item]:
        table, assistant = self._table, self._table.app.assistant
        sketch, layout = Sketch(table.app.look), table.board.layout
        paint_status(sketch, layout, self.line(), assistant.verdict, assistant.shows_outlook)
        if table.tip and table.app.top is table and not table.demonstration.active:
            paint_tip(sketch, layout, table.tip)
        return sketch.items
