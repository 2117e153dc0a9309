"""What is held across a class, with each cause named once."""

from collections import Counter, defaultdict

from grader.results import Result

HELD = "Held"  # how each of these notes starts
_NO_CAUSE = "See the notes column."


class Holds:
    def __init__(self) -> None:
        self._marks = 0
        self._students: set[str] = set()
        self._causes: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, result: Result) -> None:
        causes = [mark.held or _NO_CAUSE for mark in result.problems if not mark.marked]
        self._marks += len(causes)
        if result.held:
            causes.append(result.held)
        for cause in causes:
            self._causes[cause][result.student] += 1
            self._students.add(result.student)

    def notes(self) -> list[str]:
        """A count, then each cause, the commonest first."""
        if not self._students:
            return []
        totals = f"the total of {_counted(len(self._students), 'student')}"
        held = f"{_counted(self._marks, 'mark')}, and {totals}" if self._marks else totals
        notes = [f"{HELD}: {held}. These are blank, and stay out of LMS files until settled."]
        for cause, students in sorted(self._causes.items(), key=lambda pair: -len(pair[1])):
            who = ", ".join(list(students)[:3]) + (", …" if len(students) > 3 else "")
            notes.append(f"{HELD} for {_counted(len(students), 'student')} ({who}): {cause}")
        return notes


def split_notes(notes: list[str]) -> tuple[list[str], list[str]]:
    """A run's notes on what is held, and its routine ones."""
    starts = (f"{HELD}: ", f"{HELD} for ")
    held = [note for note in notes if note.startswith(starts)]
    return held, [note for note in notes if not note.startswith(starts)]


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
