"""Recent games, by the time that each took."""

from collections.abc import Sequence

from game.model.record import Count
from game.storage.results import Result
from game.ui.paint.text import BODY, CAPTION, CENTRE, RIGHT, SMALL
from game.ui.screen import Role
from game.ui.theme import mix
from game.ui.widgets.form import Form
from game.ui.widgets.sketch import Box
from game.words.language import _
from game.words.names import duration
from game.words.record import name_outcome

CHARTED = 30


def paint_chart(form: Form, box: Box, newest_first: Sequence[Result]) -> None:
    theme, title = form.theme, _("Recent games, by time taken")
    games = [result for result in reversed(newest_first) if result.counted is not Count.NEITHER]
    form.well(box)
    form.letter(title, box.x + 16, box.y + 22, CAPTION, theme.muted, most=box.w - 170)
    if not games:
        form.text(_("Nothing to chart yet"), *box.center, BODY, theme.muted, CENTRE)
        return
    base, pitch = box.bottom - 42, (box.w - 32) / CHARTED
    longest = max(1, *(result.seconds for result in games))
    caption = _("Longest {time}").format(time=duration(longest))
    form.text(caption, box.right - 16, box.y + 22, SMALL, theme.muted, RIGHT, 136)
    form.rule(box.x + 16, base, box.w - 32)
    for place, result in enumerate(games):
        length = 6 + (base - box.y - 52) * result.seconds / longest
        area = Box(box.x + 18 + place * pitch, base - 2 - length, pitch - 4, length)
        _bar(form, area, result.counted is Count.WIN, result.helped)
    in_words = "; ".join(f"{name_outcome(game)}, {duration(game.seconds)}" for game in games)
    plot = Box(box.x + 16, box.y + 40, box.w - 32, base - box.y - 40)
    form.static(Role.IMAGE, title, form.rect(plot), in_words)
    x = box.x + 16
    for words, won, helped in (
        (_("Won"), True, False),
        (_("With help"), True, True),
        (_("Lost"), False, False),
    ):
        _bar(form, Box(x, box.bottom - 25, 10, 10), won, helped)
        form.letter(words, x + 16, box.bottom - 20, SMALL, theme.muted)
        x += form.width_of(words, SMALL) + 36
    room = box.right - 16 - x + 10
    form.text(_("Oldest first"), box.right - 16, box.bottom - 20, SMALL, theme.muted, RIGHT, room)


def _bar(form: Form, area: Box, won: bool, helped: bool) -> None:
    """Solid, hollow or dull, so that the three differ without their hues."""
    theme = form.theme
    solid = theme.accent if won else mix(theme.raised, theme.muted, 0.45)
    form.box(area, None if won and helped else solid, solid, 2)
