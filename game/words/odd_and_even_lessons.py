"""The Odd and Even family's lessons."""

from enum import Enum

from game.words.lessons import LessonText

LESSONS: dict[Enum, LessonText] = {}
