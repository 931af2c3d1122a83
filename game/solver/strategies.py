"""Each game's strategy. The imports are static so that a packaged program finds them."""

from game.model.double_jane import DOUBLE_JANE
from game.model.odd_and_even import ODD_AND_EVEN
from game.solver import double_jane, odd_and_even
from game.solver.strategy import Strategy

STRATEGIES: dict[str, Strategy] = {DOUBLE_JANE.key: double_jane, ODD_AND_EVEN.key: odd_and_even}
