"""Double Jane's search and proofs, held against the model."""

from collections.abc import Generator, Iterator
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import FACES, make_face
from game.model.choices import best_move, replay, safe_moves
from game.model.history import Deal, History
from game.model.position import Position
from game.solver.answers import Verdict
from game.solver.effort import Effort, Stop
from game.solver.jane import steps, tables
from game.solver.jane.coaching import plan
from game.solver.jane.exhaustive import Exhaustive
from game.solver.jane.piles import PileMaker
from game.solver.jane.relaxation import Relaxation
from game.solver.jane.solving import search
from game.solver.jane.steps import DRAW_STEP, Layout, as_move
from game.solver.jane.tidying import tidied
from game.solver.jane.weights import Weights
from tests.support.positions import parse_game_file

GAMES = Path(__file__).parents[1] / "games"
either_rule = pytest.mark.parametrize("strict", [False, True])


def opening(number: int, strict: bool = False) -> Position:
    return Deal.numbered(DOUBLE_JANE, number, strict).opening()


def sample(name: str) -> History:
    return parse_game_file((GAMES / f"double-jane-{name}.json").read_bytes())


def after_polls(polls: int) -> Stop:
    counter = count()
    return lambda: next(counter) >= polls


def random_game(number: int, strict: bool, length: int = 400) -> Iterator[Position]:
    dice, position = Random(number), opening(number, strict)
    for _ in range(length):
        yield position
        if not (moves := position.legal_moves()):
            return
        position = position.play(dice.choice(moves))


def table(tableau: list[bytes], waste: bytes, stock: bytes, strict: bool = False) -> Position:
    """A position of faces, with every card that it does not name at home."""
    in_play = b"".join([*tableau, waste, stock])
    foundations = [
        bytes(face for face in range(suit, FACES, 4) if in_play.count(face) <= copy)
        for suit in range(4)
        for copy in range(4)
    ]
    piles = [*tableau, *[b""] * (tables.PILES - len(tableau)), *foundations, waste, stock]
    return Position(DOUBLE_JANE, strict, tuple(piles), 0)


def small_endgame(seed: int, strict: bool) -> Position:
    """The last cards of three foundations, often two of one suit, dealt into a few piles."""
    dice = Random(seed)
    loose = [
        make_face(rank, suit)
        for suit in dice.choices(range(3), k=3)
        for rank in range(dice.randint(4, 9), 13)
    ]
    dice.shuffle(loose)
    stock = bytes(loose.pop() for _ in range(dice.randint(0, 3)))
    pile_count = dice.randint(2, 4)
    waste, *tableau = (bytes(loose[start::pile_count]) for start in range(pile_count))
    return table(tableau, waste, stock, strict)


def shape(position: Position) -> tuple[bytes, ...]:
    """The position without the order of its piles or the identity of equal cards."""
    *tableau, waste = Layout.of(position).cards
    return *sorted(tableau), waste, position.stock


def plain_verdict(start: Position, limit: int) -> Verdict:
    """Tries every legal move of the model."""
    seen, todo = {shape(start)}, [start]
    while todo:
        position = todo.pop()
        if position.won:
            return "winnable"
        if len(seen) > limit:
            return "unknown"
        for move in sorted(
            position.legal_moves(), key=lambda move: DOUBLE_JANE.is_foundation(move.target)
        ):
            child = position.play(move)
            if (key := shape(child)) not in seen:
                seen.add(key)
                todo.append(child)
    return "lost"


def outcome(proof: Generator[None, None, Verdict], limit: int) -> Verdict:
    try:
        for _ in range(limit):
            next(proof)
    except StopIteration as end:
        return end.value
    return "unknown"


def play_steps(position: Position, line: list[steps.Step]) -> Position:
    for step in line:
        position = position.play(as_move(position, step))
    return position


def badly_played(strict: bool) -> Position:
    return list(random_game(3, strict, 200))[-1]


@either_rule
def test_the_compact_moves_are_the_models(strict: bool) -> None:
    maker = PileMaker(Weights())
    for position in [*random_game(1, strict), *sample("won").positions[::3]]:
        layout = Layout.of(position)
        piles = maker.piles(layout.cards)
        takers = steps.takers_by_rank(piles)
        options = steps.ready_for_home(piles, layout.home)
        options += steps.builds(piles, layout.home, takers, maker.tableau, every_split=True)
        reached = set()
        for option in options:
            step = steps.step_of(piles, option)
            move = as_move(position, step)
            child = position.play(move)
            after, home = steps.played(piles, layout.home, option)
            assert (tuple(pile.cards for pile in after), home) == Layout.of(child)[:2]
            assert step[2] == position.cards_moved(move)
            assert not DOUBLE_JANE.is_foundation(move.target) or move == best_move(
                position, move.source
            )
            reached.add(shape(child))
        legal = {shape(position.play(move)) for move in position.card_moves(DOUBLE_JANE.targets)}
        assert reached - {shape(position)} == legal - {shape(position)}
        assert any(map(steps.bars_strict_draw, options)) == bool(position.forced_move())


