"""What the Jane family's coach can say, and the habits that it teaches. Loads no search.

A pile is *tidy* when it is empty or runs down in rank from a King.
"""

from enum import Enum, auto


class Habit(Enum):
    KEEP_A_PLACE = auto()  # leave the only free card of a rank on its tidy pile
    DIG = auto()  # shuttle cards from untidy piles to tidy ones
    SPARE_LOW_CARDS = auto()  # build where no lower card lies underneath
    WASTE_FIRST = auto()


class Goal(Enum):
    """What a plan is for."""

    PLAY_WASTE = auto()
    EMPTY_A_PILE_FOR = auto()
    EMPTY_A_PILE = auto()
    FILL_A_SPACE = auto()
    SEND_HOME = auto()
    SEND_SAFE_CARDS = auto()
    UNCOVER = auto()
    JOIN = auto()
    DIG = auto()
    TIDY = auto()
    DRAW = auto()
    WIN = auto()


class Why(Enum):
    """Why a move is made. The first card named is the one that moves, or that a draw leaves."""

    # For a later move of the same plan.
    MAKES_A_PLACE = auto()
    MAKES_A_SPACE = auto()
    FREES_FOR_HOME = auto()
    FREES_TO_MOVE = auto()
    GOES_FIRST = auto()
    LEADS_HOME = auto()
    # For its own sake.
    NEVER_NEEDED = auto()
    BEFORE_THE_DRAW = auto()
    REACHES_IN_WASTE = auto()
    CLEARS_THE_WASTE = auto()
    EMPTIES_A_PILE = auto()
    KING_TO_SPACE = auto()
    OPENS_A_RANK = auto()
    PUTS_IN_ORDER = auto()
    JOINS = auto()
    DIGS = auto()
    TO_A_TIDY_PILE = auto()
    HAS_A_STAND_IN = auto()
    BETTER_AT_HOME = auto()
    UNCOVERS = auto()
    ALLOWS_A_STRICT_DRAW = auto()
    # For a draw.
    NOTHING_MOVES = auto()
    NOTHING_GAINS = auto()
    NO_PLACE = auto()
    KEEPS_A_PLACE = auto()
    SAVES_THE_PLACE = auto()
    SAVES_THE_SPACE = auto()
    SPARES_A_PILE = auto()
    CAN_WAIT = auto()


class Flaw(Enum):
    """What was wrong with a move."""

    SENT_THE_LAST_PLACE_HOME = auto()
    TOOK_THE_LAST_PLACE = auto()
    BURIED_THE_WASTE = auto()
    DREW_TOO_SOON = auto()
    STRANDED_THE_WASTE = auto()
    COVERED_A_LOWER_CARD = auto()
    DID_NOT_DIG = auto()
