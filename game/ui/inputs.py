"""From the system's events to the top screen."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.actions import ANYWHERE, action_for
from game.ui.canvas import Point
from game.ui.clicks import Click
from game.ui.flows import open_file
from game.ui.system import keys

if TYPE_CHECKING:
    from game.ui.app import App

NOWHERE = (-10_000, -10_000)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_BACK_IN_VIEW = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_STALE_PICTURE = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED)


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.pointer: Point = NOWHERE
        self.by_keyboard = False  # the last input was a key, so the focus mark shows
        self.minimised = False
        self._focused = True
        self._held: set[int] = set()
        self._button_down = False
        self._screen_change: Click | None = None
        pygame.key.set_repeat(380, 60)
        pygame.key.stop_text_input()

    @property
    def attending(self) -> bool:
        return self._focused and not self.minimised

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        if event.type == pygame.MOUSEMOTION:
            if self._button_down and not event.buttons[0]:
                self._interrupt()  # the release went to someone else
            self.pointer = app.window.to_pixels(event.pos)
            app.sounds.prepare(app.session.settings, app.now)
            app.top.move(self.pointer)
            return
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._button(event)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            app.top.key_up(keys.key_name(event))
        elif event.type == pygame.TEXTINPUT:
            app.top.typed(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            app.top.scroll(-event.y)
        elif event.type == pygame.DROPFILE:
            open_file(app, Path(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED:
            app.sounds.close()
        else:
            self._window_event(event.type)
        app.catch_up()  # the next event of this batch must meet the table as it now is

    def _button(self, event: pygame.Event) -> None:
        if event.button not in _BUTTONS:
            return
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            self._button_down = down
        self.by_keyboard = False
        app, screen = self._app, self._app.top
        # Outside the window, some systems report a release at the last point that was inside it.
        if down or self.pointer != NOWHERE:
            self.pointer = app.window.to_pixels(event.pos)
        click = Click(app.now, self.pointer)
        if not down:
            screen.release(self.pointer, event.button)
        # The rest of a double click must not land on the screen that its start brought up.
        elif not click.repeats(self._screen_change, app.window.density):
            screen.press(self.pointer, event.button)
        if app.top is not screen:
            self._screen_change = click

    def _key_down(self, event: pygame.Event) -> None:
        name, again = keys.chord_name(event, self._held), event.key in self._held
        self._held.add(event.key)
        if name is None or (again and not keys.repeats(name)):
            return
        self.by_keyboard = True
        if (action := action_for(name)) and action.name in ANYWHERE:
            action.run(self._app)
        else:
            self._app.top.key(name)

    def _window_event(self, kind: int) -> None:
        app = self._app
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif kind == pygame.WINDOWFOCUSGAINED:
            self._focused = True
            if app.session.sync():
                app.return_to_table()  # whatever was open spoke of a table that is gone
        elif kind == pygame.WINDOWFOCUSLOST:
            self._focused = False
            self._held.clear()
            self._interrupt()
            app.session.change_settings(**app.window.as_settings())
        elif kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
            self._interrupt()
        elif kind == pygame.WINDOWLEAVE:
            self.pointer = NOWHERE
            if not self._button_down:
                app.top.move(NOWHERE)
        elif kind == pygame.WINDOWMOVED:
            app.window.refresh()
        elif kind in _BACK_IN_VIEW or kind in _STALE_PICTURE:
            self.minimised &= kind not in _BACK_IN_VIEW
            app.window.refresh()
            app.canvas.invalidate()

    def _interrupt(self) -> None:
        self._button_down = False
        self._app.top.interrupt()
