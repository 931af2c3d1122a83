"""The real App, fed with events, on SDL's dummy display."""

import time

import pygame

from game.play.opening import Opening
from game.play.tips import TIPS
from game.storage.database import Database
from game.storage.settings import save_settings
from game.ui import system
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.flows import open_on
from game.ui.system.keys import modifiers
from game.ui.system.video import start_video
from game.ui.widgets.panel import Panel
from tests.support.player import Player

ALL_TIPS = " ".join(tip.name for tips in TIPS.values() for tip in tips)


class Headless(Player):
    def __init__(self, home, history=None, rules=None, size=(1366, 768), density=1, **settings):
        start_video()
        pygame.event.clear()
        self.now, self.is_open, self._held = 100.0, True, False
        database = Database(home)
        save_settings(database, {"tips_seen": ALL_TIPS} | settings)
        self.app = app = App(database, lambda: self.now)
        self.session, self.table = app.session, app.table
        self._density = density
        # The dummy display has one pixel to a point; a Retina one has two.
        app.window.frame.density = lambda: density
        app.window.native.size = size
        app.window.refresh()
        open_on(app, Opening(rules, history))
        self.wait(0)

    @property
    def position(self):
        return self.session.position

    @property
    def layout(self):
        return self.table.board.layout

    @property
    def played(self):
        return [str(move) for move in self.session.history.played]

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def says(self):
        return self.table.overlays.line().words

    def close(self):
        if self.is_open:
            self.is_open = self.app.running = False
            self.app.close()

    def step(self, seconds=0.01):
        self.now += seconds
        return self.app.step()

    def wait(self, seconds):
        self.step(seconds)
        self.step()

    def settle(self):
        while self.session.has_game and not self.table.board.sprites.settled:
            self.step(0.2)
        self.wait(0.3)

    def until(self, condition):
        """For answers from the worker process, which take real time."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "the awaited thing never happened"
            time.sleep(0.002)
            self.step()

    def answered(self):
        self.until(lambda: self.app.assistant.solver.question is None)

    def send(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.step()

    def move_to(self, point):
        self._at = tuple(part // self._density for part in point)
        self.send(pygame.MOUSEMOTION, pos=self._at, buttons=(self._held, 0, 0))

    def button(self, down, button=1):
        self._held = down if button == 1 else self._held
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.send(kind, pos=self._at, button=button)

    def key(self, name, down):
        *held, key = name.split("+")
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        mod = sum(modifiers()[modifier] for modifier in held)
        self.send(kind, key=pygame.key.key_code(key), mod=mod, scancode=0)

    def press(self, *names):
        for name in names:
            if (system.NAME, name) == ("darwin", "ctrl+q"):
                self.send(pygame.QUIT)  # as the menu bar does
            self.key(name, True)
            self.key(name, False)

    @property
    def controls(self):
        panel = self.table.toolbar if self.app.top is self.table else self.app.top
        if not isinstance(panel, Panel):
            return []
        panel.widgets()
        return panel.state.controls

    def control(self, name):
        return next(control for control in self.controls if control.name == name)

    def use(self, name):
        self.click(self.control(name).rect.center)

    def resize(self, size):
        self.app.window.native.size = size
        self.step()

    def pixels(self):
        for screen in self.app.stack:
            if isinstance(screen, Panel):
                screen.widgets()  # a screen that is still opening is finished first
        self.step(0)
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def fresh_pixels(self):
        """The same moment, laid out and painted from nothing."""
        if self.session.has_game:
            self.table.board.restyle(self.app.look)
        self.app.revision += 1
        surface = self.app.window.surface.copy()
        Canvas().paint(surface, self.app.layers(), self.table.gestures.picture())
        return pygame.image.tobytes(surface, "RGB")
