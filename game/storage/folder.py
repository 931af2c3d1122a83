"""The folder for saves, settings and the log."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("LONGSUIT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Longsuit", appauthor=False)
