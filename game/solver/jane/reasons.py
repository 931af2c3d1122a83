"""Why the coach suggests each move of a plan, in a player's words."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from game.games.catalogue import DOUBLE_JANE
from game.model.cards import ACE, RANK_LABELS, SUIT_NAMES, TWO, Card, label, rank_of, suit_of
from game.model.choices import best_move, home_moves
from game.model.jane import continues_run
from game.model.moves import DRAW, WASTE, Move
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.jane.tables import NO_CARD, RANK_TAKEN, faces, home_counts


def pile_label(pile: str) -> str:
    return f"pile {DOUBLE_JANE.index[pile] + 1}"


_HORIZON = 8  # later moves that a reason may point to
_RANK_WORDS = (*RANK_LABELS[:10], "Jack", "Queen")


class _Play(NamedTuple):
    """A move of cards, as the player sees it."""

    move: Move
    cards: bytes
    left: bytes  # what stays behind
    onto: bytes  # what the target held

    @classmethod
    def of(cls, position: Position, move: Move) -> "_Play":
        count, pile = position.cards_moved(move), position.pile(move.source)
        return cls(move, pile[-count:], pile[:-count], position.pile(move.target))

    @property
    def name(self) -> str:
        return f"the {label(self.cards[0])}" + " run" * (len(self.cards) > 1)

    @property
    def homeward(self) -> bool:
        return DOUBLE_JANE.is_foundation(self.move.target)

    @property
    def in_sequence(self) -> bool:
        """Whether the cards lay on a tableau pile that would take them back."""
        top = faces(self.left)[-1] if self.left else NO_CARD
        return self.move.source != WASTE and RANK_TAKEN[top] == rank_of(self.cards[0])


def is_progress(position: Position, move: Move) -> bool:
    """Whether no later move can bring back the position before `move`."""
    play = _Play.of(position, move)
    return play.homeward or not play.in_sequence


def explained(position: Position, moves: list[Move]) -> list[Hint]:
    """Hints for a plan in which only the last move may be a draw."""
    card_moves = [move for move in moves if move != DRAW]
    positions = list(accumulate(card_moves, Position.play, initial=position))
    plays = list(map(_Play.of, positions, card_moves))
    hints = [
        Hint(play.move, _reason(positions[index], play, plays[index + 1 : index + 1 + _HORIZON]))
        for index, play in enumerate(plays)
    ]
    return [*hints, Hint(DRAW, _draw_reason(positions[-1]))] if DRAW in moves else hints


def _reason(position: Position, play: _Play, later: list[_Play]) -> str:
    card = play.cards[0]
    if play.homeward:
        if rank_of(card) == ACE:
            return f"Start a foundation with {play.name}: nothing can be built on an Ace."
        if DOUBLE_JANE.never_needed(card, home_counts(position)):
            return f"Send {play.name} home: no card will need it again."
        action = f"Send {play.name} home"
    else:
        verb = "Play" if play.move.source == WASTE else "Move"
        place = f"onto the {label(play.onto[-1])}" if play.onto else "into the empty pile"
        action = f"{verb} {play.name} {place}"
    purpose = next(_purposes(position, play, later))
    if play.onto and not play.homeward:
        twin = label(play.onto[-1])  # that card is covered now, so this must be a copy of it
        purpose = purpose.replace(f"the {twin}", f"another {twin}")
    return f"{action} {purpose}."


def _purposes(position: Position, play: _Play, later: list[_Play]) -> Iterator[str]:
    """True things to say of a move, the most telling first."""
    source, target = play.move
    card = play.cards[0]
    if (sequel := _next_use(source, later)) and sequel.onto[-1:] != play.cards[-1:]:
        yield _freed(play, sequel)
    if (sequel := _next_use(target, later)) and sequel.move.target == target:
        yield f"so that {sequel.name} can follow it"
    if source == WASTE:
        if position.stock:
            yield "before the next draw covers it"
        yield f"to reach the {label(play.left[-1])}" if play.left else "to clear the waste"
    if not play.left:
        yield f"to empty {pile_label(source)}"
    if not play.homeward:
        if play.onto and continues_run(play.onto[-1], card):
            yield f"to build a run in {SUIT_NAMES[suit_of(card)]}, which moves as one"
        if play.in_sequence and min(map(rank_of, play.left)) < rank_of(card):
            yield f"to dig towards the {label(min(reversed(play.left), key=rank_of))}"
    uncovered = play.left[-1]
    if rank_of(uncovered) > TWO and (play.homeward or not play.in_sequence):
        yield f"to uncover the {label(uncovered)}, a place for any {_rank_taken_by(uncovered)}"
    if play.in_sequence and not play.homeward:
        yield f"to leave fewer cards on {pile_label(source)}"
    yield f"to uncover the {label(uncovered)}"


def _next_use(pile: str, later: list[_Play]) -> _Play | None:
    return next((play for play in later if pile in play.move), None)


def _freed(play: _Play, sequel: _Play) -> str:
    """What the next move at the pile that `play` left owes to it."""
    if sequel.move.target == play.move.source:
        if not play.left:
            return f"to empty {pile_label(play.move.source)} for {sequel.name}"
        return f"to make room for {sequel.name} on the {label(play.left[-1])}"
    if sequel.homeward:
        return f"to free {sequel.name} for a foundation"
    return f"to free {sequel.name} for " + (
        f"the {label(sequel.onto[-1])}" if sequel.onto else "an empty pile"
    )


def _draw_reason(position: Position) -> str:
    """Says why a tempting move is passed over, if there is one."""
    if position.waste and (move := best_move(position, WASTE)):
        return f"Draw, and leave the {label(position.waste[-1])}: {_drawback(position, move)}."
    for move in home_moves(position):
        card = position.pile(move.source)[-1]
        if rank_of(card) > TWO and _copies_in_play(position, rank_of(card) - 1):
            return (
                f"Draw, and keep the {label(card)} out as a place for any {_rank_taken_by(card)}."
            )
    if position.waste:
        return f"Draw: no pile takes the {label(position.waste[-1])} as the table stands."
    if any(position.card_moves(DOUBLE_JANE.targets)):
        return "Draw: the moves on the table can wait for a new card."
    return "Draw: nothing else can move."


def _drawback(position: Position, move: Move) -> str:
    card, onto = position.waste[-1], position.pile(move.target)
    if DOUBLE_JANE.is_foundation(move.target):
        return "its foundation can wait"
    if not onto:
        return "it would fill an empty pile"
    lowest = min(reversed(onto), key=rank_of)
    if rank_of(lowest) < rank_of(card):
        return f"on the {label(onto[-1])} it would bury the {label(lowest)}"
    return f"the {label(onto[-1])} is worth keeping uncovered"


def _rank_taken_by(card: Card) -> str:
    return _RANK_WORDS[rank_of(card) - 1]


def _copies_in_play(position: Position, rank: int) -> int:
    return len(DOUBLE_JANE.foundations) - sum(rank_of(card) == rank for card in position.home)
