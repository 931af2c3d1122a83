"""Widgets describe themselves, and the description is what is drawn and what responds."""

import pytest

from game.ui.screen import Role
from tests.support.headless import BARE_TABLE, SCREEN_KEYS
from tests.support.positions import sample


@pytest.mark.parametrize("key", (BARE_TABLE, *SCREEN_KEYS))
def test_every_widget_has_its_own_id_a_label_and_bounds_in_the_window(open_window, key):
    window = open_window(sample("odd-and-even-won", 60))
    window.press(key)
    widgets, whole = window.top.widgets(), window.app.window.surface.get_rect()
    assert len({widget.id for widget in widgets}) == len(widgets) > 2
    assert [w.id for w in widgets if not (w.label.strip() and whole.contains(w.bounds))] == []
    assert any(not widget.is_control for widget in widgets) or key == "f10"


def test_values_follow_the_state_and_ids_do_not_follow_the_labels(open_window):
    window = open_window(sample("odd-and-even-won", 60))
    window.press("n")
    assert (window.control("strict").role, window.control("strict").value) == (Role.SWITCH, False)
    window.use("level/hard")
    assert [window.control(f"level/{key}").value for key in ("easy", "hard")] == [False, True]
    ids = [control.id for control in window.controls]
    window.session.change_settings(language="de")
    window.step()
    assert [control.id for control in window.controls] == ids
