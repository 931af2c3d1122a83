"""Why one move beats another, and by how much the coach's judgement thinks so."""

from enum import Enum

from game.model.choices import best_move
from game.model.moves import STOCK, Move
from game.model.position import Position
from game.solver.answers import Criticism, Reason
from game.solver.odd_and_even.coaching import choices_in, plans
from game.solver.odd_and_even.errands import Play, first_errand
from game.solver.odd_and_even.kinds import Habit, Why
from game.solver.odd_and_even.layout import Step, likeliest_layout
from game.solver.odd_and_even.players import habits_for, plain_choices
from game.solver.odd_and_even.reasons import fitting_cards, why, why_turn
from game.solver.unseen import without_secrets

_LESSONS: dict[Enum, Habit] = {
    Why.HOLD_BLIND: Habit.HOLD_BACK,
    Why.HOLD_FAR: Habit.HOLD_BACK,
    Why.HOLD_LAST: Habit.BUDGET,
    Why.HOLD_TWIN: Habit.MIND_TWINS,
    Why.LEAVE_FOR_RESERVE: Habit.MIND_TWINS,
    Why.PULL_TO_DIG: Habit.DIG,
    Why.WING_BEFORE_TWIN: Habit.OPEN_THE_WING,
}


def criticise(position: Position, played: Move, better: Move) -> Criticism:
    position = without_secrets(position)
    reason = _reason(position, played, better)
    habits = habits_for(position.rules)
    if _LESSONS.get(reason.kind) in habits:
        return Criticism(reason, _LESSONS[reason.kind])
    return Criticism(reason, _habit_that_corrects(position, played, better))


def is_plain_take(position: Position, move: Move) -> bool:
    """Not from the wing, nor to the longer of two piles."""
    return move.source not in position.rules.tableau and move == best_move(position, move.source)


def worth_given_up(position: Position, played: Move) -> float:
    """By turning the stock rather than taking from the waste, or the other way about."""
    position = without_secrets(position)
    layout = likeliest_layout(position)
    choices = choices_in(position, layout) if layout else []
    step = Step.TURN if STOCK in played else Step.TAKE
    worths = [worth for worth, steps in choices if steps[0] is step]
    # Only turning can be missing: it is no choice while a card is sure to be worth taking.
    return choices[0][0] - worths[0] if worths else float(bool(choices))


def _reason(position: Position, played: Move, better: Move) -> Reason:
    wrong, right = Play(position, played), Play(position, better)
    if STOCK in better:
        return why_turn(position, [wrong.card] if STOCK not in played else fitting_cards(position))
    if STOCK not in played and _takes_the_longer_pile(wrong, right):
        return Reason(Why.SHORTER_PILE, (right.card,))
    in_wing = position.pile(better.source) if better.source in position.rules.tableau else b""
    if played.target == better.target and len(in_wing) > 1:
        return Reason(Why.WING_BEFORE_TWIN, (right.card, in_wing[-2]))
    line = next((plan.moves for plan in plans(position) if plan.moves[0] == better), [better])
    return why(first_errand(position, line))


def _takes_the_longer_pile(wrong: Play, right: Play) -> bool:
    pile = wrong.before.pile
    same_card = wrong.move.source == right.move.source
    return same_card and len(pile(right.move.target)) < len(pile(wrong.move.target))


def _habit_that_corrects(position: Position, played: Move, better: Move) -> Habit | None:
    """The first with which the plain player would have found the better move, and kept it."""
    habits = habits_for(position.rules)
    found = None
    for count in range(len(habits), -1, -1):
        choices = plain_choices(position, habits[:count])
        if played in choices or better not in choices:
            break
        found = habits[count - 1] if count else None
    return found
