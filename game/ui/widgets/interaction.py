"""Hover, press and focus for a set of controls."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.ui.canvas import Point
from game.ui.system.keys import ARROWS

TOOLTIP_DELAY = 0.45


class Control(NamedTuple):
    name: str
    rect: Rect
    act: Callable[[], object] | None = None
    tooltip: tuple[str, str] | None = None  # what it does, and its shortcut
    slide: Callable[[float], object] | None = None  # given the pointer's place, from 0 to 1
    nudge: Callable[[int], object] | None = None  # given -1 for Left or 1 for Right

    @property
    def enabled(self) -> bool:
        return bool(self.act or self.slide)


class Interaction:
    """Controls are made afresh whenever anything changes, so state is kept by name."""

    def __init__(self, focus: str | None = None) -> None:
        self.controls: list[Control] = []
        self.focus = focus
        self.hovered: str | None = None
        self.pressed: str | None = None
        self._hovered_at = 0.0

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def tooltip_wait(self, now: float) -> float | None:
        """Seconds until the hovered control's tooltip is due, if it has one."""
        control = self.named(self.hovered) if self.hovered and not self.pressed else None
        return self._hovered_at + TOOLTIP_DELAY - now if control and control.tooltip else None

    def move(self, point: Point, now: float) -> None:
        under = next((c.name for c in reversed(self.controls) if c.rect.collidepoint(point)), None)
        if under != self.hovered:
            self.hovered, self._hovered_at = under, now
        held = self.named(self.pressed) if self.pressed else None
        if held and held.slide:
            held.slide(min(1.0, max(0.0, (point[0] - held.rect.x) / held.rect.w)))

    def press(self, point: Point, now: float) -> bool:
        """Says whether the press fell on a control."""
        self.pressed = None
        self.move(point, now)
        if (control := self.named(self.hovered)) and control.enabled:
            self.pressed = self.focus = control.name
            self.move(point, now)
        return control is not None

    def release(self, point: Point, now: float) -> None:
        control, self.pressed = self.named(self.pressed), None
        self._hovered_at = now + 2  # no tooltip for what has just been used
        if control and control.act and (control.slide or control.rect.collidepoint(point)):
            control.act()

    def cancel(self) -> None:
        self.hovered = self.pressed = None

    def key(self, name: str) -> bool:
        """Says whether the key meant anything here."""
        usable = [control for control in self.controls if control.enabled]
        current = next((control for control in usable if control.name == self.focus), None)
        if not usable:
            return False
        if name in ("return", "space"):
            if current and current.act:
                current.act()
        elif name not in ("tab", "shift+tab", *ARROWS):
            return False
        elif current is None:
            self.focus = usable[0].name
        elif name in ("left", "right") and current.nudge:
            current.nudge(ARROWS[name][0])
        elif name in ARROWS:
            self.focus = _neighbour(current, usable, *ARROWS[name]).name
        else:
            step = 1 if name == "tab" else -1
            self.focus = usable[(usable.index(current) + step) % len(usable)].name
        return True


def _neighbour(current: Control, controls: list[Control], dx: int, dy: int) -> Control:
    """The nearest control that way, preferring one in line."""
    here = current.rect

    def gaps(other: Control) -> tuple[int, int]:
        there = other.rect
        across = max(there.left - here.right, here.left - there.right)
        down = max(there.top - here.bottom, here.top - there.bottom)
        return (across, down) if dx else (down, across)

    def cost(other: Control) -> tuple[int, int]:
        along, aside = gaps(other)
        offset = abs(other.rect.x - here.x) + abs(other.rect.y - here.y)
        return along + 4 * max(0, aside), offset

    ahead = [
        other
        for other in controls
        if (other.rect.centerx - here.centerx) * dx + (other.rect.centery - here.centery) * dy > 0
        and gaps(other)[0] >= -2
    ]
    return min(ahead, key=cost, default=current)
