"""How many clicks and drags it takes to play the coach's line in the real window.

    python -m tests.benchmarks.gestures [--game double-jane] [--wins 9]

Deals are taken from number 1 up, and only those that the coach wins are counted. A short cut is
used only where it makes the very moves that the line has next. No key or hint button is used.
"""

import argparse
import os
import statistics
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy", SDL_VIDEODRIVER="dummy")

from game.games.catalogue import GAMES
from game.model import choices
from game.model.history import AUTOMATIC, PLAYER, Deal, History
from game.model.moves import STOCK
from game.solver.coach import advise
from game.ui.actions import Action
from tests.support.headless import Headless


def coached(deal):
    """The coach's game, with the moves that the window makes by itself."""
    history = History(deal)
    while plan := advise(history.position):
        moves = list(plan.moves)
        while moves:
            history.play(moves.pop(0))
            start = history.cursor
            for automatic in (choices.safe_moves, choices.finishing_line):
                for move in automatic(history.position) or ():
                    history.play(move, AUTOMATIC)
            made = history.moves[start:]
            moves = moves[len(made) :] if moves[: len(made)] == made else []
    return history


def make_gesture(window, coming):
    """One gesture that begins the `coming` moves. Returns its kind."""
    position, move = window.position, coming[0]
    if STOCK in move:
        draws = choices.draws_to_a_play(position)
        if len(draws) > 1 and coming[: len(draws)] == draws:
            window.use(Action.DRAW_ON.id)
            return "draws on"
        window.play_by_pointer(move)
        return "draws"
    if not position.rules.is_foundation(move.target):
        window.play_by_pointer(move)
        return "other moves"
    # The longest way home that any card or run would take, if it is the line's.
    way, source, cards = max(
        (
            (way, source, cards)
            for source in {each.source for each in coming[:13]} - {STOCK}
            for cards in range(1, position.liftable(source) + 1)
            if (way := choices.ways_home(position, source, cards).get(move.target))
            and coming[: len(way)] == way
        ),
        key=lambda found: len(found[0]),
    )
    window.drag(source, move.target, cards)
    return "series home" if len(way) > 1 else "cards home"


def gestures_for(window, line):
    tally = Counter()
    while (cursor := window.session.history.cursor) < len(line):
        tally[make_gesture(window, line[cursor:])] += 1
        played = window.session.history.played
        assert cursor < len(played) and played == line[: len(played)], "it left the line"
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="double-jane", choices=GAMES)
    parser.add_argument("--wins", type=int, default=9)
    options, totals, singly = parser.parse_args(), [], []
    for number in count(1):
        game = coached(Deal.numbered(GAMES[options.game], number))
        if not game.position.won:
            continue
        with tempfile.TemporaryDirectory() as home:
            window = Headless(Path(home), History(game.deal), reduced_motion=True)
            tally = gestures_for(window, game.moves)
            window.close()
        totals.append(tally.total())
        singly.append(game.authors.count(PLAYER))
        parts = ", ".join(f"{times} {kind}" for kind, times in sorted(tally.items()))
        print(f"deal {number}: {totals[-1]} ({parts}); {singly[-1]} with no short cuts", flush=True)
        if len(totals) == options.wins:
            break
    print(f"median: {statistics.median(totals)}; {statistics.median(singly)} with no short cuts")


if __name__ == "__main__":
    main()
