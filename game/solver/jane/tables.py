"""The family's rules as tables of faces. To a search, equal faces are the same card."""

from game.model.cards import ACE, FACES, KING, face_of, rank_of
from game.model.jane import JaneRules
from game.model.position import Position

# Places that a step can name. The tableau's piles count from 1.
WASTE, HOME, STOCK = 0, -1, -2
NO_CARD = FACES  # the top of an empty pile
NO_RANK = 13

_FACE_OF = bytes(map(face_of, range(256)))

# By top card: the rank that a tableau pile takes.
RANK_TAKEN = (*(NO_RANK if face >> 2 == ACE else (face >> 2) - 1 for face in range(FACES)), KING)
# A face can go home when `home[HOME_AFTER[face]] > home[face]`, which NO_CARD never can.
HOME_AFTER = (*(NO_CARD if face >> 2 == ACE else face - 4 for face in range(FACES)), NO_CARD)


def describes(rules: JaneRules) -> bool:
    """Whether `rules` are the ones that these tables, and so every proof, take for granted."""
    if rules.redeals or rules.reserve:
        return False
    for top in range(FACES + 1):
        cards = b"" if top == NO_CARD else bytes([top])
        built = {face for face in range(FACES) if rank_of(face) == RANK_TAKEN[top]}
        homed = {face for face in range(FACES) if HOME_AFTER[face] == top}
        if any(set(rules.wants(pile, cards)) != built for pile in rules.tableau):
            return False
        if any(set(rules.wants(pile, cards)) != homed for pile in rules.foundations):
            return False
    return all(
        rules.liftable(rules.tableau[0], bytes([below, above])) == 1 + (below - above == 4)
        for below in range(FACES)
        for above in range(FACES)
    )


def faces(cards: bytes) -> bytes:
    return cards.translate(_FACE_OF)


def rank_taken(cards: bytes) -> int:
    """The rank that a tableau pile of these cards takes."""
    return RANK_TAKEN[face_of(cards[-1]) if cards else NO_CARD]


def home_counts(position: Position) -> bytes:
    """The copies at home of each face, and at NO_CARD the foundations that each suit has."""
    return bytes([*map(faces(position.home).count, range(FACES)), position.rules.decks])


def all_home(home: bytes) -> bool:
    return home.count(home[NO_CARD]) == len(home)
