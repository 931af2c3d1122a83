"""What the coach says in the Jane family."""

from enum import Enum

SENTENCES: dict[Enum, str | tuple[str, str]] = {}
