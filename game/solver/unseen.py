"""The cards that the player has not seen: hiding their order, and imagining others."""

from random import Random

from game.model.position import Position


def stock_is_unseen(position: Position) -> bool:
    """After a redeal the stock holds only cards that have been through the waste."""
    return bool(position.stock) and position.redeals_left == position.rules.redeals


def without_secrets(position: Position) -> Position:
    """Sorted, an unseen stock says only which cards are still to come."""
    if not stock_is_unseen(position):
        return position
    return _with_stock(position, sorted(position.stock))


def reshuffled(position: Position, seed: int) -> Position:
    """One seed keeps the unseen cards in one order at every point of a game."""
    if not stock_is_unseen(position):
        return position
    count = position.rules.card_count
    places = Random(seed).sample(range(count), count)
    return _with_stock(position, sorted(position.stock, key=places.__getitem__))


def _with_stock(position: Position, cards: list[int]) -> Position:
    return position._replace(piles=(*position.piles[:-1], bytes(cards)))
