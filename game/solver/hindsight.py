"""Questions about a game that has gone badly."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate

from game.model.cards import face_of
from game.model.moves import Move
from game.model.position import Position
from game.solver.answers import Turn, Verdict
from game.solver.effort import Effort, Stop
from game.solver.solve import solve_within

# A second is about 300,000, in every family.
_QUICK_EFFORT, _PATIENT_EFFORT = 60_000, 1_200_000
_SHUTTLE_POSITIONS = 2000
_FACES = bytes(map(face_of, range(256)))


def find_turn(opening: Position, moves: Sequence[Move], earliest: int, stop: Stop) -> Turn:
    """The last move count, from `earliest` on, at which a win can be found."""
    positions = list(accumulate(moves, Position.play, initial=opening))
    turn = Turn(None, (), proved=False)
    won, doubtful = earliest - 1, len(positions)
    verdicts: dict[int, Verdict] = {}
    while doubtful - won > 1 and not stop():
        middle = len(moves) if doubtful == len(positions) else (won + doubtful) // 2
        verdicts[middle], line = solve_within(positions[middle], Effort(_QUICK_EFFORT, stop))
        if verdicts[middle] == "winnable":
            won, turn = middle, Turn(middle, line, proved=False)
        else:
            doubtful = middle
    # The move that seems to lose gets a longer look. If it wins, the next gets what is left.
    patience = Effort(_PATIENT_EFFORT, stop)
    for cursor in range(doubtful, len(positions)):
        if verdicts.get(cursor) == "lost":
            return turn._replace(proved=True)
        verdict, line = solve_within(positions[cursor], patience)
        if verdict != "winnable":
            return turn._replace(proved=verdict == "lost")
        turn = Turn(cursor, line, proved=False)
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
    return not queue or solve_within(position, Effort(_PATIENT_EFFORT, stop)).verdict == "lost"
