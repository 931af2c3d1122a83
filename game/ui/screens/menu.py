"""A menu of actions that drops from a toolbar button."""

from functools import partial

from game.ui.actions import ACTIONS, COUNTED_AS_HELP, action_for, perform
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.paint.text import BODY, CAPTION, RIGHT, SMALL
from game.ui.table.arrangements import TOOLBAR_HEIGHT
from game.ui.theme import mix
from game.ui.widgets.form import Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import Panel
from game.ui.widgets.sketch import Box

_WIDTH, _ROW, _GAP, _HEADING = 288, 36, 13, 24


class Menu(Panel):
    def __init__(self, app: App, button: str, groups: tuple[tuple[str, ...], ...]) -> None:
        super().__init__(app, next(n for g in groups for n in g if ACTIONS[n].enabled(app)))
        self._button, self._groups = button, groups

    def build(self, form: Form) -> None:
        theme, box = form.theme, self._box()
        form.sheet(box, radius=10, blur=12)
        y = box.y + 8
        for number, group in enumerate(self._groups):
            if number:
                form.rule(box.x + 8, y + 6, box.w - 16)
                y += _GAP
            if group == COUNTED_AS_HELP:
                form.text("COUNTS AS HELP", box.x + 19, y + 11, CAPTION, theme.muted)
                y += _HEADING
            for name in group:
                action, row = ACTIONS[name], Box(box.x + 8, y, box.w - 16, _ROW)
                act = partial(self._choose, name) if action.enabled(self.app) else None
                faded = mix(theme.panel, theme.text, 0.36)
                form.surface(name, row, act)
                form.icon(action.icon, row.x + 20, row.centery, theme.accent if act else faded, 18)
                form.text(action.label, row.x + 42, row.centery, BODY, theme.text if act else faded)
                ink = theme.muted if act else faded
                form.text(action.shortcut, row.right - 12, row.centery, SMALL, ink, RIGHT)
                form.control(Control(name, form.rect(row), act), row.inflate(-4, -4))
                y += _ROW

    def key(self, name: str) -> None:
        action = action_for(name)
        if action is None:
            super().key(name)
        elif action.name == self._button:
            self.close()
        else:
            self._choose(action.name)

    def pressed_elsewhere(self, point: Point) -> None:
        scale = self.app.look.scale
        if not self._box().collidepoint(point[0] / scale, point[1] / scale):
            self.close()

    def _choose(self, name: str) -> None:
        self.close()
        perform(self.app, name)

    def _box(self) -> Box:
        look, toolbar = self.app.look, self.app.table.toolbar
        toolbar.widgets()
        button = toolbar.state.named(self._button)
        left = min(button.rect.x / look.scale if button else 8, look.units[0] - _WIDTH - 8)
        height = 16 + _ROW * sum(map(len, self._groups)) + _GAP * (len(self._groups) - 1)
        height += _HEADING * (COUNTED_AS_HELP in self._groups)
        return Box(left, TOOLBAR_HEIGHT + 4, _WIDTH, height)
