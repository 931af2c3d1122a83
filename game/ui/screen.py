"""What the render loop asks of a screen. Screens are a stack, and the top one gets the input."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.ui.canvas import Layer, Point

if TYPE_CHECKING:
    from game.ui.app import App

NEVER = math.inf


class Screen(ABC):
    hides_table = False

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def layers(self) -> list[Layer]: ...

    @abstractmethod
    def press(self, point: Point, button: int) -> None: ...

    @abstractmethod
    def key(self, name: str) -> None: ...

    def update(self) -> float:
        """Move things along, and say in how many seconds to be called again."""
        return NEVER

    def move(self, point: Point) -> None:
        return

    def release(self, point: Point, button: int) -> None:
        return

    def key_up(self, name: str) -> None:
        return

    def typed(self, text: str) -> None:
        return

    def scroll(self, steps: int) -> None:
        return

    def interrupt(self) -> None:
        """The player has left, for another window or another screen."""
        return

    def closed(self) -> None:
        return
