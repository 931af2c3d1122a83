"""Whether the coach would win, found without words and as far as can be without real moves."""

from operator import itemgetter

from game.model.choices import home_moves, replay
from game.model.position import Position
from game.solver.effort import Effort, OutOfEffortError
from game.solver.odd_and_even.coaching import POSITIONS
from game.solver.odd_and_even.last_pass import GaveUpError, LastPass
from game.solver.odd_and_even.layout import Layout, layouts, takes
from game.solver.odd_and_even.lines import real_moves
from game.solver.odd_and_even.needs import wing_of
from game.solver.odd_and_even.outlook import Outlook
from game.solver.odd_and_even.solving import search
from game.solver.odd_and_even.weights import Weights
from game.solver.unseen import stock_is_unseen, without_secrets

_PATIENCE = 3_000  # positions; few wins take more, and a playout must be quick


def coach_wins(position: Position, weights: Weights) -> bool:
    if position.strict:
        while moves := home_moves(position) or position.legal_moves():
            position = position.play(moves[0])
        return position.won
    # Where the wing's cards should go changes with each card drawn, and with it the layout.
    while any(wing_of(position)) and stock_is_unseen(position):
        hidden = without_secrets(position)
        if (layout := next(layouts(hidden), None)) is None:
            return False
        steps = takes(layout.everything, Outlook(layout, weights).best_taking(layout.everything))
        position = replay(position, real_moves(hidden, layout, steps))
        position = position.play(position.stock_move)
    if stock_is_unseen(position):
        return _wins_unseen(next(layouts(position)), weights, bool(position.redeals_left))
    return search(position, Effort(POSITIONS)).verdict == "winnable"


def _wins_unseen(layout: Layout, weights: Weights, redeal: bool) -> bool:
    outlook, left, end = Outlook(layout, weights), layout.everything, len(layout.faces)
    for drawn in outlook.draws():
        if drawn < end:
            left = outlook.best_taking(left)
    endings = sorted(outlook.takings(left), key=itemgetter(1), reverse=True)
    if not redeal:
        return any(not ending for ending, _ in endings)
    effort = Effort(_PATIENCE)
    try:
        return any(
            LastPass(layout, ending, 0, effort).win(_PATIENCE) is not None for ending, _ in endings
        )
    except (GaveUpError, OutOfEffortError):
        return False
