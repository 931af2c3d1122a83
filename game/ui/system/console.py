"""The command line's streams and file names, which on Windows need help. It loads no pygame."""

import io
import sys
from pathlib import Path

from game.ui import system

_PARENT_PROCESS = -1
_borrowed: list[str] = []


def prepare() -> None:
    """Make printing work, whatever started the program and wherever the output goes."""
    windows = system.NAME == "win32"
    if windows:
        _borrow_console()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, it would be in a code page that lacks most of the world.
            stream.reconfigure(encoding="utf-8" if windows else None, errors="replace")


def release() -> None:
    """Give back a borrowed console, whose closing would otherwise end the window."""
    if _borrowed:
        from game.ui.system import libraries

        while _borrowed:
            name = _borrowed.pop()
            getattr(sys, name).close()
            setattr(sys, name, None)
        libraries.load("kernel32").FreeConsole()


def matching(path: Path) -> list[Path]:
    """The files that `path` stands for: cmd and PowerShell leave * and ? to the program."""
    if system.NAME != "win32" or not {"*", "?"} & set(str(path)[len(path.anchor) :]):
        return [path]
    import glob

    literal_brackets = str(path).replace("[", "[[]")
    return sorted(map(Path, glob.glob(literal_brackets)))  # noqa: PTH207 (it may be absolute)


def _borrow_console() -> None:
    """A windowed program has none, and lacks each stream that was not redirected."""
    absent = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
    if absent:
        from game.ui.system import libraries

        if libraries.load("kernel32").AttachConsole(_PARENT_PROCESS):
            for name in absent:
                setattr(sys, name, Path("CONOUT$").open("w", 1, "utf-8"))  # noqa: SIM115
            _borrowed.extend(absent)
