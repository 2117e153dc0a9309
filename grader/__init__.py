"""A course on training neural networks that marks itself and names the mistake."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.student.in_process import Checked


def check(
    function: Callable[..., Any],
    id: str | None = None,
    *,
    course: str | PathLike[str] | None = None,
    lang: str | None = None,
) -> "Checked":
    """Mark a function as the exercise of its name, or of `id`. The result displays itself."""
    from grader.student.in_process import check_function

    return check_function(function, id, Path(course) if course else None, lang)
