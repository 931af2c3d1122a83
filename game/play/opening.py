"""What the command line asks the window to open."""

from typing import NamedTuple

from game.model.history import History
from game.model.rules import Rules
from game.play.dealing import RANDOM, fresh_game, opened_game
from game.storage.database import Database
from game.storage.saves import SavedGame


class Opening(NamedTuple):
    rules: Rules | None = None
    history: History | None = None
    level: str | None = None
    strict: bool = False
    complaint: str = ""  # why the file that was asked for cannot be opened

    def new_game(self, database: Database) -> SavedGame | None:
        """None when the player only wants to carry on."""
        if self.history:
            return opened_game(self.history)
        if self.rules and (self.level or self.strict):
            return fresh_game(database, self.rules, self.level or RANDOM, self.strict)
        return None
