"""The family's goals, reasons and habits. Loads no search."""

from enum import Enum, auto


class Goal(Enum):
    SEND_HOME = auto()
    BRING_IN = auto()
    DIG = auto()
    FIND_A_FIT = auto()
    WAIT = auto()
    SECOND_PASS = auto()
    FINISH = auto()


class Why(Enum):
    """To *hold* a card that fits is to leave it in the reserve; playing it would *pull* one in."""

    NOTHING_FITS = auto()
    HOLD_BLIND = auto()
    HOLD_FAR = auto()
    HOLD_TWIN = auto()
    HOLD_BURIED = auto()
    HOLD_LAST = auto()
    HOLD_FOR_BETTER = auto()
    LEAVE_FOR_RESERVE = auto()
    LEAVE_FOR_TWIN = auto()
    CAN_WAIT = auto()
    REDEAL = auto()
    REDEAL_HOLDING = auto()
    STRICT = auto()
    SHORTER_PILE = auto()
    WING_BEFORE_TWIN = auto()
    UNCOVERS = auto()
    MAKES_WAY = auto()
    COSTS_NO_PLACE = auto()
    PULL_FITS = auto()
    PULL_READY = auto()
    PULL_TO_DIG = auto()
    PULL_NEAR = auto()
    PULL_FOR_SECOND_PASS = auto()
    PULL_BEFORE_BURIED = auto()
    PULL_AT_THE_END = auto()
    NOTHING_TO_HOLD_FOR = auto()


class Habit(Enum):
    HOLD_BACK = auto()
    MIND_TWINS = auto()
    COUNT_MISSING = auto()
    BUDGET = auto()
    DIG = auto()
    OPEN_THE_WING = auto()
