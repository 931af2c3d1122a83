"""Solve and autoplay many deals, and count the results."""

import math
import os
from collections import Counter
from collections.abc import Generator, Iterable
from threading import Semaphore
from typing import Any, get_args

from game.model.history import Deal
from game.model.rules import Rules
from game.solver.questions import Outcome, Question
from game.solver.remote import RemoteSolver
from game.solver.strategy import Verdict

_Z_95 = 1.959964


def survey(
    rules: Rules, deals: range, strict: bool, seconds: float
) -> Generator[Outcome, None, None]:
    """Outcomes as they come, from all cores. Closing the generator ends the workers."""
    openings = (Deal.numbered(rules, number, strict).opening() for number in deals)
    questions = (Question("outcome", opening, seconds=seconds) for opening in openings)
    news = Semaphore(0)
    workers = [RemoteSolver(news.release) for _ in range(os.cpu_count() or 1)]
    try:
        for worker in workers:
            worker.ask(next(questions, None))
        while any(worker.question for worker in workers):
            news.acquire()
            for worker in workers:
                if answer := worker.poll():
                    _, outcome = answer
                    if isinstance(outcome, Exception):
                        raise outcome
                    worker.ask(next(questions, None))
                    yield outcome
    finally:
        for worker in workers:
            worker.close()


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
