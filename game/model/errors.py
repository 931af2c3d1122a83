"""What can be wrong with input. Each message is fit to show to a player."""


class BadInputError(ValueError):
    """Anything that a player gave us and we refuse."""


class MalformedError(BadInputError):
    """Text that is not a card, a move, a deal number or a game file."""


class IllegalMoveError(BadInputError):
    """A well-formed move that the rules do not allow here."""


def quoted(value: object) -> str:
    """Someone else's text, made short and harmless enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 30 else text[:28] + "…"


def printable(text: str) -> str:
    """`text` with no line breaks or terminal controls, as a file's name may hold."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else "?" for letter in text)
