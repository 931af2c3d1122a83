"""What an errand is for."""

from game.model.position import Position
from game.solver.answers import Reason
from game.solver.jane.errands import Errand
from game.solver.jane.kinds import Goal
from game.solver.jane.plays import lowest_under, plays_of


def goal_of(position: Position, errand: Errand) -> Reason:
    plays = plays_of(position, errand.moves)
    aim = next(play for play in reversed(plays) if errand.aim in play.cards)
    card = aim.card
    if not (aim.onto or aim.homeward) and position.pile(aim.move.target):
        return Reason(Goal.EMPTY_A_PILE_FOR, (card,))
    if aim.from_waste:
        return Reason(Goal.PLAY_WASTE, (card,))
    if aim.homeward:
        return Reason(Goal.SEND_HOME, (card,))
    if not aim.onto:
        return Reason(Goal.FILL_A_SPACE, (card,))
    if not aim.left:
        return Reason(Goal.EMPTY_A_PILE)
    if aim.shuttles and aim.joins:
        return Reason(Goal.JOIN, (card, aim.onto[-1]))
    if aim.shuttles and (lowest := lowest_under(card, aim.left)) is not None:
        return Reason(Goal.DIG, (lowest,))
    return Reason(Goal.TIDY, (card,)) if aim.shuttles else Reason(Goal.UNCOVER, (aim.left[-1],))
