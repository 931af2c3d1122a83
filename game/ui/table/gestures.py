"""The pointer on the cards: a press becomes a click or a drag."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect

from game.model.moves import STOCK, WASTE
from game.ui.actions import Action
from game.ui.canvas import Item, Point
from game.ui.clicks import Click, strayed
from game.ui.screen import Do, Outcome, Play
from game.ui.table import piles
from game.ui.table.board import Board
from game.ui.table.hand import Hand
from game.ui.view import View


class _Press(NamedTuple):
    pile: str
    depth: int  # 1 for the top card
    point: Point


class _Drag(NamedTuple):
    picture: Item
    base: Rect  # the lowest card, where it lay
    areas: dict[str, Rect]


class Gestures:
    def __init__(self, view: View, board: Board, hand: Hand) -> None:
        self._view, self._board, self._hand = view, board, hand
        self._press: _Press | None = None
        self._drag: _Drag | None = None
        self._point: Point = (0, 0)
        self._clicks: list[Click] = []  # since one that moved a card
        self.peek: tuple[str, int] | None = None
        self.pointed_foundation: str | None = None
        self.aimed_at: str | None = None
        self.on_a_card = False  # one that can be played or lifted

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def press(self, point: Point, button: int) -> None:
        if self._drag:
            self.cancel()
        elif button == pygame.BUTTON_RIGHT:
            self.peek = self._hit(point)
        elif hit := self._hit(point):
            self._press = _Press(*hit, point)

    def move(self, point: Point) -> Outcome:
        self._point, outcome = point, None
        if self._press and not self._drag and strayed(self._press.point, point, self._view.density):
            outcome = self._lift(self._press)
        if self._drag:
            self.aimed_at = self._aim(self._drag)
        elif self.peek:
            self.peek = self._hit(point) or self.peek
        else:
            pile, depth = self._hit(point) or ("", 0)
            position = self._board.position
            self.pointed_foundation = pile if position.rules.is_foundation(pile) else None
            self.on_a_card = pile == STOCK or 0 < depth <= position.liftable(pile)
        return outcome

    def release(self, point: Point, button: int) -> Outcome:
        if button == pygame.BUTTON_RIGHT:
            self.peek = None
            return None
        inside = Rect((0, 0), self._view.look.size).collidepoint(point)
        outcome = self.move(point) if inside else None
        press, target = self._press, self.aimed_at
        if self._drag and inside and target:
            self._let_go()
            return [self._hand.drop(target), self._return_cards]
        if press and not self._drag and inside and self._hit(point) is not None:
            outcome = self._click(press)
        self.cancel()
        return outcome

    def peek_at_pointer(self) -> bool:
        self.peek = self._hit(self._point)
        return self.peek is not None

    def cancel(self) -> None:
        """Any cards in hand glide back, and no move is made."""
        if self._drag:
            self._let_go()
            self._hand.put_back()
            self._return_cards()
        self.forget()

    def forget(self) -> None:
        self._press = self._drag = self.aimed_at = self.peek = self.pointed_foundation = None

    def picture(self) -> Item | None:
        if self._drag is None:
            return None
        (picture, (x, y)), (dx, dy) = self._drag.picture, self._offset()
        return picture, (x + dx, y + dy)

    def _hit(self, point: Point) -> tuple[str, int] | None:
        board = self._board
        return board.layout.hit(board.position, point)

    def _offset(self) -> Point:
        assert self._press
        return self._point[0] - self._press.point[0], self._point[1] - self._press.point[1]

    def _return_cards(self) -> None:
        self._board.gather(self._view.now)

    def _click(self, press: _Press) -> Outcome:
        """The rest of a double or triple click must not play the card that comes next."""
        click = Click(self._view.now, press.point)
        if 0 < len(self._clicks) < 3 and click.repeats(self._clicks[-1], self._view.density):
            self._clicks.append(click)
            return None
        if press.pile == WASTE and press.depth > 1:
            return Do(Action.WASTE)
        outcome = self._hand.tap(press.pile, press.depth)
        self._clicks = [click] if isinstance(outcome, Play) and press.pile != STOCK else []
        return outcome

    def _lift(self, press: _Press) -> Outcome:
        if press.pile == STOCK:
            return None  # however the hand wobbles, a press on the stock is a draw
        board, outcome = self._board, self._hand.lift(press.pile, press.depth)
        if not self._hand.held:
            self._press = None
            return outcome
        layout, position = board.layout, board.position
        run = layout.top_cards(position, press.pile, press.depth)
        areas = {name: layout.area(position, name) for name in position.rules.piles}
        self._drag = _Drag(piles.lifted(run, layout, board.look), run[0][1].rect, areas)
        self.pointed_foundation = None
        return outcome

    def _aim(self, drag: _Drag) -> str | None:
        """The legal pile with most overlap; failing that, the pile that must say why not."""
        held, card = self._hand.held, drag.base.move(self._offset())
        assert held
        overlaps = {
            pile: math.prod(card.clip(area).size)
            for pile, area in card.collidedictall(drag.areas, values=True)
        }
        pointed = next((p for p in overlaps if drag.areas[p].collidepoint(self._point)), None)
        if pointed == held.pile:
            return pointed
        touched = sorted((p for p in overlaps if p != held.pile), key=lambda p: -overlaps[p])
        if pointed and self._board.position.rules.is_foundation(pointed):
            # Held by its top edge, a card hangs over the piles below the one that is meant.
            touched.sort(key=lambda pile: not self._board.position.rules.is_foundation(pile))
            if self._hand.landing(pointed):
                touched = [
                    pile for pile in touched if self._board.position.rules.is_foundation(pile)
                ]
        legal = [pile for pile in touched if pile in held.takers]
        passed_on = [pile for pile in touched if self._hand.landing(pile)]
        return next(iter(legal or passed_on or touched), None)

    def _let_go(self) -> None:
        held, board, (dx, dy) = self._hand.held, self._board, self._offset()
        assert held
        for card, spot in board.layout.top_cards(board.position, held.pile, len(held.cards)):
            board.sprites.put(card, spot._replace(x=spot.x + dx, y=spot.y + dy, pile="hand"))
        self.forget()
