"""The deals that the player has had help with. Help stays with the deal."""

from game.model.history import Deal
from game.storage.database import Database, Source

HELPED = "EXISTS (SELECT * FROM helped_deals WHERE game = ? AND deal = ?)"


def deal_key(deal: Deal) -> tuple[str, int | bytes]:
    return deal.rules.key, deal.number or deal.deck


def note_help(database: Database, deal: Deal) -> None:
    key = deal_key(deal)
    insert = "INSERT OR IGNORE INTO helped_deals VALUES (?, ?)"
    # Under a key of its own, so that it stays ahead of any win that is still waiting.
    database.write(object(), lambda sql: sql.execute(insert, key))


def was_helped(source: Source, deal: Deal) -> bool:
    return any(row[0] for row in source.read(f"SELECT {HELPED}", *deal_key(deal)))
