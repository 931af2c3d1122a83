"""The names of keys."""

from game.words.language import pgettext


def name_key(english: str) -> str:
    """Letters and function keys are the same everywhere."""
    names = {
        "Ctrl": pgettext("key", "Ctrl"),
        "Cmd": pgettext("key", "Cmd"),
        "Option": pgettext("key", "Option"),
        "Shift": pgettext("key", "Shift"),
        "Enter": pgettext("key", "Enter"),
        "Return": pgettext("key", "Return"),
        "Esc": pgettext("key", "Esc"),
        "Space": pgettext("key", "Space"),
        "Tab": pgettext("key", "Tab"),
        "End": pgettext("key", "End"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
    }
    return names.get(english, english)
