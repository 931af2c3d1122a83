"""What a window and its worker agree on.

The window sends pickled (ticket, question) pairs; a question of None only cancels the last.
The worker sends (ticket, answer) pairs, and None as a sign of life.
"""

WORKER_FLAG = "--solver-worker"
HEARTBEAT_SECONDS = 0.5
IDLE_SECONDS = 20
DEFAULT_SECONDS = 5  # of CPU time, for a search


class SolverError(RuntimeError):
    """A question could not be answered."""
