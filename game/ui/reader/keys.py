"""The keys that read the table out. They work with or without a screen reader."""

from enum import Enum

from game.ui.key_names import key_label
from game.words.language import _


class Reading(Enum):
    PILE = "e"
    TOPS = "shift+e"
    NEEDS = "f"
    NEEDED_CARDS = "shift+f"
    COPIES = "q"
    MOVES = "j"
    PROGRESS = "u"


GO_THERE, REPEAT = "y", "r"
PILE_KEYS = tuple(f"ctrl+{digit}" for digit in "1234567890")
TABLE_KEYS = (*(reading.value for reading in Reading), *PILE_KEYS, GO_THERE)


def reading_keys() -> list[tuple[str, str]]:
    """What each does, and what to press."""
    rows = (
        (_("Read this pile"), Reading.PILE.value),
        (_("Read the top of every pile"), Reading.TOPS.value),
        (_("Read pile 1 to 10; again for 11 to 20"), ""),
        (_("Go to the pile just read"), GO_THERE),
        (_("What the foundations need"), Reading.NEEDS.value),
        (_("Where those cards lie"), Reading.NEEDED_CARDS.value),
        (_("Where this card's copies lie"), Reading.COPIES.value),
        (_("The moves there are"), Reading.MOVES.value),
        (_("Cards home, stock and waste"), Reading.PROGRESS.value),
        (_("Say it again"), REPEAT),
    )
    by_number = f"{key_label(PILE_KEYS[0])} … 0"
    return [(what, key_label(key) if key else by_number) for what, key in rows]
