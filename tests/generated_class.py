"""A generated class that works from a handout and uploads to Canvas. None is a real person."""

import io
import random
import zipfile

from grader.course.catalogue import Course
from grader.engine.course_problems import CourseProblems
from grader.engine.record import Record
from grader.handout.reading import HandoutProblems
from grader.render.records import read_record

SOFTMAX = (
    "import numpy as np\ndef softmax(z):\n    e = np.exp(z - z.max(axis=-1, keepdims=True))\n"
    "    return e / e.sum(axis=-1, keepdims=True)\n"
)
WRONG_SOFTMAXES = [
    SOFTMAX.replace("axis=-1, keepdims=True", ""),
    SOFTMAX.replace(" - z.max(axis=-1, keepdims=True)", ""),
    SOFTMAX.replace("np.exp(", "2 ** ("),
    SOFTMAX.replace("np.exp", "np.<script>alert(1)</script>"),
]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def filled(section, answers):
    for step, text in answers.items():
        section = section.replace(f"\n{step} = ", f"\n{step} = {text}")
    return section


class Students:
    def __init__(self, course, release):
        """Answers come from `course`, so a class can be right where the graded key is not."""
        self.handout = HandoutProblems(release / "handout/handout.json")
        self.keys = CourseProblems(
            Course(course), record=read_record(release / "record.json", Record)
        )

    def sheet(self, id, skill=1.0, numbers_of=None):
        chance, blocks = random.Random(id), [f"[student]\nid = {id}"]
        for quiz in self.handout.quizzes:
            variant = self.keys.drill(quiz).variant(numbers_of or id)
            slips = variant.mistakes[: chance.choice([1, 3])]
            route = chance.choice(slips) if slips and chance.random() > skill else None
            blocks.append(filled(self.handout.problem(quiz).page(id).start, variant.sheet(route)))
        return "\n\n".join(blocks)

    def upload(self, id, skill):
        chance = random.Random(f"code {id}")
        code = chance.choice(WRONG_SOFTMAXES) if chance.random() > skill else SOFTMAX
        return zipped({"answers.ini": self.sheet(id, skill), "softmax.py": f"# {id}\n{code}"})


def canvas_class(students, count):
    """The download's files, and the gradebook export. The first twenty students are all right."""
    files, roster = {}, ["Student,ID,SIS User ID,SIS Login ID,Section", "  Points Possible,,,,"]
    for number in range(1, count + 1):
        id, user = f"s{number:03}", 7000 + number
        skill = 1.0 if number <= 20 else random.Random(number).betavariate(2, 1)
        late = "_LATE" * (number in (2, 3))
        files[f"student{id}{late}_{user}_{90000 + number}_{id}-1.zip"] = students.upload(id, skill)
        roster.append(f'"Student, {id}",{user},{id},{id},A')
    return files, "\n".join(roster) + "\n"
