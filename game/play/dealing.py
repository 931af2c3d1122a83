"""Choosing the next deal."""

import random
from datetime import date, timedelta

from game.games.deal_lists import LEVELS, daily_deal, level_deals
from game.model.deals import LAST_DEAL
from game.model.history import Deal, History
from game.model.rules import Rules
from game.storage.database import Database
from game.storage.saves import SavedGame
from game.storage.settings import next_count

RANDOM = "random"


def fresh_game(database: Database, rules: Rules, level: str, strict: bool) -> SavedGame:
    """Takes the level's next winnable deal, or any deal for RANDOM and for strict games."""
    if strict or level not in LEVELS:
        return SavedGame(History(Deal.numbered(rules, random.randint(1, LAST_DEAL), strict)))
    numbers = level_deals(rules, level)
    # Each player walks the whole list, from a starting point of their own, before any repeat.
    turn = next_count(database, f"dealt/{rules.key}/{level}", random.randrange(len(numbers)))
    return SavedGame(History(Deal.numbered(rules, numbers[turn % len(numbers)])), level)


def daily_game(rules: Rules, day: date) -> SavedGame:
    return SavedGame(History(Deal.numbered(rules, daily_deal(rules, day))), day=day.isoformat())


def opened_game(history: History) -> SavedGame:
    """A game from a file. Nobody can vouch for the moves that it came with."""
    game = SavedGame(history)
    game.helped = game.imported = history.can_undo
    game.finished = history.position.won
    return game


def daily_streak(days_won: set[str], today: date) -> int:
    """Days won in a row. Today does not break the streak until it is over."""
    day = today if today.isoformat() in days_won else today - timedelta(1)
    streak = 0
    while (day - timedelta(streak)).isoformat() in days_won:
        streak += 1
    return streak
