"""What a lesson says."""

from typing import NamedTuple


class LessonText(NamedTuple):
    """The last three may name an exercise's cards, as a reason does."""

    title: str  # a few words
    habit: str  # the rule of thumb and why it pays, in two sentences at most
    ask: str
    praise: str
    correction: str  # after a wrong move, without giving the answer away
