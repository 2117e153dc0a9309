"""One thing to tell a student."""

import msgspec


class Finding(msgspec.Struct, frozen=True, omit_defaults=True):
    say: str
    id: str | None = None  # of the mistake, where it names one
    private: bool = False  # it may show a hidden input or a key
    summary: bool = False  # it only repeats the parts' statuses
