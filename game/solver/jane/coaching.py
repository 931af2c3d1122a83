"""The coach's plans, made from the cards that the player has seen.

A plan either holds a move that cannot be taken back or lowers the table's cost, so plans never
lead in a circle.
"""

from collections.abc import Iterator
from itertools import chain, islice

from game.model.cards import face_of
from game.model.choices import best_move, finishing_line, replay, safe_moves
from game.model.moves import DRAW, Move
from game.model.position import Position
from game.solver.answers import Plan, Reason
from game.solver.effort import Effort
from game.solver.jane.errands import Errand, errands, whole_line
from game.solver.jane.goals import goal_of
from game.solver.jane.kinds import Goal
from game.solver.jane.piles import PileMaker
from game.solver.jane.player import Player
from game.solver.jane.playout import COACH_PATIENCE, ENDGAME_EFFORT
from game.solver.jane.plays import Play, plays_of
from game.solver.jane.reasons import explained
from game.solver.jane.solving import decide
from game.solver.jane.steps import DRAW_STEP, Layout, Step
from game.solver.jane.weights import FITTED

_RECHECK_EFFORT, _RECHECKS = 5_000, 4
_OTHER_TURNS = 3
_SOUND_MARGIN = 8  # by which another turn's cost may exceed the best: about three moves' worth


def plans(position: Position) -> Iterator[Plan]:
    """The best plan, then any other sound ones that begin differently."""
    begun = set()
    for goal, moves in _candidates(position):
        first = Play.of(position, moves[0])
        landing = first.homeward or tuple(map(face_of, first.onto[-1:]))
        if (first.cards, landing) not in begun:
            begun.add((first.cards, landing))
            yield Plan(goal, tuple(explained(position, moves)))


def best_line(position: Position) -> list[Move]:
    """What the coach would do before it next draws."""
    safe = list(safe_moves(position))
    position = replay(position, safe)
    return safe + whole_line(position, _coach(Layout.of(position)).first_turn().steps)


def _coach(start: Layout) -> Player:
    return Player(start, FITTED, COACH_PATIENCE, Effort())


def _winning_steps(start: Layout, effort: int) -> list[Step] | None:
    verdict, steps = decide(start, Effort(effort))
    return steps if verdict == "winnable" else None


def _candidates(position: Position) -> Iterator[tuple[Reason, list[Move]]]:
    if safe := list(safe_moves(position)):
        return iter([(_goal_of_safe_moves(position, safe), safe)])
    return _before_a_draw(position) if position.stock else _in_the_endgame(position)


def _goal_of_safe_moves(position: Position, safe: list[Move]) -> Reason:
    if replay(position, safe).won:
        return Reason(Goal.WIN)
    if len(safe) > 1:
        return Reason(Goal.SEND_SAFE_CARDS)
    return goal_of(position, Errand(safe, Play.of(position, safe[0]).card))


def _before_a_draw(position: Position) -> Iterator[tuple[Reason, list[Move]]]:
    coach = _coach(Layout.of(position))
    best = coach.first_turn()
    parts = errands(position, best.steps, coach.maker)
    if first := next(parts, None):
        for errand in chain([first], parts):
            yield goal_of(position, errand), errand.moves
    else:
        yield Reason(Goal.DRAW), [*whole_line(position, best.steps), DRAW]
    barred = {(best.steps or [DRAW_STEP])[0]}
    for _ in range(_OTHER_TURNS):
        turn = coach.other_first_turn(barred)
        if not turn or turn.cost > best.cost + _SOUND_MARGIN:
            return
        barred.add(turn.steps[0])
        for errand in errands(position, turn.steps, coach.maker):
            yield goal_of(position, errand), errand.moves


def _in_the_endgame(position: Position) -> Iterator[tuple[Reason, list[Move]]]:
    """Nothing is hidden any more, so the coach may use the solver."""
    start = Layout.of(position)
    steps = _winning_steps(start, ENDGAME_EFFORT)
    if steps is None:
        yield from _without_a_win(position)
        return
    if not finishing_line(position):
        for errand in islice(errands(position, steps, PileMaker(FITTED)), _RECHECKS):
            # A win that was hard to find is told whole, or it might not be found again.
            after = replay(position, errand.moves)
            if after.won or _winning_steps(Layout.of(after), _RECHECK_EFFORT) is None:
                break
            yield goal_of(position, errand), errand.moves
    yield Reason(Goal.WIN), whole_line(position, steps)


def _without_a_win(position: Position) -> Iterator[tuple[Reason, list[Move]]]:
    """Whatever plays a card for good."""
    coach = _coach(Layout.of(position))
    found = errands(position, coach.first_turn().steps, coach.maker)
    for errand in chain(found, _last_resort(position)):
        if not all(play.shuttles for play in plays_of(position, errand.moves)):
            yield goal_of(position, errand), errand.moves


def _last_resort(position: Position) -> Iterator[Errand]:
    playable = position.forced_move()
    if playable and (move := best_move(position, playable.source)):
        yield Errand([move, *safe_moves(position.play(move))], Play.of(position, move).card)
