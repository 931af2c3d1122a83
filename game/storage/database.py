"""The SQLite file, and carrying on when it cannot be read or written."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.model.faults import BadInputError, Fault, in_file

T = TypeVar("T")

FILE_NAME = "longsuit.db"
SCHEMA_VERSION = 1
_TABLES = {
    "saves": """slot TEXT PRIMARY KEY, id TEXT, game TEXT, strict INT, number INT, deck BLOB,
        level TEXT, day TEXT, seconds REAL, started INT, helped INT, imported INT, finished INT,
        cursor INT, authors TEXT, moves TEXT""",
    "results": """sequence INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, strict INT, won INT,
        helped INT, imported INT, seconds REAL, moves INT, number INT, level TEXT, day TEXT,
        ended REAL, deck BLOB""",
    "settings": "name TEXT PRIMARY KEY, value TEXT",
}
_INDEXES = (
    "tallies ON results (game, strict, sequence, won, helped, imported, seconds, moves)",
    "dailies ON results (game, day) WHERE day IS NOT NULL",
)
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
# With a damaged schema, the names in SQLite's answers and errors may not even be text.
_FAULTS = (sqlite3.Error, UnicodeDecodeError)
_UNSAVED = "You can play, but nothing will be saved."


class _NewerVersionError(Exception):
    pass


class Database:
    """Never raises for the file's sake. What went wrong waits in `troubles` for the player."""

    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self.path = folder / FILE_NAME
        self.troubles: list[str] = []
        self._read_only = read_only
        self._failing = False
        self._seen_version = 0
        self._use(self._open_to_read() if read_only else self._open())

    @property
    def on_disk(self) -> bool:
        return self._file is not None

    def recovered(self) -> None:
        """All is saved again, so the next failure is news."""
        self._failing = False

    def close(self) -> None:
        self._sql.close()

    def write(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        """Do all of `work` or none of it, and say which."""

        def transact(sql: sqlite3.Connection) -> bool:
            with sql:
                sql.execute("BEGIN IMMEDIATE")
                work(sql)
            return True

        if self.on_disk and self._file != _identity(self.path):
            self._sql.close()  # another window has put the file aside, or it was deleted
            self._use(self._open())
        return self._attempt(transact) or False

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._attempt(lambda sql: sql.execute(query, values).fetchall()) or []

    def changed_elsewhere(self) -> bool:
        """Whether another window has written since this was last asked."""
        before, self._seen_version = self._seen_version, self._data_version()
        return before != self._seen_version

    def _use(self, sql: sqlite3.Connection) -> None:
        self._sql = sql
        in_memory = not sql.execute("PRAGMA database_list").fetchone()["file"]
        self._file = None if in_memory else _identity(self.path)
        self._seen_version = self._data_version()

    def _data_version(self) -> int:
        with suppress(*_FAULTS):
            return int(self._sql.execute("PRAGMA data_version").fetchone()[0])
        return 0

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return _prepared(self.path)
        except _NewerVersionError:
            self.troubles.append(
                f"{self.path} comes from a newer version of Longsuit and is left as it is. "
                + _UNSAVED
            )
            return _prepared(":memory:")
        except (OSError, *_FAULTS) as error:
            if _is_damage(error):
                return self._start_afresh()
            self.troubles.append(f"{self.path} cannot be written: {_cause(error)}. {_UNSAVED}")
            return _salvaged(self.path, _prepared(":memory:"))

    def _open_to_read(self) -> sqlite3.Connection:
        try:
            if self.path.exists():
                sql = _connect(self.path)
                if _version(sql):
                    return sql
                sql.close()
        except _NewerVersionError:
            raise in_file(self.path, BadInputError(Fault.NEWER_DATA)) from None
        except (OSError, *_FAULTS) as error:
            raise in_file(self.path, _cause(error)) from None
        return _prepared(":memory:")

    def _attempt(self, work: Callable[[sqlite3.Connection], T], mend: bool = True) -> T | None:
        try:
            return work(self._sql)
        except _FAULTS as error:
            if self._read_only:
                raise in_file(self.path, _cause(error)) from None
            if mend and _is_damage(error):
                self._sql.close()
                self._use(self._start_afresh())
                return self._attempt(work, mend=False)
            if not self._failing:
                self._failing = True
                self.troubles.append(
                    f"Your game could not be saved in {self.path}: {error}. "
                    "Longsuit will try again after every move."
                )
            return None

    def _start_afresh(self) -> sqlite3.Connection:
        kept = self.path.with_name(f"longsuit-damaged-{time.time_ns()}.db")
        try:
            for suffix in ("-wal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{kept}{suffix}")
            Path(f"{self.path}-shm").unlink(missing_ok=True)
            fresh = _prepared(self.path)
        except (OSError, *_FAULTS) as error:
            self.troubles.append(f"{self.path} is damaged ({_cause(error)}). {_UNSAVED}")
            return _salvaged(self.path, _prepared(":memory:"))
        self.troubles.append(
            f"Your saved data was damaged. Whatever could be read is still here, "
            f"and the damaged file is kept as {kept}"
        )
        return _salvaged(kept, fresh)


def _connect(path: Path | str, uri: bool = False) -> sqlite3.Connection:
    sql = sqlite3.connect(path, timeout=2, isolation_level=None, uri=uri)
    sql.row_factory = sqlite3.Row
    sql.text_factory = lambda data: data.decode(errors="replace")
    return sql


def _version(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise _NewerVersionError
    return version


def _prepared(path: Path | str) -> sqlite3.Connection:
    sql = _connect(path)
    try:
        if not _version(sql):
            # An empty file has nothing to lose, so the first launch need not wait for the disk.
            sql.execute("PRAGMA synchronous = OFF")
            # A second window that opens at this very instant finds the mode already set.
            with suppress(sqlite3.OperationalError):
                sql.execute("PRAGMA journal_mode = WAL")
            script = [f"CREATE TABLE IF NOT EXISTS {n} ({c})" for n, c in _TABLES.items()]
            script += [f"CREATE INDEX IF NOT EXISTS {index}" for index in _INDEXES]
            script += [f"PRAGMA user_version = {SCHEMA_VERSION}"]
            sql.executescript(";".join(["BEGIN IMMEDIATE", *script, "COMMIT"]))
        sql.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        sql.close()
        raise
    return sql


def _salvaged(source: Path, into: sqlite3.Connection) -> sqlite3.Connection:
    """Copy every row that can still be read, leaving `source` untouched."""
    # Without a write-ahead log there is nothing to lock, and no need of a writable folder.
    access = "mode=ro" if Path(f"{source}-wal").exists() else "immutable=1"
    address = f"{source.absolute().as_uri()}?{access}"
    with suppress(*_FAULTS), closing(_connect(address, uri=True)) as old, into:
        into.execute("BEGIN")
        for table in _TABLES:
            with suppress(*_FAULTS):
                for row in old.execute(f"SELECT * FROM {table}"):
                    marks = ",".join("?" * len(row))
                    into.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", tuple(row))
    return into


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _is_damage(error: Exception) -> bool:
    name = str(getattr(error, "sqlite_errorname", ""))
    return isinstance(error, UnicodeDecodeError) or name.startswith(_DAMAGE)


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "its schema is damaged"
    return str(getattr(error, "strerror", None) or error)
