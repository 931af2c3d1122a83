"""Someone who knows the rules and perhaps some habits, and never looks ahead."""

from collections.abc import Collection, Iterator
from enum import Enum, IntEnum, auto
from random import Random

from game.model.cards import TWO
from game.solver.jane.kinds import Habit
from game.solver.jane.piles import Pile, PileMaker
from game.solver.jane.steps import (
    DRAW_STEP,
    Layout,
    Option,
    Step,
    Takers,
    builds,
    played,
    ready_for_home,
    step_of,
    takers_by_rank,
)
from game.solver.jane.tables import HOME_AFTER, WASTE
from game.solver.jane.weights import FITTED


class _Urge(IntEnum):
    """The lowest is acted on first."""

    WASTE_FIRST = auto()
    HOME = auto()
    PUT_IN_ORDER = auto()
    WASTE = auto()
    SHUTTLE = auto()
    STRICT_RULE = auto()


class PlainPlayer:
    def __init__(self, start: Layout, habits: Collection[Enum]) -> None:
        self.start = start
        self.maker = PileMaker(FITTED)  # for the piles' shapes: their costs are never read
        self._keeps_a_place = Habit.KEEP_A_PLACE in habits
        self._digs = Habit.DIG in habits
        self._spares_low_cards = Habit.SPARE_LOW_CARDS in habits
        self._waste_urge = _Urge.WASTE_FIRST if Habit.WASTE_FIRST in habits else _Urge.WASTE

    def play_out(self, dice: Random) -> Iterator[Step]:
        piles, home = self.maker.piles(self.start.cards), self.start.home
        stock = list(reversed(self.start.stock))
        while (options := self.favourites(piles, home, bool(stock))) or stock:
            if options:
                option = dice.choice(options)
                yield step_of(piles, option)
                piles, home = played(piles, home, option)
            else:
                yield DRAW_STEP
                piles = self.maker.after_draw(piles, stock.pop())

    def favourites(self, piles: list[Pile], home: bytes, can_draw: bool) -> list[Option]:
        """The moves that it likes best, and equally. With none, it draws."""
        takers = takers_by_rank(piles)
        liked: list[tuple[tuple[int, ...], Option]] = []
        for option in ready_for_home(piles, home):
            source, _, _, pile = option
            if source == WASTE:
                liked.append(((min(self._waste_urge, _Urge.HOME),), option))
            elif not (can_draw and self._holds_back(pile, takers, home)):
                liked.append(((_Urge.HOME,), option))
            elif self.start.strict:
                liked.append(((_Urge.STRICT_RULE,), option))
        for option in builds(piles, home, takers, self.maker.tableau, every_split=True):
            source, target, left, _ = option
            card, onto = piles[source].cards[len(left.cards)], piles[target]
            if source == WASTE:
                urge = self._waste_urge
            elif left.takes != card >> 2:
                urge = _Urge.PUT_IN_ORDER
            elif self._shuttles(card, left, onto) or (
                home[HOME_AFTER[left.top]] > home[left.top]
                and not (can_draw and self._holds_back(left, takers, home))
            ):
                urge = _Urge.SHUTTLE
            else:
                continue
            buries = self._spares_low_cards and onto.lowest < card >> 2
            liked.append(((urge, buries, onto.top != card + 4), option))
        best = min((liking for liking, _ in liked), default=None)
        return [option for liking, option in liked if liking == best]

    def _holds_back(self, pile: Pile, takers: Takers, home: bytes) -> bool:
        return (
            self._keeps_a_place
            and not pile.jumbled
            and pile.top >> 2 > TWO
            and len(takers[pile.takes]) == 1
            and not self.start.rules.never_needed(pile.top, home)
        )

    def _shuttles(self, card: int, left: Pile, onto: Pile) -> bool:
        """Whether to move `card` from one card of the next rank up to another."""
        if self._digs and left.jumbled != onto.jumbled:
            return left.jumbled
        return onto.top == card + 4 != left.top
