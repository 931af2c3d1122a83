"""Why one move was worse than another, from the cards that the player had seen."""

from collections.abc import Iterator

from game.model.cards import rank_of
from game.model.choices import takers
from game.model.moves import DRAW, WASTE, Move
from game.model.position import Position
from game.solver.answers import Criticism, Reason
from game.solver.jane.coaching import best_line
from game.solver.jane.kinds import Flaw, Habit
from game.solver.jane.plays import (
    Play,
    free_cards,
    is_tidy,
    is_wanted_as_a_place,
    lowest_under,
    plays_of,
)
from game.solver.jane.reasons import reason_for


def criticise(position: Position, played: Move, better: Move) -> Criticism:
    """A flaw of the move played that the better one avoids, or else what the better one is for."""
    bad, good = Play.of(position, played), Play.of(position, better)
    sequels = [] if better == DRAW else plays_of(good.after, best_line(good.after))
    flaws = _of_a_draw(good, sequels) if played == DRAW else _of_a_play(bad, good)
    return next(flaws, None) or Criticism(reason_for(good, sequels), None)


def _of_a_draw(good: Play, sequels: list[Play]) -> Iterator[Criticism]:
    if good.from_waste:
        yield Criticism(Reason(Flaw.BURIED_THE_WASTE, (good.card,)), Habit.WASTE_FIRST)
    stranded = not (good.before.waste and takers(good.before, WASTE, 1))
    if stranded and good.cards and any(play.from_waste for play in sequels):
        cards = good.before.waste[-1], good.card
        yield Criticism(Reason(Flaw.DREW_TOO_SOON, cards), None)
    yield from _missed_digging(good)


def _of_a_play(bad: Play, good: Play) -> Iterator[Criticism]:
    position, card, after = bad.before, bad.card, bad.after
    if good.from_waste and not bad.from_waste and not takers(after, WASTE, 1):
        yield Criticism(Reason(Flaw.STRANDED_THE_WASTE, (card, good.card)), Habit.WASTE_FIRST)
    if bad.homeward and not bad.from_waste and _loses_the_last(card, after, good):
        habit = Habit.KEEP_A_PLACE if position.stock and is_tidy(bad.left + bad.cards) else None
        yield Criticism(Reason(Flaw.SENT_THE_LAST_PLACE_HOME, (card,)), habit)
    covered = None if bad.homeward else lowest_under(card, bad.onto)
    spared = good.move == DRAW or good.homeward or lowest_under(good.card, good.onto) is None
    if covered is not None and spared:
        habit = Habit.SPARE_LOW_CARDS if good.cards == bad.cards else None
        yield Criticism(Reason(Flaw.COVERED_A_LOWER_CARD, (card, covered)), habit)
    if not bad.homeward and bad.onto and _loses_the_last(bad.onto[-1], after, good):
        yield Criticism(Reason(Flaw.TOOK_THE_LAST_PLACE, (card, bad.onto[-1])), None)
    yield from _missed_digging(good)


def _loses_the_last(place: int, after: Position, good: Play) -> bool:
    """Whether no card of the rank of `place` is left free, though the better move leaves one."""
    rank, instead = rank_of(place), good.before if good.move == DRAW else good.after
    kept = free_cards(instead, rank) and not free_cards(after, rank)
    return bool(kept) and is_wanted_as_a_place(after, place)


def _missed_digging(good: Play) -> Iterator[Criticism]:
    if good.shuttles and is_tidy(good.onto) and not is_tidy(good.left):
        yield Criticism(Reason(Flaw.DID_NOT_DIG, (good.card, good.onto[-1])), Habit.DIG)
