"""Why each move of a line is made. A reason rests on the moves before the next draw, no more."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.model.cards import KING, Card, face_of, rank_of
from game.model.choices import home_moves, takers
from game.model.moves import DRAW, WASTE, Move
from game.model.position import Position
from game.solver.answers import Hint, Reason
from game.solver.jane.kinds import Why
from game.solver.jane.plays import (
    Play,
    free_cards,
    is_tidy,
    is_wanted_as_a_place,
    lowest_under,
    plays_of,
)
from game.solver.jane.tables import home_counts

_HORIZON = 16  # later moves that a reason may point to


def explained(position: Position, moves: Sequence[Move]) -> list[Hint]:
    plays = plays_of(position, moves)
    return [
        Hint(play.move, reason_for(play, plays[number : number + _HORIZON]))
        for number, play in enumerate(plays, 1)
    ]


def reason_for(play: Play, later: Sequence[Play]) -> Reason:
    position = play.before
    if play.move == DRAW:
        return _for_a_draw(position)
    if play.homeward and position.rules.never_needed(play.card, home_counts(position)):
        return Reason(Why.NEVER_NEEDED, (play.card,))
    this_turn = list(takewhile(lambda sequel: sequel.move != DRAW, later))
    return _for_a_sequel(play, this_turn) or next(_for_its_own_sake(play))


def _for_a_sequel(play: Play, later: list[Play]) -> Reason | None:
    """What the next move at either of the play's piles owes to it."""
    card, (source, target) = play.card, play.move
    if (sequel := _next_use(source, later)) and sequel.card != card:
        if sequel.move.source == source:
            kind = Why.FREES_FOR_HOME if sequel.homeward else Why.FREES_TO_MOVE
            return Reason(kind, (card, sequel.card))
        if play.left:
            return Reason(Why.MAKES_A_PLACE, (card, play.left[-1], sequel.card))
        return Reason(Why.MAKES_A_SPACE, (card, sequel.card))
    if play.homeward:
        following = face_of(card) + 4
        for sequel in later:
            if sequel.homeward and face_of(sequel.card) == following:
                return Reason(Why.LEADS_HOME, (card, sequel.card))
    elif (sequel := _next_use(target, later)) and sequel.move.target == target:
        return Reason(Why.GOES_FIRST, (card, sequel.card))
    return None


def _next_use(pile: str, later: list[Play]) -> Play | None:
    return next((play for play in later if pile in play.move), None)


def _for_its_own_sake(play: Play) -> Iterator[Reason]:
    """What the move changes that the search puts a price on, the most telling first."""
    position, card, left = play.before, play.card, play.left
    if play.from_waste:
        if position.stock:
            yield Reason(Why.BEFORE_THE_DRAW, (card,))
        if left:
            yield Reason(Why.REACHES_IN_WASTE, (card, left[-1]))
        yield Reason(Why.CLEARS_THE_WASTE, (card,))
    if not (play.homeward or play.onto):
        yield Reason(Why.KING_TO_SPACE, (card,))
    if not left and (not play.homeward or _a_king_needs_a_pile(position)):
        yield Reason(Why.EMPTIES_A_PILE, (card,))
    if left and position.stock and not play.shuttles and _would_be_a_new_place(position, left[-1]):
        yield Reason(Why.OPENS_A_RANK, (card, left[-1]))
    if play.homeward:
        yield from _for_going_home(play)
    if not play.shuttles:
        yield Reason(Why.PUTS_IN_ORDER, (card, play.onto[-1], left[-1]))
    if play.joins:
        yield Reason(Why.JOINS, (card, play.onto[-1]))
    lowest = lowest_under(card, left)
    if lowest is not None and rank_of(lowest) < min(map(rank_of, play.onto)):
        yield Reason(Why.DIGS, (card, lowest))
    if is_tidy(play.onto) and not is_tidy(left):
        yield Reason(Why.TO_A_TIDY_PILE, (card,))
    if position.strict and position.stock and _lifts_the_bar(play):
        yield Reason(Why.ALLOWS_A_STRICT_DRAW, (card, play.onto[-1]))
    yield Reason(Why.UNCOVERS, (card, left[-1]))


def _for_going_home(play: Play) -> Iterator[Reason]:
    card = play.card
    if (lowest := lowest_under(card, play.left)) is not None:
        yield Reason(Why.DIGS, (card, lowest))
    others = [free for free in free_cards(play.before, rank_of(card)) if free != card]
    if others and play.before.stock:
        yield Reason(Why.HAS_A_STAND_IN, (card, others[0]))
    yield Reason(Why.BETTER_AT_HOME, (card,))


def _a_king_needs_a_pile(position: Position) -> bool:
    placed = position.home + b"".join(position.pile(name)[:1] for name in position.rules.tableau)
    return sum(rank_of(card) == KING for card in placed) < len(position.rules.foundations)


def _would_be_a_new_place(position: Position, card: Card) -> bool:
    return not free_cards(position, rank_of(card)) and is_wanted_as_a_place(position, card)


def _lifts_the_bar(play: Play) -> bool:
    return bool(play.before.forced_move()) and not play.after.forced_move()


def _for_a_draw(position: Position) -> Reason:
    """Says why a tempting move is passed over, if there is one."""
    if position.waste and (places := takers(position, WASTE, 1)):
        return _for_leaving_the_waste(position, places)
    for move in home_moves(position):
        card = position.pile(move.source)[-1]
        if is_wanted_as_a_place(position, card):
            return Reason(Why.KEEPS_A_PLACE, (card,))
    if not any(position.card_moves(position.rules.targets)):
        return Reason(Why.NOTHING_MOVES)
    if position.waste:
        return Reason(Why.NO_PLACE, (position.waste[-1],))
    return Reason(Why.NOTHING_GAINS)


def _for_leaving_the_waste(position: Position, places: list[str]) -> Reason:
    card, piles = position.waste[-1], list(map(position.pile, places))
    if not position.rules.is_foundation(places[0]):
        if piles == [b""]:
            return Reason(Why.SAVES_THE_SPACE, (card,))
        if all(lowest_under(card, pile) is not None for pile in piles):
            return Reason(Why.SPARES_A_PILE, (card,))
        if len(piles) == 1:
            return Reason(Why.SAVES_THE_PLACE, (card, piles[0][-1]))
    return Reason(Why.CAN_WAIT, (card,))
