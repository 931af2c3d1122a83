"""Cuts a line into errands: one move worth making, and just the moves that it depends on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.model.cards import Card, face_of
from game.model.choices import replay, safe_moves
from game.model.moves import Move
from game.model.position import Position
from game.solver.jane.piles import PileMaker
from game.solver.jane.plays import Play, plays_of
from game.solver.jane.steps import Layout, Step, as_move, as_moves
from game.solver.jane.tables import HOME, HOME_AFTER, WASTE, home_counts
from game.solver.jane.tidying import tidied
from game.solver.jane.turn import LEAST_GAIN, table_cost

_HORIZON = 24  # steps of a line that may be an errand's aim
_SHORT = 8  # steps; a longer errand is offered only after these


class Errand(NamedTuple):
    moves: list[Move]  # with the safe moves home that the window would make
    aim: Card  # the card whose last move the rest are for


def errands(position: Position, steps: list[Step], maker: PileMaker) -> Iterator[Errand]:
    """The parts of a line with no draw that improve the table by themselves, best aim first.

    If none does, one that at least cannot be taken back.
    """
    if not steps:
        return
    start = Layout.of(position)
    gains = maker.weights.gains(start.cards[WASTE], start.stock, start.rules.full_stock)

    def cost(here: Position) -> float:
        return table_cost(Layout.of(here), maker, gains)

    steps = tidied(steps, strict=False)[:_HORIZON]
    plays = plays_of(position, as_moves(position, steps))
    costs = [cost(position), *(cost(play.after) for play in plays)]
    needs = [_needed(steps, plays[: last + 1]) for last in range(len(steps))]
    order = sorted(
        range(len(steps)), key=lambda n: (len(needs[n]) > _SHORT, costs[n + 1] - costs[n])
    )
    gained, last_resort = False, None
    for last in order:
        moves = _alone(position, needs[last], aim := plays[last].card)
        if moves and cost(replay(position, moves)) < costs[0] - LEAST_GAIN:
            gained = True
            yield Errand(moves, aim)
        elif not last_resort and any(not play.shuttles for play in plays_of(position, moves)):
            last_resort = Errand(moves, aim)
    if last_resort and not gained:
        yield last_resort


def whole_line(position: Position, steps: list[Step]) -> list[Move]:
    """A line with no draw, without its idle shuffles."""
    return _as_the_window_plays(position, tidied(steps, strict=False))


def _needed(steps: Sequence[Step], plays: list[Play]) -> list[Step]:
    """The step of the last play, after each earlier one without which it could not be made."""
    needed = {len(plays) - 1}
    while True:
        piles: set[int] = set()
        for number in reversed(range(len(plays))):
            used = {*steps[number][:2]} - {HOME}
            if number in needed or used & piles:
                needed.add(number)
                piles |= used
        if (missed := _missed_at_home(plays, needed)) is None:
            return [steps[number] for number in sorted(needed)]
        needed.add(missed)


def _missed_at_home(plays: list[Play], chosen: set[int]) -> int | None:
    """A play that was not chosen, though a chosen one must follow it onto a foundation."""
    home = bytearray(home_counts(plays[0].before))
    passed_over: dict[int, int] = {}
    for number, play in enumerate(plays):
        if play.homeward:
            face = face_of(play.card)
            if number not in chosen:
                passed_over.setdefault(face, number)
            elif home[HOME_AFTER[face]] == home[face]:
                return passed_over[HOME_AFTER[face]]
            else:
                home[face] += 1
    return None


def _alone(position: Position, steps: list[Step], aim: Card) -> list[Move]:
    """Without the rest of their line, more of these steps may turn out to be idle."""
    while (shorter := tidied(steps, strict=False)) != steps:
        plays = plays_of(position, as_moves(position, shorter))
        while plays and plays[-1].card != aim:
            plays.pop()
        if not plays:
            return []
        steps = _needed(shorter, plays)
    return _as_the_window_plays(position, steps)


def _as_the_window_plays(position: Position, steps: list[Step]) -> list[Move]:
    """With each safe move home as early as it can be.

    That spoils no later step: a card that could have landed on a safe one is safe too.
    """
    moves: list[Move] = []
    for step, play in zip(steps, plays_of(position, as_moves(position, steps)), strict=True):
        if play.card not in position.home:
            position = position.play(move := as_move(position, step))
            safe = list(safe_moves(position))
            moves += [move, *safe]
            position = replay(position, safe)
    return moves
