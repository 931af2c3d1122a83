"""What a subcommand has to say, for a script and for a person."""

from typing import Any, NamedTuple


class Report(NamedTuple):
    fields: dict[str, Any]
    text: str
