"""The table in a player's words."""

from game.model.cards import label
from game.model.moves import DRAW, REDEAL, STOCK, Move
from game.model.position import Position


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def name_cards(cards: bytes) -> str:
    return label(cards[0]) if len(cards) == 1 else f"{label(cards[0])} run"


def name_deal(number: int | None, level: str | None, day: str | None) -> str:
    kind = "Daily deal" if day else f"{level or ''} deal".strip().capitalize()
    return f"{kind} {number}" if number else "From a file"


def summarise(lead: str, moves: int, seconds: float) -> str:
    return f"{lead}  ·  {counted(moves, 'move')}  ·  {duration(seconds)}"


def describe_move(before: Position, move: Move) -> str:
    if move == DRAW:
        return f"Drew the {label(before.stock[0])}."
    if move == REDEAL:
        return "Turned the waste over."
    text = (
        f"{'Sent' if before.rules.is_foundation(move.target) else 'Moved'} {_journey(before, move)}"
    )
    left = before.play(move).pile(move.source)
    if left and left[-1] not in before.pile(move.source):
        text += f", and the {label(left[-1])} took its place"
    return text + "."


def name_move(before: Position, move: Move) -> str:
    """To go in the middle of a sentence."""
    if STOCK in move:
        return "drawing" if move == DRAW else "the redeal"
    home = before.rules.is_foundation(move.target)
    return f"{'sending' if home else 'moving'} {_journey(before, move)}"


def _journey(before: Position, move: Move) -> str:
    cards = name_cards(before.pile(move.source)[-before.cards_moved(move) :])
    if before.rules.is_foundation(move.target):
        return f"the {cards} home"
    onto = before.pile(move.target)
    return f"the {cards} " + (f"onto the {label(onto[-1])}" if onto else "into the empty pile")


def describe_stock(position: Position) -> str:
    left = f"{len(position.stock)} left" if position.stock else "Empty"
    if not position.rules.redeals:
        return left
    return f"{left} · {counted(position.redeals_left, 'redeal').replace('0 redeals', 'no redeal')}"


def describe_place(position: Position, pile: str, count: int) -> str:
    """What has the keyboard's focus: the card `count` from the top of `pile`."""
    cards = position.pile(pile)
    if pile == STOCK:
        what = describe_stock(position).lower()
    elif not cards:
        what = "empty"
    elif count <= position.liftable(pile):
        what = label(cards[-count]) + (f" to {label(cards[-1])}" if count > 1 else "")
    else:
        what = label(cards[-count]) + (", covered" if count > 1 else "")
    if position.rules.is_foundation(pile) and len(wanted := position.wants(pile)) == 1:
        what += f", needs the {label(wanted[0])}"
    rules = position.rules
    kinds = {"pile": rules.tableau, "foundation": rules.foundations, "reserve": rules.reserve}
    names = {p: f"{kind} {n}" for kind, piles in kinds.items() for n, p in enumerate(piles, 1)}
    name = names.get(pile, "stock" if pile == STOCK else "waste")
    return sentence(f"{name}: {what}")
