"""What things are called: cards, games and quantities."""

from game.games.catalogue import declared
from game.model.cards import RANK_LABELS, SUIT_SIGNS, Card, rank_of, suit_of
from game.model.rules import Rules
from game.words.language import _, ngettext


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


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count).format(n=number(count))


def dotted(*facts: str) -> str:
    """Facts that each stand alone, side by side."""
    return "  ·  ".join(filter(None, facts))


def in_turn(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
