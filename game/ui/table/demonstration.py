"""Show me a win: the solver's line, played a move at a time."""

from typing import TYPE_CHECKING

from game.model.history import DEMONSTRATION
from game.ui.screen import NEVER

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = {1: "1×", 3: "3×", 10: "10×"}
_SECONDS_A_MOVE = 0.7


class Demonstration:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.active = False
        self.paused = False
        self.speed = 1
        self._moved_at = 0.0

    def start(self) -> None:
        self.active, self.paused, self._moved_at = True, False, self._app.now

    def stop(self) -> None:
        self.active = False

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def set_speed(self, speed: int) -> None:
        self.speed = speed

    def step(self) -> None:
        self.paused = True
        self._play_next()

    def key(self, name: str) -> bool:
        """Says whether the key is one of ours."""
        speeds = list(SPEEDS)
        if name == "space":
            self.toggle_pause()
        elif name == "right":
            self.step()
        elif name in ("up", "down"):
            chosen = speeds.index(self.speed) + (1 if name == "up" else -1)
            self.speed = speeds[min(len(speeds) - 1, max(0, chosen))]
        elif name == "escape":
            self.stop()
        else:
            return False
        return True

    def update(self) -> float:
        if not self.active or self.paused or self._app.top is not self._app.table:
            return NEVER
        wait = self._moved_at + _SECONDS_A_MOVE / self.speed - self._app.now
        if wait <= 0:
            self._play_next()
        return max(0, wait)

    def _play_next(self) -> None:
        app = self._app
        if move := app.assistant.winning_move:
            app.session.play(move, DEMONSTRATION)
        self.active = app.assistant.winning_move is not None
        self._moved_at = app.now
        app.revision += 1
