"""From the window's arguments to the window."""

import argparse
import os
import sys

from game.model.errors import BadInputError
from game.model.history import Deal, History
from game.play.opening import Opening
from game.storage.files import read_game

# pygame carries on without any of these, and importing them would add a tenth to the launch.
_UNUSED_PYGAME = ("_data_classes", "_debug", "system", "typing")


def open_window(options: argparse.Namespace) -> int:
    history, complaint = None, ""
    try:
        history = read_game(options.file) if options.file else None
    except BadInputError as error:
        if sys.stderr:
            raise
        complaint = str(error)  # a program with no console has only its window to say it in
    if options.deal:
        history = History(Deal.numbered(options.game, options.deal, options.strict))
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.modules.update(dict.fromkeys(f"pygame.{name}" for name in _UNUSED_PYGAME))  # type: ignore[arg-type]
    from game.ui.launch import launch

    return launch(Opening(options.game, history, options.level, options.strict, complaint))
