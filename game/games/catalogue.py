"""The games that Longsuit plays."""

from game.games.declaration import Declaration
from game.model.jane import JaneRules
from game.model.odd_and_even import OddAndEvenRules
from game.model.rules import Rules

_BY_ONES = ("A23456789TJQK",)
_BY_TWOS = ("A3579JK2468TQ", "2468TQA3579JK")

DOUBLE_JANE = JaneRules("double-jane", decks=4, piles=13)
ODD_AND_EVEN = OddAndEvenRules("odd-and-even", _BY_TWOS, reserve=9, redeals=1)
ARABELLA = JaneRules("arabella", decks=3, piles=13)
LITTLE_JANE = JaneRules("little-jane", decks=2, piles=9)
ROYAL_COTILLION = OddAndEvenRules("royal-cotillion", _BY_TWOS, reserve=16, wing=(3, 3, 3, 3))
CARPET = OddAndEvenRules("carpet", _BY_ONES, reserve=20, started=True)

# The first of each family leads it, in the chooser and on the tabs.
CATALOGUE = (
    Declaration("Double Jane", DOUBLE_JANE, minutes=60, daily_checksum=3637213218),
    Declaration("Odd and Even", ODD_AND_EVEN, minutes=15, daily_checksum=102956519),
    Declaration("Arabella", ARABELLA, minutes=40, daily_checksum=1009535661),
    Declaration("Little Jane", LITTLE_JANE, minutes=25, daily_checksum=2245620969),
    Declaration("Royal Cotillion", ROYAL_COTILLION, minutes=10, daily_checksum=240372954),
    Declaration("Carpet", CARPET, minutes=3, daily_checksum=3471998040),
)

GAMES: dict[str, Rules] = {game.rules.key: game.rules for game in CATALOGUE}
_DECLARED = {game.rules: game for game in CATALOGUE}


def declared(rules: Rules) -> Declaration:
    return _DECLARED[rules]


def families() -> list[list[Rules]]:
    kinds = dict.fromkeys(map(type, GAMES.values()))
    return [[rules for rules in GAMES.values() if type(rules) is kind] for kind in kinds]
