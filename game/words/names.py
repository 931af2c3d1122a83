"""What things are called: cards, games and quantities."""

from game.games.catalogue import declared
from game.model.cards import RANK_LABELS, SUIT_SIGNS, Card, rank_of, suit_of
from game.model.rules import Rules
from game.words.language import _, ngettext, pgettext


def rank_labels() -> tuple[str, ...]:
    # Translators: the letters on the Ace, Jack, Queen and King, as your players expect them.
    ace, *courts = pgettext("list of ranks", "A J Q K").split()
    return ace, *RANK_LABELS[1:10], *courts


def rank_label(card: Card) -> str:
    return rank_labels()[rank_of(card)]


def label(card: Card) -> str:
    """As a player reads it: `10♥`."""
    return rank_label(card) + SUIT_SIGNS[suit_of(card)]


def title_of(rules: Rules) -> str:
    return declared(rules).title


def number(count: int) -> str:
    # Translators: only the sign between the thousands is taken from this.
    return f"{count:,}".replace(",", pgettext("number", "10,000").strip("10"))


def length_of(rules: Rules) -> str:
    return _("About {minutes} min").format(minutes=declared(rules).minutes)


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
