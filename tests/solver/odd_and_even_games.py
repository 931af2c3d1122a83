"""The games of the Odd and Even family, for the tests that run over them."""

import pytest

from game.games.catalogue import GAMES

BY_TWOS = ("A3579JK2468TQ", "2468TQA3579JK")
FAMILY = [GAMES[key] for key in ("odd-and-even", "royal-cotillion", "carpet")]
ODD_AND_EVEN, ROYAL_COTILLION, CARPET = FAMILY

each_game = pytest.mark.parametrize("rules", FAMILY, ids=lambda rules: rules.key)
