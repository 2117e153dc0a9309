import pytest

from grader import language
from grader.course.catalogue import Course
from grader.runner.launch import launcher


@pytest.fixture(scope="session")
def course():
    return Course()


@pytest.fixture
def ref(course):
    return course.references


@pytest.fixture(scope="session")
def children():
    with launcher() as warm:
        yield warm


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("GRADER_LANG", "en")
    token = language.current.set("en")
    yield
    language.current.reset(token)
