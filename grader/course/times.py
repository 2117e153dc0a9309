"""Times as people and other systems write them. One that could mean two moments is refused."""

import re
import unicodedata
from collections.abc import Collection
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_END_OF_DAY = "23:59:59"
# Each turns a way of writing into one that dateutil reads rightly, and they apply in this order.
_REWRITES = (
    (r"^(\d{4})-(\d\d)-(\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1-\2-\3 \4:\5:\6"),
    (r"(?:UTC|GMT)\s*(?=[+-])", ""),  # dateutil reads UTC+8 as POSIX's, reversed
    (r"(\d+)\s*年\s*(\d+)\s*月\s*(\d+)\s*[日号]?", r"\1-\2-\3 "),
    (r"\(?(?:星期|周|週)[一二三四五六日天]\)?", " "),
    (r"(?<=\d)\s*[点时時]\s*半", ":30"),
    (r"(?<=\d)\s*[点时時]\s*(\d+)\s*分\s*(\d+)\s*秒", r":\1:\2"),
    (r"(?<=\d)\s*[点时時]\s*(\d+)\s*分?", r":\1"),
    (r"(?<=\d)\s*[点时時]整?", "h"),
    (r"(?:晚上|午夜)\s*12(?::00|h)|\b24h$|(?:\b12(?::00)?\s*)?\bmidnight\b", " 24:00"),
    (r"(?:上午|早上|凌晨)\s*([\d:]+)h?", r" \1 am"),
    (r"(?:下午|晚上)\s*([\d:]+)h?", r" \1 pm"),
    (r"中午\s*(?=1[12])", " "),
    (r"(?:\b12(?::00)?\s*)?\b(?:noon|midday)\b|中午$", " 12 pm"),
    (r"(?<=[\d ])([ap])\.\s?m\b\.?", r"\1m"),
    (r"(?<=\s)(\d\d?)\.(\d\d)(?=\s*[ap]m|$)", r"\1:\2"),
    (r" (\d\d?)([0-5]\d) ([AP]M)$", r" \1:\2 \3"),
)


def read_time(text: str, zone: str, as_deadline: bool = False) -> datetime:
    """A deadline is as late as its text allows: 23:59 lasts to 23:59:59, a day to its end."""
    readings = {_reading(text, zone, day_first, as_deadline) for day_first in (False, True)}
    time = readings.pop()
    if time is None or readings:
        raise ValueError(f"'{text}' is not one clear time. Write it as 2027-03-01 23:59.")
    return time


def read_times(texts: Collection[str], zone: str) -> dict[str, datetime]:
    """A column of times. Those that could mean two moments, or none, are left out."""
    readings = possible_times(texts, zone)
    return {text: times[0] for text, times in readings.items() if len(times) == 1}


def possible_times(
    texts: Collection[str], zone: str, at_latest: bool = False
) -> dict[str, list[datetime]]:
    """All that each time in a column could mean. One 11/13 shows that 11/9 is in November too."""
    readings = {
        text: {first: _reading(text, zone, first, at_latest) for first in (False, True)}
        for text in set(texts)
    }
    orders = {_shows_day_first(text) for text in readings if readings[text][True]} - {None}
    if len(orders) != 1:
        orders = {False, True}
    return {
        text: sorted({time for first, time in both.items() if time and first in orders})
        for text, both in readings.items()
    }


def zone_called(name: str) -> tzinfo:
    try:
        if name[0] in "+-":
            return datetime.strptime(name, "%z").tzinfo or UTC
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"No zone is called '{name}'. Name one as in Asia/Shanghai.") from None


def days_after(time: datetime, days: float, zone: str) -> datetime:
    """The same time on the clock, so many days on: 23 or 25 hours where the clocks change."""
    clock = time.astimezone(zone_called(zone)) if zone else time
    return max(_moments(clock + timedelta(days=days))) if days else time


def _moments(clock: datetime) -> list[datetime]:
    """Both moments that a clock's time can be; they differ only in the hour of a clock change."""
    # With fixed offsets, since Python subtracts two times of one zone by their clock faces.
    return [datetime.fromisoformat(clock.replace(fold=fold).isoformat()) for fold in (0, 1)]


def _shows_day_first(text: str) -> bool | None:
    if match := re.search(r"(?<![\d/.:-])(\d\d?)[/.-](\d\d?)[/.-]\d\d", text):
        first, second = map(int, match.groups())
        if max(first, second) > 12:
            return first > 12
    return None


def _reading(text: str, zone: str, day_first: bool, at_latest: bool) -> datetime | None:
    from dateutil import parser

    tidy = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[45]\d{4}[.,]\d+", tidy):  # a spreadsheet's date, saved as its count of days
        seconds = round(float(tidy.replace(",", ".")) * 86400)
        tidy = (datetime(1899, 12, 30) + timedelta(seconds=seconds)).isoformat()
    for pattern, replacement in _REWRITES:
        tidy = re.sub(pattern, replacement, tidy, flags=re.IGNORECASE)
    tidy = re.sub(r"(?<![\d:])24:00(?::00)?", _END_OF_DAY, tidy)
    try:
        # What the text leaves unsaid comes from the default, so the two readings differ there.
        early, late = (
            parser.parse(
                tidy,
                default=default,
                dayfirst=day_first and not re.search(r"(?<!\d)\d{4}[/.-]\d|^\d{4}", tidy),
                tzinfos=lambda name, offset: _stated_zone(name, offset, zone),
            )
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2, 23, 59, 59))
        )
    except (ValueError, OverflowError):
        return None
    if early.date() != late.date():
        return None
    on_the_hour = early.hour == late.hour and early.minute != late.minute  # such as 5 p.m.
    time = late if at_latest and not on_the_hour else early
    if not (time.tzinfo or zone):
        raise ValueError(
            f"'{text}' has no zone. Give the assignment one, as in 'zone: Asia/Shanghai'."
        )
    moments = _moments(time if time.tzinfo else time.replace(tzinfo=zone_called(zone)))
    return max(moments) if at_latest else min(moments)


def _stated_zone(name: str | None, offset: int | None, zone: str) -> tzinfo | None:
    """A name such as CST has several meanings, so it must be one of the assignment's zone."""
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return None
    for month in (1, 7) if zone else ():
        if datetime(2027, month, 1, tzinfo=zone_called(zone)).tzname() == name:
            return zone_called(zone)  # people write EST all year round
    raise ValueError(name)
