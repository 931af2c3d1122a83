"""One table of actions feeds the toolbar, the menus, the shortcuts and the page of controls."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.ui import file_dialogs, flows, screens
from game.ui.system.keys import key_label

if TYPE_CHECKING:
    from game.ui.app import App


class Action(NamedTuple):
    name: str
    label: str
    icon: str
    keys: tuple[str, ...]
    run: Callable[["App"], object]
    enabled: Callable[["App"], bool] = lambda app: True

    @property
    def shortcut(self) -> str:
        return key_label(self.keys[0])


def _showing(screen: str, *arguments: object) -> Callable[["App"], None]:
    return lambda app: screens.show(app, screen, *arguments)


def _unfinished(app: "App") -> bool:
    return not app.session.position.won


def _over(app: "App") -> bool:
    ended = app.session.position.won or app.assistant.verdict == "lost"
    return ended and app.session.history.can_undo


def _can_undo(app: "App") -> bool:
    return app.session.history.can_undo


def _can_redo(app: "App") -> bool:
    return app.session.history.can_redo


def _save_file(app: "App") -> None:
    file_dialogs.ask_to_save(
        app, app.session.history, lambda path: app.table.say(f"Saved as {path.name}")
    )


def _toggle_sound(app: "App") -> None:
    app.session.change_settings(muted=not app.session.settings.muted)
    app.table.say("Sound is off." if app.session.settings.muted else "Sound is on.")


_MAIN_MENU = (
    ("daily", "number", "copy"),
    ("open", "save"),
    ("statistics", "settings", "full screen"),
    ("rules", "controls"),
    ("quit",),
)
COUNTED_AS_HELP = ("outlook", "rescue", "show", "review")
_COACH_MENU = (("all home", "waste"), COUNTED_AS_HELP)

# fmt: off
_ALL = (
    Action("new", "New deal", "plus", ("n", "ctrl+n"), _showing("new_deal")),
    Action("restart", "Restart", "rotate-ccw", ("ctrl+r",), flows.restart, _can_undo),
    Action("switch", "Switch game", "arrow-left-right", ("g",), _showing("chooser")),
    Action("undo", "Undo", "undo-2", ("ctrl+z",), lambda app: app.session.undo(), _can_undo),
    Action("redo", "Redo", "redo-2", ("ctrl+y", "ctrl+shift+z"),
           lambda app: app.session.redo(), _can_redo),
    Action("redo all", "Redo every move", "fast-forward", ("ctrl+end",),
           lambda app: app.session.go_to(len(app.session.history.moves)), _can_redo),
    Action("draw", "Draw, or redeal", "layers", ("d",), lambda app: app.table.hand.turn_stock()),
    Action("all home", "Send all home", "chevrons-up", ("a",), flows.send_all_home, _unfinished),
    Action("waste", "Spread the waste", "gallery-horizontal-end", ("w",), _showing("waste"),
           lambda app: bool(app.session.position.waste)),
    Action("hint", "Hint", "lightbulb", ("h",), lambda app: app.table.ask_for_hint(), _unfinished),
    Action("outlook", "Can this still be won?", "compass", ("c",),
           lambda app: app.assistant.request("outlook"), _unfinished),
    Action("rescue", "Rescue", "life-buoy", ("b",), flows.rescue,
           lambda app: _can_undo(app) and _unfinished(app)),
    Action("show", "Show me a win", "circle-play", ("s",), flows.show_a_win, _unfinished),
    Action("review", "Review the game", "history", ("v",), _showing("review"), _over),
    Action("coach", "More help", "graduation-cap", ("shift+h",),
           _showing("menu", "coach", _COACH_MENU)),
    Action("pause", "Pause", "pause", ("p",), _showing("pause")),
    Action("menu", "Menu", "menu", ("f10",), _showing("menu", "menu", _MAIN_MENU)),
    Action("daily", "Daily deal", "calendar-days", ("t",), _showing("daily")),
    Action("number", "Play a deal by number", "hash", ("ctrl+g",), _showing("deal_number")),
    Action("copy", "Copy the deal number", "copy", ("ctrl+c",), flows.copy_deal_number,
           lambda app: app.session.history.deal.number is not None),
    Action("open", "Open a game file", "folder-open", ("ctrl+o",), file_dialogs.ask_to_open),
    Action("save", "Save as a game file", "save", ("ctrl+s",), _save_file),
    Action("statistics", "Statistics", "chart-column", ("i",), _showing("statistics")),
    Action("settings", "Settings", "settings", ("o", "ctrl+,"), _showing("settings")),
    Action("mute", "Sound on or off", "volume-2", ("m",), _toggle_sound),
    Action("full screen", "Full screen", "maximize", ("f11",),
           lambda app: app.window.toggle_full_screen()),
    Action("rules", "Rules", "book-open", ("f1",), _showing("rules")),
    Action("controls", "Controls", "keyboard", ("f2",), _showing("controls")),
    Action("quit", "Quit", "log-out", ("ctrl+q",), lambda app: app.quit()),
)
# fmt: on

ACTIONS = {action.name: action for action in _ALL}
ANYWHERE = ("full screen", "mute", "quit")  # these work on every screen
_BY_KEY = {key: action for action in _ALL for key in action.keys}


def action_for(key: str) -> Action | None:
    return _BY_KEY.get(key)


def perform(app: "App", name: str) -> None:
    """Cards in hand go back first, and a demonstration gives way."""
    action = ACTIONS[name]
    app.table.interrupt()
    if action.enabled(app):
        action.run(app)
