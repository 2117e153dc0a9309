"""`publish`, `replay` and Gradescope find the lines that `grade` leaves."""

import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from pointing import COURSE, EDIT, SHOWN, STEP, TIMES
from support import grader, result_of, without_landlock, write

from grader.classroom import runs
from grader.classroom.publishing import lines

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement is Linux's")
CLASS = {
    "s1/step.py": TIMES,
    "s2/step.py": TIMES,
    "s2/notes.py": "seen = 1\n",
    "s3/step.py": "\n" + TIMES.replace("0.9 * m", "0.9 * m + 0"),
    "s4/step.py": STEP,
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("term")
    write(home / "course", COURSE)
    write(home / "class", CLASS)
    for command in ("release step --out hw", "grade class hw --out out"):
        done = grader("--course", "course", *command.split(), cwd=home)
        assert done.returncode == 0, done.stderr
    return home


@pytest.fixture(autouse=True)
def nothing_kept(home):
    (home / "out/.lines").unlink(missing_ok=True)


def published(results, target, **options):
    done = grader("publish", results, "--out", target, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout, {path.stem: path.read_text("utf-8") for path in target.rglob("*.html")}


def test_feedback_has_the_line_and_the_report_groups_by_the_change(home, tmp_path):
    _said, pages = published(home / "out", tmp_path)
    assert result_of(home / "out", "s1")["problems"]["step"]["lines"] == []
    for student, line in {"s1": 5, "s2": 5, "s3": 6}.items():
        assert SHOWN in pages[student].partition(f'"reason">step.py, line {line}')[2]
        assert "expected" not in pages[student]
    assert "<mark>" not in pages["s4"]
    assert pages["report"].count("the same slip: * for /") == 1
    assert [name for name, page in pages.items() if EDIT in page] == ["s4"]  # who wrote it


def test_identical_code_is_searched_once(home, monkeypatch):
    searched = []

    def each_job(_grading, _act, jobs):
        searched.extend(job.student for job in jobs if job.marks)
        return [{} for _job in jobs]

    monkeypatch.setattr(lines, "with_launchers", each_job)
    lines.ClassSearch(*runs.latest(home / "out")).run(None, lambda: None)
    assert searched == ["s1", "s3"]


def test_a_second_publish_has_the_same_lines_and_runs_no_code(home, tmp_path):
    _said, first = published(home / "out", tmp_path / "a")
    said, second = published(home / "out", tmp_path / "b", preexec_fn=without_landlock)
    assert second == first and SHOWN in second["s1"] and "confined" not in said


def test_damaged_kept_lines_are_found_again(home, tmp_path):
    (home / "out/.lines").write_text("damaged")
    assert SHOWN in published(home / "out", tmp_path)[1]["s1"]


def test_work_that_builds_on_a_wrong_exercise_gets_its_own_line(tmp_path):
    files = {
        "s1/sigmoid.py": "def sigmoid(x):\n    return x\n",
        "s1/sigmoid_derivative.py": "from sigmoid import sigmoid\n\n"
        "def sigmoid_derivative(x):\n    s = sigmoid(x)\n    rest = 1 + s\n    return s * rest\n",
    }
    write(tmp_path / "class", files)
    grader("grade", "class", "sigmoid", "sigmoid_derivative", "--out", "out", cwd=tmp_path)
    assert "sigmoid_derivative.py, line 5" in published(tmp_path / "out", tmp_path / "a")[1]["s1"]


def test_a_page_shows_the_result_on_the_example_or_else_sends_the_student_there(tmp_path):
    write(tmp_path, {"class/s1/relu.py": "def relu(x):\n    return x * x + 40\n"})
    grader("grade", "class", "relu", "--out", "out", cwd=tmp_path)
    page = published(tmp_path / "out", tmp_path / "a", preexec_fn=without_landlock)[1]["s1"]
    assert "Try your code on the statement" in page
    page = published(tmp_path / "out", tmp_path / "b")[1]["s1"]
    assert "[41, 40.2, 44]" in page and "Try your code" not in page


def test_replay_has_the_line(home):
    assert SHOWN in grader("replay", home / "out", "s1", "step").stdout


def test_code_that_cannot_be_confined_as_it_was_is_not_run(home, tmp_path):
    said, pages = published(home / "out", tmp_path, preexec_fn=without_landlock)
    assert "cannot be confined" in " ".join(said.split())
    assert SHOWN not in pages["s1"]


def test_an_unconfined_run_gets_its_lines_but_not_without_its_course(home, tmp_path):
    course, out = shutil.copytree(home / "course", tmp_path / "course"), tmp_path / "out"
    grade = ("--course", course, "grade", home / "class", "step", "--out", out, "--unconfined")
    assert grader(*grade, preexec_fn=without_landlock).returncode == 0
    assert SHOWN in published(out, tmp_path / "a", preexec_fn=without_landlock)[1]["s1"]
    shutil.rmtree(course)
    said, pages = published(out, tmp_path / "b")
    assert "does not point to the lines" in said
    assert SHOWN not in pages["s1"]


def test_gradescope_shows_the_line(home):
    with tempfile.TemporaryDirectory() as name:  # which the user that runs the code may enter
        root = Path(name)
        root.chmod(0o755)
        zipfile.ZipFile(home / "hw/gradescope.zip").extractall(root / "source")
        files = {"submission_metadata.json": "{}", "results/results.json": ""}
        done = grader("gradescope", write(root, {"submission/step.py": TIMES, **files}))
        assert done.returncode == 0, done.stderr
        output = json.loads((root / "results/results.json").read_text())["tests"][0]["output"]
    assert SHOWN in output
    assert EDIT not in output
    assert "expected" not in output
