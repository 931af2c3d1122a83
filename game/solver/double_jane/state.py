"""The compact position that the searches work on. Equal faces are the same card here."""

from typing import NamedTuple

from game.model.cards import FACES, face_of, rank_of
from game.model.choices import best_move
from game.model.double_jane import DOUBLE_JANE
from game.model.moves import DRAW, Move
from game.model.position import Position

PILES = len(DOUBLE_JANE.field)
WASTE, HOME, STOCK = range(PILES, PILES + 3)
NO_RANK = 13
Step = tuple[int, int]  # source and target: a tableau index, or one of the places above
DRAW_STEP = (STOCK, WASTE)

_SOURCES = (*DOUBLE_JANE.field, "w")
_FACE_OF = bytes(map(face_of, range(256)))
_TOPS = (*(bytes([face]) for face in range(FACES)), b"")
# By top card, or by b"" for an empty pile: the rank that a tableau pile takes.
RANK_TAKEN = {
    top: next(map(rank_of, DOUBLE_JANE.wants(DOUBLE_JANE.field[0], top)), NO_RANK) for top in _TOPS
}
_FOLLOWS = {
    face: number
    for number, top in enumerate(_TOPS)
    for face in DOUBLE_JANE.wants(DOUBLE_JANE.foundations[0], top)
}
# A face can go home when `home[HOME_AFTER[face]] > home[face]`.
HOME_AFTER = tuple(_FOLLOWS[face] for face in range(FACES))


class Layout(NamedTuple):
    tableau: tuple[bytes, ...]
    waste: bytes
    home: bytes  # copies at home of each face, then the count of foundations a suit

    @classmethod
    def of(cls, position: Position) -> "Layout":
        home = faces(position.home)
        counts = bytes([*map(home.count, range(FACES)), DOUBLE_JANE.decks])
        return cls(tuple(map(faces, position.piles[:PILES])), faces(position.waste), counts)


def faces(cards: bytes) -> bytes:
    return cards.translate(_FACE_OF)


def with_card_home(home: bytes, face: int) -> bytes:
    counts = bytearray(home)
    counts[face] += 1
    return bytes(counts)


def as_move(position: Position, step: Step) -> Move:
    source, target = step
    if source == STOCK:
        return DRAW
    if target != HOME:
        return Move(_SOURCES[source], DOUBLE_JANE.field[target])
    move = best_move(position, _SOURCES[source])
    assert move is not None
    return move
