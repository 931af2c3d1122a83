import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.cli.record import saved_game
from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.model.history import Deal, History
from game.model.moves import DRAW
from game.play.session import Session
from game.storage import database, results
from game.storage.database import FILE_NAME, SCHEMA_VERSION, Database
from game.storage.files import write_game
from game.storage.saves import SavedGame
from tests.support.faults import refused
from tests.support.positions import long_history, sample

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def stored(home):
    """A player's data, as the first version wrote it."""
    home.mkdir()
    return Path(shutil.copy(SAMPLES / "version-1.db", home / FILE_NAME))


def launch(home):
    session = Session(Database(home), lambda: 0)
    session.switch_to(DOUBLE_JANE)
    return closing(session)


def change(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(statement).fetchall()


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_every_version_opens_whole(home, version):
    home.mkdir()
    shutil.copy(SAMPLES / f"version-{version}.db", home / FILE_NAME)
    with launch(home) as session:
        history = session.history
        assert (history.cursor, session.game.seconds) == (38, 321.5)
        assert history.moves == sample("double-jane-won").moves[:40]
        assert session.saved("odd-and-even/daily").day == "2027-01-04"
        tally = results.tally(session.database, ODD_AND_EVEN, False)
        assert (tally.played, tally.won, tally.unaided.best_seconds) == (2, 1, 600)
        past = results.recent(session.database, ODD_AND_EVEN, False, 9, 0)
        assert [game.deal() for game in past] == [
            Deal.numbered(ODD_AND_EVEN, 77),
            sample("odd-and-even-won").deal,
        ]
        assert (session.settings.table, session.settings.volume) == ("night", 35)
        assert session.database.troubles == []


def test_a_damaged_file_is_kept_and_the_game_starts(home, stored):
    stored.write_bytes(b"rubbish" * 999)
    with launch(home) as session:
        session.play(DRAW)
        (kept,) = home.glob("longsuit-damaged-*.db")
        assert str(kept) in session.database.troubles[0]
    assert kept.read_bytes() == b"rubbish" * 999
    with launch(home) as session:
        assert session.history.moves[0] == DRAW


def test_damage_to_one_table_loses_nothing_else(home, stored):
    ((page,),) = change(stored, "SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    with stored.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with launch(home) as session:
        assert results.recent(session.database, ODD_AND_EVEN, False, 9, 0) == []
        assert "damaged" in session.database.troubles[0]
    with launch(home) as session:
        assert (session.history.cursor, session.settings.table) == (38, "night")


@pytest.mark.parametrize(
    "harm", ["moves = 'redeal'", "cursor = 99", "deck = x'00'", "seconds = NULL", "seconds = 9e999"]
)
def test_a_damaged_save_is_set_aside_and_not_overwritten(home, stored, harm):
    change(stored, f"UPDATE saves SET {harm} WHERE slot = 'double-jane'")
    with launch(home) as session:
        assert session.history.cursor == 0
        assert "damaged" in session.database.troubles[0]
    assert len(change(stored, "SELECT * FROM saves WHERE slot LIKE 'damaged/%'")) == 1


@pytest.mark.parametrize(
    ("good", "bad"), [(b"CREATE TABLE results", b"CREATE \xffABLE results"), (b"slot", b"sl\xfft")]
)
def test_a_schema_that_is_not_even_text_is_damage_like_any_other(home, stored, good, bad):
    stored.write_bytes(stored.read_bytes().replace(good, bad))
    with refused(FILE_NAME):
        saved_game(DOUBLE_JANE)
    with launch(home) as session:
        session.play(DRAW)
        assert "damaged" in session.database.troubles[0]
    assert len(list(home.glob("longsuit-damaged-*.db"))) == 1


def test_a_newer_version_is_left_untouched(home, stored):
    change(stored, f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = stored.read_bytes()
    with launch(home) as session:
        session.play(DRAW)
        assert "newer version" in session.database.troubles[0]
    assert stored.read_bytes() == before


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    with launch(home) as session:
        session.play(DRAW)
        assert "nothing will be saved" in session.database.troubles[0]


def test_a_read_only_file_still_shows_the_game(home, stored, monkeypatch):
    # Permissions do not bind root, so the file is opened as the system would allow.
    connect = database._connect
    address = f"{stored.as_uri()}?mode=ro"
    monkeypatch.setattr(database, "_connect", lambda path: connect(address, uri=True))
    with launch(home) as session:
        assert session.history.cursor == 38
        session.play(DRAW)
        session.undo()
        (trouble,) = session.database.troubles
        assert "could not be saved" in trouble


def test_a_file_that_cannot_be_opened_to_write_still_shows_the_game(home, stored, monkeypatch):
    connect = database._connect

    def refusing(path, uri=False):
        if path == stored:
            raise PermissionError(13, "Permission denied")
        return connect(path, uri)

    monkeypatch.setattr(database, "_connect", refusing)
    with launch(home) as session:
        assert (session.history.cursor, session.is_saved) == (38, False)
        assert "Permission denied" in session.database.troubles[0]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
def test_saving_follows_the_path_when_the_file_is_taken_away(home, stored):
    with launch(home) as session:
        shutil.rmtree(home)
        session.undo()
        cursor = session.history.cursor
    with launch(home) as session:
        assert session.history.cursor == cursor > 0


@pytest.mark.parametrize("harm", ["seconds = NULL", "seconds = -9e999", "ended = 1e30"])
def test_results_that_make_no_sense_are_passed_over(home, stored, harm):
    change(stored, f"UPDATE results SET {harm} WHERE won")
    with launch(home) as session:
        (listed,) = results.recent(session.database, ODD_AND_EVEN, False, 9, 0)
        tally = results.tally(session.database, ODD_AND_EVEN, False)
    assert (listed.won, tally.won) == (False, 1)
    assert tally.unaided.best_seconds in (None, 600)


def test_a_full_disk_is_reported_once_and_nothing_is_lost_when_room_returns(home, stored):
    with launch(home) as session:
        session.database.read("PRAGMA max_page_count = 1")
        session.begin(SavedGame(long_history(9000)))
        session.accept_help()  # a write that needs no room must not count as a recovery
        session.undo()
        (trouble,) = session.database.troubles
        assert "full" in trouble
        session.database.read("PRAGMA max_page_count = 9999")
        session.undo()
    with launch(home) as session:
        assert session.history.cursor == 8998
        assert results.tally(session.database, DOUBLE_JANE, False).played == 1


def test_settings_of_the_wrong_kind_give_way_to_defaults(home, stored):
    change(stored, """REPLACE INTO settings VALUES ('volume', '"loud"'), ('muted', '{')""")
    with launch(home) as session:
        assert (session.settings.volume, session.settings.muted) == (60, False)


def test_a_game_file_that_cannot_be_written_names_the_cause(tmp_path):
    with refused(r"game\.json: (No such file|The system cannot find)"):
        write_game(tmp_path / "nowhere" / "game.json", History(Deal.numbered(DOUBLE_JANE, 1)))
