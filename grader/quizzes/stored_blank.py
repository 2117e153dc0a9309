"""The type of a blank in a handout: that of whichever kind its tag names."""

from typing import TYPE_CHECKING, TypeAlias

from grader.quizzes.base import Blank
from grader.quizzes.kinds import any_blank

if TYPE_CHECKING:
    StoredBlank: TypeAlias = Blank
else:
    StoredBlank = any_blank()
