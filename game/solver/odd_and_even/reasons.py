"""Why the coach plays each move, in one line. Only cards that are or were face up are named."""

from collections.abc import Sequence

from game.games.catalogue import ODD_AND_EVEN
from game.model.cards import Card, Face, face_of, label, suit_of
from game.model.choices import home_moves
from game.model.moves import DRAW, STOCK, WASTE, Move
from game.model.position import Position
from game.solver.answers import Hint
from game.solver.odd_and_even.layout import PILES_OF_SUIT


def explained(position: Position, moves: Sequence[Move]) -> list[Hint]:
    hints = []
    for number, move in enumerate(moves):
        after = position.play(move)
        if STOCK in move:
            reason = _why_turn(position, move)
        elif position.strict:
            reason = f"Play the {_top(position, move.source)}: a strict game holds nothing back"
        elif move.source == WASTE:
            reason = _why_from_waste(position, after, move)
        else:
            reason = _why_from_reserve(position, after, moves[number:])
        hints.append(Hint(move, reason))
        position = after
    return hints


def _why_turn(position: Position, move: Move) -> str:
    verb = "draw" if move == DRAW else "redeal"
    sources = [playable.source for playable in home_moves(position)]
    if not sources:
        again = "" if move == DRAW else ", and the cards come again in the same order"
        return f"Nothing can be played: {verb}{again}"
    if WASTE in sources:
        face = face_of(position.waste[-1])
        leave = f"Leave the {label(face)} and {verb}"
        if face in map(face_of, _reserve(position)):
            return f"{leave}: the {label(face)} in the reserve can take that place"
        if face in map(face_of, position.stock):
            return f"{leave}: the other {label(face)} is still to come"
        return f"{leave}, to play it later"
    hold = f"Hold the {_top(position, sources[0])} and {verb}"
    if not position.waste:
        return f"{hold}, so that you choose which card takes its place"
    return f"{hold}: playing it now would pull the {_top(position, WASTE)} into the reserve"


def _why_from_waste(position: Position, after: Position, move: Move) -> str:
    play = f"Play the {_top(position, WASTE)}"
    if after.waste and _fits(after, after.waste[-1]):
        return f"{play}: it uncovers the {_top(after, WASTE)}, which also fits"
    for face in after.wants(move.target):
        if face in map(face_of, _reserve(after)):
            return f"{play}: it makes way for the {label(face)} in the reserve"
    return f"{play} straight from the waste: the reserve stays as it is"


def _why_from_reserve(position: Position, after: Position, moves: Sequence[Move]) -> str:
    play = f"Play the {_top(position, moves[0].source)}"
    if not position.waste:
        return f"{play}: there is no card left to hold it back for"
    pulled = position.waste[-1]
    pull = f"{play} to pull in the {label(pulled)}"
    if _fits(after, pulled):
        return f"{pull}, which then fits"
    lacking = _lacking(after, pulled)
    if not lacking:
        return f"{pull}: all that must go before it is in the reserve"
    goal = _dug_for(after, moves[1:])
    if goal is not None:
        return f"{pull} and dig down to the {label(goal)}"
    if len(lacking) <= 2:
        return f"{pull}, which waits only for the {' and the '.join(map(label, lacking))}"
    if after.waste and moves[1:] and STOCK not in moves[1]:
        return f"{pull} and get at the {_top(after, WASTE)} under it"
    if position.redeals_left:
        return f"{pull} and have it at hand for the second pass"
    if position.stock:
        return f"{pull} before it is buried: there is no redeal left"
    return f"{pull}: there is nothing left to draw"


def _dug_for(position: Position, moves: Sequence[Move]) -> Card | None:
    """The first card that these moves play straight from the waste, before any draw."""
    for taken, move in enumerate(moves):
        if STOCK in move:
            break
        if move.source == WASTE:
            return position.waste[-1 - taken]
    return None


def _lacking(position: Position, card: Card) -> list[Face]:
    """What must go home before `card` and is not in the reserve, on its nearer foundation."""
    at_hand = set(map(face_of, _reserve(position)))
    ways = []
    for pile in PILES_OF_SUIT[suit_of(card)]:
        needs = ODD_AND_EVEN.sequences[pile][len(position.pile(pile)) :]
        if face_of(card) in needs:
            ways.append([f for f in needs[: needs.index(face_of(card))] if f not in at_hand])
    return min(ways, key=len)


def _fits(position: Position, card: Card) -> bool:
    return any(face_of(card) in position.wants(pile) for pile in PILES_OF_SUIT[suit_of(card)])


def _reserve(position: Position) -> bytes:
    return b"".join(map(position.pile, position.rules.field))


def _top(position: Position, pile: str) -> str:
    return label(position.pile(pile)[-1])
