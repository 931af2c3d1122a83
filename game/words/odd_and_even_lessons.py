"""The lessons of the Odd and Even family."""

from enum import Enum

from game.solver.odd_and_even.kinds import Habit
from game.words.language import later
from game.words.lessons import LessonText

LESSONS: dict[Enum, LessonText] = {
    Habit.HOLD_BACK: LessonText(
        title=later("Hold cards back"),
        habit=later(
            "Playing a reserve card pulls the top of the waste into its place. So hold it until"
            " that card has no more than three others to go home before it."
        ),
        ask=later("The {0} fits. Play it when it will pull in a card that you need soon."),
        praise=later("Yes. The {1} would have blocked that place for a long time."),
        correction=later("Count the cards that must go home before the one on top of the waste."),
    ),
    Habit.MIND_TWINS: LessonText(
        title=later("Mind the twins"),
        habit=later(
            "Every card has a twin, and the second of them to go home has a long wait. Do not pull"
            " in a card whose twin is in the reserve already."
        ),
        ask=later("The {0} fits, and the {1} looks near. Play the {0} at the best moment."),
        praise=later("Yes. The {2} in the reserve goes first, so its twin would have been stuck."),
        correction=later("Is the top of the waste needed soon, and is its twin in the reserve?"),
    ),
    Habit.COUNT_MISSING: LessonText(
        title=later("Count what is missing"),
        habit=later(
            "A card is nearer than it looks when the cards before it are on the table already."
            " Count only the missing ones, and pull it in if there are two or fewer."
        ),
        ask=later("The {0} fits. Play it when it will pull in a card with few cards missing."),
        praise=later("Yes. That card looked far off, but most of those before it are at hand."),
        correction=later("Go through the cards before the top of the waste. Which can you see?"),
    ),
    Habit.BUDGET: LessonText(
        title=later("Guard your last place"),
        habit=later(
            "When only one reserve card fits, spend it only on a card with one missing before it,"
            " or none. When three or more fit, you can afford a card with four missing."
        ),
        ask=later("The {0} is the only card that you can play. Get the most for it."),
        praise=later("Yes. The {1} waits for two cards, which is too many for your last place."),
        correction=later("How many cards are missing before the top of the waste? One will do."),
    ),
    Habit.DIG: LessonText(
        title=later("Dig for a card that fits"),
        habit=later(
            "Each reserve card that you play lifts one card off the waste. That is worth a poor"
            " card in the reserve when it uncovers one that can go home."
        ),
        ask=later("The {0} fits, but it is buried in the waste. Send it home."),
        praise=later("Yes. Another draw would have buried the {0} deeper."),
        correction=later("What happens to the top of the waste when you play a reserve card?"),
    ),
    Habit.OPEN_THE_WING: LessonText(
        title=later("Open the wing"),
        habit=later(
            "A card in the wing holds up the cards under it. When it and its twin both fit, play"
            " the one in the wing."
        ),
        ask=later("There is more than one {0} that fits. Play the better one."),
        praise=later("Yes. That uncovers the {1}, which would have had a long wait."),
        correction=later("One of the two covers cards that you cannot reach in any other way."),
    ),
}
