"""The game on the table, and everything that follows from playing it."""

from collections.abc import Callable, Iterable
from typing import Any

from game.games.catalogue import GAMES
from game.model import choices
from game.model.faults import BadInputError
from game.model.history import AUTOMATIC, DEMONSTRATION, PLAYER, Author, History
from game.model.moves import Move
from game.model.position import Position
from game.model.rules import Rules
from game.play.dealing import fresh_game
from game.storage import saves
from game.storage.database import Database
from game.storage.saves import SavedGame, slot_name
from game.storage.settings import load_settings, save_settings

_LONGEST_TICK = 10.0  # a longer gap means that the computer slept


class Session:
    """Every change is saved before the method returns, or else kept to try again."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.database = database
        self.settings = load_settings(database)
        self._clock = clock
        self._ticked_at: float | None = None
        self._game: SavedGame | None = None
        self._loaded: dict[str, SavedGame | None] = {}
        self._unsaved: list[SavedGame] = []

    @property
    def has_game(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> SavedGame:
        assert self._game, "no game has been chosen yet"
        return self._game

    @property
    def history(self) -> History:
        return self.game.history

    @property
    def position(self) -> Position:
        return self.game.history.position

    @property
    def rules(self) -> Rules:
        return self.game.history.deal.rules

    @property
    def is_saved(self) -> bool:
        return self.database.on_disk and not self._unsaved

    def change_settings(self, **changes: Any) -> None:
        changes = {k: v for k, v in changes.items() if getattr(self.settings, k) != v}
        if changes:
            self.settings = self.settings._replace(**changes)
            save_settings(self.database, changes)

    def saved(self, slot: str) -> SavedGame | None:
        if slot not in self._loaded:
            try:
                self._loaded[slot] = saves.load(self.database, slot)
            except BadInputError:
                saves.set_aside(self.database, slot)
                self.database.troubles.append(
                    f"A saved game in {self.database.path} is damaged, and kept."
                )
                self._loaded[slot] = None
        return self._loaded[slot]

    def resume_last(self) -> bool:
        """Go back to the last table. False on a first launch."""
        slot = self.settings.last_slot
        rules = GAMES.get(slot.partition("/")[0])
        if rules is None:
            return False
        if game := self.saved(slot):
            self.resume(game)
        else:
            self.switch_to(rules)
        return True

    def switch_to(self, rules: Rules) -> None:
        self.sync()
        if game := self.saved(slot_name(rules)):
            self.resume(game)
        else:
            self.deal(rules)

    def resume(self, game: SavedGame) -> None:
        self.run_clock(False)
        self._game = self._loaded[game.slot] = game
        self.change_settings(last_slot=game.slot)

    def next_game(self, rules: Rules) -> SavedGame:
        return fresh_game(self.database, rules, self.settings.level, self.settings.strict)

    def deal(self, rules: Rules) -> None:
        self.begin(self.next_game(rules))

    def begin(self, game: SavedGame) -> None:
        """Put a new game on the table, in place of whichever held its slot."""
        self.saved(game.slot)  # a damaged save is set aside before it can be overwritten
        self.run_clock(False)
        self._save(game)
        self.resume(game)

    def sync(self) -> bool:
        """Take on whatever another window has played. Says whether this table has changed."""
        if self._unsaved or not self.database.changed_elsewhere():
            return False
        self._loaded.clear()
        if (ours := self._game) is None:
            return False
        theirs = self.saved(ours.slot) or ours
        if _progress(theirs) == _progress(ours):
            ours.seconds, theirs = max(ours.seconds, theirs.seconds), ours
        self._game = self._loaded[ours.slot] = theirs
        return theirs is not ours

    def play(self, move: Move, author: Author = PLAYER) -> None:
        """Raises IllegalMoveError, with the reason, and changes nothing."""
        self.history.play(move, author)
        if author == PLAYER:
            self._follow_up()
        self._save(self.game)

    def send_all_home(self) -> int:
        """As one step for undo. Returns how many cards went."""
        before = self.history.cursor
        moves = list(choices.all_home_moves(self.position))
        if moves:
            self.history.play(moves[0])
            self._play_automatic(moves[1:])
            self._follow_up()
            self._save(self.game)
        return self.history.cursor - before

    def undo(self) -> None:
        self.history.undo()
        self._save(self.game)

    def redo(self) -> None:
        self.history.redo()
        self._save(self.game)

    def go_to(self, cursor: int) -> None:
        """Restart is `go_to(0)`: the same game, with every move still there to redo."""
        self.history.cursor = cursor
        self._save(self.game)

    def accept_help(self) -> None:
        if not (self.game.helped or self.game.finished):
            self.game.helped = True
            saves.save_clock(self.database, self.game)

    @property
    def clock_running(self) -> bool:
        return self._ticked_at is not None

    def run_clock(self, attending: bool) -> None:
        """Bring the time up to date. It runs from the first move, while the player attends."""
        if self._game is None:
            return
        now, was_running = self._clock(), self.clock_running
        if self._ticked_at is not None:
            self._game.seconds += min(now - self._ticked_at, _LONGEST_TICK)
        self._ticked_at = (
            now if attending and self._game.at_stake and not self.position.won else None
        )
        if was_running and not self.clock_running:
            saves.save_clock(self.database, self._game)

    def close(self) -> None:
        self.run_clock(False)
        self._flush()
        self.database.close()

    def _follow_up(self) -> None:
        game, history = self.game, self.history
        if self.settings.send_safe_cards:
            self._play_automatic(choices.safe_moves(history.position))
        self._play_automatic(choices.finishing_line(history.position) or ())
        if not game.finished:
            game.started = True
            # A win is one's own if one finishes it, and has played at least as much as was shown.
            shown, own = (history.authors.count(who) for who in (DEMONSTRATION, PLAYER))
            game.finished = history.position.won and shown <= own

    def _play_automatic(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.history.play(move, AUTOMATIC)

    def _save(self, game: SavedGame) -> None:
        if game not in self._unsaved:
            self._unsaved.append(game)
        self._flush()

    def _flush(self) -> None:
        """In order, so that after a full disk every win and loss is still counted."""
        while self._unsaved and saves.save(self.database, self._unsaved[0]):
            del self._unsaved[0]
        if not self._unsaved:
            self.database.recovered()


def _progress(game: SavedGame) -> tuple[object, ...]:
    return game.id, game.history.cursor, game.history.moves, game.helped, game.finished
