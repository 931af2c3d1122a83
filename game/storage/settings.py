"""What the player has chosen, and small things to remember between launches."""

import json
import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

from game.storage.database import Database

_PUT = "REPLACE INTO settings VALUES (?, ?)"


class Settings(NamedTuple):
    table: str = "emerald"
    back: str = ""
    four_colour: bool = False
    large_print: bool = False
    large_text: bool = False
    left_handed: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    send_safe_cards: bool = True
    mark_reserve: bool = True
    live_outlook: bool = False
    level: str = "easy"
    strict: bool = False
    last_slot: str = ""
    tips_seen: str = ""
    window_x: int = 0
    window_y: int = 0
    window_width: int = 0
    window_height: int = 0
    maximised: bool = False
    full_screen: bool = False


def load_settings(database: Database) -> Settings:
    """A value of the wrong kind gives way to the default."""
    chosen: dict[str, Any] = {}
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(KeyError, TypeError, ValueError):
            if type(value := json.loads(text)) is type(Settings._field_defaults[name]):
                chosen[name] = value
    return Settings(**chosen)


def save_settings(database: Database, changes: dict[str, Any]) -> None:
    """Only what changed is written, so two windows keep each other's choices."""
    rows = [(name, json.dumps(value)) for name, value in changes.items()]
    database.write(lambda sql: sql.executemany(_PUT, rows))


def next_count(database: Database, name: str, start: int) -> int:
    """One more than last time, in whichever window that was; `start` the first time."""
    count = start

    def work(sql: sqlite3.Connection) -> None:
        nonlocal count
        query = "SELECT CAST(value AS INTEGER) + 1 FROM settings WHERE name = ?"
        (count,) = sql.execute(query, (name,)).fetchone() or (start,)
        sql.execute(_PUT, (name, str(count)))

    database.write(work)
    return count
