"""Choose between the window, a subcommand and the solver's worker."""

import gc
import os
import sys

from game.cli.arguments import COMMANDS, parse_command, parse_window
from game.model.errors import BadInputError
from game.solver.questions import WORKER_FLAG


def run(words: list[str]) -> int:
    """Each branch imports only what it needs: the subcommands must never load pygame."""
    if words == [WORKER_FLAG]:
        from game.solver.worker import serve

        serve()
    try:
        if words and words[0] in COMMANDS:
            from game.cli.commands import run_command

            return run_command(words[0], parse_command(words[0], words[1:]))
        gc.disable()  # a launch makes no garbage; collection resumes after the first frame
        options = parse_window(words)
        from game.cli.window import open_window

        return open_window(options)
    except BadInputError as error:
        print(f"longsuit: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # a reader may leave early, as `head` does
            print(f"longsuit: {error}", file=sys.stderr)
        # Keep Python's own last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.enable()
