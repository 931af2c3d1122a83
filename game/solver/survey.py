"""Solve and autoplay many deals, and count the results."""

import math
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Generator, Iterable
from functools import partial
from typing import Any, NamedTuple, get_args

from game.model.choices import replay
from game.model.games import GAMES
from game.model.history import Deal
from game.model.rules import Rules
from game.solver.coach import autoplay
from game.solver.solve import solve
from game.solver.strategy import Verdict

_Z_95 = 1.959964


class Outcome(NamedTuple):
    deal: int
    verdict: Verdict
    coach_won: bool


def survey(
    rules: Rules, deals: range, strict: bool, seconds: float
) -> Generator[Outcome, None, None]:
    """Outcomes as they come, from all cores. Closing the generator ends the workers."""
    workers = max(1, min(os.cpu_count() or 1, len(deals)))
    # Ctrl+C reaches every process in the terminal; only this one should answer it.
    ignore_interrupt = (signal.SIGINT, signal.SIG_IGN)
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, ignore_interrupt) as pool:
        yield from pool.imap_unordered(partial(_examine, rules.key, strict, seconds), deals)


def summary(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    """The counts, and under `intervals` the 95% interval of each as a share of `deals`."""
    tally: Counter[str] = Counter()
    for outcome in outcomes:
        tally.update({"deals": 1, outcome.verdict: 1, "coach_won": int(outcome.coach_won)})
    counts = {name: tally[name] for name in (*get_args(Verdict), "coach_won")}
    intervals = {name: wilson_interval(count, tally["deals"]) for name, count in counts.items()}
    return {"deals": tally["deals"], **counts, "intervals": intervals}


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal one, it holds near 0 and 1."""
    if not total:
        return 0.0, 1.0
    middle = count + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4)
    scale = total + _Z_95**2
    return round(max(0.0, middle - spread) / scale, 4), round((middle + spread) / scale, 4)


def share_text(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{count:,} of {total:,}, {count / max(total, 1):.1%} ({low:.1%} to {high:.1%})"


def _examine(game: str, strict: bool, seconds: float, number: int) -> Outcome:
    position = Deal.numbered(GAMES[game], number, strict).opening()
    coach_won = replay(position, autoplay(position)).won
    return Outcome(number, solve(position, seconds).verdict, coach_won)
