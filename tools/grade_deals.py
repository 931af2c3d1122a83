"""Build a game's lists of winnable deals, or measure how its levels differ. One process.

    python -m tools.grade_deals build odd-and-even --pool 8000
    python -m tools.grade_deals measure odd-and-even --sample 200 --coached 50

`build` ranks a pool of deals by how many simulated players win them. Easy comes from the top,
Hard from the bottom, Medium and the daily deals from the middle, so a larger pool leaves wider
gaps between the levels. Only deals that would be listed are solved.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game.games.catalogue import GAMES
from game.games.deal_lists import DAILY, LEVELS, level_deals, list_path
from game.model.choices import replay
from game.model.history import Deal
from game.model.position import Position
from game.model.rules import Rules
from game.solver.coach import autoplay
from game.solver.solve import solve
from game.solver.strategies import strategy_for
from game.solver.survey import share_text

FIRST_DEAL = 1_000_001
LEVEL_SIZE = 1000
DAILY_SIZE = 732
SOLVE_SECONDS = 1.5  # well inside the default, for the sake of slower machines


class Grader:
    """Examines each deal once, noting results in a file so that a stopped build resumes."""

    def __init__(self, rules: Rules, cache: Path) -> None:
        self.rules, self.cache = rules, cache
        lines = cache.read_text().splitlines() if cache.exists() else []
        self.known: dict[str, int] = dict(map(json.loads, lines))

    def wins(self, deal: int) -> int:
        simulate = strategy_for(self.rules).simulated_wins
        return self._noted("wins", deal, lambda start: sum(simulate(start, deal)))

    def winnable(self, deal: int) -> int:
        return self._noted(
            "winnable", deal, lambda start: solve(start, SOLVE_SECONDS).verdict == "winnable"
        )

    def _noted(self, question: str, deal: int, answer: Callable[[Position], int]) -> int:
        key = f"{self.rules.key} {deal} {question}"
        if key not in self.known:
            self.known[key] = answer(Deal.numbered(self.rules, deal).opening())
            with self.cache.open("a") as file:
                print(json.dumps([key, self.known[key]]), file=file)
        return self.known[key]


def build(grader: Grader, pool: int) -> dict[str, list[int]]:
    """The lists to write. A daily list that exists is kept: it is a promise to players."""
    rules = grader.rules
    daily = level_deals(rules, DAILY) if list_path(rules, DAILY).exists() else ()
    taken = set(daily)

    def pick(candidates: Iterable[int], count: int, name: str) -> list[int]:
        fit = (deal for deal in candidates if deal not in taken and grader.winnable(deal))
        deals = list(tqdm(islice(fit, count), name, count, disable=None))
        if len(deals) < count:
            raise SystemExit(f"The pool has too few winnable deals for {name}: raise --pool.")
        taken.update(deals)
        return sorted(deals)

    numbers = tqdm(range(FIRST_DEAL, FIRST_DEAL + pool), "simulating", disable=None)
    wins = {deal: grader.wins(deal) for deal in numbers}
    ranked = sorted(wins, key=wins.__getitem__)
    from_middle = [ranked[n] for n in sorted(range(pool), key=lambda n: abs(n - pool // 2))]
    lists = {
        "easy": pick(reversed(ranked), LEVEL_SIZE, "easy"),
        "hard": pick(ranked, LEVEL_SIZE, "hard"),
        "medium": pick(from_middle, LEVEL_SIZE, "medium"),
    }
    if not daily:
        lists[DAILY] = pick(from_middle, DAILY_SIZE, DAILY)
    return lists


def measure(rules: Rules, sample: int, coached: int) -> None:
    """Grading seeds the players with the deal's number; 0 up are seeds that it never used."""
    simulate = strategy_for(rules).simulated_wins
    for name in (*LEVELS, DAILY):
        deals = level_deals(rules, name)
        games = [simulate(start, seed) for seed, start in enumerate(spread(rules, deals, sample))]
        print(f"{name} ({len(deals):,} deals)")
        for player, results in enumerate(zip(*games, strict=True), 1):
            print(f"  simulated player {player}: {share_text(sum(results), len(results))}")
        won = [replay(start, autoplay(start)).won for start in spread(rules, deals, coached)]
        print(f"  coach: {share_text(sum(won), len(won))}", flush=True)


def spread(rules: Rules, deals: Iterable[int], count: int) -> list[Position]:
    """The openings of `count` deals, evenly spaced along the list."""
    listed = list(deals)
    count = min(count, len(listed))
    return [Deal.numbered(rules, listed[n * len(listed) // count]).opening() for n in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=("build", "measure"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--pool", type=int, default=4000, help="build: deals to rank")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path(tempfile.gettempdir()) / "longsuit-grades.jsonl",
        help="build: results so far; delete it when the solver or the players change",
    )
    parser.add_argument("--sample", type=int, default=100, help="measure: deals a list")
    parser.add_argument("--coached", type=int, default=20, help="measure: coached deals a list")
    args = parser.parse_args()
    rules = GAMES[args.game]
    if args.mode == "measure":
        measure(rules, args.sample, args.coached)
        return
    for name, deals in build(Grader(rules, args.cache), args.pool).items():
        path = list_path(rules, name)
        path.write_text("".join(f"{deal}\n" for deal in deals), newline="\n")
        print(f"{path.name}: {len(deals):,} deals")


if __name__ == "__main__":
    main()
