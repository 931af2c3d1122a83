"""The system's open and save dialogs. They block, so each runs in a thread of its own."""

import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.model.faults import BadInputError
from game.model.history import History
from game.storage.files import write_game
from game.ui import screens
from game.ui.flows import open_file
from game.words.faults import say_fault
from game.words.foreign import printable

if TYPE_CHECKING:
    from game.ui.app import App

_KINDS = [("Longsuit game", "*.json"), ("Any file", "*")]
_open_dialog = threading.Lock()


def ask_to_open(app: "App") -> None:
    _ask(app, "open_file", "Open a game", lambda path: open_file(app, path))


def ask_to_save(app: "App", history: History, saved: Callable[[Path], object]) -> None:
    """`saved` is called once the file is written."""

    def write(path: Path) -> None:
        try:
            write_game(path, history)
        except BadInputError as error:
            screens.tell(app, "The file was not written", say_fault(error))
        else:
            saved(path)

    def chosen(named: Path) -> None:
        path = named if named.suffix else named.with_name(f"{named.name}.json")
        # The dialogs of Windows and macOS have asked, but only about the name as typed.
        if path.exists() and (path != named or sys.platform == "linux"):
            text = f"{printable(str(path))} already exists."
            screens.confirm(app, "Replace the file?", text, "Replace", lambda: write(path))
        else:
            write(path)

    _ask(app, "save_file", "Save this game", chosen)


def _ask(app: "App", dialog: str, title: str, then: Callable[[Path], None]) -> None:
    def run() -> None:
        try:
            import xdialog  # its import looks for a dialog program, and raises if there is none

            if name := getattr(xdialog, dialog)(title, _KINDS):
                app.call_soon(lambda: then(Path(name)))
        except ImportError:
            text = "Install zenity to choose files. You can also drop a game file on the window."
            app.call_soon(lambda: screens.tell(app, "No file dialog was found", text))
        except Exception as error:
            app.call_soon(partial(_raise, error))
        finally:
            _open_dialog.release()

    if getattr(sys, "frozen", False) and sys.platform == "linux":
        # The dialog is the system's program, and must not load the libraries that we bundle.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if _open_dialog.acquire(blocking=False):
        threading.Thread(target=run, daemon=True).start()
    else:
        app.table.say("A file dialog is already open. It may be behind this window.")


def _raise(error: Exception) -> None:
    raise error
