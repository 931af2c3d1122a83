"""The Odd and Even coach: fair, never stuck, and truthful."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pytest

from game.games.catalogue import ODD_AND_EVEN
from game.model.cards import label
from game.model.choices import best_move, home_moves, replay
from game.model.history import Deal
from game.model.moves import STOCK, WASTE
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.coach import autoplay
from game.solver.odd_and_even import coaching
from game.solver.odd_and_even.coaching import plan
from tests.support.positions import parse_game_file

GAMES = Path(__file__).parent.parent / "games"
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"


def opening(number: int, strict: bool = False) -> Position:
    return Deal.numbered(ODD_AND_EVEN, number, strict).opening()


def wander(number: int, strict: bool) -> Iterator[Position]:
    """The positions of a game of random moves, to its end."""
    dice, position = Random(number), opening(number, strict)
    while moves := position.legal_moves():
        yield position
        position = position.play(dice.choice(moves))
    yield position


def coached(position: Position) -> Iterator[tuple[Position, Hint]]:
    while hints := plan(position):
        for hint in hints:
            yield position, hint
            position = position.play(hint.move)


def playable(position: Position) -> dict[str, str]:
    return {move.source: label(position.pile(move.source)[-1]) for move in home_moves(position)}


@pytest.fixture
def small_budget(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(coaching, "_POSITIONS", 1000)


@pytest.mark.parametrize("strict", [False, True])
def test_the_order_of_the_unseen_stock_changes_nothing(strict: bool) -> None:
    dice, blind_refills = Random(0), 0
    for number in range(1, 13):
        for position in wander(number, strict):
            if not position.stock:
                break
            stock = bytes(dice.sample(position.stock, len(position.stock)))
            assert plan(position) == plan(position._replace(piles=(*position.piles[:-1], stock)))
            blind_refills += bool(not position.waste and home_moves(position))
    assert blind_refills


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize("strict", [False, True])
def test_has_a_legal_plan_whenever_there_is_a_move(strict: bool) -> None:
    for number in range(1, 4):
        for position in wander(number, strict):
            hints = plan(position)
            assert bool(hints) == bool(position.legal_moves())
            for move, _ in hints:
                assert STOCK in move or move == best_move(position, move.source)
                position = position.play(move)


def test_takes_the_shorter_pile_for_a_card_that_fits_both() -> None:
    start = parse_game_file((GAMES / "odd-and-even-fits-both.json").read_bytes()).position
    for position, (move, _) in coached(start):
        assert STOCK in move or move == best_move(position, move.source)


def test_wins_most_deals_and_ends_them_all() -> None:
    ends = [replay(opening(number), autoplay(opening(number))) for number in range(1, 21)]
    assert not any(end.legal_moves() for end in ends)
    assert sum(end.won for end in ends) >= 18


def test_plans_to_the_end_once_every_card_has_been_seen() -> None:
    position = next(position for position, _ in coached(opening(1)) if not position.stock)
    assert replay(position, (hint.move for hint in plan(position))).won


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(("number", "strict"), [*((n, False) for n in range(1, 13)), (1, True)])
def test_reasons_are_short_and_true(number: int, strict: bool) -> None:
    start = list(wander(number, strict))[number % 3 * 30]
    for position, (move, reason) in coached(start):
        after, named = position.play(move), re.findall(CARD, reason)
        assert len(reason) <= 85
        if reason.startswith("Play"):
            assert named[0] == playable(position)[move.source]
        elif reason.startswith("Nothing"):
            assert STOCK in move and not playable(position)
        else:
            assert STOCK in move and named[0] in playable(position).values()
        if "pull" in reason:
            assert named[1] == label(position.waste[-1])
        if "then fits" in reason:
            assert playable(after)[move.source] == named[1]
        if "also fits" in reason:
            assert playable(after)[WASTE] == named[1]
        if "makes way" in reason:
            assert named[1] in playable(after).values()
        if "dig down" in reason or "under it" in reason:
            assert named[2] in map(label, after.waste)
        if "still to come" in reason:
            assert named[1] in map(label, position.stock)
        if "no card left" in reason:
            assert not position.waste + position.stock
