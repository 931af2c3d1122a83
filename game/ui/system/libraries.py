"""The system's own C libraries."""

import ctypes
import sys
from functools import cache


@cache
def load(name: str) -> ctypes.CDLL:
    """Raises OSError if it is not installed."""
    if sys.platform == "win32":
        return ctypes.WinDLL(name)
    else:  # noqa: RET505 (mypy needs the branch)
        return ctypes.CDLL(name)


def missing(*names: str) -> tuple[str, ...]:
    absent = []
    for name in names:
        try:
            load(name)
        except OSError:
            absent.append(name)
    return tuple(absent)
