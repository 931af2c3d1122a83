"""Scrub through a finished game, with its turning point marked."""

from functools import partial

from pygame import Surface

from game.play.words import counted, describe_move, name_move
from game.ui.app import App
from game.ui.art.svg import rasterise
from game.ui.canvas import Item, KeptLayer, Layer, Size
from game.ui.paint import shapes
from game.ui.paint.cache import cached
from game.ui.paint.text import CAPTION, HEADING, RIGHT, SMALL
from game.ui.table.board import Board
from game.ui.table.marks import Marks
from game.ui.table.status import Line, paint_status
from game.ui.table.toolbar import MIDDLE, bar_box, paint_bar
from game.ui.theme import Colour
from game.ui.widgets.form import Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import Panel
from game.ui.widgets.sketch import Box

_SAMPLES = 120
_LEAPS = {"left": -1, "right": 1, "page up": -20, "page down": 20}


class Review(Panel):
    """It has a board of its own, so looking changes nothing in the game."""

    hides_table = True

    def __init__(self, app: App) -> None:
        super().__init__(app, "timeline")
        self._history = history = app.session.history
        self._end = history.cursor
        self.board = Board(history, app.look)
        self.turn: int | None = None
        self._verdict = Line("Looking for the turning point…", "hourglass")
        self._is_mistake = False
        self._marks = KeptLayer(self._paint_marks)
        sampled = (history.positions[self._end * n // _SAMPLES] for n in range(_SAMPLES + 1))
        self._climb = tuple(len(p.home) / p.rules.card_count for p in sampled)
        if history.position.won:
            self._mark_deepest_waste()
        else:
            app.assistant.request("turn", self._mark_mistake)

    def closed(self) -> None:
        self.app.assistant.withdraw()

    def update(self) -> float:
        if self.app.session.history is not self._history or self._history.cursor != self._end:
            self.close()  # another window has played on
        self.board.sprites.advance(self.app.now)
        return super().update() if self.board.sprites.settled else 0

    def layers(self) -> list[Layer]:
        board, app = self.board, self.app
        if board.look != app.look:
            board.restyle(app.look)
        return [*board.layers(app.now, self._marks(app.revision)), self.widgets()]

    def build(self, form: Form) -> None:
        cursor, width = self.board.cursor, form.look.units[0]
        paint_bar(form)
        form.text("Review", 18, MIDDLE, HEADING)
        for x, name, step, tip in ((100, "left", -1, "Back"), (140, "right", 1, "Forward")):
            act = partial(self._go, cursor + step) if 0 <= cursor + step <= self._end else None
            tooltip = (f"{tip} one move", name.title())
            form.button(name, bar_box(x, 40), act, "", f"chevron-{name}", "quiet", tooltip)
        self._timeline(form, Box(196, 9, width - 642, 30))
        form.text(f"{cursor:,} / {self._end:,}", width - 356, MIDDLE, SMALL, align=RIGHT)
        to_turn = None if self.turn is None else partial(self._go, self.turn)
        form.button("turn", bar_box(width - 342, 116), to_turn, "Turning point")
        form.button("resume", bar_box(width - 218, 124), self._play_from_here, "Play from here")
        form.button("done", bar_box(width - 86, 68), self.close, "Done", kind="primary")
        line = self._verdict
        if cursor != self.turn and (cursor < self._end or self.turn is not None):
            positions, moves = self._history.positions, self._history.moves
            line = Line(
                describe_move(positions[cursor - 1], moves[cursor - 1]) if cursor else "The deal."
            )
        paint_status(form, self.board.layout, line, None, shows_outlook=False)

    def key(self, name: str) -> None:
        if name in _LEAPS:
            self._go(self.board.cursor + _LEAPS[name])
        elif name in ("home", "end"):
            self._go(0 if name == "home" else self._end)
        else:
            super().key(name)

    def scroll(self, steps: int) -> None:
        self._go(self.board.cursor + steps)

    def _timeline(self, form: Form, box: Box) -> None:
        theme, rect = form.theme, form.rect(box)
        form.box(box, theme.raised, theme.line, 4)
        form.items.append((_climb_picture(self._climb, rect.size, theme.accent), rect.topleft))
        form.text("CARDS HOME", box.x + 8, box.y + 10, CAPTION, theme.muted)
        if self.turn is not None:
            x, colour = box.x + box.w * self.turn / self._end, self._verdict.colour or theme.text
            form.box(Box(x - 1, box.y, 2, box.h), colour, radius=0)
            form.icon("flag", x + (12 if x < box.right - 24 else -13), box.y + 10, colour, 14)
        x = box.x + box.w * self.board.cursor / self._end
        form.box(Box(x - 3, box.y - 3, 6, box.h + 6), theme.text, theme.bar, 3)
        slide = lambda share: self._go(round(share * self._end))  # noqa: E731
        form.control(Control("timeline", rect, slide=slide), box.inflate(8, 0), 4)

    def _go(self, cursor: int) -> None:
        self.board.follow(min(self._end, max(0, cursor)), self.app.now)
        self.app.revision += 1

    def _play_from_here(self) -> None:
        self.close()
        self.app.session.go_to(self.board.cursor)

    def _mark_deepest_waste(self) -> None:
        """Every point of a won game was winnable, so its turning point is its worst moment."""
        depths = [len(position.waste) for position in self._history.positions[: self._end + 1]]
        deepest = max(depths)
        words = f"The turning point: the waste was at its deepest, {counted(deepest, 'card')}."
        self._mark(self._end - depths[::-1].index(deepest), words, self.app.look.theme.accent)

    def _mark_mistake(self) -> None:
        turn, history = self.app.assistant.turn, self._history
        assert turn
        if turn.cursor is None or turn.cursor == self._end:
            never = "This deal could never be won, so it has no turning point."
            self._verdict = Line(never if turn.proved else "No turning point was found.")
            return
        words = "The turning point: the last position that is known to be winnable."
        if turn.proved:
            mistake = name_move(history.positions[turn.cursor], history.moves[turn.cursor])
            words = f"The turning point: this could still be won, until {mistake}."
        self._is_mistake = turn.proved
        self._mark(turn.cursor, words, self.app.look.theme.alert)

    def _mark(self, cursor: int, words: str, colour: Colour) -> None:
        self.turn, self._verdict = cursor, Line(words, "flag", colour)
        if self.board.cursor == self._end:
            self._go(cursor)

    def _paint_marks(self) -> list[Item]:
        board = self.board
        marks = Marks(board.position, board.layout, board.look)
        if self._is_mistake and board.cursor == self.turn:
            marks.move(self._history.moves[board.cursor], board.look.theme.alert, "x")
        return marks.items


@cached(1)
def _climb_picture(shares: tuple[float, ...], size: Size, colour: Colour) -> Surface:
    """The share of cards at home, from the deal to the end."""
    width, height = size[0] - 2, size[1] - 2
    points = " ".join(
        f"{1 + width * n / _SAMPLES:.1f},{1 + height * (1 - share):.1f}"
        for n, share in enumerate(shares)
    )
    fill = shapes.svg_paint("fill", (*colour, 110))
    corners = f"{width + 1},{height + 1} 1,{height + 1}"
    return rasterise(f'<polygon points="{points} {corners}" {fill}/>', size)
