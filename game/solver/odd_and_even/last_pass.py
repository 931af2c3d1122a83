"""An exact search of the last pass through the stock.

With no redeal to come, a card left in the waste must be taken from there, and at that moment
the waste is just as it was when the card was covered. So how many cards are then stuck depends
only on the *time*: how many have been drawn. Working that out for all times at once gives each
waste a deadline, and shows most wastes to be hopeless as soon as they are made.

A *timeline* is one integer with a byte for each time, the present in the lowest.
"""

from game.model.cards import suit_of
from game.solver.effort import Effort
from game.solver.odd_and_even.layout import CELLS, SUITS, Layout, Slot, Step, takes

_FITS = 0x80  # a byte of room is this plus the free cells, so the bit is set when all cards fit
_NEVER = 1000
_MAX_WASTES = 150_000  # remembered at once, for the sake of memory
_SETUP_COST = 50  # in positions
_FIRST_TURN = 500


class GaveUpError(Exception):
    """The search ran out of patience before it had an answer."""


class LastPass:
    def __init__(self, layout: Layout, left: int, drawn: int, budget: Effort) -> None:
        budget.spend(_SETUP_COST)
        self._layout, self._budget = layout, budget
        self._first_waste = left & (1 << drawn) - 1
        self._stock = [index for index in range(drawn, len(layout.faces)) if left >> index & 1]
        self._end = len(self._stock)
        self._undrawn = [left >> index << index for index in self._stock] + [0]
        ones = int.from_bytes(b"\1" * (self._end + 1))
        self._one_from = [ones >> 8 * time << 8 * time for time in range(self._end + 1)]
        self._fits = ones * _FITS
        self._ready_times = [
            [[(slot.copies, self._ready_time(slot)) for slot in slots] for slots in suit]
            for suit in layout.suits
        ]
        self._shares: list[dict[int, int]] = [{} for _ in SUITS]
        # Every card that is not yet home is stuck, unless it is in the stock or in a share.
        unfilled = sum(len(slots) for suit in layout.suits for slots in suit)
        in_stock = int.from_bytes(bytes(range(self._end + 1)))
        room = ones * (_FITS + CELLS - unfilled) + in_stock
        self._no_waste = room + sum(self._share(suit, 0) for suit in SUITS), self._end
        self._prospects: dict[int, tuple[int, int]] = {}
        self._failed: dict[int, int] = {}  # for each waste, a bit for each time
        self._eager, self._give_up_at = False, 0

    def win(self, patience: int) -> list[Step] | None:
        """A win, or None if there is none. Raises GaveUpError after `patience` positions.

        It goes by turns, in two moods that are each quick where the other is slow. An eager turn
        tries filling a cell before drawing; the other does so only if the waste cannot wait for
        the end of the stock. What one turn has ruled out stays ruled out.
        """
        last, turn = self._budget.spent + patience, _FIRST_TURN
        while True:
            self._give_up_at = min(last, self._budget.spent + turn)
            try:
                backwards = self._visit(self._first_waste, 0)
            except GaveUpError:
                if self._give_up_at == last:
                    raise
                self._eager, turn = not self._eager, turn * 3 // 2
            else:
                return None if backwards is None else backwards[::-1]

    def _visit(self, waste: int, time: int) -> list[Step] | None:
        """The steps that win from here, last first."""
        deadline = self._prospect(waste)[1]
        if time > deadline or self._failed.get(waste, 0) >> time & 1:
            return None
        if not waste and time == self._end:
            return []
        self._budget.spend()
        if self._budget.spent > self._give_up_at:
            raise GaveUpError
        for next_waste, next_time in self._options(waste, time):
            backwards = self._visit(next_waste, next_time)
            if backwards is not None:
                return backwards + ([Step.TURN] if next_time > time else takes(waste, next_waste))
        self._failed[waste] = self._failed.get(waste, 0) | 1 << time
        return None

    def _options(self, waste: int, time: int) -> list[tuple[int, int]]:
        """A draw, and taking cards down to the first that is of any use, the likelier first."""
        draw = [(waste | 1 << self._stock[time], time + 1)] if time < self._end else []
        room, deadline = self._prospect(waste)
        now, below = 8 * time, waste
        while below:
            top = below.bit_length() - 1
            below ^= 1 << top
            room_below, deadline_below = self._prospect(below)
            if not room_below >> now & _FITS:
                break
            # A card that would sit in a cell until the one below it is taken may as well stay.
            gain = room_below + self._one_from[0] - room
            if (gain & (1 << 8 * deadline_below + 8) - 1) >> now:
                take = [(below, time)]
                if below | 1 << top == waste and gain >> now & 0xFF:
                    last_copy = self._layout.is_last_copy(top, waste | self._undrawn[time])
                    return take if last_copy else take + draw
                return take + draw if self._eager or deadline < self._end else draw + take
            room = room_below
        return draw

    def _prospect(self, waste: int) -> tuple[int, int]:
        """The timeline of room with just this waste left behind, and its deadline.

        That is the last time at which its top card can be taken, with the cells not overfull
        before or after, and the rest of the waste still in time. It is -1 if there is none.
        """
        prospect = self._prospects.get(waste) if waste else self._no_waste
        if prospect is None:
            top = waste.bit_length() - 1
            below = waste ^ 1 << top
            room_below, deadline = self._prospect(below)
            suit = suit_of(self._layout.faces[top])
            bits = self._layout.suit_bits[suit]
            room = room_below + self._share(suit, waste & bits) - self._share(suit, below & bits)
            exits = room & room_below & self._fits & (1 << 8 * deadline + 8) - 1
            if len(self._prospects) > _MAX_WASTES:
                self._prospects.clear()
                for table in (self._failed, *self._shares):
                    table.clear()
            prospect = self._prospects[waste] = room, exits.bit_length() // 8 - 1
        return prospect

    def _share(self, suit: int, waste: int) -> int:
        """The timeline of how many cards of a suit are home or in `waste`, which has no others."""
        share = self._shares[suit].get(waste)
        if share is None:
            share = self._one_from[0] * waste.bit_count()
            for slots in self._ready_times[suit]:
                time = 0
                for copies, ready_time in slots:
                    ready = ready_time[(waste & copies).bit_count()]
                    if ready > time:
                        if ready == _NEVER:
                            break
                        time = ready
                    share += self._one_from[time]
            self._shares[suit][waste] = share
        return share

    def _ready_time(self, slot: Slot) -> list[int]:
        """When the slot's card has been drawn, if the waste keeps none, one or two copies."""
        coming = slot.copies & self._undrawn[0]
        indexes = {coming.bit_length() - 1, (coming & -coming).bit_length() - 1} - {-1}
        times = [0, 0, *(self._stock.index(index) + 1 for index in sorted(indexes)), _NEVER, _NEVER]
        return times[len(indexes) + 1 - slot.spare :]
