"""The bar along the top, which becomes the controls of a demonstration while one runs."""

from functools import partial

from pygame import Rect

from game.model.moves import WASTE
from game.play.words import duration
from game.ui.actions import ACTIONS, perform
from game.ui.canvas import Layer
from game.ui.paint import shapes
from game.ui.paint.text import CAPTION, HEADING, LABEL, SMALL
from game.ui.table.arrangements import TOOLBAR_HEIGHT
from game.ui.table.demonstration import SPEEDS
from game.ui.table.places import caption_rect
from game.ui.widgets.form import Form
from game.ui.widgets.interaction import Control
from game.ui.widgets.panel import Panel
from game.ui.widgets.sketch import Box, Sketch
from game.words.names import title_of

MIDDLE = TOOLBAR_HEIGHT / 2
_GROUPS = (("new", "restart"), ("undo", "redo"), ("hint", "coach"))
_LABEL_ORDER = ("hint", "undo", "new", "restart", "coach", "redo")  # the last is first to go


def paint_bar(sketch: Sketch) -> None:
    look = sketch.look
    bar = Rect(0, 0, look.size[0], look.px(TOOLBAR_HEIGHT))
    sketch.items += shapes.flood(bar, look.theme.bar)
    edge = Rect(0, bar.bottom - sketch.hairline, bar.w, sketch.hairline)
    sketch.items += shapes.flood(edge, look.theme.line)


def bar_box(x: float, width: float) -> Box:
    return Box(x, MIDDLE - 18, width, 36)


class Toolbar(Panel):
    def shows_focus(self) -> bool:
        return False  # every button has a key of its own

    def widgets(self, *depends_on: object) -> Layer:
        return super().widgets(int(self.app.session.game.seconds))

    def build(self, form: Form) -> None:
        paint_bar(form)
        right = self._figures(form, self._corner_buttons(form))
        if self.app.table.demonstration.active:
            self._demonstration(form, right)
        else:
            self._actions(form, self._title(form), right)
        self._waste_caption(form)

    def _button(self, form: Form, name: str, box: Box, labelled: bool = False) -> None:
        action = ACTIONS[name]
        act = partial(perform, self.app, name) if action.enabled(self.app) else None
        label = action.label if labelled else ""
        form.button(name, box, act, label, action.icon, "quiet", (action.label, action.shortcut))

    def _title(self, form: Form) -> float:
        title, switch = title_of(self.app.session.rules), ACTIONS["switch"]
        box, act = (
            bar_box(8, form.width_of(title, HEADING) + 48),
            partial(perform, self.app, "switch"),
        )
        form.surface("switch", box, act)
        form.text(title, box.x + 10, MIDDLE, HEADING)
        form.icon(switch.icon, box.right - 18, MIDDLE, form.theme.accent, 16)
        form.control(Control("switch", form.rect(box), act, (switch.label, switch.shortcut)), box)
        return box.right

    def _actions(self, form: Form, x: float, limit: float) -> None:
        """With as many labels as there is room for."""
        names = [name for group in _GROUPS for name in group]

        def width(name: str, labelled: bool) -> float:
            action = ACTIONS[name]
            return form.button_width(action.label if labelled else "", action.icon, 11)

        for count in range(len(names), -1, -1):
            labelled = _LABEL_ORDER[:count]
            needed = sum(width(name, name in labelled) for name in names) + 13 * len(_GROUPS)
            if x + needed <= limit - 8:
                break
        for group in _GROUPS:
            form.rule(x + 6, MIDDLE - 11, height=22)
            x += 13
            for name in group:
                box = bar_box(x, width(name, name in labelled))
                self._button(form, name, box, name in labelled)
                x = box.right

    def _corner_buttons(self, form: Form) -> float:
        x = form.look.units[0] - 48
        self._button(form, "menu", bar_box(x, 40))
        if not self.app.table.demonstration.active:  # that has a pause button of its own
            self._button(form, "pause", bar_box(x := x - 40, 40))
        if self.app.window.full_screen:
            leave = self.app.window.toggle_full_screen
            tooltip = "Leave full screen", ACTIONS["full screen"].shortcut
            form.button(
                "windowed", bar_box(x := x - 40, 40), leave, "", "minimize", "quiet", tooltip
            )
        form.rule(x - 7, MIDDLE - 11, height=22)
        return x - 12

    def _figures(self, form: Form, right: float) -> float:
        session = self.app.session
        game, deal = session.game, session.history.deal
        kind = "strict" if deal.strict else "daily" if game.day else game.level
        figures = (
            (f"{kind} deal" if kind else "deal", str(deal.number or "From a file"), 92),
            ("moves", f"{session.history.cursor:,}", 52),
            ("time", duration(game.seconds), 58),
            ("home", f"{len(session.position.home)} / {deal.rules.card_count}", 68),
        )
        left = x = right - sum(width for _, _, width in figures)
        if deal.number:
            box, copy = Box(left - 8, 4, 92, 40), ACTIONS["copy"]
            act = partial(perform, self.app, "copy")
            form.surface("copy", box, act)
            form.control(Control("copy", form.rect(box), act, (copy.label, copy.shortcut)), box)
        for name, value, width in figures:
            form.text(name.upper(), x, MIDDLE - 9, CAPTION, form.theme.muted)
            form.text(value, x, MIDDLE + 8, LABEL)
            x += width
        return left - 8

    def _demonstration(self, form: Form, limit: float) -> None:
        show = self.app.table.demonstration
        form.text("Showing a win", 18, MIDDLE, HEADING)
        word, icon = ("Play", "play") if show.paused else ("Pause", "pause")
        form.button("play", bar_box(166, 40), show.toggle_pause, "", icon, "quiet", (word, "Space"))
        step = ("One move", "Right")
        form.button("step", bar_box(206, 40), show.step, "", "step-forward", "quiet", step)
        form.choice("speed", bar_box(256, 140), SPEEDS, show.speed, show.set_speed)
        over = ("Play on from here yourself", "Esc")
        form.button("take over", bar_box(408, 104), show.stop, "Take over", tooltip=over)
        note = "The win is yours only if you finish it"
        if 528 + form.width_of(note, SMALL) < limit - 8:
            form.text(note, 528, MIDDLE, SMALL, form.theme.muted)

    def _waste_caption(self, form: Form) -> None:
        action = ACTIONS["waste"]
        if action.enabled(self.app):
            rect = caption_rect(self.app.table.board.layout, WASTE, form.look)
            box = Box(*(side / form.look.scale for side in rect))
            if self.state.hovered == "waste":
                form.box(box, (255, 255, 255, 36))
            act = partial(perform, self.app, "waste")
            form.control(Control("waste", rect, act, (action.label, action.shortcut)), box)
