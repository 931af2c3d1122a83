import shutil
import sys
from pathlib import Path

import pytest

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def how_to_start(request, tmp_path_factory):
    """From source; or with --program, a copy of that package with no Python on the PATH."""
    built = request.config.getoption("--program")
    if not built:
        return {}
    folder = tmp_path_factory.mktemp("moved elsewhere") / "Longsuit"
    shutil.copytree(Path(built).parent, folder, symlinks=True)
    return {"command": [str(folder / Path(built).name)], "env": {"PATH": str(folder)}}


@pytest.fixture
def start(desktop, home, how_to_start):
    from tests.support.desktop import Program

    return lambda *arguments, **settings: Program(
        desktop, home, *arguments, **how_to_start, **settings
    )
