"""Each family's strategy."""

from functools import cache

from game.model.jane import JaneRules
from game.model.odd_and_even import OddAndEvenRules
from game.model.rules import Rules
from game.solver.strategy import Strategy, UnprovableRulesError


@cache
def strategy_for(rules: Rules) -> Strategy:
    """A family's search is loaded when it is first needed."""
    if isinstance(rules, JaneRules):
        from game.solver.jane.strategy import JaneStrategy

        return JaneStrategy(rules)
    if isinstance(rules, OddAndEvenRules):
        from game.solver.odd_and_even.strategy import OddAndEvenStrategy

        return OddAndEvenStrategy(rules)
    raise UnprovableRulesError(rules)


def reshuffles_for(rules: Rules) -> int:
    """How many playouts make up a chance: as many as the time of a review allows."""
    if isinstance(rules, OddAndEvenRules):
        return 15 if rules.tableau else 35  # a wing makes a playout far slower
    return 15
