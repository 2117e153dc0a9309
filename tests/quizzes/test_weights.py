"""A quiz whose steps have unequal shares."""

import json
import re
import zipfile

import pytest
from support import grader, write

QUIZ = """
    prompt: Go.
    steps: {a: 2 + 1, b: '[5, 7]', c: 11}
    weights: {a: 0.5, b: 3.5}
    """


@pytest.fixture
def run(tmp_path):
    write(tmp_path, {"course/quizzes/t/q.yaml": QUIZ, "hw.yaml": "problems: {q: 10}"})
    return lambda *arguments: grader("--course", "course", *arguments, cwd=tmp_path)


def test_marks_and_feedback_follow_the_weights(run, tmp_path):
    write(tmp_path, {"work/answers.ini": "[q]\na = 4\nb = 5, 7\nc = 11"})
    done = run("check", "hw.yaml", "--dir", "work", "--format", "json")
    (mark,) = json.loads(done.stdout)["problems"]
    assert mark["score"] == 9
    assert "Score 90%: a 0% of 10%, b 70% of 70%, c 20% of 20%." in mark["feedback"]


def test_exports_follow_the_weights(run, tmp_path):
    for format in ("moodle", "qti", "paper"):
        done = run("export", format, "hw.yaml", "--out", format, "--variants", 1)
        assert done.returncode == 0, done.stderr
    assert re.findall(r"\{(\d+):NM", (tmp_path / "moodle").read_text()) == ["2", "7", "7", "4"]
    with zipfile.ZipFile(tmp_path / "qti") as archive:
        xml = "".join(archive.read(name).decode() for name in archive.namelist())
    assert re.findall(r"<points_per_item>(.*?)<", xml) == ["1", "3.5", "3.5", "2"]
    for page in ("version-1.html", "key-1.html"):
        html = (tmp_path / "paper" / page).read_text()
        assert re.findall(r"<small>(\d+) points?<", html)[-3:] == ["1", "7", "2"]


def test_a_weight_for_no_step_is_an_error(run, tmp_path):
    write(tmp_path, {"course/quizzes/t/q.yaml": QUIZ.replace("a: 0.5", "d: 0.5")})
    assert "q.yaml:4: The weight 'd' is for no asked step." in run("verify").stdout
