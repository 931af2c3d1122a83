"""Questions about a game that has gone badly."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate
from time import process_time

from game.model.cards import face_of
from game.model.moves import Move
from game.model.position import Position
from game.solver.answers import Solution, Turn
from game.solver.effort import Stop
from game.solver.solve import solve

_QUICK_SECONDS, _PATIENT_SECONDS = 0.5, 3.0
_SHUTTLE_POSITIONS = 2000
_FACES = bytes(map(face_of, range(256)))


def find_turn(opening: Position, moves: Sequence[Move], stops: Sequence[int], stop: Stop) -> Turn:
    """Bisect the move counts in `stops` for the last at which a win can be found."""
    positions = list(accumulate(moves, Position.play, initial=opening))
    turn = Turn(None, (), proved=False)
    low, high = -1, len(stops)
    quick: dict[int, Solution] = {}
    while high - low > 1 and not stop():
        middle = len(stops) - 1 if high == len(stops) else (low + high) // 2
        answer = quick[middle] = solve(positions[stops[middle]], _QUICK_SECONDS, stop)
        if answer.verdict == "winnable":
            low, turn = middle, Turn(stops[middle], answer.moves, proved=False)
        else:
            high = middle
    # The step that seems to lose gets a longer look. If it wins, the next gets what time is left.
    deadline = process_time() + _PATIENT_SECONDS
    while high < len(stops) and not stop():
        answer = quick.get(high, Solution("unknown"))
        if answer.verdict == "unknown":
            answer = solve(positions[stops[high]], deadline - process_time(), stop)
        if answer.verdict != "winnable":
            return turn._replace(proved=answer.verdict == "lost")
        turn = Turn(stops[high], answer.moves, proved=False)
        high += 1
    return turn


def only_shuttles(position: Position, stop: Stop) -> bool:
    """Whether the game is proved lost, with no way in sight to play a card for good."""
    seen: set[tuple[bytes, ...]] = set()
    queue = deque([position])
    while queue and len(seen) < _SHUTTLE_POSITIONS:
        here = queue.popleft()
        if stop() or here.can_advance():
            return False
        for move in here.legal_moves():
            after = here.play(move)
            shape = tuple(sorted(pile.translate(_FACES) for pile in after.piles))
            if shape not in seen:
                seen.add(shape)
                queue.append(after)
    return not queue or solve(position, cancelled=stop).verdict == "lost"
