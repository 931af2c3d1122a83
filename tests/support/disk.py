"""A disk that fills up, and another program that locks the database."""

import sqlite3
from functools import partial

from game.storage.database import FILE_NAME


class Disk:
    def __init__(self, home, monkeypatch):
        self.is_full, self._path, self._lock = False, home / FILE_NAME, None
        self._connect = sqlite3.connect
        disk = self

        class Connection(sqlite3.Connection):
            def __exit__(self, kind, *rest):
                on_disk = self.execute("PRAGMA database_list").fetchone()[2]
                if disk.is_full and on_disk and kind is None:
                    self.rollback()
                    raise sqlite3.OperationalError("database or disk is full")
                return super().__exit__(kind, *rest)

        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))

    def fill(self):
        self.is_full = True

    def lock(self, readers_too=False):
        if self._lock is None:
            self._lock = self._connect(self._path, isolation_level=None)
            if readers_too:
                self._lock.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._lock.execute("BEGIN IMMEDIATE")

    def heal(self):
        self.is_full = False
        if self._lock:
            self._lock.close()
        self._lock = None
