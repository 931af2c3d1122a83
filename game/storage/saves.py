"""Games in progress: one ordinary and one daily for each set of rules."""

import os
import sqlite3
import time
from functools import cache

from game.model import gamefile
from game.model.faults import BadInputError, Fault, in_file
from game.model.history import AUTOMATIC, DEMONSTRATION, PLAYER, History
from game.model.rules import Rules
from game.storage.database import Database
from game.storage.results import MOST_SECONDS, record_result, stored_deal

_AUTHORS = {author: author for author in (PLAYER, AUTOMATIC, DEMONSTRATION)}
_notation = cache(str)


class SavedGame:
    def __init__(self, history: History, level: str | None = None, day: str | None = None) -> None:
        self.id = os.urandom(12).hex()
        self.history = history
        self.level = level
        self.day = day  # set for a daily deal
        self.seconds = 0.0
        self.started = False  # the player has made a move
        self.helped = False
        self.imported = False  # it came with moves from a file, so it sets no records
        self.finished = False  # it has been won, and nothing more is counted

    @property
    def slot(self) -> str:
        return slot_name(self.history.deal.rules, daily=self.day is not None)

    @property
    def at_stake(self) -> bool:
        """Whether leaving it would count as a loss."""
        return self.started and not self.finished


def slot_name(rules: Rules, daily: bool = False) -> str:
    return rules.key + ("/daily" if daily else "")


def save(database: Database, game: SavedGame) -> bool:
    """Save the game, its win, and the loss of any game that it displaces, all at once."""
    history, deal = game.history, game.history.deal
    row = (
        *(game.slot, game.id, deal.rules.key, deal.strict, deal.number, deal.deck),
        *(game.level, game.day, game.seconds, game.started, game.helped, game.imported),
        *(game.finished, history.cursor, "".join(history.authors)),
        " ".join(map(_notation, history.moves)),
    )

    def work(sql: sqlite3.Connection) -> None:
        before = sql.execute(
            "SELECT id, started, finished FROM saves WHERE slot = ?", (game.slot,)
        ).fetchone()
        same = before is not None and before["id"] == game.id
        if before and not same and before["started"] and not before["finished"]:
            record_result(sql, game.slot, won=False)
        sql.execute(f"REPLACE INTO saves VALUES ({','.join('?' * len(row))})", row)
        if game.started and game.finished and not (same and before["finished"]):
            record_result(sql, game.slot, won=True)

    return database.write(work)


def save_clock(database: Database, game: SavedGame) -> None:
    """Touches no moves, since another window may have played on."""
    update = "UPDATE saves SET seconds = max(seconds, ?), helped = max(helped, ?) WHERE id = ?"
    database.write(lambda sql: sql.execute(update, (game.seconds, game.helped, game.id)))


def load(database: Database, slot: str) -> SavedGame | None:
    """Raises BadInputError for a save that makes no sense."""
    for row in database.read("SELECT * FROM saves WHERE slot = ?", slot):
        try:
            game = _decoded(row)
            if game.slot != slot:
                raise ValueError("it belongs to another game")
        except (ValueError, TypeError, LookupError, AttributeError):
            raise in_file(database.path, BadInputError(Fault.DAMAGED_SAVE)) from None
        return game
    return None


def set_aside(database: Database, slot: str) -> None:
    """Keep a damaged save under a name that nothing will overwrite."""
    names = (f"damaged/{slot}/{time.time_ns()}", slot)
    database.write(lambda sql: sql.execute("UPDATE saves SET slot = ? WHERE slot = ?", names))


def _decoded(row: sqlite3.Row) -> SavedGame:
    history = gamefile.replayed(stored_deal(row), row["moves"].split())
    history.authors = [_AUTHORS[letter] for letter in row["authors"]]
    history.cursor = int(row["cursor"])
    if not 0 <= history.cursor <= len(history.moves) == len(history.authors):
        raise ValueError("its history does not add up")
    game = SavedGame(history, *(row[name] and str(row[name]) for name in ("level", "day")))
    game.id, game.seconds = row["id"], float(row["seconds"])
    if not 0 <= game.seconds <= MOST_SECONDS:
        raise ValueError("its clock makes no sense")
    game.started, game.helped = bool(row["started"]), bool(row["helped"])
    game.imported, game.finished = bool(row["imported"]), bool(row["finished"])
    return game
