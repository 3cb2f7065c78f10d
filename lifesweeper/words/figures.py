"""Times, dates and shares, written alike in the window, the command and shared text."""

from datetime import date, datetime

from lifesweeper.language import joined, number, spoken, tr_plural


def clock(seconds: float, places: int = 0) -> str:
    """`1:05`, `1:05.3` or `1:02:05`. It is cut short, never rounded up, as a running clock shows it."""
    whole, thousandths = divmod(round(seconds * 1000), 1000)
    hours, minutes = divmod(whole // 60, 60)
    text = f"{hours}:{minutes:02}:{whole % 60:02}" if hours else f"{minutes}:{whole % 60:02}"
    fraction = thousandths // 10 ** (3 - places) / 10**places
    return text + number(fraction, places).removeprefix("0")


def percentage(share: float) -> str:
    """`18%` or `0.25%`: with as many decimals as it needs, up to two."""
    return spoken().percentage(round(share, 4))


def moves(count: int) -> str:
    return tr_plural("{count} move", "{count} moves", count)


def turns(count: int) -> str:
    return tr_plural("{count} turn", "{count} turns", count)


def day(when: date) -> str:
    return spoken().day(when)


def day_and_time(when: datetime) -> str:
    """In the computer's own time zone."""
    local = when.astimezone()
    return f"{day(local.date())} {local:%H:%M}"


def side_by_side(*parts: str) -> str:
    """Facts that each stand alone, on one line. Empty ones are left out."""
    return joined(parts, " · ")


def capitalised(words: str) -> str:
    """For words that stand alone here, and in the middle of a line elsewhere."""
    return words[:1].upper() + words[1:]
