"""What a game's folder says about it. The text is English, to be passed through gettext."""

from functools import cache
from typing import Any, NamedTuple

from game.games.declaration import folder_of
from game.model.rules import Rules


class Tip(NamedTuple):
    name: str
    when: str
    text: str


class Topic(NamedTuple):
    title: str
    picture: list[str]
    text: str


def blurb_of(rules: Rules) -> str:
    return str(page(rules, "about")["blurb"])


def promises_of(rules: Rules) -> dict[str, str]:
    """What each level is like."""
    return dict(page(rules, "about")["levels"])


def tips_of(rules: Rules) -> list[Tip]:
    return [Tip(**tip) for tip in page(rules, "about")["tip"]]


def topics_of(rules: Rules) -> list[Topic]:
    return [Topic(**topic) for topic in page(rules, "rules")["topic"]]


@cache
def page(rules: Rules, name: str) -> dict[str, Any]:
    import tomllib  # the first frame has no need of it

    return tomllib.loads((folder_of(rules) / f"{name}.toml").read_text(encoding="utf-8"))
