"""A player's data, as another program on the same computer sees it."""

from contextlib import closing

from game.storage import saves
from game.storage.database import Database, Reader
from game.storage.settings import load_settings, save_settings


def store_settings(home, settings):
    with closing(Database(home)) as database:
        save_settings(database, settings)


class Stored:
    def __init__(self, home):
        self._database = Reader(home)

    def settings(self):
        return load_settings(self._database)

    def game(self):
        """The one that was last on the table."""
        loaded = saves.load(self._database, self.settings().last_slot)
        return loaded and loaded[0]

    def close(self):
        self._database.close()
