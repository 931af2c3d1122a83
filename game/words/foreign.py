"""Someone else's text, made harmless."""


def quoted(value: object) -> str:
    """Short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 30 else text[:28] + "…"


def printable(text: str) -> str:
    """`text` with no line breaks or terminal controls, as a file's name may hold."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else "?" for letter in text)
