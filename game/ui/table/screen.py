"""The table: passes input to the pointer, keyboard and toolbar, and follows the model."""

from typing import TYPE_CHECKING

import pygame

from game.model.history import AUTOMATIC, DEMONSTRATION
from game.model.moves import DRAW, REDEAL, STOCK, Move
from game.model.position import Position
from game.play.tips import take_tip
from game.play.words import counted, describe_move, name_move
from game.ui import screens
from game.ui.actions import action_for, perform
from game.ui.canvas import EMPTY, Layer, Point
from game.ui.screen import NEVER, Screen
from game.ui.table.board import Board
from game.ui.table.demonstration import Demonstration
from game.ui.table.gestures import Gestures
from game.ui.table.hand import Hand
from game.ui.table.keyboard import PEEK_KEY, Keyboard
from game.ui.table.overlays import WAIT_STEP_SECONDS, Overlays
from game.ui.table.status import Line
from game.ui.table.toolbar import Toolbar
from game.words.coaching import say_reason
from game.words.names import title_of

if TYPE_CHECKING:
    from game.ui.app import App

_TIP_SECONDS = 12
_REFUSAL_SECONDS = 8
_LONG_WAY_BACK = 20  # moves


class Table(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.hand: Hand = Hand(self)
        self.gestures = Gestures(self)
        self.keyboard = Keyboard(self)
        self.demonstration = Demonstration(app)
        self.toolbar = Toolbar(app)
        self.overlays = Overlays(self)
        self.line = Line()
        self.shown_move: Move | None = None  # drawn on the cards: a hint, or a mistake
        self.tip: str | None = None
        self._tip_until = 0.0
        self._tip_checked: Position | None = None
        self._line_until = NEVER
        self._hinted = False
        self._board: Board | None = None
        self._announced: Position | None = None
        self._was_finished = False

    @property
    def board(self) -> Board:
        return self._board or self.catch_up()

    def catch_up(self) -> Board:
        """Bring the view up to date with the model, which has always moved first."""
        app, board = self.app, self._board
        history = app.session.history
        if board is None or board.history is not history:
            board = self._lay_out_new_game()
        if board.look != app.look:
            board.restyle(app.look)
            self._empty_hand()
        if board.position is not history.position:
            self._follow_move(board)
        return board

    def say(self, words: str, icon: str = "") -> None:
        self._show(Line(words, icon, self.app.look.theme.accent))

    def refuse(self, reason: str, shaken: bytes = b"") -> None:
        self._show(Line(reason, "ban", self.app.look.theme.alert))
        self._line_until = self.app.now + _REFUSAL_SECONDS
        self.board.sprites.shake(shaken, self.app.now, self.app.look.pace)
        self.app.sound("refuse")

    def point_out(self, mistake: Move, words: str) -> None:
        self._show(Line(words, "x", self.app.look.theme.alert), mistake)

    def ask_for_hint(self) -> None:
        def show() -> None:
            if hint := self.app.assistant.hint:
                words = f"{say_reason(hint.reason)} Enter plays it."
                self._show(Line(words, "lightbulb", self.app.look.theme.accent), hint.move)
                self._hinted = True
            else:
                advice = "More help can check the game, or rescue it."
                self.say(f"The coach sees no useful move. {advice}", "lightbulb")

        if self.app.assistant.stuck:
            screens.show(self.app, "lost")
        else:
            self.app.assistant.request("hint", show)

    def send_cards_to_their_places(self) -> None:
        board = self.catch_up()
        board.follow(board.cursor, self.app.now)

    def update(self) -> float:
        app = self.app
        if app.now >= self._line_until:
            self.say("")
        pause = min(self.demonstration.update(), self.toolbar.update(), self._line_until - app.now)
        if app.assistant.wish:
            pause = min(pause, WAIT_STEP_SECONDS)
        sprites = self.catch_up().sprites
        if not sprites.settled:
            sprites.advance(app.now)
            return 0
        if app.top is self:
            self._announce_the_end()
        return min(pause, self._offer_tip())

    def layers(self) -> list[Layer]:
        if not self.app.session.has_game:
            return []
        board, held = self.catch_up(), self.hand.held
        if not self.app.has_painted:
            return board.layers(self.app.now, EMPTY)  # the toolbar's icons can wait a frame
        dragged = held.cards if held and self.gestures.dragging else b""
        return [
            *board.layers(self.app.now, self.overlays.marks(), dragged),
            self.overlays.words(),
            self.toolbar.widgets(),
        ]

    def press(self, point: Point, button: int) -> None:
        self.keyboard.active = False
        if self.board.layout.tip_area.collidepoint(point):
            self.tip = None
        if not self.gestures.dragging:
            self.hand.held = None
            self.toolbar.press(point, button)
        if self.toolbar.state.hovered is None:
            self.gestures.press(point, button)
            if button == pygame.BUTTON_LEFT and self.board.layout.hit(self.board.position, point):
                self.demonstration.stop()

    def move(self, point: Point) -> None:
        self.gestures.move(point)
        if not self.gestures.dragging:
            self.toolbar.move(point)

    def release(self, point: Point, button: int) -> None:
        self.gestures.release(point, button)
        self.toolbar.release(point, button)

    def key(self, name: str) -> None:
        if self.demonstration.active and self.demonstration.key(name):
            return
        if action := action_for(name):
            perform(self.app, action.name)
        elif name == "escape":
            self._escape()
        elif name == "return" and self._hinted and self.shown_move and not self.hand.held:
            self.hand.play(self.shown_move)
        elif not (self.gestures.dragging or self.demonstration.active):
            if name == PEEK_KEY and not self.keyboard.active and self.gestures.peek_at_pointer():
                return
            line = self.line
            # Moving the focus puts away a hint or a refusal, so that Enter means the focused card.
            if self.keyboard.key(name) and self.line is line and line.icon:
                self.say("")

    def key_up(self, name: str) -> None:
        if name == PEEK_KEY:
            self.keyboard.peeking, self.gestures.peek = False, None

    def interrupt(self) -> None:
        self._put_back()
        self.toolbar.state.pressed = None
        self.demonstration.paused = True

    def _escape(self) -> None:
        busy = self.hand.held or self.shown_move or self.tip or self.app.assistant.wish
        if not busy and self.app.window.full_screen:
            self.app.window.toggle_full_screen()
        self._put_back()
        self.app.assistant.withdraw()
        self.tip = None
        self.say("")

    def _put_back(self) -> None:
        self.gestures.cancel()
        self.hand.held = None
        self.keyboard.peeking = False

    def _empty_hand(self) -> None:
        """The table has changed under whatever was held."""
        self.gestures.forget()
        self.hand.held = None

    def _show(self, line: Line, move: Move | None = None) -> None:
        if self.app.session.has_game:
            self.catch_up()  # following a move resets the line, so that has to come first
        self.line, self.shown_move, self._hinted = line, move, False
        self._line_until = NEVER
        self.app.revision += 1

    def _lay_out_new_game(self) -> Board:
        app = self.app
        self._board = board = Board(app.session.history, app.look)
        self._empty_hand()
        self.keyboard.pile, self.keyboard.count = STOCK, 1
        self.demonstration.stop()
        self._was_finished, self.tip, self._tip_until = app.session.game.finished, None, 0
        self.say("")
        app.window.native.title = f"{title_of(app.session.rules)} – Longsuit"
        if app.has_painted:  # a launch shows the cards at once
            board.deal(app.now)
            app.sound("shuffle")
        return board

    def _follow_move(self, board: Board) -> None:
        history, before = board.history, board.cursor
        steps = history.cursor - before
        forward = steps > 0 and history.positions[before] is board.position
        one_turn = forward and set(history.authors[before + 1 : history.cursor]) <= {AUTOMATIC}
        board.follow(history.cursor, self.app.now, in_turn=one_turn)
        if history.cursor == 0 and before > _LONG_WAY_BACK:
            board.deal(self.app.now)  # tidier than every card flying back at once
        self._empty_hand()
        self.keyboard.count, self._announced = 1, None
        if not (one_turn and history.authors[before] == DEMONSTRATION):
            self.demonstration.stop()
        if one_turn:
            move = history.moves[before]
            extra = f" Then {counted(steps - 1, 'card')} went home." if steps > 1 else ""
            self.say(describe_move(history.positions[before], move) + extra)
            self.app.sound(_sound_of(history.position, move))
        else:
            undone = history.can_redo and steps < 0
            move_name = name_move(history.position, history.moves[history.cursor]) if undone else ""
            self.say(f"Back to before {move_name}." if undone else "")
            self.app.sound("place")

    def _announce_the_end(self) -> None:
        app, position = self.app, self.app.session.position
        if position is self._announced or self.hand.held:
            return
        if app.assistant.stuck:
            self._announced, self.tip = position, None
            screens.show(app, "lost")
        elif position.won:
            self._announced, self.tip = position, None
            earned = app.session.game.finished and not self._was_finished
            self._was_finished = app.session.game.finished
            if earned:
                app.sound("win")
            screens.show(app, "celebration" if earned and app.look.pace else "won")

    def _offer_tip(self) -> float:
        """One at a time, and looked for only when something has happened."""
        app = self.app
        if app.top is not self or self.demonstration.active or app.assistant.stuck:
            return NEVER
        if app.now >= self._tip_until and (
            self.tip or self._tip_checked is not app.session.position
        ):
            self._tip_checked = app.session.position
            self.tip = take_tip(app.session)
            self._tip_until = app.now + _TIP_SECONDS * bool(self.tip)
            app.revision += 1
        return self._tip_until - app.now if self.tip else NEVER


def _sound_of(position: Position, move: Move) -> str:
    if STOCK in move:
        return {DRAW: "draw", REDEAL: "shuffle"}[move]
    return "home" if position.rules.is_foundation(move.target) else "place"
