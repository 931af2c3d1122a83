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
