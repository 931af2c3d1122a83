import hashlib
import random
from contextlib import suppress

import pytest

from game.games.catalogue import GAMES
from game.model.deals import numbered_deck
from game.model.history import AUTOMATIC, Deal, History
from game.model.moves import DRAW, Move
from game.model.refusals import IllegalMoveError
from tests.support.positions import numbered_win, random_history

CASES = [(key, strict, seed) for key in GAMES for strict in (False, True) for seed in (1, 2, 3)]


@pytest.fixture(params=CASES, ids=str)
def history(request):
    key, strict, seed = request.param
    return random_history(Deal.numbered(GAMES[key], seed, strict), random.Random(seed), 400)


def test_no_card_is_lost_or_doubled(history):
    for position in history.positions:
        assert sorted(b"".join(position.piles)) == list(range(position.rules.card_count))


def test_listed_moves_are_exactly_the_accepted_ones(history):
    rules = history.deal.rules
    for position in history.positions[::20] + numbered_win(rules).positions[::40]:
        accepted = []
        for move in (Move(source, target) for source in rules.piles for target in rules.piles):
            with suppress(IllegalMoveError):
                position.play(move)
                accepted.append(move)
        assert sorted(position.legal_moves()) == sorted(accepted)


def test_undo_and_redo_restore_every_position(history):
    positions = list(history.positions)
    for expected in reversed(positions[:-1]):
        history.undo()
        assert history.position == expected
    assert not history.can_undo
    for expected in positions[1:]:
        history.redo()
        assert history.position == expected
    assert not history.can_redo


def test_a_new_move_ends_the_redo_and_automatic_moves_go_with_their_cause():
    history = History(Deal.numbered(GAMES["double-jane"], 1))
    history.play(DRAW)
    history.play(DRAW)
    history.play(DRAW, AUTOMATIC)
    history.undo()
    assert history.cursor == 1
    history.redo()
    assert history.cursor == 3
    history.undo()
    history.play(DRAW)
    assert not history.can_redo


@pytest.mark.parametrize(
    ("key", "digest"), [("double-jane", "ae87727325de6f2a"), ("odd-and-even", "9d4689216937300c")]
)
def test_numbered_deals_never_change(key, digest):
    decks = b"".join(numbered_deck(GAMES[key], n) for n in (1, 2, 1234, 999_999_999))
    assert hashlib.sha256(decks).hexdigest()[:16] == digest
