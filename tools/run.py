"""Run a command in the project's environment, which is set up first if need be.

    python tools/run.py longsuit
    python tools/run.py pytest

Needs only Python 3.11 or later. It keeps uv in .tools and the locked packages in .venv.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / ".tools" / ("Scripts" if os.name == "nt" else "bin")
UV = PROGRAMS / ("uv.exe" if os.name == "nt" else "uv")


def main(command: list[str]) -> int:
    if not command or sys.version_info < (3, 11):
        sys.exit(__doc__)
    if not UV.exists():
        venv.create(PROGRAMS.parent, with_pip=True, symlinks=os.name != "nt")
        subprocess.run([PROGRAMS / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    options = ["--frozen", "--project", str(ROOT), "--python", sys.executable]
    if command[0] == "longsuit":
        options.append("--no-dev")
    return subprocess.run([UV, "run", *options, *command], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
