"""Each family's lessons, by the name of their habit."""

from collections.abc import Sequence

from game.model.cards import Card
from game.model.jane import JaneRules
from game.model.odd_and_even import OddAndEvenRules
from game.play.lessons import Lesson
from game.words import jane_lessons, odd_and_even_lessons
from game.words.language import _
from game.words.lessons import LessonText
from game.words.names import label, rank_label

_BY_FAMILY = {JaneRules: jane_lessons.LESSONS, OddAndEvenRules: odd_and_even_lessons.LESSONS}


def text_of(lesson: Lesson, cards: Sequence[Card] | None = None) -> LessonText:
    """In the player's language, naming the cards of its first exercise unless given others."""
    texts = {habit.name: text for habit, text in _BY_FAMILY[type(lesson.rules)].items()}
    cards = lesson.exercises[0].cards if cards is None else cards
    ranks = {f"rank{place}": rank_label(card) for place, card in enumerate(cards)}
    return LessonText(
        *(_(part).format(*map(label, cards), **ranks) for part in texts[lesson.habit])
    )
