"""The rules of the record: the stages of a game, what moves it on, and what each counts as.

Beyond this table there are three rules. Restarting a finished game begins a new one. Help stays
with the deal. A daily deal counts until its date has been won.
"""

from enum import Enum, auto


class Stage(Enum):
    DEALT = auto()  # the player has made no move
    PLAYING = auto()
    WON = auto()
    SHOWN = auto()  # finished, but by Longsuit or in the file that it came from
    REPLAYED = auto()  # won, then taken back and played differently


class Event(Enum):
    MOVE = auto()  # the player makes one
    FINISH = auto()  # the last card goes home, and the last choice was the player's
    SHOW = auto()  # the last card goes home, and it was not
    LEAVE = auto()  # another game takes its place


class Count(Enum):
    """How a game enters the past games. A win replaces a loss that another window counted."""

    WIN = auto()
    LOSS = auto()
    NEITHER = auto()


_RULES: dict[tuple[Stage, Event], tuple[Stage, Count | None]] = {
    (Stage.DEALT, Event.MOVE): (Stage.PLAYING, None),
    (Stage.DEALT, Event.SHOW): (Stage.SHOWN, None),
    (Stage.PLAYING, Event.FINISH): (Stage.WON, Count.WIN),
    (Stage.PLAYING, Event.SHOW): (Stage.SHOWN, Count.NEITHER),
    (Stage.PLAYING, Event.LEAVE): (Stage.PLAYING, Count.LOSS),
    (Stage.SHOWN, Event.MOVE): (Stage.PLAYING, None),
    (Stage.WON, Event.MOVE): (Stage.REPLAYED, None),
}

FINISHED = (Stage.WON, Stage.SHOWN, Stage.REPLAYED)
# These hold moves of the player's that are in no past game, so leaving them needs a question.
AT_STAKE = (Stage.PLAYING, Stage.REPLAYED)


def after(stage: Stage, event: Event) -> tuple[Stage, Count | None]:
    """An event that the table does not list changes nothing."""
    return _RULES.get((stage, event), (stage, None))
