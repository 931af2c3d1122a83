"""What the command line asks the window to open."""

from typing import NamedTuple

from game.model.history import History
from game.model.rules import Rules
from game.play.dealing import Dealer, opened_game
from game.storage.saves import SavedGame
from game.storage.settings import DealChoice


class Opening(NamedTuple):
    rules: Rules | None = None
    history: History | None = None
    level: str | None = None
    strict: bool = False
    complaint: str = ""  # why the file that was asked for cannot be opened

    def new_game(self, dealer: Dealer) -> SavedGame | None:
        """None when the player only wants to carry on."""
        if self.history:
            return opened_game(self.history)
        if self.rules and (self.level or self.strict):
            return dealer.next_game(self.rules, DealChoice(self.level or "", self.strict))
        return None
