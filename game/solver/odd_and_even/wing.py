"""Which foundation each card of the wing goes to. Its twin goes to the other."""

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise

from game.model.cards import Card, Face, face_of
from game.model.position import Position
from game.solver.odd_and_even.needs import Needs, reserve_of, wing_of

Destinations = Mapping[Card, str]

_WITHIN_REACH = 2  # cards at the top of the waste
_HANDFUL = 12  # cards of the stock that are taken to arrive together


def covers(position: Position) -> dict[Card, Card]:
    """The card that lies on each covered card."""
    return {under: over for pile in wing_of(position) for under, over in pairwise(pile)}


def destinations(position: Position, needs: Needs) -> Iterator[Destinations]:
    """Every way, starting with the likeliest and straying from it by more and more cards."""
    cards = b"".join(wing_of(position))
    if not cards:
        yield {}
        return
    likeliest = _first_come(position, needs)
    takers = {card: [pile for pile in needs if face_of(card) in needs[pile]] for card in cards}
    for card in cards:
        if card not in likeliest:
            taken = [pile for twin, pile in likeliest.items() if face_of(twin) == face_of(card)]
            likeliest[card] = next(pile for pile in takers[card] if pile not in taken)
    other = {card: pile for card in cards for pile in takers[card] if pile != likeliest[card]}
    open_faces = sorted(set(map(face_of, other)))
    for count in range(len(open_faces) + 1):
        for faces in combinations(open_faces, count):
            yield likeliest | {card: other[card] for card in other if face_of(card) in faces}


def _first_come(position: Position, needs: Needs) -> dict[Card, str]:
    """Where they go if each place takes whichever copy is there first, with cells to spare."""
    wing = [list(pile) for pile in wing_of(position)]
    wanted = {pile: list(reversed(faces)) for pile, faces in needs.items()}
    waste, stock = position.waste, position.stock
    arrivals = [
        reserve_of(position) + waste[-_WITHIN_REACH:],
        *(stock[start : start + _HANDFUL] for start in range(0, len(stock), _HANDFUL)),
        waste[:-_WITHIN_REACH],
    ]
    at_hand: list[Face] = []
    went: dict[Card, str] = {}

    def play_from_wing() -> bool:
        for cards in filter(None, wing):
            for pile, faces in wanted.items():
                if faces and faces[-1] == face_of(cards[-1]):
                    faces.pop()
                    went[cards.pop()] = pile
                    return True
        return False

    for cards in arrivals:
        at_hand += map(face_of, cards)
        while any(wing):
            for faces in wanted.values():
                while faces and faces[-1] in at_hand:
                    at_hand.remove(faces.pop())
            if not play_from_wing():
                break
    return went
