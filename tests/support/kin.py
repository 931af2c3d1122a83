"""Other sizes of the two families, to check that nothing is bound to one game."""

from game.games.catalogue import GAMES
from game.model.jane import JaneRules
from game.model.odd_and_even import OddAndEvenRules

_BY_TWOS = ("A3579JK2468TQ", "2468TQA3579JK")

ARABELLA = JaneRules("arabella", decks=3, piles=13)
LITTLE_JANE = JaneRules("little-jane", decks=2, piles=9)
ROYAL_COTILLION = OddAndEvenRules("royal-cotillion", _BY_TWOS, reserve=16, wing=(3, 3, 3, 3))
CARPET = OddAndEvenRules("carpet", ("A23456789TJQK",), reserve=20, started=True)

ALL_RULES = GAMES | {rules.key: rules for rules in (ARABELLA, LITTLE_JANE, ROYAL_COTILLION, CARPET)}
