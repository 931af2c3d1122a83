"""From the window's arguments to the window."""

import argparse
import os

from game.model.history import Deal, History
from game.play.opening import Opening
from game.storage.files import read_game


def open_window(options: argparse.Namespace) -> int:
    history = read_game(options.file) if options.file else None
    if options.deal:
        history = History(Deal.numbered(options.game, options.deal, options.strict))
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.ui.launch import launch

    return launch(Opening(options.game, history, options.level, options.strict))
