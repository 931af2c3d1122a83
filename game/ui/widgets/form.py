"""Buttons, switches, choices and sliders. Each call draws one and makes it respond."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.ui.canvas import Point
from game.ui.look import Look
from game.ui.paint.text import BODY, CENTRE, LABEL, SMALL
from game.ui.theme import BLACK, WHITE, Colour, mix
from game.ui.widgets.interaction import Control, Interaction
from game.ui.widgets.sketch import RADIUS, Box, Sketch

T = TypeVar("T")
Act = Callable[[], object] | None
Kind = Literal["plain", "primary", "grave", "quiet"]

BUTTON_HEIGHT = 40


class Form(Sketch):
    """A control whose action is None is disabled."""

    def __init__(
        self, look: Look, state: Interaction, shows_focus: bool, origin: Point = (0, 0)
    ) -> None:
        super().__init__(look, origin)
        self._state = state
        self._shows_focus = shows_focus
        state.controls = []

    def control(self, control: Control, box: Box, radius: float = RADIUS) -> None:
        self._state.controls.append(control)
        if self.has_focus(control.name) and control.enabled:
            self.ring(box, self.theme.text, radius)

    def has_focus(self, name: str) -> bool:
        return self._shows_focus and self._state.focus == name

    def touched(self, name: str, base: Colour) -> Colour:
        """`base`, lighter under the pointer and darker while pressed."""
        if self._state.hovered != name:
            return base
        return mix(base, BLACK, 0.16) if self._state.pressed == name else mix(base, WHITE, 0.1)

    def surface(self, name: str, box: Box, act: Act, under: Colour | None = None) -> None:
        """The background of a control that shows only when the pointer is on it."""
        if act and self._state.hovered == name:
            self.box(box, self.touched(name, mix(under or self.theme.panel, WHITE, 0.02)))

    def button_width(self, label: str, icon: str = "", padding: float = 18) -> float:
        if not label:
            return BUTTON_HEIGHT
        return self.width_of(label, LABEL) + (26 if icon else 0) + 2 * padding

    def button(
        self,
        name: str,
        box: Box,
        act: Act,
        label: str = "",
        icon: str = "",
        kind: Kind = "plain",
        tooltip: tuple[str, str] | None = None,
    ) -> None:
        theme = self.theme
        ink = theme.text if act else mix(theme.panel, theme.text, 0.36)
        if kind == "quiet":
            self.surface(name, box, act)
        elif kind != "plain" and act:
            ink = theme.on_accent
            self.box(box, self.touched(name, theme.alert if kind == "grave" else theme.accent))
        else:
            self.box(box, self.touched(name, theme.raised) if act else None, theme.line)
        x = box.centerx - self.button_width(label, icon, 0) / 2 if label else box.centerx - 9
        if icon:
            self.icon(icon, x + 9, box.centery, ink, 18 if label else 20)
        if label:
            self.text(label, x + (26 if icon else 0), box.centery, LABEL, ink)
        self.control(Control(name, self.rect(box), act, tooltip), box)

    def row_width(self, labels: Iterable[str]) -> float:
        return sum(max(88, self.button_width(label)) + 10 for label in labels) - 10

    def buttons(
        self, right: float, top: float, *buttons: tuple[str, Act], main: Kind = "primary"
    ) -> None:
        """A row that ends at `right`, each named by its label. The last is the main one."""
        x = right - self.row_width(label for label, _ in buttons)
        for number, (label, act) in enumerate(buttons, 1):
            width = self.row_width([label])
            kind: Kind = main if number == len(buttons) else "plain"
            self.button(label, Box(x, top, width, BUTTON_HEIGHT), act, label, kind=kind)
            x += width + 10

    def switch(
        self, box: Box, label: str, on: bool, change: Callable[[bool], object], note: str = ""
    ) -> None:
        theme, act = self.theme, partial(change, not on)
        area = box.inflate(20, 0)
        self.surface(label, area, act)
        self.text(label, box.x, box.centery - (9 if note else 0), BODY)
        if note:
            self.text(note, box.x, box.centery + 10, SMALL, theme.muted, most=box.w - 48)
        track = Box(box.right - 40, box.centery - 11, 40, 22)
        self.box(track, theme.accent if on else theme.bar, None if on else theme.muted, 11)
        knob = Box(0, 0, 14, 14).move_to(center=(track.x + (29 if on else 11), track.centery))
        self.box(knob, theme.on_accent if on else theme.muted, radius=7)
        self.control(Control(label, self.rect(area), act), area.inflate(-4, -4))

    def choice(
        self,
        name: str,
        box: Box,
        options: Mapping[T, str],
        chosen: T,
        change: Callable[[T], object] | None,
    ) -> None:
        theme, width = self.theme, (box.w - 6) / len(options)
        self.box(box, theme.bar, theme.line)
        for number, (value, label) in enumerate(options.items()):
            part, key = (
                Box(box.x + 3 + number * width, box.y + 3, width, box.h - 6),
                f"{name}/{label}",
            )
            act = change and partial(change, value)
            ink = theme.text if change else mix(theme.panel, theme.text, 0.36)
            if value == chosen:
                ink = theme.on_accent
                self.box(part, self.touched(key, theme.accent if change else theme.muted), radius=6)
            else:
                self.surface(key, part, act, theme.bar)
            self.text(label, part.centerx, part.centery, LABEL, ink, CENTRE)
            self.control(Control(key, self.rect(part), act), part, 6)

    def slider(
        self,
        name: str,
        box: Box,
        share: float,
        slide: Callable[[float], object],
        nudge: Callable[[int], object],
        done: Act = None,
    ) -> None:
        track = Box(box.x, box.centery - 2, box.w, 4)
        self.box(track, mix(self.theme.panel, WHITE, 0.3), radius=2)
        self.box(Box(track.topleft, (box.w * share, 4)), self.theme.accent, radius=2)
        knob = Box(0, 0, 18, 18).move_to(center=(box.x + box.w * share, box.centery))
        self.box(knob, self.touched(name, self.theme.accent), radius=9)
        control = Control(name, self.rect(box), done, slide=slide, nudge=nudge)
        self.control(control, box.inflate(20, 0))

    def tooltip(self, now: float) -> None:
        """Call last, so that it lies over everything."""
        wait, control = self._state.tooltip_wait(now), self._state.named(self._state.hovered)
        if wait is None or wait > 0 or not (control and control.tooltip):
            return
        words, shortcut = control.tooltip
        over, scale = Sketch(self.look), self.look.scale
        keycap = max(22, self.width_of(shortcut, SMALL) + 14) + 4 if shortcut else 0
        box = Box(0, 0, self.width_of(words, SMALL) + 24 + keycap, 34)
        box.midtop = control.rect.centerx / scale, control.rect.bottom / scale + 8
        if box.bottom > self.look.units[1] - 6:
            box.bottom = control.rect.top / scale - 6
        box = box.clamp(Box((0, 0), self.look.units).inflate(-12, -12))
        over.sheet(box, radius=8, blur=6)
        over.text(words, box.x + 12, box.centery, SMALL)
        if shortcut:
            over.keycap(shortcut, box.right - 6, box.centery)
        self.items += over.items
