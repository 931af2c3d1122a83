import pytest

from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.model import choices
from tests.support.positions import sample, table


def foundations_up_to(*heights):
    """Sixteen heights, four for each suit."""
    return {
        f"f{n + 1}": " ".join(rank + "CDHS"[n // 4] for rank in "A23456789TJQK"[:height])
        for n, height in enumerate(heights)
    }


def safe(rules=DOUBLE_JANE, **piles):
    return [move.source for move in choices.safe_moves(table(rules, **piles))]


@pytest.mark.parametrize(
    ("piles", "best"),
    [
        ({"t1": "AH", "t2": "2H"}, "t1-f9"),
        ({"t1": "7H", "t2": "8S", "t3": "8H"}, "t1-t3"),
        ({"t1": "7H", "t2": "2C 8S", "t3": "KD 8S"}, "t1-t3"),
        ({"t1": "4C KH"}, "t1-t2"),
        ({"t1": "KH"}, "None"),
    ],
)
def test_a_click_chooses_the_best_place(piles, best):
    assert str(choices.best_move(table(DOUBLE_JANE, **piles), "t1")) == best


def test_aces_are_always_safe():
    assert safe(t1="AH AS", t2="9C") == ["t1", "t1"]


def test_a_six_that_a_five_may_need_stays():
    assert safe(t1="6C", t2="5H", **foundations_up_to(*[5] * 4, *[3] * 12)) == []
    assert safe(t1="6C", **foundations_up_to(*[5] * 4, *[4] * 12)) == ["t1"]


def test_a_card_does_not_take_the_only_foundation_that_its_twin_could_use():
    assert safe(t1="2C", t2="AC 2C", **foundations_up_to(1)) == []


def test_odd_and_even_never_plays_by_itself():
    assert safe(ODD_AND_EVEN, r1="AC", w="2C", stock="5H") == []


@pytest.mark.parametrize("name", ["double-jane-won", "odd-and-even-won"])
def test_the_finish_is_offered_only_where_it_wins(name):
    positions = sample(name).positions
    finishes = [(position, choices.finishing_line(position)) for position in positions]
    offered = [(position, line) for position, line in finishes if line]
    assert len(offered) > 5
    for position, line in offered:
        assert not position.stock
        assert choices.replay(position, line).won


def test_a_lost_game_has_no_finish():
    assert not any(map(choices.finishing_line, sample("odd-and-even-lost").positions))
