"""The Odd and Even search, held against the model."""

from functools import cache
from itertools import accumulate, chain, count
from pathlib import Path
from random import Random

import pytest

from game.games.catalogue import ODD_AND_EVEN
from game.model.cards import number_copies
from game.model.choices import best_move, home_moves, replay
from game.model.history import Deal
from game.model.position import Position
from game.solver.effort import Effort
from game.solver.odd_and_even import last_pass
from game.solver.odd_and_even.layout import CELLS, PILES_OF_SUIT, Layout, filled, layouts
from game.solver.odd_and_even.players import simulated_wins
from game.solver.odd_and_even.solving import search
from tests.support.positions import parse_game_file

GAMES = Path(__file__).parent.parent / "games"


def opening(number: int, strict: bool = False) -> Position:
    return Deal.numbered(ODD_AND_EVEN, number, strict).opening()


def endgame(dice: Random, redeals: int, strict: bool, cards: int = 20) -> Position:
    """Few cards of few suits, so that many are lost. Either foundation may be in front."""
    heights = dict.fromkeys(ODD_AND_EVEN.sequences, 13)
    unfinished = [
        pile for piles in dice.sample(PILES_OF_SUIT, dice.choice((1, 2))) for pile in piles
    ]
    weights = [dice.random() for _ in unfinished]
    while sum(heights.values()) > ODD_AND_EVEN.card_count - cards:
        (pile,) = dice.choices(unfinished, weights)
        heights[pile] = max(0, heights[pile] - 1)
    home = [
        face for pile, faces in ODD_AND_EVEN.sequences.items() for face in faces[: heights[pile]]
    ]
    # The later a card is needed, the likelier it is to clog the reserve.
    rest = [
        (dice.gauss(heights[pile] - place, 4), face)
        for pile, faces in ODD_AND_EVEN.sequences.items()
        for place, face in enumerate(faces)
        if place >= heights[pile]
    ]
    faces = [face for _, face in sorted(rest)]
    faces[CELLS:] = dice.sample(faces[CELLS:], len(faces) - CELLS)
    deck = iter(number_copies(home + faces))
    drawn = dice.randint(0, cards - CELLS)
    sizes = [*heights.values(), *[1] * CELLS, drawn, cards - CELLS - drawn]
    piles = [bytes(next(deck) for _ in range(size)) for size in sizes]
    return Position(ODD_AND_EVEN, strict, (*piles[8:-2], *piles[:8], *piles[-2:]), redeals)


def can_be_won(start: Position) -> bool:
    """Every legal move of the model, with no pruning but that of repeats."""
    seen, todo = set(), [start]
    while todo:
        position = todo.pop()
        if position.won:
            return True
        key = tuple(map(len, position.piles[CELLS:])), position.piles[-2:], position.redeals_left
        if key not in seen:
            seen.add(key)
            todo += map(position.play, reversed(position.legal_moves()))
    return False


def checked_verdict(position: Position) -> str:
    verdict, moves = search(position, Effort())
    assert verdict == ("winnable" if can_be_won(position) else "lost")
    assert replay(position, moves).won == (verdict == "winnable")
    return verdict


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("redeals", [0, 1])
def test_verdicts_match_unpruned_search(redeals: int, strict: bool) -> None:
    dice = Random(redeals)
    verdicts = [checked_verdict(endgame(dice, redeals, strict)) for _ in range(150)]
    assert min(verdicts.count("winnable"), verdicts.count("lost")) >= 5


