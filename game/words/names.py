"""What things are called: cards, games and quantities."""

from game.games.catalogue import declared
from game.model.cards import RANK_LABELS, SUIT_SIGNS, Card, rank_of, suit_of
from game.model.rules import Rules


def rank_label(card: Card) -> str:
    return RANK_LABELS[rank_of(card)]


def label(card: Card) -> str:
    """As a player reads it: `10♥`."""
    return rank_label(card) + SUIT_SIGNS[suit_of(card)]


def title_of(rules: Rules) -> str:
    return declared(rules).title


def number(count: int) -> str:
    return f"{count:,}"


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
