"""Opening and saving game files through the system's dialogs."""

import threading
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game.model.faults import BadInputError
from game.model.history import History
from game.storage.files import write_game
from game.ui import screens
from game.ui.flows import open_file
from game.words.faults import say_fault
from game.words.foreign import printable

if TYPE_CHECKING:
    from game.ui.app import App

_KINDS = ("Longsuit game", "Any file")
_NO_DIALOG = "No file dialog was found"
_REMEDY = "On Linux, install zenity or kdialog to choose files."
_open_dialog = threading.Lock()


def ask_to_open(app: "App") -> None:
    def without_dialog() -> None:
        screens.tell(app, _NO_DIALOG, f"Drop a game file on the window to open it. {_REMEDY}")

    _ask(app, "Open a game", "", lambda path: open_file(app, path), without_dialog)


def ask_to_save(app: "App", history: History, saved: Callable[[Path], object]) -> None:
    """`saved` is called once the file is written."""
    deal = history.deal
    stem = f"{deal.rules.key}-{deal.number}" if deal.number else deal.rules.key

    def write(path: Path, notice: str = "") -> None:
        try:
            write_game(path, history)
        except BadInputError as error:
            screens.tell(app, "The file was not written", say_fault(error))
        else:
            if notice:
                screens.tell(app, _NO_DIALOG, notice)
            saved(path)

    def chosen(named: Path) -> None:
        path = named if named.suffix else named.with_name(f"{named.name}.json")
        if path != named and path.exists():  # the dialog has asked only about the name as typed
            text = f"{printable(str(path))} already exists."
            screens.confirm(app, "Replace the file?", text, "Replace", lambda: write(path))
        else:
            write(path)

    def without_dialog() -> None:
        path = _free_name_in_documents(stem)
        write(path, f"The game was saved as {printable(str(path))}. {_REMEDY}")

    _ask(app, "Save this game", f"{stem}.json", chosen, without_dialog)


def _free_name_in_documents(stem: str) -> Path:
    documents = platformdirs.user_documents_path()
    folder = documents if documents.is_dir() else Path.home()
    paths = (folder / (f"{stem} ({n}).json" if n > 1 else f"{stem}.json") for n in count(1))
    return next(path for path in paths if not path.exists())


def _ask(
    app: "App",
    title: str,
    save_as: str,
    then: Callable[[Path], None],
    without_dialog: Callable[[], None],
) -> None:
    from game.ui.system import dialogs  # the launch has no need of it

    request = dialogs.Request(title, _KINDS, save_as, app.window.frame.system_handle)

    def run() -> None:
        try:
            path = dialogs.choose(request)
            outcome = partial(then, path) if path else lambda: None
        except dialogs.NoDialogError:
            outcome = without_dialog
        except Exception as error:
            outcome = partial(_raise, error)
        _open_dialog.release()
        app.call_soon(outcome)

    if _open_dialog.acquire(blocking=False):
        threading.Thread(target=run, daemon=True).start()
    else:
        app.table.say("A file dialog is already open. It may be behind this window.")


def _raise(error: Exception) -> None:
    raise error
