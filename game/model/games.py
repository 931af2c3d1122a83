"""The games that Longsuit plays."""

from game.model.double_jane import DOUBLE_JANE
from game.model.odd_and_even import ODD_AND_EVEN
from game.model.rules import Rules

GAMES: dict[str, Rules] = {rules.key: rules for rules in (DOUBLE_JANE, ODD_AND_EVEN)}
