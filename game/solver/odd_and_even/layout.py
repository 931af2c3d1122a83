"""Odd and Even as a game of nine free cells.

A reserve card that could be played but is held back is a free cell: playing it later pulls in
whichever card then tops the waste. So there is one choice, to *take* the waste's top card or to
draw, and whatever can go home counts as home. A card that is taken but cannot is *stuck*, and
at most nine may be.

The waste and the stock keep their order for the whole game, so a state is just `left`, with a
bit for each of their cards not yet taken, and how far the stock has been drawn.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from game.games.catalogue import ODD_AND_EVEN
from game.model.cards import FACES, Face, face_of, suit_of
from game.model.position import Position

CELLS = len(ODD_AND_EVEN.field)
SUITS = range(4)
PILES_OF_SUIT = [
    [pile for pile, faces in ODD_AND_EVEN.sequences.items() if suit_of(faces[0]) == suit]
    for suit in SUITS
]


class Step(Enum):
    TAKE = auto()
    TURN = auto()  # a draw or the redeal


class Slot(NamedTuple):
    """A place still to fill on a foundation."""

    face: Face
    copies: int  # the bits of `left` that have this face
    spare: int  # how many of those may be left: 1 if it gets the first of two copies, else 0


Foundation = tuple[Slot, ...]
Suit = tuple[Foundation, ...]  # in the order of PILES_OF_SUIT


class Layout(NamedTuple):
    faces: list[Face]  # the waste from the bottom up, then the stock
    drawn: int  # how many of them are in the waste
    copies: list[int]  # for each face, its bits
    suit_bits: list[int]
    suits: tuple[Suit, ...]

    @property
    def everything(self) -> int:
        return (1 << len(self.faces)) - 1

    def is_last_copy(self, index: int, left: int) -> bool:
        """If such a card can go home, nothing is lost by taking it.

        One with a twin to come may be better left, so that the twin is not in the way.
        """
        return left & self.copies[self.faces[index]] == 1 << index


def takes(before: int, after: int) -> list[Step]:
    return [Step.TAKE] * (before ^ after).bit_count()


def filled(foundation: Foundation, left: int) -> int:
    """How many more cards the foundation holds once all but `left` are taken."""
    for count, (_, copies, spare) in enumerate(foundation):
        if (left & copies).bit_count() > spare:
            return count
    return len(foundation)


def layouts(position: Position) -> Iterator[Layout]:
    """The position can be won just if one of these can. There is nearly always only one.

    The first is the one that plays every card as soon as it fits.
    """
    faces = [face_of(card) for card in position.waste + position.stock]
    copies, suit_bits = [0] * FACES, [0] * len(SUITS)
    for index, face in enumerate(faces):
        copies[face] |= 1 << index
        suit_bits[suit_of(face)] |= 1 << index
    for suits in product(*(_sharings(position, suit, copies) for suit in SUITS)):
        yield Layout(faces, len(position.waste), copies, suit_bits, suits)


def _sharings(position: Position, suit: int, copies: list[int]) -> Iterator[Suit]:
    """The ways worth trying to share out first copies between a suit's two foundations.

    A first copy belongs on the foundation that has it lower down, which then stays in front.
    But a player can let the other one overtake. That one may then go on taking first copies,
    or stop at any of them to be passed again.
    """
    ace, two = (ODD_AND_EVEN.sequences[pile] for pile in PILES_OF_SUIT[suit])
    needs = [
        ODD_AND_EVEN.sequences[pile][len(position.pile(pile)) :] for pile in PILES_OF_SUIT[suit]
    ]
    both = [face for face in needs[0] if face in needs[1]]
    first = {face: int(two.index(face) < ace.index(face)) for face in both}
    overtaken: list[Face] = []
    for pile, wanted in enumerate(needs):
        other = needs[1 - pile]
        if wanted and first.get(wanted[0]) == 1 - pile and wanted[0] != other[0]:
            overtaken = [face for face in wanted if first.get(face) == 1 - pile]
    for count in range(len(overtaken), -1, -1):
        owner = first | {face: 1 - first[face] for face in overtaken[:count]}
        yield tuple(
            tuple(Slot(face, copies[face], int(owner.get(face) == pile)) for face in wanted)
            for pile, wanted in enumerate(needs)
        )
