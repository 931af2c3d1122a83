"""Deals known to be winnable, from the lists that tools/grade_deals.py writes."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from game.games.declaration import folder_of
from game.model.rules import Rules

LEVELS = ("easy", "medium", "hard")
DAILY = "daily"


def list_path(rules: Rules, name: str) -> Path:
    """The file for a level or for the daily deals: one deal number a line."""
    return folder_of(rules) / f"{name}.txt"


@cache
def level_deals(rules: Rules, level: str) -> Sequence[int]:
    return tuple(map(int, list_path(rules, level).read_bytes().split()))


def daily_deal(rules: Rules, day: date) -> int:
    """The same for everyone for ever, so the daily lists must never change."""
    deals = level_deals(rules, DAILY)
    return deals[day.toordinal() % len(deals)]
