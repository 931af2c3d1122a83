"""The one way into the player's language."""

import gettext

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def later(message: str) -> str:
    """Marks a message in a table, to be passed through `_` when it is shown."""
    return message


def plural_later(singular: str, plural: str) -> tuple[str, str]:
    """Likewise, for `ngettext`."""
    return singular, plural
