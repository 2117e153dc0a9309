"""Times as people and other systems write them. One that could mean two moments is refused."""

import re
import warnings
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser


def read_time(text: str, zone: str, as_deadline: bool = False) -> datetime:
    """A deadline takes in all that it leaves unsaid: 23:59 lasts to 23:59:59, a day to its end."""
    tidy = re.sub(
        r"^(\d{4})-(\d\d)-(\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1-\2-\3 \4:\5:\6", text.strip()
    )
    tidy = re.sub(r"(?:UTC|GMT)\s*(?=[+-])", "", tidy)  # dateutil reads UTC+8 as POSIX's, reversed
    tidy = re.sub(r" (\d\d?)(\d\d) ([AP]M)$", r" \1:\2 \3", tidy)
    unsaid = timedelta(hours=23, minutes=59, seconds=59) * as_deadline
    if re.search(r"(?i)\d\s*[ap]m", tidy) and ":" not in tidy:
        unsaid = timedelta()
    try:
        # dateutil only warns of a zone name such as CST, which has several meanings.
        with warnings.catch_warnings(action="error"):
            year_first = bool(re.match(r"\d{4}", tidy))
            readings = {
                parser.parse(tidy, default=start + unsaid, dayfirst=flip and not year_first)
                for start, flip in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 2), True))
            }
    except (ValueError, OverflowError, Warning):
        readings = set()
    if len(readings) != 1:
        raise ValueError(f"'{text}' is not one clear time. Write it as 2027-03-01 23:59.")
    (time,) = readings
    if not (time.tzinfo or zone):
        raise ValueError(
            f"'{text}' has no zone. Give the assignment one, as in 'zone: Asia/Shanghai'."
        )
    time = time if time.tzinfo else time.replace(tzinfo=_zone(zone))
    # A fixed offset, since Python subtracts two times of one zone by their clock faces.
    return datetime.fromisoformat(time.isoformat())


def read_times(texts: Collection[str], zone: str) -> dict[str, datetime]:
    """A column of times. Those that could mean two moments, or none, are left out."""
    found = {}
    for text in texts:
        with suppress(ValueError):
            found[text] = read_time(text, zone)
    return found


def _zone(name: str) -> tzinfo | None:
    try:
        return datetime.strptime(name, "%z").tzinfo if name[0] in "+-" else ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"No zone is called '{name}'. Name one as in Asia/Shanghai.") from None