def test_forgetting_positions_changes_no_verdict(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(last_pass, "_MAX_WASTES", 12)
    dice = Random(2)
    for _ in range(60):
        checked_verdict(endgame(dice, 0, strict=False))


@pytest.mark.parametrize("seed", range(10))
def test_layout_sends_home_what_the_model_does(seed: int) -> None:
    """With the reserve as the only cards at hand, along a game of random moves."""
    dice, position = Random(seed), opening(seed + 1)
    while moves := position.legal_moves():
        layout = next(layouts(position))
        settled = position._replace(piles=(*position.piles[:-2], b"", b""))
        while playable := home_moves(settled):
            settled = settled.play(playable[0])
        foundations = [slots for suit in layout.suits for slots in suit]
        for pile, slots in zip(chain(*PILES_OF_SUIT), foundations, strict=True):
            assert [slot.face for slot in slots[:1]] == list(position.wants(pile))
        if len(list(layouts(position))) == 1:
            going = sum(filled(slots, layout.everything) for slots in foundations)
            assert going == len(settled.home) - len(position.home)
        position = position.play(dice.choice(moves))


@pytest.mark.parametrize("number", range(1, 21))
def test_wins_a_deal_with_a_tidy_line(number: int) -> None:
    position = opening(number)
    verdict, moves = search(position, Effort())
    assert verdict == "winnable"
    assert len(moves) <= 300
    for move in moves:
        if move.target in ODD_AND_EVEN.sequences:
            assert move == best_move(position, move.source)
        position = position.play(move)
    assert position.won


def test_no_position_of_a_won_game_is_called_lost() -> None:
    positions = parse_game_file((GAMES / "odd-and-even-won.json").read_bytes()).positions
    for number in (21, 22):
        line = search(opening(number), Effort()).moves
        positions += list(accumulate(line, Position.play, initial=opening(number)))[::5]
    for position in positions:
        verdict, moves = search(position, Effort(20_000))
        assert verdict == "unknown" or replay(position, moves).won


def test_proves_a_loss_long_before_the_end() -> None:
    """Playing every card that fits loses this deal in the first pass."""
    position = opening(3)
    while len(position.stock) > 10:
        position = position.play((home_moves(position) or position.legal_moves())[0])
    assert search(position, Effort()).verdict == "lost"


def test_strict_deals_are_decided_and_lines_obey_the_option() -> None:
    solutions = {number: search(opening(number, strict=True), Effort()) for number in range(1, 41)}
    assert {solution.verdict for solution in solutions.values()} == {"winnable", "lost"}
    for number, (verdict, moves) in solutions.items():
        assert replay(opening(number, strict=True), moves).won == (verdict == "winnable")


@pytest.mark.parametrize("strict", [False, True])
def test_stopping_gives_unknown_at_once(strict: bool) -> None:
    polls = count()
    assert search(opening(1, strict), Effort(stop=lambda: next(polls) >= 2)) == ("unknown", ())
    assert next(polls) == 3


def test_search_is_repeatable() -> None:
    assert search(opening(7), Effort()) == search(opening(7), Effort())


def test_simulated_players_are_seeded_and_come_weakest_first() -> None:
    games = [simulated_wins(opening(number), number) for number in range(1, 16)]
    assert games[0] == simulated_wins(opening(1), 1)
    weak, middling, strong = (sum(sum(game[n : n + 4]) for game in games) for n in (0, 4, 8))
    assert 0 < weak < middling < strong


def naive_last_pass(layout: Layout, cells: int) -> bool:
    """The free-cell game with no deadlines and no shortcuts."""
    foundations = [slots for suit in layout.suits for slots in suit]

    @cache
    def wins(left: int, drawn: int) -> bool:
        unfilled = sum(len(slots) - filled(slots, left) for slots in foundations)
        if unfilled - left.bit_count() > cells:
            return False
        top = (left & (1 << drawn) - 1).bit_length() - 1
        if not left or (top >= 0 and wins(left ^ 1 << top, drawn)):
            return True
        return drawn < len(layout.faces) and wins(left, drawn + 1)

    return wins(layout.everything, layout.drawn)


def last_pass_is_won(dice: Random, cards: int, cells: int) -> bool:
    """With fewer cells than nine, deadlines bite even in a game small enough to check."""
    # Two suits, so that both copies of many cards are still out.
    heights = dict.fromkeys(ODD_AND_EVEN.sequences, 13) | dict.fromkeys(
        chain(*PILES_OF_SUIT[:2]), 13 - cards // 4
    )
    home = [bytes(ODD_AND_EVEN.sequences[pile][:height]) for pile, height in heights.items()]
    needed = [
        (dice.gauss(place, 4), face)
        for pile, height in heights.items()
        for place, face in enumerate(ODD_AND_EVEN.sequences[pile][height:])
    ]
    stock = bytes(face for _, face in sorted(needed))
    position = Position(ODD_AND_EVEN, False, (*[b""] * CELLS, *home, b"", stock), 0)
    layout = next(layouts(position))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(last_pass, "CELLS", cells)
        steps = last_pass.LastPass(layout, layout.everything, 0, Effort()).win(10**6)
    assert (steps is not None) == naive_last_pass(layout, cells)
    return steps is not None


def test_deadlines_and_shortcuts_lose_no_win() -> None:
    dice = Random(3)
    assert {last_pass_is_won(dice, 16, 1) for _ in range(100)} == {True, False}
