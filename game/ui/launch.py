"""Open the window on the right game, and run it to the end."""

import gc
import sys
from contextlib import suppress

import pygame

from game.play.opening import Opening
from game.storage.errorlog import log_error
from game.storage.folder import data_folder
from game.ui.app import App
from game.ui.system.video import NoDisplayError, start_video
from game.words.language import _
from game.words.troubles import say_logged


def launch(opening: Opening) -> int:
    try:
        start_video()
    except NoDisplayError as error:
        cause = f"no display was found ({error.cause})"
        if error.missing:
            cause = f"this system lacks {', '.join(error.missing)}"
        print(f"longsuit: cannot open a window: {cause}", file=sys.stderr)
        return 2
    try:
        app = App(data_folder())
        try:
            app.open(opening)
            app.step()
            gc.freeze()  # what the launch made is here to stay, so collections can skip it
            gc.enable()
            app.run()
        finally:
            app.close()
    except Exception as error:
        where = say_logged(log_error(data_folder(), error))
        print(f"longsuit: {error!r}. {where}", file=sys.stderr)
        with suppress(pygame.error):
            pygame.display.message_box(_("Longsuit has to close"), where, message_type="error")
        return 1
    return 0
