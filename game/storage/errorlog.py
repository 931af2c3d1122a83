"""The log of unexpected errors."""

import platform
import time
from pathlib import Path
from typing import NamedTuple


class Logged(NamedTuple):
    path: Path
    error: BaseException
    failure: str | None  # why the log could not be written


def log_error(folder: Path, error: BaseException) -> Logged:
    import traceback  # only a launch that goes wrong should pay for this

    path = folder / "longsuit.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {platform.platform()}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([heading, *traceback.format_exception(error), "\n"])
    except OSError as failure:
        return Logged(path, error, failure.strerror or str(failure))
    return Logged(path, error, None)
