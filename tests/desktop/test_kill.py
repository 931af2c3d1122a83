"""Kill the real program in the middle of play, and see what it reopens."""

import random
import time
from collections import Counter
from copy import deepcopy

import pytest

from game.games.catalogue import GAMES
from game.model.moves import DRAW, STOCK
from tests.support.desktop import MOVE_COUNTER, eventually


def state(history):
    return list(history.moves), history.cursor


def shows_a_figure(program):
    return program.picture(MOVE_COUNTER).convert("L").getextrema()[1] > 200


def take_a_step(program, history, dice):
    """Send one move, undo or redo, and apply it to the history that we expect."""
    cards = [move for move in history.position.legal_moves() if STOCK not in move]
    roll = dice.random()
    near_the_end = len(history.position.stock) < 3  # whose notice would cover the move counter
    if history.can_undo and (roll < 0.3 or near_the_end):
        program.press("Control_L+z")
        history.undo()
    elif history.can_redo and roll < 0.45:
        program.press("Control_L+y")
        history.redo()
    else:
        move = dice.choice(cards) if cards and roll < 0.85 else DRAW
        program.position = history.position
        program.play_by_pointer(move)
        history.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_game_reopens_at_the_last_move_or_the_one_before(start, thorough, game):
    dice, outcomes, allowed = random.Random(3), Counter(), None
    arguments = ["--game", game, "--deal", 8]
    for _ in range(51 if thorough else 4):
        with start(*arguments, send_safe_cards=False) as program:
            eventually(lambda: shows_a_figure(program), "the toolbar")
            history = deepcopy(program.game.history)
            if allowed:
                assert state(history) in allowed
                outcomes["last" if state(history) == allowed[1] else "one before"] += 1
            for _ in range(dice.randrange(1, 5)):
                # The screen, not the save, says that a move has been made.
                before = program.picture(MOVE_COUNTER)
                take_a_step(program, history, dice)
                eventually(lambda b=before: program.picture(MOVE_COUNTER) != b, "the move to show")
            allowed = [state(history)]
            take_a_step(program, history, dice)
            allowed.append(state(history))
            time.sleep(dice.choice([0, dice.uniform(0, 0.001), dice.uniform(0, 0.02)]))
        arguments = []
    print(dict(outcomes))
