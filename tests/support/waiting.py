"""Waiting for another thread or process, however slow the computer."""

import time


def eventually(look, what="it"):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.002)
    return found
