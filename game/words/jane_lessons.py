"""The Jane family's lessons."""

from enum import Enum

from game.solver.jane.kinds import Habit
from game.words.language import later
from game.words.lessons import LessonText

LESSONS: dict[Enum, LessonText] = {
    Habit.KEEP_A_PLACE: LessonText(
        title=later("Keep a place to build"),
        habit=later(
            "On a pile that runs down from a King, leave your only free card of a rank, even if it"
            " can go home. Without it, the next rank down has nowhere to land."
        ),
        ask=later("The {0} can go home. What would you play?"),
        praise=later(
            "Right. The {0} was your only free {rank0}, so it is worth more on the table."
        ),
        correction=later(
            "Not that. Look for a move that lets you make use of your only free {rank0}."
        ),
    ),
    Habit.DIG: LessonText(
        title=later("Dig before you draw"),
        habit=later(
            "Move cards off piles that are out of order, onto piles that run down from a King."
            " It costs nothing, and brings the buried cards within reach."
        ),
        ask=later("The stock is waiting. Is there a useful move to make first?"),
        praise=later("Right. That digs towards the {0}, and the new pile is still in order."),
        correction=later("Not that. Look at the cards that lie over the {0}."),
    ),
    Habit.SPARE_LOW_CARDS: LessonText(
        title=later("Do not bury low cards"),
        habit=later(
            "When a card fits on several piles, choose one with no lower card in it, even over its"
            " own suit. Low cards go home first, so you will need them soonest."
        ),
        ask=later("Find the best place for the {0}."),
        praise=later("Right. On the other pile, the {0} would have buried the {1} deeper."),
        correction=later("Not that. Look at what lies under each pile that takes the {0}."),
    ),
    Habit.WASTE_FIRST: LessonText(
        title=later("Play the waste first"),
        habit=later(
            "When the waste's card fits, play it before anything on the table. Cards on the table"
            " can wait, but the next draw buries the waste's card."
        ),
        ask=later("More than one card can move. Which should go first?"),
        praise=later("Right. Playing the {1} first would have left the {0} with no place."),
        correction=later("Not that. Which card will be hardest to reach after the next draw?"),
    ),
}
