"""`longsuit hint` and `longsuit review`."""

import json

import pytest

from game.cli.main import run
from game.games.catalogue import GAMES
from game.model.history import Deal
from game.solver.coach import advise
from tests.support.positions import sample, sample_path

LOST = "coach/odd-and-even-lost-at-move-124"


@pytest.fixture
def printed(capsys):
    def call(*words):
        assert run([str(word) for word in words]) == 0
        return capsys.readouterr().out

    return call


@pytest.mark.parametrize("game", GAMES)
def test_hint_gives_the_windows_plan_with_a_reason_for_each_move(printed, game):
    hint = json.loads(printed("hint", "--game", game, "--deal", 1, "--json"))
    plan = advise(Deal.numbered(GAMES[game], 1).opening())
    assert hint["moves"] == list(map(str, plan.moves))
    assert hint["goal"].endswith(f": {len(plan.moves)} moves") == (len(plan.moves) > 1)
    assert [reason[-1] for reason in hint["reasons"]] == ["."] * len(plan.moves)
    text = printed("hint", "--game", game, "--deal", 1)
    assert all(words in text for words in (hint["goal"], *hint["moves"], *hint["reasons"]))


@pytest.mark.parametrize(
    "name", ["odd-and-even-won", "odd-and-even-lost", "coach/little-jane-dead-end"]
)
def test_a_finished_game_has_no_hint(printed, name):
    hint = json.loads(printed("hint", sample_path(name), "--json"))
    assert hint["moves"] == hint["reasons"] == []
    assert ("won" in hint["goal"]) == name.endswith("won")


def test_review_counts_moves_from_one(printed, monkeypatch):
    monkeypatch.setattr("game.solver.review.reshuffles_for", lambda rules: 5)
    game, review = sample(LOST), json.loads(printed("review", sample_path(LOST), "--json"))
    counts = [count for count, _ in review["chances"]]
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, len(game.moves))
    worst = review["mistakes"][0]
    assert (worst["move"], worst["played"], worst["proved"]) == (124, str(game.moves[123]), True)
    assert worst["better"] in map(str, game.positions[123].legal_moves())
    text = printed("review", sample_path(LOST))
    assert "Move 124 lost the game" in text and worst["reason"] in text
