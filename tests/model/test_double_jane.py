import pytest

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import face_of
from game.model.history import Deal
from game.model.refusals import Bar
from tests.support.faults import refused
from tests.support.positions import legal, play, sample, shown, table


def jane(**piles):
    return table(DOUBLE_JANE, **piles)


def test_the_deal():
    deal = Deal.numbered(DOUBLE_JANE, 1)
    position = deal.opening()
    assert sorted(map(face_of, deal.deck)) == sorted(list(range(52)) * 4)
    assert [len(position.pile(f"t{n}")) for n in range(1, 14)] == list(range(1, 14))
    assert (position.pile("t1"), position.pile("t2")) == (deal.deck[:1], deal.deck[1:3])
    assert position.stock == deal.deck[91:]
    assert len(position.stock) == 117
    assert position.home == position.waste == b""


@pytest.mark.parametrize(
    ("piles", "move", "after"),
    [
        ({"t1": "8H", "t2": "9C"}, "t1-t2", "9C 8H"),
        ({"t1": "9H 8H 7H", "t2": "TS"}, "t1-t2", "TS 9H 8H 7H"),
        ({"t1": "9H 8H 7H", "t2": "9S"}, "t1-t2", "9S 8H 7H"),
        ({"t1": "4D KC"}, "t1-t2", "KC"),
        ({"t1": "4D KC QC JC"}, "t1-t2", "KC QC JC"),
        ({"w": "3D KC"}, "w-t2", "KC"),
        ({"w": "3D 5C", "t2": "6H"}, "w-t2", "6H 5C"),
        ({"t1": "AH"}, "t1-f1", "AH"),
        ({"t1": "AC"}, "t1-f16", "AC"),
        ({"w": "2H", "f3": "AH"}, "w-f3", "AH 2H"),
        ({"t1": "3H 2H", "f3": "AH"}, "t1-f3", "AH 2H"),
    ],
)
def test_legal_moves(piles, move, after):
    assert shown(play(jane(**piles), move), move.split("-")[1]) == after


@pytest.mark.parametrize(
    ("piles", "move", "reason"),
    [
        ({"t1": "7H", "t2": "9C"}, "t1-t2", "takes any 8"),
        ({"t1": "KH", "t2": "AC"}, "t1-t2", "Nothing goes on an Ace"),
        ({"t1": "9H 8S", "t2": "TS"}, "t1-t2", "takes any 9"),
        ({"t1": "QH"}, "t1-t2", "only a King"),
        ({"t1": "KC QH"}, "t1-t2", "only a King"),
        ({"t1": "2H"}, "t1-f1", "starts with an Ace"),
        ({"t1": "2S", "f1": "AH"}, "t1-f1", "needs the 2♥"),
        ({"t1": "2H AH", "f1": "AH"}, "t1-f1", "needs the 2♥"),
        ({"w": "8H 7H", "t1": "9S"}, "w-t1", "takes any 8"),
        ({"f1": "AH", "t1": "2S"}, "f1-t1", "stays there"),
        ({"t1": "5H", "w": "6H"}, "t1-w", "Nothing can be put"),
        ({}, "t1-t2", "no card there"),
        ({"w": "5H"}, "draw", "stock is empty"),
        ({"w": "5H"}, "redeal", "no redeal"),
    ],
)
def test_refusals_give_a_reason(piles, move, reason):
    with refused(reason):
        play(jane(**piles), move)


def test_a_mixed_run_cannot_be_lifted():
    position = jane(t1="9S 8H 7H")
    assert position.lift_refusal("t1", 2) is None
    assert position.lift_refusal("t1", 3).bar is Bar.NOT_A_RUN


def test_the_stock_turns_one_card_at_a_time():
    position = play(jane(stock="4C 9D 2S"), "draw draw")
    assert (shown(position, "w"), shown(position, "stock")) == ("4C 9D", "2S")


@pytest.mark.parametrize(
    ("piles", "may_draw"),
    [
        ({"t1": "AH"}, False),
        ({"w": "5H", "t1": "6S"}, False),
        ({"w": "KH"}, False),
        ({"t1": "5H", "t2": "6S"}, True),
        ({"w": "5H 9C", "t1": "6S"}, True),
    ],
)
def test_strict_drawing_never_forces_a_tableau_move(piles, may_draw):
    assert "draw" in legal(jane(stock="2C", **piles))
    assert ("draw" in legal(jane(stock="2C", strict=True, **piles))) == may_draw


def test_how_games_end():
    assert sample("double-jane-won").position.status == "won"
    assert sample("double-jane-only-shuttles").position.status == "playing"
    assert jane(t1="5H", w="9C").status == "lost"
    assert jane(t1="5H", stock="9C").status == "playing"
