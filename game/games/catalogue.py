"""The games that Longsuit plays."""

from game.games.declaration import Declaration
from game.model.jane import JaneRules
from game.model.odd_and_even import OddAndEvenRules
from game.model.rules import Rules

_BY_TWOS = ("A3579JK2468TQ", "2468TQA3579JK")

DOUBLE_JANE = JaneRules("double-jane", decks=4, piles=13)
ODD_AND_EVEN = OddAndEvenRules("odd-and-even", _BY_TWOS, reserve=9, redeals=1)

CATALOGUE = (
    Declaration("Double Jane", DOUBLE_JANE, daily_checksum=3637213218),
    Declaration("Odd and Even", ODD_AND_EVEN, daily_checksum=102956519),
)

GAMES: dict[str, Rules] = {game.rules.key: game.rules for game in CATALOGUE}
_DECLARED = {game.rules: game for game in CATALOGUE}


def declared(rules: Rules) -> Declaration:
    return _DECLARED[rules]
