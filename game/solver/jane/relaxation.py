"""Proves a game lost by losing an easier one, in which shuttling is free.

A card that lies in sequence is *loose*. Moving loose cards about never changes how many piles
take each rank, so the easier game forgets where they lie: it keeps those counts, and treats a
card as uncovered whenever some card of its rank is. Every real move is a move of the easier
game or leaves its position as it was, so a real win would be a win here too.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import FACES
from game.model.jane import continues_run
from game.solver.answers import Verdict
from game.solver.jane.steps import Layout
from game.solver.jane.tables import (
    HOME_AFTER,
    NO_CARD,
    NO_RANK,
    RANK_TAKEN,
    all_home,
    recounted,
)

_MEMORY_LIMIT = 250_000  # positions, at about 200 bytes each
_NEXT_IN_RUN = {
    below: above for below in range(FACES) for above in range(FACES) if continues_run(below, above)
}


class Relaxed(NamedTuple):
    fixed: bytes  # for each pile, how many of its first cards are not yet loose
    loose: bytes  # copies of each face
    places: bytes  # how many piles take each rank
    waste: bytes
    drawn: int
    home: bytes

    @property
    def key(self) -> bytes:
        """The loose cards and the places follow from the rest."""
        return self.fixed + self.home + self.waste + bytes([self.drawn])


class Relaxation:
    def __init__(self, start: Layout) -> None:
        *self.tableau, waste = start.cards
        self.stock = start.stock
        taken = [_rank_taken(pile, len(pile)) for pile in self.tableau]
        places = bytes(map(taken.count, range(NO_RANK + 1)))
        state = Relaxed(bytes(len(self.tableau)), bytes(FACES), places, waste, 0, start.home)
        for index, pile in enumerate(self.tableau):
            state = self._loosened(state, index, len(pile))
        self.root = state

    def run(self) -> Generator[None, None, Verdict]:
        """Yields once a position. A win in the easier game says nothing about the real one."""
        seen = {self.root.key}
        todo = [self.root]
        while todo:
            yield
            state = todo.pop()
            if all_home(state.home) or len(seen) > _MEMORY_LIMIT:
                return "unknown"
            for child in self.successors(state):
                if (key := child.key) not in seen:
                    seen.add(key)
                    todo.append(child)
        return "lost"

    def successors(self, state: Relaxed) -> list[Relaxed]:
        """The most promising comes last."""
        homeward = []
        for card, lifted in self._homeward(state):
            child = lifted._replace(home=recounted(state.home, card))
            if DOUBLE_JANE.never_needed(card, state.home):
                return [child]
            homeward.append(child)
        children = []
        if state.drawn < len(self.stock):
            waste = state.waste + self.stock[state.drawn : state.drawn + 1]
            children.append(state._replace(waste=waste, drawn=state.drawn + 1))
        return [*children, *homeward, *self._builds(state)]

    def _homeward(self, state: Relaxed) -> Iterator[tuple[int, Relaxed]]:
        """Each card that can go home, and the position with that card picked up."""
        fixed, loose, places, waste, _, home = state
        ready = [card for card in range(FACES) if home[HOME_AFTER[card]] > home[card]]
        uncovered = [card for card in ready if places[RANK_TAKEN[card]]]
        for card in uncovered:
            if loose[card]:
                freed = _shifted(places, RANK_TAKEN[card], card >> 2)
                yield card, state._replace(loose=recounted(loose, card, -1), places=freed)
        for index, (pile, height) in enumerate(zip(self.tableau, fixed, strict=True)):
            if height and (card := pile[height - 1]) in uncovered:
                yield card, self._dug(state, index, RANK_TAKEN[card])
        if waste and waste[-1] in ready:
            yield waste[-1], state._replace(waste=waste[:-1])

    def _builds(self, state: Relaxed) -> Iterator[Relaxed]:
        fixed, loose, places, waste, _, _ = state
        for index, (pile, height) in enumerate(zip(self.tableau, fixed, strict=True)):
            if height and places[(card := pile[height - 1]) >> 2] and _may_lift(state, card):
                yield self._dug(state._replace(loose=recounted(loose, card)), index, card >> 2)
        if waste and places[(card := waste[-1]) >> 2]:
            filled = _shifted(places, card >> 2, RANK_TAKEN[card])
            yield state._replace(waste=waste[:-1], loose=recounted(loose, card), places=filled)

    def _dug(self, state: Relaxed, index: int, place_lost: int) -> Relaxed:
        """Without the top fixed card of a pile, which opens a place on the card under it."""
        height = state.fixed[index] - 1
        places = _shifted(state.places, place_lost, _rank_taken(self.tableau[index], height))
        return self._loosened(state._replace(places=places), index, height)

    def _loosened(self, state: Relaxed, index: int, height: int) -> Relaxed:
        """With the sequence that ends at `height` in a pile counted as loose."""
        pile, loose = self.tableau[index], state.loose
        while height and pile[height - 1] >> 2 == _rank_taken(pile, height - 1):
            height -= 1
            loose = recounted(loose, pile[height])
        fixed = recounted(state.fixed, index, height - state.fixed[index])
        return state._replace(fixed=fixed, loose=loose)


def _rank_taken(pile: bytes, height: int) -> int:
    return RANK_TAKEN[pile[height - 1] if height else NO_CARD]


def _shifted(places: bytes, lost: int, gained: int) -> bytes:
    return recounted(recounted(places, lost, -1), gained)


def _may_lift(state: Relaxed, card: int) -> bool:
    """Whether `card` could be on top of its pile, or under nothing but its own run."""
    while not state.places[RANK_TAKEN[card]]:
        card = _NEXT_IN_RUN[card]
        if not state.loose[card]:
            return False
    return True
