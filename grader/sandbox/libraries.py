"""The libraries that an exercise requires, which cost a student neither time nor memory."""

from collections.abc import Iterable

# Making any optimiser imports this, which takes longer than a short training loop may.
_IMPORTED_ON_FIRST_USE = {"torch": ("torch._dynamo",)}


def modules_of(libraries: Iterable[str]) -> list[str]:
    """What to import before the clock starts."""
    return [name for each in libraries for name in (each, *_IMPORTED_ON_FIRST_USE.get(each, ()))]
