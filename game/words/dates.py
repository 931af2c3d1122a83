"""Dates. The names are ours, so that they follow the game's language and not the C library's."""

from datetime import date

from game.words.language import _


def month_and_year(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return _("{month} {year}").format(month=months.split()[day.month - 1], year=day.year)


def short_date(day: date) -> str:
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def weekday(day: date) -> str:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]
