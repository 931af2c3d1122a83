"""The render loop: take input, let the model commit, paint what changed, sleep."""

import time
from collections.abc import Callable
from queue import SimpleQueue

from game.play.assistant import Assistant
from game.play.session import Session
from game.storage.database import Database
from game.storage.errorlog import log_error
from game.ui import screens
from game.ui.canvas import Canvas, KeptLayer, Layer
from game.ui.inputs import Inputs
from game.ui.look import Look
from game.ui.paint.cache import forget_pictures
from game.ui.paint.felt import felt
from game.ui.screen import Screen
from game.ui.system import sdl
from game.ui.system.sound import Sounds
from game.ui.system.window import Window
from game.ui.table.screen import Table

FRAME_SECONDS = 1 / 120
_LONGEST_SLEEP = 5.0


class App:
    def __init__(self, database: Database, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self.now = clock()
        self.session: Session = Session(database, clock)
        self.assistant: Assistant = Assistant(self.session, self._wake)
        self.window: Window = Window(self.session.settings, self._redraw, clock)
        self.look = self._current_look()
        self.sounds = Sounds()
        self.inputs = Inputs(self)
        self.canvas = Canvas()
        self.table: Table = Table(self)
        self.stack: list[Screen] = [self.table]
        self.running = True
        # Counts everything but pointer motion, so that layers know when to look again.
        self.revision = 0
        self.has_painted = False
        self._scene: object = None
        self._layers: list[Layer] = []
        self._update_due = self.now
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._felt = KeptLayer(
            lambda: [(felt(self.look.size, self.look.theme, round(self.window.density)), (0, 0))]
        )

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def show(self, screen: Screen) -> None:
        self.top.interrupt()
        self.stack.append(screen)
        self.revision += 1

    def dismiss(self, screen: Screen) -> None:
        if screen in self.stack:
            self.stack.remove(screen)
            screen.closed()
            self.revision += 1

    def return_to_table(self) -> None:
        for screen in self.stack[:0:-1]:
            self.dismiss(screen)

    def sound(self, name: str) -> None:
        self.sounds.play(name, self.session.settings, self.now)

    def call_soon(self, call: Callable[[], object]) -> None:
        """From any thread."""
        self._calls.put(call)
        self._wake()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        """An unexpected error is logged and shown. It ends the loop only if it keeps coming."""
        failures = 0
        while self.running:
            try:
                pause = self.step()
            except Exception as error:
                failures += 1
                if failures > 2:
                    raise
                self._report(error)
            else:
                failures = 0
                if self.running:
                    self.window.wait(pause)

    def step(self) -> float:
        """One turn of the loop. Returns how long it may sleep if no input comes."""
        self.now = self._clock()
        for event in self.window.events():
            self.inputs.handle(event)
        while not self._calls.empty():
            self._calls.get()()
            self.catch_up()
        return self._paint()

    def _redraw(self) -> None:
        self.now = self._clock()
        self.canvas.invalidate()
        self.catch_up()
        self._paint()

    def _paint(self) -> float:
        self._refresh_look()
        # In most frames of a drag, nothing has changed but where the held cards are.
        gestures = self.table.gestures
        scene = self.revision, gestures.aimed_at
        if not gestures.dragging or scene != self._scene or self.now >= self._update_due:
            self._scene, self._update_due = scene, self.now + self._update()
            if self.inputs.minimised:
                return _LONGEST_SLEEP
            self._layers = self.layers()
            self.window.show_hand(self.top is self.table and gestures.on_a_card)
        if areas := self.canvas.paint(self.window.surface, self._layers, gestures.picture()):
            self.window.show(areas)
        self.has_painted = True
        return max(self._update_due - self.now, FRAME_SECONDS - (self._clock() - self.now))

    def layers(self) -> list[Layer]:
        lowest = max(n for n, screen in enumerate(self.stack) if screen.hides_table or n == 0)
        layers = [self._felt(self.look.size, self.look.theme)]
        layers += self.stack[lowest].layers()
        if self.top is not self.stack[lowest]:
            layers += self.top.layers()  # one dialog at a time: those between wait unseen
        return layers

    def catch_up(self) -> None:
        """Something has happened: bring the view into line with the window and the model."""
        self.revision += 1
        self._refresh_look()
        if self.session.has_game:
            self.table.catch_up()

    def _refresh_look(self) -> None:
        if self._look_from != (self.window.surface.size, self.session.settings):
            before, self.look = self.look, self._current_look()
            if (before.size, before.deck) != (self.look.size, self.look.deck):
                forget_pictures()
            self.revision += 1

    def close(self) -> None:
        self.session.change_settings(**self.window.as_settings())
        self.assistant.solver.close()
        self.session.close()
        self.window.native.destroy()

    def _current_look(self) -> Look:
        self._look_from = self.window.surface.size, self.session.settings
        return Look.of(self.window.surface.size, self.window.density, self.session.settings)

    def _update(self) -> float:
        session = self.session
        self.sounds.rest(self.now)
        pause = _LONGEST_SLEEP
        if session.has_game:
            self.revision += self.assistant.update()
            pause = min(pause, self.table.update())
        if session.database.troubles:
            screens.tell(self, "About your saved games", session.database.troubles.pop(0))
        if self.top is not self.table:
            pause = min(pause, self.top.update())
        session.run_clock(self.top is self.table and self.inputs.attending)
        if session.clock_running:
            pause = min(pause, 1.001 - session.game.seconds % 1)
        return pause

    def _report(self, error: Exception) -> None:
        where = log_error(self.session.database.path.parent, error)
        if self.session.has_game:
            self.return_to_table()
        comfort = "Your game is saved. " if self.session.is_saved else ""
        screens.tell(self, "Something went wrong", comfort + where)

    def _wake(self) -> None:
        if self.running:
            sdl.wake()