def test_every_real_move_is_a_move_of_the_relaxed_game() -> None:
    for position in [*random_game(2, False, 250), *sample("won").positions[:400:2]]:
        if any(safe_moves(position)):
            continue
        relaxation = Relaxation(Layout.of(position))
        allowed = [relaxation.root, *relaxation.successors(relaxation.root)]
        outlines = {(s.fixed, s.loose, s.places, s.waste, s.home) for s in allowed}
        # A covered card that is safe to send home is the relaxed game's only move.
        if len(allowed) == 2 and allowed[1].home != allowed[0].home:
            continue
        for move in position.legal_moves():
            real = Relaxation(Layout.of(position.play(move))).root
            assert (real.fixed, real.loose, real.places, real.waste, real.home) in outlines


@either_rule
@pytest.mark.parametrize("number", range(1, 6))
def test_a_deal_is_won_by_a_tidy_line(number: int, strict: bool) -> None:
    start = opening(number, strict)
    verdict, moves = search(start, Effort(stop=after_polls(14000)))
    assert verdict == "winnable"
    assert replay(start, moves).won
    assert len(moves) < 600


def test_the_search_is_repeatable() -> None:
    start = badly_played(False)
    assert search(start, Effort(stop=after_polls(200))) == search(
        start, Effort(stop=after_polls(200))
    )


def test_a_stopped_search_could_not_tell() -> None:
    assert search(opening(1), Effort(stop=after_polls(3))) == ("unknown", ())


def test_a_game_of_shuttles_is_proved_lost_at_once() -> None:
    position = sample("only-shuttles").position
    assert search(position, Effort(stop=after_polls(42))).verdict == "lost"
    assert plan(position) == []


@either_rule
def test_verdicts_agree_with_unpruned_search_on_small_endgames(strict: bool) -> None:
    verdicts = []
    for seed in range(120):
        position = small_endgame(seed, strict)
        verdicts.append(truth := plain_verdict(position, 200))
        if truth == "unknown":
            continue
        exhaustive = Exhaustive(Layout.of(position))
        assert outcome(exhaustive.run(), 100_000) == truth
        assert search(position, Effort(stop=after_polls(7000))).verdict == truth
        if truth == "winnable":
            assert play_steps(position, exhaustive.line).won
            assert outcome(Relaxation(Layout.of(position)).run(), 100_000) != "lost"
    assert min(verdicts.count("lost"), verdicts.count("winnable")) >= 15


def test_no_position_of_a_won_game_is_proved_lost() -> None:
    for position in sample("won").positions[::12]:
        assert outcome(Exhaustive(Layout.of(position)).run(), 150) != "lost"
        assert outcome(Relaxation(Layout.of(position)).run(), 300) != "lost"


def test_tidying_removes_a_stop_that_served_no_purpose() -> None:
    assert tidied([(0, 1, 2), (4, 5, 1), (1, 0, 2)], False) == [(4, 5, 1)]
    assert tidied([(0, 1, 1), (0, 3, 1), (1, 2, 1)], False) == [(0, 2, 1), (0, 3, 1)]
    needed = [(0, 1, 1), (0, tables.HOME, 1), (1, tables.HOME, 1)]
    assert tidied(needed, False) == needed


def test_tidying_moves_nothing_across_a_strict_draw() -> None:
    line = [(0, 1, 1), DRAW_STEP, (1, 0, 1)]
    assert tidied(line, True) == line
    assert tidied(line, False) == [DRAW_STEP]


@either_rule
def test_a_tidied_line_reaches_the_same_table(strict: bool) -> None:
    dice, exhaustive = Random(0), Exhaustive(Layout.of(start := opening(4, strict)))
    line, state = [], exhaustive.root
    while len(line) < 400 and (choices := list(exhaustive.successors(state))):
        step, state = dice.choice(choices)
        line.append(step)
    short = tidied(line, strict)
    assert len(short) < len(line)
    assert Layout.of(play_steps(start, short)) == Layout.of(play_steps(start, line))
