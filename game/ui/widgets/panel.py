"""Screens that are made of widgets: a bare panel, and a titled sheet."""

import time
from abc import abstractmethod
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.ui.canvas import EMPTY, Item, KeptLayer, Layer, Point
from game.ui.look import Look, ease
from game.ui.paint import shapes
from game.ui.paint.text import TITLE
from game.ui.screen import NEVER, Screen
from game.ui.widgets.form import Form
from game.ui.widgets.interaction import Interaction
from game.ui.widgets.sketch import Box, OutOfTimeError

if TYPE_CHECKING:
    from game.ui.app import App

MARGIN = 28
PAGE = (940, 548)
_ENTRANCE_SECONDS = 0.16
_DRAFT_SECONDS = 0.0015


def centred(look: Look, size: tuple[float, float]) -> Point:
    return (look.size[0] - look.px(size[0])) // 2, (look.size[1] - look.px(size[1])) // 2


class Panel(Screen):
    """`build` describes the widgets, and runs again whenever anything may have changed."""

    def __init__(self, app: "App", focus: str | None = None) -> None:
        super().__init__(app)
        self.state = Interaction(focus)
        self._widgets = KeptLayer(self._make_widgets)
        self._drafts: int | None = 0  # None once it has been drawn whole

    @abstractmethod
    def build(self, form: Form) -> None: ...

    def origin(self) -> Point:
        return 0, 0

    def shows_focus(self) -> bool:
        return self.app.inputs.by_keyboard and self.app.top is self

    def widgets(self, *depends_on: object) -> Layer:
        app, state, self._drafts = self.app, self.state, None
        wait = state.tooltip_wait(app.now)
        tooltip_due = wait is not None and wait <= 0
        return self._widgets(app.revision, state.hovered, tooltip_due, *depends_on)

    def opening_widgets(self) -> Layer:
        """A first drawing is spread over a few frames; the picture caches keep its progress."""
        if self._drafts is None:
            return self.widgets()
        self._drafts += 1
        form = self._new_form()
        form.deadline = time.perf_counter() + _DRAFT_SECONDS * (1 + self._drafts / 4)
        with suppress(OutOfTimeError):
            self.build(form)
            self._drafts = None
        return Layer(form.items)

    def layers(self) -> list[Layer]:
        return [self.opening_widgets()]

    def update(self) -> float:
        if self._drafts is not None:
            return 0
        wait = self.state.tooltip_wait(self.app.now)
        return wait if wait is not None and wait > 0 else NEVER

    def close(self) -> None:
        self.app.dismiss(self)

    def press(self, point: Point, button: int) -> None:
        self.widgets()
        if button == pygame.BUTTON_LEFT and not self.state.press(point, self.app.now):
            self.pressed_elsewhere(point)

    def pressed_elsewhere(self, point: Point) -> None:
        return

    def move(self, point: Point) -> None:
        self.state.move(point, self.app.now)
        self.app.revision += self.state.pressed is not None  # a slider follows the pointer

    def release(self, point: Point, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.widgets()
            self.state.release(point, self.app.now)

    def key(self, name: str) -> None:
        self.widgets()
        if not self.state.key(name) and name == "escape":
            self.close()

    def interrupt(self) -> None:
        self.state.cancel()

    def _new_form(self) -> Form:
        return Form(self.app.look, self.state, self.shows_focus(), self.origin())

    def _make_widgets(self) -> list[Item]:
        form = self._new_form()
        self.build(form)
        form.tooltip(self.app.now)
        return form.items


class Sheet(Panel):
    """Centred over a dimmed table. One that sets `hides_table` lies on the bare cloth."""

    title = ""
    size: tuple[float, float] = PAGE

    def __init__(self, app: "App", focus: str | None = None) -> None:
        super().__init__(app, focus)
        self._opened_at = app.now
        self._veil = KeptLayer(self._make_veil)

    @abstractmethod
    def fill(self, form: Form, body: Box) -> None:
        """`body` is the space under the title, inside the margins."""

    def build(self, form: Form) -> None:
        width, height = self.size
        form.sheet(Box((0, 0), self.size))
        if self.title:
            form.text(self.title, MARGIN, 40, TITLE)
        self.fill(form, Box(MARGIN, 74, width - 2 * MARGIN, height - 74 - MARGIN + 4))
        corner = Box(width - 56, 20, 40, 40)
        form.button("close", corner, self.close, icon="x", kind="quiet", tooltip=("Close", "Esc"))

    def origin(self) -> Point:
        return centred(self.app.look, self.size)

    def layers(self) -> list[Layer]:
        veil = EMPTY if self.hides_table else self._veil(self.app.look, self.size)
        widgets, rise = self.opening_widgets(), self._rise()
        return [veil, widgets.moved(0, rise) if rise else widgets]

    def update(self) -> float:
        return 0 if self._rise() else super().update()

    def _rise(self) -> int:
        """How far the sheet still has to slide up into place."""
        look = self.app.look
        progress = (self.app.now - self._opened_at) / _ENTRANCE_SECONDS
        return look.px(12 * (1 - ease(progress / look.pace))) if look.pace else 0

    def _make_veil(self) -> list[Item]:
        """Round the sheet only, as what lies beneath it is never seen."""
        look = self.app.look
        width, height = look.size
        hole = Rect(self.origin(), [look.px(side) for side in self.size])
        hole = hole.inflate(-look.px(30), -look.px(56)).clip(0, 0, width, height)
        parts = (
            Rect(0, 0, width, hole.top),
            Rect(0, hole.top, hole.left, hole.h),
            Rect(hole.right, hole.top, width - hole.right, hole.h),
            Rect(0, hole.bottom, width, height - hole.bottom),
        )
        return [item for part in parts for item in shapes.flood(part, (4, 8, 10, 140))]
