"""What the coach says in the Odd and Even family."""

from enum import Enum

SENTENCES: dict[Enum, str | tuple[str, str]] = {}
