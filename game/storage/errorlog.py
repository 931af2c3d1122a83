"""The log of unexpected errors."""

import platform
import time
from pathlib import Path


def log_error(folder: Path, error: BaseException) -> str:
    """Record `error`, and return a sentence that tells the player where."""
    import traceback  # only a launch that goes wrong should pay for this

    path = folder / "longsuit.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {platform.platform()}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([heading, *traceback.format_exception(error), "\n"])
    except OSError as failure:
        return f"The error ({error!r}) could not be written to {path}: {failure.strerror}."
    return f"The details are in {path}"
