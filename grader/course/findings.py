"""One thing to tell a student."""

import msgspec


class Finding(msgspec.Struct, frozen=True, omit_defaults=True):
    say: str
    id: str | None = None  # of the mistake, where it names one
    private: bool = False  # it may show a hidden input or a key
    step: str | None = None  # of a quiz, that it is about
    stand_in: bool = False  # shown only where the private ones are not
    summary: bool = False  # it only repeats the parts' statuses
