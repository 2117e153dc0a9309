"""An exercise as it is set to students, whether its calls come from a course or a handout."""

from abc import ABC, abstractmethod

from grader.exercises.attempt import ExerciseAttempt
from grader.exercises.copies import Copies
from grader.exercises.trials import Trials
from grader.rubric import Rubric
from grader.submission.work import Work


class PosedExercise(ABC):
    """With a subclass's `page`, a `PosedProblem` as engine/interface.py describes it."""

    earns_points = True
    has_own_numbers = False

    def __init__(self, id: str) -> None:
        self.id = id
        self.starter_file: str | None = f"{id}.py"

    @property
    @abstractmethod
    def trials(self) -> Trials: ...

    def prepare(self, work: Work, student: str) -> ExerciseAttempt:
        return ExerciseAttempt(self.trials, work)

    def rubrics(self, student: str) -> dict[str, Rubric]:
        return {}

    def runs_code(self, work: Work) -> bool:
        copies = self._copies(work)
        return not all(map(copies.is_untouched, copies.files))

    def place_in(self, work: Work) -> tuple[str, int]:
        copies = self._copies(work)
        if not copies.files:
            return f"{self.id}.py", 1
        return copies.files[0], copies.line_in(copies.files[0])

    def _copies(self, work: Work) -> Copies:
        return Copies(self.id, self.trials.terms, work)
