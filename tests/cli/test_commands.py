"""The commands, run as users run them."""

import csv
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import RELU, SOFTMAX, grader, result_of, write

from grader.classroom.intake.roster import read_roster
from grader.errors import GraderError
from grader.quizzes.variants import draw_variant

AREA = """\
given:
  side: integer(2, 900)
prompt: The side is {{ side }}.
steps:
  area: side * side
"""


def fill(folder, **answers):
    path = folder / "answers.ini"
    text = path.read_text(encoding="utf-8")
    for step, answer in answers.items():
        text = re.sub(rf"(?m)^{step} =.*", f"{step} = {answer}", text)
    path.write_text(text, encoding="utf-8")


def rows(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_a_student_from_init_to_full_marks(course, tmp_path):
    assert grader("init", tmp_path, "softmax", "momentum-steps", "--student", "007").returncode == 0
    variant = draw_variant(course.problem("momentum-steps"), "007")
    shown = grader("show", "momentum-steps", cwd=tmp_path).stdout
    assert f"(w - {variant.given['target']})²" in shown
    assert not re.search(r"[$\\]", shown)
    untouched = grader("check", "--format", "json", cwd=tmp_path)
    assert untouched.returncode == 1
    assert [mark["status"] for mark in json.loads(untouched.stdout)["problems"]] == [
        "unanswered"
    ] * 2

    write(tmp_path, {"softmax.py": SOFTMAX})
    fill(tmp_path, **variant.sheet())
    before = (tmp_path / "answers.ini").read_text(encoding="utf-8")
    assert grader("init", tmp_path, "softmax", "momentum-steps", "bce-value").returncode == 0
    assert (tmp_path / "softmax.py").read_text() == SOFTMAX
    assert (tmp_path / "answers.ini").read_text(encoding="utf-8").startswith(before)
    assert grader("check", "softmax", "momentum-steps", "--dir", tmp_path).returncode == 0
    assert grader("init", tmp_path, "--student", "008").returncode == 2
    assert f"w2 = {variant.sheet()['w2']}" in re.sub(
        "= .* =", "=", grader("explain", "momentum-steps", cwd=tmp_path).stdout
    )
    assert "grader hint softmax 3" in grader("hint", "softmax", "2").stdout


def test_a_student_is_marked_on_the_numbers_shown(tmp_path):
    write(tmp_path, {"course/quizzes/area.yaml": AREA})
    work, course = tmp_path / "class/s1", ("--course", tmp_path / "course")
    grader(*course, "init", work, "--student", "s1")
    side = int(re.search(r"side is (\d+)", (work / "answers.ini").read_text())[1])
    fill(work, area=side * side)

    write(tmp_path, {"course/quizzes/area.yaml": f"{AREA}require: side != {side}"})
    assert grader(*course, "check", "--dir", work).returncode == 0

    write(tmp_path, {"course/quizzes/area.yaml": AREA.replace("2, 900", "1000, 2000")})
    done = grader(*course, "check", "--dir", work)
    assert done.returncode == 2
    assert "Not marked" in done.stdout
    assert grader(*course, "grade", tmp_path / "class", "--out", tmp_path / "out").returncode == 0
    row = rows(tmp_path / "out")["s1"]
    assert (row["score"], row["area"]) == ("", "")
    assert "is held" in row["notes"]


def test_json_and_junit(tmp_path):
    sheet = (
        "[momentum-steps]\nv1 = 0.6\nw1 = 0.6\nv2 = 1.14\nw2 = 1.74\n[bce-value]\nloss = <b>\x1b"
    )
    write(tmp_path, {"answers.ini": sheet, "relu.py": RELU})
    record = json.loads(
        grader("check", "momentum-steps", "--textbook", "--format", "json", cwd=tmp_path).stdout
    )
    assert (record["format"], record["score"], record["max_score"]) == (1, 0.75, 1)
    (mark,) = record["problems"]
    assert (mark["status"], mark["mistakes"]) == ("partial", ["stale-gradient"])
    assert [part["status"] for part in mark["parts"]] == ["correct", "correct", "wrong", "carried"]

    suite = ElementTree.fromstring(
        grader("check", "--textbook", "--format", "junit", cwd=tmp_path).stdout
    )[0]
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")
    assert "<b>" in suite.find("testcase[@name='bce-value']/failure").text


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["check"], "no work"),
        (["check", "sofmax"], "Did you mean softmax?"),
        (["show", "loss-curves", "--figure", "a.txt"], ".png, .svg or .pdf"),
    ],
)
def test_could_not_mark(tmp_path, arguments, says):
    done = grader(*arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert says in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_respects_pipes_and_no_color(tmp_path):
    def in_a_terminal(**env):
        ours, theirs = os.openpty()
        command = [sys.executable, "-m", "grader", "check", "--dir", tmp_path]
        subprocess.run(
            command, stdout=theirs, env={**os.environ, "NO_COLOR": "", **env}, check=True
        )
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as screen:
            return screen.read(4096)

    write(tmp_path, {"relu.py": RELU})
    assert b"\x1b[" in in_a_terminal()
    assert b"\x1b" not in in_a_terminal(NO_COLOR="1")
    assert "\x1b" not in grader("check", "--dir", tmp_path).stdout


def test_a_figure_is_drawn(tmp_path):
    assert grader("show", "loss-curves", "--figure", "curves.svg", cwd=tmp_path).returncode == 0
    assert "epoch" in (tmp_path / "curves.svg").read_text(encoding="utf-8").lower()


def test_help_imports_neither_numpy_nor_sympy():
    imported = grader("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "click" in imported
    assert not re.search("numpy|sympy", imported)


def test_the_spawn_path_needs_no_posix_module(tmp_path):
    """As on Windows: these modules are missing, in the grader and in its child."""
    missing = dict.fromkeys(["fcntl", "termios", "landlock", "pyseccomp", "grader.sandbox.server"])
    # The lock's library goes by os.name, and has its own half for Windows.
    block = f"import fasteners, os, sys\ndel os.fork\nsys.modules.update({missing})"
    write(
        tmp_path, {"site/sitecustomize.py": block, "class/a/relu.py": RELU, "class/b/relu.py": RELU}
    )
    env = {"PYTHONPATH": str(tmp_path / "site")}
    assert grader("check", "--dir", tmp_path / "class/a", env=env).returncode == 0
    arguments = ("grade", tmp_path / "class", "relu", "--out", tmp_path / "out", "--jobs", "2")
    assert grader(*arguments, env=env).returncode == 2
    assert grader(*arguments, "--unconfined", env=env).returncode == 0
    assert [row["score"] for row in rows(tmp_path / "out").values()] == ["1", "1"]


def test_grade_a_class(tmp_path):
    files = {"class/s1/relu.py": RELU, "class/=cmd()/relu.py": "def relu(x): return x + 1"}
    files |= {"class/张三/answers.ini": "[bce-value]\nloss = ?", "class/notes.pdf": ""}
    files |= {
        "hw.yaml": "problems: {relu: 3, bce-value: 2}",
        "roster.csv": "id,name\nS1,@one\ns9,\n",
    }
    done = grader(
        "grade",
        "class",
        "hw.yaml",
        "--out",
        "out",
        "--roster",
        "roster.csv",
        cwd=write(tmp_path, files),
    )
    assert done.returncode == 0, done.stderr
    table = rows(tmp_path / "out")
    assert list(table) == ["'=cmd()", "S1", "s9", "张三"]
    assert [table["S1"][key] for key in ("name", "score", "max_score", "relu")] == [
        "'@one",
        "3",
        "5",
        "3",
    ]
    assert "No work was found under your name" in table["s9"]["notes"]
    assert "bce-value is unreadable: loss" in done.stdout
    assert "notes.pdf was not marked" in done.stdout


def test_the_secret_defeats_memorising_and_a_regrade_repeats(tmp_path):
    def graded(out):
        assert (
            grader(
                "grade", "s1", "relu", "--single", "--out", out, "--unconfined", cwd=tmp_path
            ).returncode
            == 0
        )
        return result_of(tmp_path / out, "s1")

    table = tmp_path / "table"
    noting = f"{RELU}right = relu\ndef relu(x):\n"
    noting += (
        f"    print(f'{{x.tobytes()}}: {{right(x).tolist()}},', file=open({str(table)!r}, 'a'))"
    )
    noting += "\n    return right(x)"
    assert grader("check", "--dir", write(tmp_path / "s1", {"relu.py": noting})).returncode == 0
    write(
        tmp_path / "s1",
        {"relu.py": f"def relu(x):\n    return {{{table.read_text()}}}[x.tobytes()]".encode()},
    )
    assert grader("check", "--dir", tmp_path / "s1").returncode == 0
    first = graded("one")
    assert first["score"] == 0
    assert graded("one") == first
    assert (tmp_path / "one/secret").read_text() != (
        graded("two") and (tmp_path / "two/secret").read_text()
    )


@pytest.mark.parametrize(
    "saved",
    [
        "id,name\n007,郑伟\ns2,李娜\n".encode("utf-8-sig"),
        "Student ID\tName\r\n007\t郑伟\r\ns2\t李娜\r\n".encode("utf-16"),
        "深度学习名单,,\n,,\n序号,姓名,学号\n1,郑伟,007\n,,\n2,李娜, s2\n".encode("gbk"),
        "sep=;\nID;NAME\n007;郑伟\n\ns2;李娜\n# exported today\n".encode(),
    ],
)
def test_rosters_as_spreadsheets_save_them(tmp_path, saved):
    people = read_roster(write(tmp_path, {"r.csv": saved}) / "r.csv").people
    assert {person.id: person.name for person in people} == {"007": "郑伟", "s2": "李娜"}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a,b\n1,2", "no column of ids"),
        ("id\n2.02411E+11", "rounded"),
        ("id,name\n1,a\n1,b", "twice"),
    ],
)
def test_ambiguous_rosters(tmp_path, text, says):
    with pytest.raises(GraderError, match=says):
        read_roster(write(tmp_path, {"r.csv": text}) / "r.csv")
