import pytest

from game.games.catalogue import ODD_AND_EVEN
from game.model.history import Deal, History
from game.ui import system
from game.ui.system import libraries


@pytest.fixture
def pretend(monkeypatch):
    """Be another system, with stand-ins for its libraries. Any other library is missing."""

    def be(name, stand_ins=()):
        def load(library):
            if library not in stand_ins:
                raise OSError(library)
            return stand_ins[library]

        monkeypatch.setattr(system, "NAME", name)
        monkeypatch.setattr(libraries, "load", load)

    return be


@pytest.fixture
def started(open_window):
    window = open_window(History(Deal.numbered(ODD_AND_EVEN, 9)))
    window.press("d")
    return window
