"""All that is particular to one game, besides its folder of assets."""

from pathlib import Path
from typing import NamedTuple

from game.model.rules import Rules
from game.resources import ASSETS


class Declaration(NamedTuple):
    title: str
    rules: Rules
    minutes: int  # about how long a game takes
    # CRC-32 of the daily list. Daily deals are the same for everyone for ever.
    daily_checksum: int


def folder_of(rules: Rules) -> Path:
    return ASSETS / "games" / rules.key
