"""Builds the parts and runs the loop: take input, let the model commit, paint, sleep."""

import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from queue import SimpleQueue

import pygame

from game.play.assistant import Assistant
from game.play.opening import Opening
from game.play.session import Session
from game.storage.database import Database
from game.storage.errorlog import log_error
from game.ui.canvas import Canvas, KeptLayer, Layer
from game.ui.director import Director
from game.ui.file_dialogs import FileDialogs
from game.ui.inputs import Inputs
from game.ui.look import Look
from game.ui.paint.cache import forget_pictures
from game.ui.paint.felt import felt
from game.ui.reader.voice import Voice
from game.ui.screen import Begin, Carried, Open, Outcome, Signal
from game.ui.screens.message import tell
from game.ui.system import sdl
from game.ui.system.window import Window
from game.ui.view import View
from game.words.language import _, preferred, speak
from game.words.names import in_turn, title_of
from game.words.troubles import say_logged

FRAME_SECONDS = 1 / 120
_LONGEST_SLEEP = 5.0


class App:
    def __init__(
        self,
        folder: Path,
        clock: Callable[[], float] = time.perf_counter,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._folder, self._clock = folder, clock
        self._delivered: SimpleQueue[Outcome] = SimpleQueue()
        self._is_open = True
        self.session = session = Session(Database(folder, self._wake), clock, today)
        self.assistant = Assistant(session, self._wake)
        self.window = window = Window(session.settings, self._redraw, clock)
        self.view = view = View(self._current_look(), clock())
        view.full_screen = window.full_screen
        self._files = FileDialogs(view, window, self.deliver)
        self.director = Director(view, session, self.assistant, window, self._files, self._wake)
        self._voice = Voice(window.readers)
        self.inputs = Inputs(view, window, session, self.director, self._files, self._voice)
        self.canvas = Canvas()
        self._layers: list[Layer] = []
        self._carried: Carried | None = None
        self._update_due = view.now
        self._title = ""
        self._felt = KeptLayer(
            lambda: [(felt(view.look.size, view.look.theme, round(view.density)), (0, 0))]
        )

    def open(self, opening: Opening) -> None:
        self._refresh_look()
        session, first = self.session, None
        if game := opening.new_game(session.dealer):
            self.director.act(Begin(game))
        elif opening.rules:
            session.switch_to(opening.rules)
        elif not session.resume_last():
            from game.ui.screens.chooser import Chooser

            first = Open(Chooser(self.view, session, self._wake))
        complaint = self._files.refuse_file(opening.complaint) if opening.complaint else None
        self.director.act([first, complaint])

    def deliver(self, outcome: Outcome) -> None:
        """From any thread."""
        self._delivered.put(outcome)
        self._wake()

    def run(self) -> None:
        """An unexpected error is logged and shown. It ends the loop only if it keeps coming."""
        failures = 0
        self.window.readers.watch()
        while self.director.running:
            try:
                pause = self.step()
            except Exception as error:
                failures += 1
                if failures > 2:
                    raise
                self._report(error)
            else:
                failures = 0
                if self.director.running:
                    self.window.wait(pause)

    def step(self) -> float:
        """One turn of the loop. Returns how long it may sleep if no input comes."""
        self.view.now, only_motion = self._clock(), True
        for event in self.window.events():
            if self.inputs.handle(event):
                self.canvas.invalidate()
            if event.type != pygame.MOUSEMOTION:
                only_motion = False
                self._refresh_look()  # the next event of this batch must meet the window as it is
        for request in self.window.readers.requests():
            self.inputs.use(request)
            self._refresh_look()
            only_motion = False
        while not self._delivered.empty():
            self.director.act(self._delivered.get())
            only_motion = False
        return self._paint(only_motion)

    def layers(self) -> list[Layer]:
        look = self.view.look
        return [self._felt(look.size, look.theme), *self.director.layers()]

    def close(self) -> None:
        self.session.change_settings(**self.window.as_settings())
        self.director.close()
        self.assistant.solver.close()
        self.session.close()
        self._is_open = False
        self.window.readers.close()
        self.window.native.destroy()

    def _redraw(self) -> None:
        self.view.now = self._clock()
        self.canvas.invalidate()
        self._paint(only_motion=False)

    def _paint(self, only_motion: bool) -> float:
        view, director, before = self.view, self.director, self._carried
        self._refresh_look()
        carried = director.top.carried()
        # In most frames of a drag, nothing has changed but where the held cards are.
        same_aim = carried and before and carried.aimed_at == before.aimed_at
        if not (only_motion and same_aim and view.now < self._update_due):
            pause = min(self._update(), self._voice.tell(director.top, self.inputs.attending))
            self._update_due = view.now + pause
            if self.inputs.minimised:
                return _LONGEST_SLEEP
            self._layers, carried = self.layers(), director.top.carried()
            self.window.show_hand(director.top.points_at_a_card)
        self._carried = carried
        if areas := self.canvas.paint(self.window.surface, self._layers, carried and carried[0]):
            self.window.show(areas)
        if not view.has_painted:
            view.has_painted, self._update_due = True, view.now
        return max(self._update_due - view.now, FRAME_SECONDS - (self._clock() - view.now))

    def _refresh_look(self) -> None:
        view = self.view
        view.density = self.window.density
        if self._look_from != (self.window.surface.size, self.session.settings):
            before, view.look = view.look, self._current_look()
            if (before.size, before.deck) != (view.look.size, view.look.deck):
                forget_pictures()
            self.director.act(None)

    def _current_look(self) -> Look:
        self._look_from = self.window.surface.size, self.session.settings
        speak(language := preferred(self.session.settings.language, sdl.preferred_locales()))
        window = self.window
        return Look.of(window.surface.size, window.density, self.session.settings, language)

    def _update(self) -> float:
        session, director = self.session, self.director
        pause = min(_LONGEST_SLEEP, director.update())
        session.run_clock(not director.screens and self.inputs.attending)
        if session.clock_running:
            pause = min(pause, 1.001 - session.game.seconds % 1)
        if session.has_game and (title := title_of(session.rules)) != self._title:
            self._title, self.window.native.title = title, f"{title} – Longsuit"
        return pause

    def _report(self, error: Exception) -> None:
        where = say_logged(log_error(self._folder, error))
        comfort = "" if self.session.unsaved() else _("Your game is saved.")
        notice = tell(self.view, _("Something went wrong"), in_turn(comfort, where))
        self.director.act([Signal.TO_TABLE if self.session.has_game else None, notice])

    def _wake(self) -> None:
        if self._is_open:
            sdl.wake()
