"""The licence of everything that a package bundles."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import files, packages_distributions
from pathlib import Path

HERE = Path(__file__).parent
_PYTHON_LICENCES = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # python.org's name, and conda's


def python_licence() -> Path:
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in _PYTHON_LICENCES:
            if (path := Path(home, name)).exists():
                return path
    raise SystemExit(f"Python's licence was not found under {sys.base_prefix}")


def notices(contents: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each notice's name and source, given the modules and files that go into the package."""
    yield "README.txt", HERE / "README.txt"
    for path in (HERE / "licences").iterdir():
        yield f"native/{path.name}", path
    yield "Python/LICENSE.txt", python_licence()
    tops = {re.split(r"[./\\]", name)[0] for name in contents} - {"game"}
    owners = packages_distributions()
    for name in sorted({"pyinstaller"}.union(*(owners.get(top, ()) for top in tops))):
        texts = [
            file for file in files(name) or () if re.match("LICEN[CS]E|COPYING|LGPL", file.name)
        ]
        if not texts:
            raise SystemExit(f"no licence was found for {name}")
        for file in texts:
            yield f"{name}/{file.name}", Path(file.locate())
