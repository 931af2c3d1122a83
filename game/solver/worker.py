"""The worker process: reads questions on standard input, answers on standard output."""

import os
import pickle
import queue
import sys
import threading
import traceback
from typing import NoReturn

from game.model.choices import replay
from game.solver.coach import advise, autoplay
from game.solver.hindsight import find_turn, only_shuttles
from game.solver.questions import Outcome, Question
from game.solver.solve import solve
from game.solver.strategy import Stop

IDLE_SECONDS = 20


def answer(question: Question, stop: Stop) -> object:
    match question.topic:
        case "advise":
            return advise(question.position)
        case "solve":
            return solve(question.position, question.seconds, stop)
        case "turn":
            return find_turn(question.position, question.moves, question.stops, stop)
        case "shuttles":
            return only_shuttles(question.position, stop)
        case "outcome":
            verdict, _ = solve(question.position, question.seconds, stop)
            return Outcome(verdict, replay(question.position, autoplay(question.position)).won)


def serve() -> NoReturn:
    if sys.platform != "win32":
        os.nice(10)
    inbox: queue.SimpleQueue[tuple[int, Question | None]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            with os.fdopen(0, "rb") as pipe:
                while True:
                    inbox.put(pickle.load(pipe))
        finally:
            os._exit(0)  # the pipe closes with the window, however that ends

    def superseded() -> bool:
        return not inbox.empty()

    threading.Thread(target=listen, daemon=True).start()
    # By number, since a windowed program on Windows has no sys.stdout.
    outbox = os.fdopen(1, "wb")
    while True:
        try:
            ticket, question = inbox.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            os._exit(0)
        if question is None or superseded():
            continue
        try:
            reply = answer(question, superseded)
        except Exception:
            reply = RuntimeError(f"the solver failed:\n{traceback.format_exc()}")
        outbox.write(pickle.dumps((ticket, reply)))
        outbox.flush()
