"""Hover, press and focus for a set of controls."""

from game.ui.canvas import Point
from game.ui.screen import Outcome, Widget
from game.ui.system.keys import ARROWS

TOOLTIP_DELAY = 0.45
KEYS = ("return", "space", "tab", "shift+tab", *ARROWS)


class Interaction:
    """Controls are made afresh whenever anything changes, so state is kept by id."""

    def __init__(self, focus: str | None = None) -> None:
        self.controls: list[Widget] = []
        self.focus = focus
        self.hovered: str | None = None
        self.pressed: str | None = None
        self._hovered_at = 0.0

    def named(self, id: str | None) -> Widget | None:
        return next((control for control in self.controls if control.id == id), None)

    def tooltip_wait(self, now: float) -> float | None:
        """Seconds until the hovered control's tooltip is due, if it has one. A finger holds it."""
        control = self.named(self.hovered) if self.hovered else None
        return self._hovered_at + TOOLTIP_DELAY - now if control and control.tooltip else None

    def move(self, point: Point, now: float) -> Outcome:
        under = next((c.id for c in reversed(self.controls) if c.bounds.collidepoint(point)), None)
        if under != self.hovered:
            self.hovered, self._hovered_at = under, now
        held = self.named(self.pressed) if self.pressed else None
        if held and (slide := held.slide):
            share = min(1.0, max(0.0, (point[0] - held.bounds.x) / held.bounds.w))
            return lambda: slide(share)
        return None

    def press(self, point: Point, now: float) -> Outcome:
        self.pressed = None
        self.move(point, now)
        if (control := self.named(self.hovered)) and control.enabled:
            self.pressed = self.focus = control.id
            self._hovered_at = now
        return self.move(point, now)

    def release(self, point: Point, now: float) -> Outcome:
        control, self.pressed = self.named(self.pressed), None
        self._hovered_at = now + 2  # no tooltip for what has just been used
        if control and (control.slide or control.bounds.collidepoint(point)):
            return control.act
        return None

    def cancel(self) -> None:
        self.hovered = self.pressed = None

    def key(self, name: str) -> Outcome:
        """For one of KEYS."""
        usable = [control for control in self.controls if control.enabled]
        current = next((control for control in usable if control.id == self.focus), None)
        if name in ("return", "space") or not usable:
            return current.act if current else None
        if current is None:
            self.focus = usable[0].id
        elif name in ("left", "right") and current.nudge:
            return current.nudge(ARROWS[name][0])
        elif name in ARROWS:
            self.focus = _neighbour(current, usable, *ARROWS[name]).id
        else:
            step = 1 if name == "tab" else -1
            self.focus = usable[(usable.index(current) + step) % len(usable)].id
        return None


def _neighbour(current: Widget, controls: list[Widget], dx: int, dy: int) -> Widget:
    """The nearest control that way, preferring one in line."""
    here = current.bounds

    def gaps(other: Widget) -> tuple[int, int]:
        there = other.bounds
        across = max(there.left - here.right, here.left - there.right)
        down = max(there.top - here.bottom, here.top - there.bottom)
        return (across, down) if dx else (down, across)

    def cost(other: Widget) -> tuple[int, int]:
        along, aside = gaps(other)
        offset = abs(other.bounds.x - here.x) + abs(other.bounds.y - here.y)
        return along + 4 * max(0, aside), offset

    ahead = [
        other
        for other in controls
        if (other.bounds.centerx - here.centerx) * dx + (other.bounds.centery - here.centery) * dy
        > 0
        and gaps(other)[0] >= -2
    ]
    return min(ahead, key=cost, default=current)
