"""Tips for a first game. Each is given once, when it applies."""

from collections.abc import Callable
from typing import NamedTuple

from game.games.catalogue import DOUBLE_JANE, ODD_AND_EVEN
from game.model.moves import WASTE
from game.model.position import Position
from game.model.rules import Rules
from game.play.session import Session


class Tip(NamedTuple):
    name: str
    applies: Callable[[Position], bool]
    text: str


def _reserve_card_fits(position: Position) -> bool:
    return any(move.source != WASTE for move in position.card_moves(position.rules.foundations))


TIPS: dict[Rules, tuple[Tip, ...]] = {
    DOUBLE_JANE: (
        Tip(
            "build",
            lambda position: True,
            "Build down in any suit. Drag a card, or click it to send it to its best place.",
        ),
        Tip(
            "runs",
            lambda position: any(position.liftable(pile) > 1 for pile in position.rules.field),
            "Cards joined by a line run down in one suit. Only those move together.",
        ),
        Tip(
            "one-pass",
            lambda position: bool(position.waste),
            "You go through the stock only once, so tidy the piles before each draw.",
        ),
        Tip(
            "space",
            lambda position: not all(map(position.pile, position.rules.field)),
            "An empty pile takes only a King, or a one-suit run headed by one.",
        ),
    ),
    ODD_AND_EVEN: (
        Tip(
            "twos",
            lambda position: True,
            "Foundations climb by twos, in suit. Each one shows the card that it needs next.",
        ),
        Tip(
            "hold",
            lambda position: bool(position.waste) and _reserve_card_fits(position),
            "A dot marks a reserve card that fits. It can wait until the waste shows one to keep.",
        ),
        Tip(
            "bury",
            lambda position: len(position.waste) >= 8 and position.redeals_left > 0,
            "Buried cards are not gone: press W to spread the waste and see what is coming.",
        ),
        Tip(
            "redeal",
            lambda position: not position.stock and position.redeals_left > 0,
            "You have one redeal. The cards come again in the same order.",
        ),
    ),
}


def take_tip(session: Session) -> str | None:
    """The first unseen tip that applies now, which then counts as seen."""
    seen = session.settings.tips_seen.split()
    for tip in TIPS[session.rules]:
        if tip.name not in seen and tip.applies(session.position) and not session.position.won:
            session.change_settings(tips_seen=" ".join([*seen, tip.name]))
            return tip.text
    return None
