"""The player's record: one row for each game that was won, or left for another."""

import sqlite3
import time
from typing import NamedTuple

from game.games.catalogue import GAMES
from game.model.history import Deal
from game.model.rules import Rules
from game.storage.database import Database

MOST_SECONDS = 10**9
# SQLite does not notice damage within a row, so figures that make no sense are passed over.
_SOUND = f"seconds BETWEEN 0 AND {MOST_SECONDS} AND typeof(moves) = 'integer'"
_CHOSEN = "FROM results WHERE game = ? AND strict = ?"
_WINS = f"""SELECT count(*), min(CASE WHEN NOT imported AND {_SOUND} THEN seconds END),
    min(CASE WHEN NOT imported AND {_SOUND} THEN moves END) {_CHOSEN} AND won AND helped = ?"""


class Wins(NamedTuple):
    total: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None


class Tally(NamedTuple):
    played: int
    unaided: Wins
    helped: Wins
    streak: int
    best_streak: int

    @property
    def won(self) -> int:
        return self.unaided.total + self.helped.total


class Result(NamedTuple):
    row: sqlite3.Row
    won: bool
    helped: bool
    seconds: float
    moves: int
    number: int | None
    level: str | None
    day: str | None
    ended: float

    def deal(self) -> Deal:
        return stored_deal(self.row)


def stored_deal(row: sqlite3.Row) -> Deal:
    rules, deck, number = GAMES[row["game"]], row["deck"], row["number"]
    if deck is None:
        return Deal.numbered(rules, number, bool(row["strict"]))
    if sorted(deck) != list(range(rules.card_count)):
        raise ValueError("its deck is incomplete")
    return Deal(rules, deck, number and int(number), bool(row["strict"]))


def record_result(sql: sqlite3.Connection, slot: str, won: bool) -> None:
    """Count the game saved in `slot`, once. A win replaces a loss that another window counted."""
    if won:
        sql.execute(
            "DELETE FROM results WHERE NOT won AND id = (SELECT id FROM saves WHERE slot = ?)",
            (slot,),
        )
    sql.execute(
        """INSERT OR IGNORE INTO results SELECT NULL, id, game, strict, ?, helped, imported,
        seconds, cursor, number, level, day, ?, CASE WHEN number IS NULL THEN deck END
        FROM saves WHERE slot = ?""",
        (won, time.time(), slot),
    )


def tally(database: Database, rules: Rules, strict: bool) -> Tally:
    rows = database.read(
        f"SELECT group_concat(won, '') FROM (SELECT won {_CHOSEN} ORDER BY sequence)",
        *(rules.key, strict),
    )
    outcomes = "".join(row[0] or "" for row in rows)
    streaks = [len(wins) for wins in outcomes.split("0")]
    unaided, helped = (
        Wins(*next(iter(database.read(_WINS, rules.key, strict, aided)), ()))
        for aided in (False, True)
    )
    return Tally(len(outcomes), unaided, helped, streaks[-1], max(streaks))


def recent(database: Database, rules: Rules, strict: bool, count: int, skip: int) -> list[Result]:
    """Newest first."""
    rows = database.read(
        f"SELECT game, strict, deck, {', '.join(Result._fields[1:])} {_CHOSEN} "
        f"AND {_SOUND} AND ended BETWEEN 0 AND 1e10 ORDER BY sequence DESC LIMIT ?, ?",
        *(rules.key, strict, skip, count),
    )
    return [Result(row, *(row[name] for name in Result._fields[1:])) for row in rows]


def days_won(database: Database, rules: Rules) -> set[str]:
    query = "SELECT day FROM results WHERE game = ? AND day IS NOT NULL AND won"
    return {row["day"] for row in database.read(query, rules.key)}


def reset(database: Database, rules: Rules, strict: bool) -> None:
    database.write(lambda sql: sql.execute(f"DELETE {_CHOSEN}", (rules.key, strict)))
