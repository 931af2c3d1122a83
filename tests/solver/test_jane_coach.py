"""Double Jane's coach and simulated players."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from random import Random

import pytest

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import label, parse_face
from game.model.choices import best_move, replay, safe_moves
from game.model.moves import DRAW
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.jane.coaching import plan
from game.solver.jane.players import simulated_wins
from tests.solver.test_jane import badly_played, opening, table


def cards(text: str) -> bytes:
    return bytes(map(parse_face, text.split()))


@cache
def coached(start: Position) -> list[tuple[Position, list[Hint]]]:
    """Each plan of a game, with the position that it was made for."""
    plans = []
    while hints := plan(start):
        plans.append((start, hints))
        start = replay(start, (hint.move for hint in hints))
    return [*plans, (start, [])]


def hinted(start: Position) -> Iterator[tuple[Position, Hint]]:
    for position, hints in coached(start):
        for hint in hints:
            yield position, hint
            position = position.play(hint.move)


COACHED_STARTS = pytest.mark.parametrize(
    "start",
    [opening(1), opening(2, True), badly_played(False), badly_played(True)],
    ids=["opening", "strict opening", "bad play", "strict bad play"],
)


def test_the_coach_wins_a_deal() -> None:
    assert coached(opening(1))[-1][0].won


@COACHED_STARTS
def test_the_coach_never_repeats_a_position_or_stops_early(start: Position) -> None:
    visited = [position for position, _ in hinted(start)]
    assert len(set(visited)) == len(visited)
    end = coached(start)[-1][0]
    assert not end.stock and not end.forced_move()


@COACHED_STARTS
def test_the_coach_does_not_see_the_stock(start: Position) -> None:
    dice = Random(0)
    for position, hints in coached(start)[:-2:3]:
        stock = bytes(dice.sample(position.stock, len(position.stock)))
        assert plan(position._replace(piles=(*position.piles[:-1], stock))) == hints


@COACHED_STARTS
def test_plans_hold_the_moves_that_the_window_would_make(start: Position) -> None:
    for position, (move, _) in hinted(start):
        assert move == next(safe_moves(position), move)
        assert not DOUBLE_JANE.is_foundation(move.target) or move == best_move(
            position, move.source
        )


@COACHED_STARTS
def test_a_reason_is_one_short_line_about_the_cards_on_the_table(start: Position) -> None:
    for position, (move, reason) in hinted(start):
        assert len(reason) <= 85 and reason.endswith(".")
        named = re.findall(r"\w+[♣♦♥♠]", reason)
        assert set(named) <= set(map(label, b"".join(position.piles[:-1])))
        if move != DRAW:
            assert named[0] == label(position.pile(move.source)[-position.cards_moved(move)])


def test_a_card_freed_for_a_foundation_does_go_there() -> None:
    claims = 0
    for position, hints in coached(opening(1)):
        moves = [hint.move for hint in hints]
        positions = list(accumulate(moves, Position.play, initial=position))
        for index, (move, reason) in enumerate(hints):
            if claim := re.search(r"to free the (\S+) for a foundation", reason):
                claims += 1
                assert label(positions[index + 1].pile(move.source)[-1]) == claim[1]
                sequel = next(later for later in moves[index + 1 :] if move.source in later)
                assert DOUBLE_JANE.is_foundation(sequel.target)
    assert claims


def test_with_the_stock_empty_the_plan_is_the_whole_win() -> None:
    position = table([cards("QH KH"), cards("JH QS")], cards("KS"), b"")
    assert replay(position, (hint.move for hint in plan(position))).won


def test_simulated_players_are_seeded_and_differ_in_strength() -> None:
    games = [simulated_wins(opening(number), number) for number in range(1, 13)]
    assert games[0] == simulated_wins(opening(1), 1)
    assert sum(game[0] for game in games) < sum(game[-1] for game in games)
