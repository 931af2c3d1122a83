"""Positions in which the plain player's move breaks a habit, and costs the coach many wins."""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import count
from random import Random
from typing import NamedTuple

from game.model.cards import Card, rank_of
from game.model.choices import safe_moves, takers
from game.model.history import Deal
from game.model.moves import DRAW, WASTE, Move
from game.model.position import Position
from game.model.rules import Rules
from game.solver.chances import playouts
from game.solver.jane.coaching import best_line
from game.solver.jane.kinds import Habit
from game.solver.jane.plain import PlainPlayer
from game.solver.jane.plays import Play, free_cards, is_tidy, lowest_under
from game.solver.jane.steps import Layout, as_move, step_of
from game.solver.strategies import strategy_for
from tools.lesson_finders import Exercise

STOCK_LEFT = range(6, 36)  # earlier, the coach recovers from almost any single move
# After so many reshuffles, the right move must have won so many more than the tempting one.
HURDLES = ((4, 1), (10, 2), (20, 4), (48, 9))


class Question(NamedTuple):
    right: list[Move]
    cards: tuple[Card, ...]


def exercises(rules: Rules, habit: Enum) -> Iterator[Exercise]:
    """At most one from a deal, as played by someone who has every habit but this one."""
    others = [other for other in Habit if other != habit]
    for number in count(1):
        position = Deal.numbered(rules, number).opening()
        moves = strategy_for(rules).plays_plainly(position, others, Random(number))
        for played, move in enumerate(moves):
            if len(position.stock) in STOCK_LEFT and (found := question_at(position, habit)):
                tempting, (right, cards) = found
                if is_really_better(position, right[0], tempting):
                    yield Exercise(number, moves[:played], [[move] for move in right], cards)
                    break
            position = position.play(move)


def question_at(position: Position, habit: Enum) -> tuple[Move, Question] | None:
    """The tempting move and the question, if the coach agrees with the habit here."""
    tempting, taught = favourites(position, []), favourites(position, list(Habit))
    if set(tempting) & set(taught) or any(safe_moves(position)):
        return None
    plays = [Play.of(position, move) for move in position.legal_moves()]
    question = QUESTIONS[habit](Play.of(position, tempting[0]), plays)
    if not question or set(tempting) & set(question.right) or taught[0] not in question.right:
        return None
    line = [*best_line(position), DRAW]
    if line[0] not in question.right:
        return None
    right = sorted(question.right, key=lambda move: move != line[0])
    return tempting[0], question._replace(right=right)


def favourites(position: Position, habits: list[Habit]) -> list[Move]:
    player = PlainPlayer(start := Layout.of(position), habits)
    piles = player.maker.piles(start.cards)
    options = player.favourites(piles, start.home, can_draw=True)
    return [as_move(position, step_of(piles, option)) for option in options] or [DRAW]


def is_really_better(position: Position, right: Move, wrong: Move) -> bool:
    lead = played = 0
    for games, needed in HURDLES:
        seeds, played = range(played, games), games
        lead += sum(playouts(position, right, seeds).values())
        if lead < needed:
            return False
        lead -= sum(playouts(position, wrong, seeds).values())
        if lead < needed:
            return False
    return True


def _keep_a_place(tempting: Play, plays: list[Play]) -> Question | None:
    def gives_up_a_place(play: Play) -> bool:
        return play.homeward and free_cards(play.before, rank_of(play.card)) == [play.card]

    if not (gives_up_a_place(tempting) and is_tidy(tempting.left + tempting.cards)):
        return None
    waste_fits = any(play.from_waste for play in plays)
    right = [
        play.move
        for play in plays
        if not gives_up_a_place(play) and not (play.move == DRAW and waste_fits)
    ]
    return Question(right, (tempting.card,))


def _dig(tempting: Play, plays: list[Play]) -> Question | None:
    digs = [play for play in plays if play.shuttles and not is_tidy(play.left)]
    right = [play for play in digs if is_tidy(play.onto)]
    if tempting.move != DRAW or len({play.move.source for play in right}) != 1:
        return None
    lowest = lowest_under(right[0].card, right[0].left)
    return None if lowest is None else Question([play.move for play in right], (lowest,))


def _spare_low_cards(tempting: Play, plays: list[Play]) -> Question | None:
    if tempting.homeward or tempting.shuttles or not tempting.onto:
        return None
    lowest = lowest_under(tempting.card, tempting.onto)
    right = [
        play.move
        for play in plays
        if play.cards == tempting.cards
        and lowest_under(play.card, play.onto) is None
        and play.onto[-1] % 4 != tempting.onto[-1] % 4
    ]
    return None if lowest is None else Question(right, (tempting.card, lowest))


def _waste_first(tempting: Play, plays: list[Play]) -> Question | None:
    right = [play for play in plays if play.from_waste]
    if not right or tempting.from_waste or takers(tempting.after, WASTE, 1):
        return None
    return Question([play.move for play in right], (right[0].card, tempting.card))


QUESTIONS: dict[Enum, Callable[[Play, list[Play]], Question | None]] = {
    Habit.KEEP_A_PLACE: _keep_a_place,
    Habit.DIG: _dig,
    Habit.SPARE_LOW_CARDS: _spare_low_cards,
    Habit.WASTE_FIRST: _waste_first,
}
