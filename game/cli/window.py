"""From the window's arguments to the window."""

import os
import sys
from pathlib import Path

from game.model.faults import BadInputError
from game.model.history import Deal, History
from game.model.rules import Rules
from game.play.opening import Opening
from game.storage.files import read_game
from game.words.faults import say_fault

# pygame carries on without these, which would add a tenth to the launch. The mixer comes later.
_PUT_OFF = ("_data_classes", "_debug", "system", "typing", "mixer", "mixer_music")


def open_window(
    file: Path | None = None,
    game: Rules | None = None,
    deal: int | None = None,
    level: str | None = None,
    strict: bool = False,
) -> int:
    history, complaint = None, ""
    try:
        history = read_game(file) if file else None
    except BadInputError as error:
        if sys.stderr:
            raise
        complaint = say_fault(error)  # a program with no console has only its window to say it in
    if game and deal:
        history = History(Deal.numbered(game, deal, strict))
    _import_pygame()
    from game.ui.launch import launch

    return launch(Opening(game, history, level, strict, complaint))


def _import_pygame() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    blocked = [name for part in _PUT_OFF if (name := f"pygame.{part}") not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    import pygame  # noqa: F401

    for name in blocked:
        del sys.modules[name]
