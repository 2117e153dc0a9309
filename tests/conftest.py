import pytest
from support import write

from grader import language
from grader.course.catalogue import Course
from grader.quizzes.variants import draw_variant
from grader.sandbox.launch import open_launcher


@pytest.fixture(scope="session")
def course():
    return Course()


@pytest.fixture
def ref(course):
    return course.references


@pytest.fixture(scope="session")
def launcher():
    with open_launcher() as warm:
        yield warm


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("GRADER_LANG", "en")
    token = language.current.set("en")
    yield
    language.current.reset(token)


@pytest.fixture
def variant_of(tmp_path):
    def load(text, student="s1"):
        course = Course(write(tmp_path, {"quizzes/t/q.yaml": "prompt: Go.\n" + text}))
        return draw_variant(course.problem("q"), student)

    return load
