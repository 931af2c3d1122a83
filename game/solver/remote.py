"""The asking end of a worker process. Nothing here makes the caller wait."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import game
from game.solver.questions import WORKER_FLAG, Question

if TYPE_CHECKING:
    from subprocess import Popen

_ATTEMPTS = 3


class RemoteSolver:
    """One question at a time: asking cancels the last, whose answer is then dropped."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.question: Question | None = None
        self.process: Popen[bytes] | None = None
        self._wake = wake
        self._ticket = 0
        self._attempts = 0
        self._outbox: queue.SimpleQueue[tuple[int, Question | None] | None] | None = None
        # A worker's end is reported as its outbox, in place of a ticket.
        self._inbox: queue.SimpleQueue[tuple[object, Any]] = queue.SimpleQueue()

    def ask(self, question: Question | None) -> None:
        self.question = question
        self._ticket += 1
        self._attempts = 0
        self._send()

    def poll(self) -> tuple[Question, Any] | None:
        """The current question and its answer, once there is one. A failure is an Exception."""
        while not self._inbox.empty():
            ticket, reply = self._inbox.get()
            if ticket is self._outbox:
                self.close()
                if self._attempts < _ATTEMPTS:
                    self._send()
                    continue
            elif ticket != self._ticket:
                continue
            question, self.question = self.question, None
            if question:
                return question, reply
        return None

    def close(self) -> None:
        if self._outbox:
            self._outbox.put(None)
        self._outbox = None

    def _send(self) -> None:
        if self.question:
            self._attempts += 1
            if self._outbox is None:
                self._outbox = queue.SimpleQueue()
                threading.Thread(target=self._run, args=[self._outbox], daemon=True).start()
        if self._outbox:
            self._outbox.put((self._ticket, self.question))

    def _run(self, outbox: "queue.SimpleQueue[Any]") -> None:
        """One worker's whole life."""
        import pickle  # most launches never need the worker, so they do not pay for it

        def feed(process: "Popen[bytes]") -> None:
            assert process.stdin
            with suppress(OSError), process.stdin as pipe:
                for message in iter(outbox.get, None):
                    pipe.write(pickle.dumps(message))
                    pipe.flush()

        try:
            self.process = process = _start_worker()
            threading.Thread(target=feed, args=[process], daemon=True).start()
            assert process.stdout
            with suppress(EOFError, pickle.UnpicklingError), process.stdout as pipe:
                while True:
                    self._inbox.put(pickle.load(pipe))
                    self._wake()
            process.kill()
            failure: Exception = RuntimeError(f"the solver ended with status {process.wait()}")
        except OSError as error:
            failure = error
        self._inbox.put((outbox, failure))
        self._wake()


def _start_worker() -> "Popen[bytes]":
    import subprocess

    if getattr(sys, "frozen", False):
        command = [sys.executable, WORKER_FLAG]
        environment = {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    else:
        # -P keeps some other `game` in the current folder from standing in for ours.
        command = [sys.executable, "-P", "-m", game.__name__, WORKER_FLAG]
        paths = [str(Path(game.__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
        environment = {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | environment,
        creationflags=flags,
    )
