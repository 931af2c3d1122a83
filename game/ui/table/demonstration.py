"""Show me a win: the solver's line, played a move at a time."""

from game.model.history import DEMONSTRATION
from game.model.position import Position
from game.play.assistant import Assistant
from game.play.session import Session
from game.ui.screen import NEVER
from game.ui.view import View

SPEEDS = {"1": "1×", "3": "3×", "10": "10×"}
KEYS = ("space", "right", "up", "down", "escape")
_SECONDS_A_MOVE = 0.7


class Demonstration:
    def __init__(self, view: View, session: Session, assistant: Assistant) -> None:
        self._view, self._session, self._assistant = view, session, assistant
        self.paused = False
        self.speed = "1"
        self._at: Position | None = None  # where it has brought the table
        self._moved_at = 0.0

    @property
    def active(self) -> bool:
        """Any other change to the table ends it."""
        return self._at is self._session.position and self._assistant.winning_hint is not None

    def start(self) -> None:
        self._at, self.paused, self._moved_at = self._session.position, False, self._view.now

    def stop(self) -> None:
        self._at = None

    def pause(self) -> None:
        self.paused = True

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def set_speed(self, speed: str) -> None:
        self.speed = speed

    def step(self) -> None:
        self.paused = True
        self._play_next()

    def key(self, name: str) -> None:
        """For one of KEYS."""
        if name in ("up", "down"):
            speeds = list(SPEEDS)
            chosen = speeds.index(self.speed) + (1 if name == "up" else -1)
            self.speed = speeds[min(len(speeds) - 1, max(0, chosen))]
        else:
            {"space": self.toggle_pause, "right": self.step, "escape": self.stop}[name]()

    def update(self) -> None:
        if not self.active:
            self.stop()
        elif self.rest() <= 0:
            self._play_next()

    def rest(self) -> float:
        if self.paused or not self.active:
            return NEVER
        return self._moved_at + _SECONDS_A_MOVE / int(self.speed) - self._view.now

    def _play_next(self) -> None:
        if hint := self._assistant.winning_hint:
            self._session.play(hint.move, DEMONSTRATION)
        self._at, self._moved_at = self._session.position, self._view.now
