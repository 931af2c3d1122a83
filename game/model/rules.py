"""What a game must say about itself. Checking and listing moves both derive from this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.model.cards import FACES, Card, Face
from game.model.errors import MalformedError, quoted
from game.model.moves import DRAW, REDEAL, STOCK, WASTE, Move


class Rules(ABC):
    """Piles are `bytes`, covered card first. The stock holds its next card first."""

    key: str
    title: str
    decks: int
    redeals: int
    foundations: tuple[str, ...]
    # The face-up piles that the deal fills: a tableau or a reserve.
    field: tuple[str, ...]

    def __init__(self) -> None:
        self.card_count = self.decks * FACES
        self.piles = (*self.field, *self.foundations, WASTE, STOCK)
        self.index = {name: number for number, name in enumerate(self.piles)}
        self.sources = (WASTE, *self.field)
        self.targets = (*self.foundations, *self.field)

    def __reduce__(self) -> str:
        # Each game is one constant, named after its key, in the worker process as in this one.
        return self.key.upper().replace("-", "_")

    @abstractmethod
    def deal(self, deck: bytes) -> list[bytes]:
        """The field's piles, taken from the front of `deck`."""

    @abstractmethod
    def liftable(self, pile: str, cards: bytes) -> int:
        """How many cards at most can be lifted from a source pile."""

    @abstractmethod
    def wants(self, pile: str, cards: bytes) -> Sequence[Face]:
        """The faces that a target pile would take now."""

    @abstractmethod
    def why_unwanted(self, pile: str, cards: bytes, card: Card) -> str:
        """One sentence for a player whose `card` a target pile has refused."""

    @abstractmethod
    def preference(self, pile: str, cards: bytes, card: Card) -> tuple[int, ...]:
        """Ranks the piles that take `card`, for when the program chooses. Lowest is best."""

    def refill(self, piles: list[bytes], source: int) -> None:  # noqa: B027
        """Do whatever must follow a move out of `piles[source]`."""

    def never_needed(self, card: Card, at_home: Sequence[int]) -> bool:
        """Whether sending `card` home cannot hurt. `at_home` counts the copies of each face."""
        return False

    def parse_move(self, text: object) -> Move:
        words = "".join(text.split()).lower() if isinstance(text, str) else ""
        if words in ("draw", "redeal"):
            return DRAW if words == "draw" else REDEAL
        source, dash, target = words.partition("-")
        if not dash:
            raise MalformedError(f"{quoted(text)} is not a move")
        for pile in (source, target):
            if pile == STOCK or pile not in self.index:
                raise MalformedError(f"{self.title} has no pile {quoted(pile)}")
        return Move(source, target)
