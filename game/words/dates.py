"""Dates. The names are ours, so that they follow the game's language and not the C library's."""

from datetime import date

from game.words.language import _, pgettext


def month_and_year(day: date) -> str:
    months = pgettext(
        "list of months, before a year",
        "January February March April May June July August September October November December",
    )
    return _("{month} {year}").format(month=months.split()[day.month - 1], year=day.year)


def short_date(day: date) -> str:
    month = pgettext(
        "list of months, in a short date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    ).split()[day.month - 1]
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def weekday(day: date) -> str:
    return pgettext("list of weekdays", "Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]
