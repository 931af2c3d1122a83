"""The `longsuit` command."""

import sys

from game.cli.main import run


def main() -> int:
    # `survey` starts copies of the packaged program. The window has no use for the import.
    if getattr(sys, "frozen", False) and len(sys.argv) > 1 and sys.argv[1] != "--game":
        import multiprocessing

        multiprocessing.freeze_support()
    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
