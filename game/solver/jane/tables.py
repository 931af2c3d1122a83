"""The model's rules as tables of faces. To a search, equal faces are the same card."""

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import FACES, face_of, rank_of
from game.model.position import Position

PILES = len(DOUBLE_JANE.field)
# Places that a step can name, after the tableau's 0 to 12.
WASTE, HOME, STOCK = range(PILES, PILES + 3)
NO_CARD = FACES  # the top of an empty pile
NO_RANK = 13
FULL_STOCK = DOUBLE_JANE.full_stock

_FACE_OF = bytes(map(face_of, range(256)))
_TOPS = (*(bytes([face]) for face in range(FACES)), b"")
_FOLLOWS = {
    face: top
    for top, cards in enumerate(_TOPS)
    for face in DOUBLE_JANE.wants(DOUBLE_JANE.foundations[0], cards)
}

# By top card: the rank that a tableau pile takes.
RANK_TAKEN = tuple(
    next(map(rank_of, DOUBLE_JANE.wants(DOUBLE_JANE.field[0], cards)), NO_RANK) for cards in _TOPS
)
# A face can go home when `home[HOME_AFTER[face]] > home[face]`, which NO_CARD never can.
HOME_AFTER = tuple(_FOLLOWS.get(face, NO_CARD) for face in range(FACES + 1))


def faces(cards: bytes) -> bytes:
    return cards.translate(_FACE_OF)


def home_counts(position: Position) -> bytes:
    """The copies at home of each face, and at NO_CARD the foundations that each suit has."""
    return bytes([*map(faces(position.home).count, range(FACES)), DOUBLE_JANE.decks])


def recounted(counts: bytes, index: int, change: int = 1) -> bytes:
    changed = bytearray(counts)
    changed[index] += change
    return bytes(changed)


def all_home(home: bytes) -> bool:
    return home.count(DOUBLE_JANE.decks) == len(home)
